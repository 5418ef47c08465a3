// Queues what the players do, each thing with its own timestamp, and reads keys and gamepads.
// It sends "seatkey" when a player's own key or pad is pressed, and "recap" when a cap has changed.

import { facts } from "./box.js";
import { attempt } from "./dom.js";
import { Keys } from "./keys.js";

/** @import { Input } from "./box.js" */

const GO_ON_KEYS = ["Enter", "NumpadEnter", "Space"];

export class Inputs extends EventTarget {
  /** @type {Input[]} */
  #waiting = [];
  /** @type {Set<string>} */
  #padButtonsDown = new Set();
  #hasPads = Boolean(attempt(() => navigator.getGamepads().some(Boolean)));

  /** @param {number} seats */
  constructor(seats) {
    super();
    this.keys = new Keys(seats);
    this.keys.learnLayout().then((isUnusual) => isUnusual && this.#send("recap"));
    addEventListener("keydown", (event) => this.#keyDown(event));
    addEventListener("keyup", (event) => this.add(event.timeStamp, "release", event.code));
    addEventListener("gamepadconnected", () => {
      this.#hasPads = true;
    });
    addEventListener("blur", (event) => this.add(event.timeStamp, "let_go"));
  }

  /** @param {Input} input timed as `performance.now()` is; on_vm/host.py has the actions */
  add(...input) {
    this.#waiting.push(input);
  }

  /** All that has happened since the last call. */
  take() {
    if (this.#hasPads) this.#pollGamepads();
    return this.#waiting.splice(0);
  }

  /** @param {string} type */
  #send(type) {
    this.dispatchEvent(new Event(type));
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    const { timeStamp, code } = event;
    const focus = document.activeElement;
    const key = this.keys.keyFor(code);
    const goesOn = GO_ON_KEYS.includes(code) && !focus?.matches("button");
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    const isTyping = focus?.matches("input") && key !== facts.keys.MENU;
    if (isShortcut || isTyping || document.querySelector("dialog[open]")) return;
    if (key === undefined && !goesOn) return;
    event.preventDefault();
    if (event.repeat) return;
    if (key === undefined) return this.add(timeStamp, "go_on");
    this.add(timeStamp, "press", code, key);
    if (key !== facts.keys.MENU) this.#send("seatkey");
    if (!event.shiftKey && this.keys.note(code, event.key)) this.#send("recap");
  }

  /** A pad's first press takes the lowest free seat. An odd pad has the box's own order. */
  #pollGamepads() {
    const { KEYS_PER_SEAT, MENU } = facts.keys;
    const pads = attempt(() => navigator.getGamepads()) ?? [];
    const seated = this.keys.pads;
    /** @type {Set<string>} */
    const down = new Set();
    for (let seat = 0; seat < this.keys.seats; seat++) {
      const before = seated[seat];
      const pad =
        pads[before ?? -1] ??
        pads.find((each) => each?.buttons.some(isPressed) && !seated.includes(each.index));
      seated[seat] = pad?.index;
      if (seated[seat] !== before) this.#send("recap");
      pad?.buttons.forEach(({ pressed }, index) => {
        const button = pad.mapping === "standard" ? facts.gamepad[index] : index;
        if (!pressed || button === undefined || button > MENU) return;
        const holder = `pad ${seat} ${index}`;
        const key = button === MENU ? MENU : seat * KEYS_PER_SEAT + button;
        down.add(holder);
        if (this.#padButtonsDown.has(holder)) return;
        this.add(pad.timestamp, "press", holder, key);
        this.#send("seatkey");
        dispatchEvent(new Event("padpress"));
      });
    }
    for (const holder of this.#padButtonsDown) {
      if (!down.has(holder)) this.add(performance.now(), "release", holder);
    }
    this.#padButtonsDown = down;
  }
}

/** @param {GamepadButton} button */
function isPressed(button) {
  return button.pressed;
}
