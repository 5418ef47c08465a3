// Keeps the box in step with the wall clock, and hands on what it shows, plays and saves.

import { facts } from "./box.js";
import { Inputs } from "./input.js";
import { Link } from "./link.js";
import { Scores } from "./scores.js";
import { Sound } from "./sound.js";
import { Stage } from "./stage.js";

/** @import { Box, Input } from "./box.js" */
/** @import { Turn } from "./turn.js" */

const LONGEST_STEP_MS = 250; // time beyond this is dropped: the tab was hidden, or the lid shut
const MOST_BEHIND_MS = 170; // then the felt catches up, even if that drops a frame
const TITLE_DRAWN_MS = 50;

export class Sitting {
  /** What `performance.now()` read at the box's 0 ms. */
  origin = 0;
  /** The box's own time. */
  ms = 0;
  #isLoading = false;
  /** When the screen last showed all that had happened. */
  #upToDateAt = 0;

  /**
   * @param {Box} box
   * @param {Turn} turn
   */
  constructor(box, turn) {
    this.box = box;
    this.sound = new Sound();
    this.scores = new Scores((saved) => this.box.holdsScores(saved), turn);
    this.inputs = new Inputs(box.seats);
    this.link = new Link(this.inputs);
    this.stage = new Stage(box, this.inputs);
  }

  get screen() {
    return this.stage.status.screen;
  }

  /** Start afresh from the present scores. */
  switchOn() {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    this.box.switchOn(seed, this.scores.current, this.stage.room);
    this.origin = performance.now();
    this.ms = 0;
    this.step();
  }

  /** Until it has come, the title stands still and what is pressed waits. */
  async loadTheRest() {
    this.#isLoading = true;
    await new Promise((drawn) => setTimeout(drawn, TITLE_DRAWN_MS));
    await Promise.all([this.box.loadTheRest(), this.stage.addFelt(this.box)]);
    this.#isLoading = false;
    this.sound.load(this.box);
  }

  /** @param {number} [budget] in ms, after which what is left of the felt waits for the next step */
  step(budget) {
    if (this.#isLoading) return;
    const now = performance.now();
    const allowed = now - this.#upToDateAt < MOST_BEHIND_MS ? budget : undefined;
    this.origin = Math.max(this.origin, now - this.ms - LONGEST_STEP_MS);
    const onBoxClock = (/** @type {number} */ time) =>
      Math.floor(Math.min(time, now) - this.origin);
    const inputs = this.inputs
      .take()
      .map(([time, ...rest]) => /** @type {Input} */ ([onBoxClock(time), ...rest]));
    this.ms = onBoxClock(now);
    const report = this.box.advance(this.ms, inputs, allowed);
    if (report.sent) this.link.send(report.sent);
    if (report.saved) this.scores.keep(report.saved);
    this.stage.show(report, allowed && now + allowed);
    if (!report.isBehind && this.stage.felt?.isDrawn) this.#upToDateAt = now;
    if (report.sounds) this.sound.play(report.sounds);
  }

  /** Pause a round, and keep it paused; or else go back a page. */
  back() {
    if (this.screen === "table" || this.screen === "pause") return this.pause();
    this.inputs.add(performance.now(), "tap", facts.keys.MENU);
  }

  /** Pause any round now, since a hidden tab gets no more frames. */
  pause() {
    this.inputs.add(performance.now(), "pause");
    this.step();
    this.sound.hush();
  }
}
