// Shows each report as a page or as the felt, and tells the firmware what room and input it has.

import { addArt } from "./art.js";
import { facts } from "./box.js";
import { element, make, preference } from "./dom.js";
import { Page } from "./page.js";
import { writeWords } from "./words.js";

/** @import { Box, Report, Room, Status } from "./box.js" */
/** @import { Inputs } from "./input.js" */

const LINES_KEPT = 8;
const FULL_LIGHT = 80; // percent of a backlight, which looks white on a box
const DIMMEST = 0.4; // so that no setting leaves the screen black

export class Stage {
  /** @type {Status} */
  status = { screen: "", language: "", brightness: 100, muted: false, typed: null };
  #main = element("stage");
  #language = document.documentElement.lang;
  #isLaptop = matchMedia("(pointer: fine)").matches;
  /** Whether the last play was by a key or a gamepad, and not by a finger. */
  #byKeys = this.#isLaptop;
  /** @type {boolean | undefined} The players' own word on how they sit. */
  #sideBySide = preference("sideBySide");
  /** @type {string[]} */
  #untold = [];
  /** @type {import("./felt.js").Felt | undefined} */
  felt;
  #inputs;
  #page;

  /**
   * @param {Box} box
   * @param {Inputs} inputs
   */
  constructor(box, inputs) {
    addArt(box.read("art"));
    this.#inputs = inputs;
    this.#page = new Page(inputs, (line) => this.#tell(line));
    this.#main.hidden = false;
    this.#label();
    this.room = this.#measure();

    // No menu on a long press, no focus left for Space to click, and no pinch in Safari.
    for (const type of ["contextmenu", "mousedown", "gesturestart"]) {
      this.#main.addEventListener(type, (event) => {
        if (!(event.target instanceof HTMLInputElement)) event.preventDefault();
      });
    }
    addEventListener("pointerup", (event) => event.pointerType === "mouse" || this.#use(false));
    inputs.addEventListener("seatkey", () => this.#use(true));
    inputs.addEventListener("recap", () => this.refit());
    new ResizeObserver(() => {
      const { width, height } = this.#measure();
      if (width !== this.room.width || height !== this.room.height) this.refit();
    }).observe(element("page"));
  }

  /** @param {Box} box */
  async addFelt(box) {
    const { Felt } = await import("./felt.js");
    this.felt ??= new Felt(this.#inputs, (line) => this.#tell(line), box);
  }

  /** @param {boolean} sideBySide */
  setSideBySide(sideBySide) {
    this.#sideBySide = preference("sideBySide", sideBySide);
    this.refit();
  }

  /** The firmware then describes its screen again. */
  refit() {
    this.#label();
    this.room = this.#measure();
    this.felt?.refit();
    this.#inputs.add(performance.now(), "fit", this.room);
  }

  /**
   * @param {Report} report
   * @param {number} until when there is time in this frame
   */
  show({ status, page, felt, lines }, until = Number.POSITIVE_INFINITY) {
    const focus = document.activeElement;
    const hadFocus = focus?.matches("#page button, #turns button, #felt button");
    if (status) this.#setStatus(status);
    if (page && this.status.screen !== "table") this.#page.show(page, this.room, this.status);
    this.felt?.show(felt, this.room, until);
    if (focus && hadFocus) this.#keepFocus(focus, Boolean(page));
    this.#untold.push(...(lines ?? []));
    if (this.felt?.isDrawn ?? true) for (const line of this.#untold.splice(0)) this.#tell(line);
  }

  /**
   * Someone who has tabbed to a button stays on it. If it has gone they go to the first, and while
   * there is none they wait on Pause.
   * @param {Element} had
   * @param {boolean} isNewPage
   */
  #keepFocus(had, isNewPage) {
    const isOnFelt = this.status.screen === "table";
    if (had.isConnected && !(isNewPage && had.id === "pause")) return;
    const buttons = [...element(isOnFelt ? "felt" : "desk").querySelectorAll("button")];
    const name = had.getAttribute("aria-label");
    const same = buttons.find((button) => button.getAttribute("aria-label") === name);
    (buttons.find((button) => button.matches(".for-slap")) ?? same ?? buttons[0]).focus();
  }

  /** @param {Status} status */
  #setStatus(status) {
    if (status.language !== document.documentElement.lang) {
      document.documentElement.lang = status.language;
      writeWords();
    }
    if (status.screen === "table") this.#page.close();
    else this.felt?.close();
    this.status = status;
    this.#main.dataset.screen = status.screen;
    element("mute").setAttribute("aria-pressed", String(status.muted));
    const shade = Math.max(0, 1 - status.brightness / FULL_LIGHT) * (1 - DIMMEST);
    element("dim").style.opacity = String(shade);
    element("dim").hidden = !shade;
  }

  /** @param {boolean} byKeys */
  #use(byKeys) {
    if (byKeys === this.#byKeys) return;
    // One child may have the keys while another touches, and the cards must stay where they are.
    if (this.status.screen === "table") return;
    this.#byKeys = byKeys;
    this.refit();
  }

  #label() {
    this.#main.dataset.input = this.#byKeys ? "keys" : "fingers";
    for (const button of [element("back"), element("pause")]) {
      button.querySelector("kbd")?.remove();
      button.append(this.#inputs.keys.cap(facts.keys.MENU));
    }
  }

  /** @returns {Room} */
  #measure() {
    const { clientWidth, clientHeight } = element("page");
    return {
      width: clientWidth || 1,
      height: clientHeight || 1,
      input: this.#byKeys ? facts.kinds.KEYS : facts.kinds.FINGERS,
      standing: this.#sideBySide ?? (this.#byKeys || this.#isLaptop),
      language: this.#language,
    };
  }

  /** @param {string} line for a screen reader */
  #tell(line) {
    const told = element("told");
    told.append(make("p", "", line));
    if (told.children.length > LINES_KEPT) told.firstElementChild?.remove();
  }
}
