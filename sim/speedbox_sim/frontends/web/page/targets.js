// Makes each of the felt's targets a named button, on its own player's side, and points at one.

import { picture } from "./art.js";
import { facts } from "./box.js";
import { inscribe, make, setAttribute } from "./dom.js";
import { facing, place, within } from "./layout.js";

/** @import { Rest, Target } from "./felt.js" */
/** @import { Box, Spot } from "./layout.js" */
/** @import { TableView } from "./table-view.js" */
/** @import { Touches } from "./touches.js" */

/** @typedef {{button: HTMLElement, target: Target, shape: string, spot: Spot, view: TableView}} Control */

const RANKS_WIDTH = 1.03; // in rows, to hide the joker's glow
const DRAG = { duration: 1400, iterations: Number.POSITIVE_INFINITY, easing: "ease-in-out" };

export class Targets {
  /** @type {Map<number, Control>} They are kept from one report to the next, and so is the focus. */
  #controls = new Map();
  /** @type {Map<number, HTMLElement>} */
  #groups = new Map();
  /** @type {Map<number, {finger: HTMLElement, shown: string}>} */
  #fingers = new Map();
  /** All that decides the shapes of targets. */
  #arrangement = "";
  #view;
  #touches;

  /**
   * @param {TableView} view
   * @param {Touches} touches
   */
  constructor(view, touches) {
    this.#view = view;
    this.#touches = touches;
    for (const seat of view.view.readers) {
      const group = make("div", "targets");
      group.setAttribute("role", "group");
      group.setAttribute("aria-label", view.table.names[seat]);
      group.inert = view.table.watched;
      this.#groups.set(seat, group);
      this.#fingers.set(seat, { finger: make("div", ""), shown: "" });
      view.root.append(group);
      const message = view.view.spots.get(seat * facts.places.PER_SEAT + facts.places.MESSAGE);
      const echo = message && group.appendChild(place(make("div", "part echo"), message));
      echo?.addEventListener("pointerdown", (event) => touches.tap(this.#askedOf(seat), event));
    }
  }

  /**
   * @param {Map<number, Target>} all
   * @param {Rest["points"]} points
   */
  show(all, points) {
    const { PER_SEAT, BANNER, HEAP, GAUGE, MESSAGE } = facts.places;
    const { values, table } = this.#view;
    const ranks = [...all.values()].filter((target) => target[1] === "rank");
    const arrangement = ranks.map((target) => target[4]);
    for (let first = 0; first < table.seats * PER_SEAT; first += PER_SEAT) {
      arrangement.push(values[first + BANNER], values[first + HEAP], values[first + GAUGE]);
      arrangement.push(Number(values[first + MESSAGE] === facts.shows.PICK_PILE));
    }
    const isSame = this.#arrangement === arrangement.join();
    this.#arrangement = arrangement.join();
    for (const id of this.#controls.keys()) if (!all.has(id)) this.#remove(id);
    all.forEach((target, id) => {
      const control = this.#controls.get(id);
      if (!control || !isSame) this.#shape(id, target, ranks);
      else if (control.target !== target) aim(control, target);
      // Keys step through the ranks, and these hide the joker that shows which is next.
      if (target[1] !== "rank") return;
      const isNamed = values[target[2]] === facts.shows.CALLED + rankOf(target);
      this.#controls.get(id)?.button.setAttribute("aria-current", String(isNamed));
    });
    for (const seat of this.#groups.keys()) this.#point(seat, points[seat]);
  }

  /**
   * @param {number} id
   * @param {Target} target
   * @param {Target[]} ranks
   */
  #shape(id, target, ranks) {
    const group = this.#groups.get(target[0]);
    if (!group) return;
    const own = ranks.filter((rank) => rank[0] === target[0]);
    const [shape, spot] = this.#shapeOf(target, own);
    if (!spot || this.#controls.get(id)?.shape !== shape) this.#remove(id);
    if (!spot) return;
    const control = this.#controls.get(id) ?? this.#add(group, target, shape, spot);
    this.#controls.set(id, aim(control, target));
  }

  /** @param {number} id */
  #remove(id) {
    this.#controls.get(id)?.button.remove();
    this.#controls.delete(id);
  }

  /**
   * A message that says to slap, pass or pause does so when it is touched.
   * @param {number} seat
   */
  #askedOf(seat) {
    const message = this.#view.values[seat * facts.places.PER_SEAT + facts.places.MESSAGE];
    if (message === facts.shows.CALL_A_ROBOT) return facts.keys.MENU;
    const kind = message === facts.shows.ASK_TO_PASS ? "pass" : "slap";
    const targets = [...this.#controls.values()].map(({ target }) => target);
    return targets.find((target) => target[0] === seat && target[1] === kind)?.[4];
  }

  /**
   * How a target looks just now, and where it is. One that is covered has no spot.
   * @param {Target} target
   * @param {Target[]} ranks that its seat is to pick from
   * @returns {[string, Spot | undefined]}
   */
  #shapeOf(target, ranks) {
    const [seat, kind, at] = target;
    const { PER_SEAT, BANNER, HEAP, GAUGE, PILE } = facts.places;
    const { GONE, SLAP } = facts.shows;
    const { values, view } = this.#view;
    const row = /** @type {Spot} */ (view.spots.get(seat * PER_SEAT + BANNER));
    const maySlap = values[seat * PER_SEAT + BANNER] === SLAP;
    // When it matters which pile is slapped, each player has them all in place of their row.
    const hasHeaps = values[HEAP] !== GONE || (maySlap && values[GAUGE] !== GONE);
    if (kind === "pass") return [kind, view.spots.get(`pass${seat}`)];
    if (kind === "slap") return [kind, hasHeaps ? undefined : row];
    if (kind === "rank") {
      const [number, first] = [ranks.indexOf(target), Math.ceil(ranks.length / 2)];
      const isFirst = number < first;
      const [column, columns] = isFirst ? [number, first] : [number - first, ranks.length - first];
      const x = RANKS_WIDTH * ((column + 0.5) / columns - 0.5);
      return [kind, within(row, [x, isFirst ? -0.29 : 0.29, RANKS_WIDTH / columns, 0.58])];
    }
    const spot = view.spots.get(at);
    if (kind === "card")
      return [kind, ranks.length || hasHeaps ? undefined : spot && within(spot, [0, 0, 1.1, 1.07])];
    if (!hasHeaps) return this.#shareOfPile(seat, spot);
    const { seats, layout } = this.#view.table;
    const [owner, piles] = [Math.floor(at / PER_SEAT), layout === "shared" ? 1 : seats];
    const x = (((owner - seat + piles) % piles) + 0.5) / piles - 0.5;
    const count = Math.min(values[at - PILE + HEAP], values[at - PILE + GAUGE]);
    return [`heap ${maySlap ? "now" : "soon"} ${count}`, within(row, [x, 0, 0.94 / piles, 1])];
  }

  /**
   * A pile is all for the one player who is asked to touch it. Otherwise each has the nearest part.
   * @param {number} seat
   * @param {Spot | undefined} pile
   * @returns {[string, Spot | undefined]}
   */
  #shareOfPile(seat, pile) {
    const { PER_SEAT, BANNER, MESSAGE } = facts.places;
    const { values, view } = this.#view;
    const asked = view.readers.filter((each) => {
      const [banner, message] = [BANNER, MESSAGE].map((at) => values[each * PER_SEAT + at]);
      return banner === facts.shows.SLAP || message === facts.shows.PICK_PILE;
    });
    const sharers = asked.length ? asked : view.readers;
    if (!pile || !sharers.includes(seat)) return ["", undefined];
    if (sharers.length === 1) return ["pile", pile];
    const edge = view.edges[seat];
    const hasFlanks = sharers.some((each) => view.edges[each] % 2);
    /** @type {Box} */
    const part =
      edge % 2 ? [0, 1 / 4, 1 / 3, 1 / 2] : hasFlanks ? [0, 1 / 3, 1, 1 / 3] : [0, 1 / 4, 1, 1 / 2];
    return [`pile of${sharers.join("")}`, within(facing(pile, edge), part)];
  }

  /**
   * @param {HTMLElement} group
   * @param {Target} target
   * @param {string} shape
   * @param {Spot} spot
   * @returns {Control}
   */
  #add(group, target, shape, spot) {
    const face = this.#face(target, shape);
    const button = place(
      make("button", `for-${shape}`, ...face),
      face.length ? spot : facing(spot),
    );
    const control = { button, target, shape, spot, view: this.#view };
    this.#touches.follow(control);
    const later = [...this.#controls.values()].find(
      (other) => other.button.parentElement === group && other.target[4] > target[4],
    );
    group.insertBefore(button, later?.button ?? null);
    return control;
  }

  /**
   * What is drawn on a button that has no card under it.
   * @param {Target} target
   * @param {string} shape
   */
  #face(target, shape) {
    const [seat, kind, at, name] = target;
    const { LEFT, RIGHT } = facts.keys;
    const cap = (/** @type {number} */ button) => this.#view.cap(seat, button);
    const hand = (/** @type {number} */ button) => cap(button) ?? picture("tile:slap");
    if (kind === "pass")
      return [
        make("b", "", name),
        cap(LEFT),
        cap(LEFT) && inscribe(make("b", ""), "+"),
        cap(RIGHT),
      ];
    if (kind === "slap") return [hand(LEFT), make("b", "", name), hand(RIGHT)];
    if (kind === "rank") return [picture(`tile:rank${rankOf(target)}`)];
    if (!shape.startsWith("heap")) return [];
    const count = shape.split(" ")[2];
    const heap = make("i", "");
    heap.style.setProperty("--count", count);
    const isOwn = Math.floor(at / facts.places.PER_SEAT) === seat;
    return [heap, make("span", "", hand(isOwn ? LEFT : RIGHT), inscribe(make("b", ""), count))];
  }

  /**
   * A hint or a lesson shows a finger on what to touch, or the key to press.
   * @param {number} seat
   * @param {Rest["points"][number]} point
   */
  #point(seat, [button, at, goal]) {
    if (button < 0 && !this.#fingers.get(seat)?.shown) return;
    const own = [...this.#controls.values()].filter(({ target }) => target[0] === seat);
    const control =
      own.find(({ target }) => target[1] === "slap") ?? own.find(({ target }) => target[2] === at);
    const spot = button < 0 ? undefined : (control?.spot ?? this.#view.view.spots.get(at));
    const [pointer, shown] = [this.#fingers.get(seat), spot ? `${spot.x} ${spot.y} ${goal}` : ""];
    if (!pointer || pointer.shown === shown) return;
    pointer.finger.remove();
    pointer.shown = shown;
    if (!spot) return;
    const { view, table, root, keys } = this.#view;
    const turn = view.edges[seat];
    const hand = keys ? picture("point") : picture("tile:point");
    pointer.finger = place(make("div", "finger", hand), { ...spot, w: 0, h: 0, turn });
    root.append(pointer.finger);
    const end = view.spots.get(goal);
    if (!end) return;
    const way = `${end.x - spot.x}px ${end.y - spot.y}px`;
    const easing = table.still ? "steps(1)" : DRAG.easing;
    const frames = { translate: ["0 0", "0 0", way, way], offset: [0, 0.15, 0.75, 1], easing };
    pointer.finger.animate(frames, { ...DRAG, easing: "linear" });
  }
}

/**
 * @param {Control} control
 * @param {Target} target
 */
function aim(control, target) {
  control.target = target;
  setAttribute(control.button, "aria-label", target[3]);
  return control;
}

/**
 * The rank that one of a joker's targets shows.
 * @param {Target} target
 */
function rankOf([, , , name, key]) {
  return name === "1" ? facts.shows.ONE : (key % facts.keys.TOUCH) - facts.touches.RANK;
}
