// Turns fingers on the felt's targets into taps, drags and flicks.

import { facts } from "./box.js";
import { Trail } from "./cards.js";
import { element } from "./dom.js";
import { isWithoutPointer } from "./page.js";

/** @import { Inputs } from "./input.js" */
/** @import { Control } from "./targets.js" */

/** @typedef {{control: Control, began: number, start: number[], way: number[]}} Hold */

// In widths of a card.
const WOBBLE = 0.15; // a finger that has moved less has only tapped
const SLIP = 0.4; // and so has one that has moved less than this, towards no pile
const NEAR_PILE = 0.75;
const TOWARDS = 0.35; // the cosine of the widest angle at which a flick means a pile

export class Touches {
  /** @type {Map<number, Hold>} Cards that fit several piles, and so wait for the finger. */
  #holds = new Map();
  /** @type {Map<number, Trail>} Cards that fit one, and so were played as they were touched. */
  #trails = new Map();
  /** @type {Control[]} */
  #dropped = [];
  #inputs;

  /** @param {Inputs} inputs */
  constructor(inputs) {
    this.#inputs = inputs;
    addEventListener("pointermove", (event) => this.#move(event));
    addEventListener("pointerup", (event) => {
      this.#move(event);
      this.#letGo(event.pointerId, event.timeStamp);
    });
    addEventListener("pointercancel", (event) => this.#putDown(event.pointerId));
    for (const button of [element("pause"), element("stop")]) {
      const menu = (/** @type {Event} */ event) => this.tap(facts.keys.MENU, event);
      button.addEventListener("pointerup", menu);
      button.addEventListener("click", (event) => isWithoutPointer(event) && menu(event));
    }
  }

  /** @param {Control} control */
  follow(control) {
    control.button.addEventListener("pointerdown", (event) => this.#down(control, event));
    control.button.addEventListener("click", (event) => {
      if (isWithoutPointer(event)) this.#inputs.add(event.timeStamp, "touch", control.target[4]);
    });
  }

  /**
   * @param {number | undefined} key
   * @param {Event} event
   */
  tap(key, event) {
    if (key !== undefined) this.#inputs.add(event.timeStamp, "tap", key);
  }

  /** Call after each frame's report, which flies a dropped card on from where it was let go. */
  settle() {
    for (const control of this.#dropped.splice(0)) {
      cardOf(control)?.hold();
      for (const pile of control.view.cards.values()) pile.root.removeAttribute("data-open");
    }
  }

  forget() {
    this.#holds.clear();
    this.#trails.clear();
  }

  /**
   * Most cards have one place to go, and go there as they are touched.
   * @param {Control} control
   * @param {PointerEvent} event
   */
  #down(control, { pointerId, timeStamp, x, y, button }) {
    if (button) return;
    const [seat, , slot, , key, drops] = control.target;
    for (const [finger, hold] of this.#holds) {
      if (hold.control === control) return;
      const isTap = Math.hypot(...hold.way) < WOBBLE * hold.control.spot.unit;
      if (hold.control.target[0] === seat && isTap) this.#letGo(finger, timeStamp);
    }
    if (drops.length === 1)
      this.#trails.set(pointerId, new Trail(control.view, slot, drops[0][0], [x, y]));
    if (drops.length < 2) return this.#inputs.add(timeStamp, "touch", key);
    this.#holds.set(pointerId, { control, began: timeStamp, start: [x, y], way: [0, 0] });
    cardOf(control)?.hold([0, 0]);
    for (const [pile] of drops) control.view.cards.get(pile)?.root.setAttribute("data-open", "");
  }

  /** @param {PointerEvent} event */
  #move({ pointerId, x, y }) {
    this.#trails.get(pointerId)?.follow(x, y, WOBBLE);
    const hold = this.#holds.get(pointerId);
    if (!hold) return;
    hold.way = [x - hold.start[0], y - hold.start[1]];
    cardOf(hold.control)?.hold(hold.way);
  }

  /**
   * @param {number} finger
   * @param {number} time
   */
  #letGo(finger, time) {
    const hold = this.#holds.get(finger);
    const key = hold?.control.button.isConnected ? meant(hold) : undefined;
    if (hold && key) this.#inputs.add(time, "touch", key, Math.round(time - hold.began));
    this.#putDown(finger);
  }

  /** @param {number} finger */
  #putDown(finger) {
    const hold = this.#holds.get(finger);
    if (hold) this.#dropped.push(hold.control);
    this.#holds.delete(finger);
    this.#trails.get(finger)?.end();
    this.#trails.delete(finger);
  }
}

/** @param {Control} control */
function cardOf({ view, target }) {
  return view.cards.get(target[2]);
}

/**
 * The key for the pile that the card lies on, or else was sent towards. With none, it goes back,
 * and so does a card that has lost its place while it was held.
 * @param {Hold} hold
 */
function meant({ control: { target, spot, view }, way: [dx, dy] }) {
  const [, , , , key, drops] = target;
  const moved = Math.hypot(dx, dy);
  if (!drops.length) return undefined;
  if (moved < WOBBLE * spot.unit) return key;
  const piles = drops.map(([at, drop]) => {
    const pile = view.view.spots.get(at) ?? spot;
    const [x, y] = [pile.x - spot.x, pile.y - spot.y];
    const gap = Math.hypot(x - dx, y - dy) / pile.unit;
    return { drop, gap, cosine: (x * dx + y * dy) / (moved * Math.hypot(x, y)) };
  });
  const [nearest] = piles.sort((one, other) => one.gap - other.gap);
  if (nearest.gap < NEAR_PILE) return nearest.drop;
  const [straightest] = piles.sort((one, other) => other.cosine - one.cosine);
  if (straightest.cosine > TOWARDS) return straightest.drop;
  return moved < SLIP * spot.unit ? key : undefined;
}
