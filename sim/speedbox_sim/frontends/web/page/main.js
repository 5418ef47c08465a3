// Starts the box, runs it once a frame, and looks after it between matches.

import { catchBack } from "./back.js";
import { openBox } from "./box.js";
import { wireControls } from "./controls.js";
import { element, say } from "./dom.js";
import { Updates } from "./offline.js";
import { restWhenIdle } from "./rest.js";
import { Sitting } from "./sitting.js";
import { Turn } from "./turn.js";
import { word, writeWords } from "./words.js";

const BOARDS = ["handheld", "table"];
const LARGE_SCREEN_PX = 600; // along the shorter side: a tablet or a laptop
const FRAME_MS = 2; // of scripts: the browser takes several times as long to draw what they change
const CHORES_MS = 500;
const LONGEST_SITTING_MS = 6 * 60 * 60 * 1000; // its recording is the one thing that grows
const RESTART_AFTER_MS = 3000;

const turn = new Turn();
const updates = new Updates();
let hasPlayed = false;

/** The tests and the benchmark look at the box through this. */
export const started = canRun() ? start().catch(giveUp) : undefined;

/** If not, check.js says so. */
function canRun() {
  return "WebAssembly" in window && "DecompressionStream" in window;
}

async function start() {
  document.body.toggleAttribute("data-started");
  writeWords();
  say(word("loading"), { stays: true });
  const sitting = new Sitting(await openBox(chooseBoard(), fetch), turn);
  element("notice").replaceChildren();
  if (turn.isFree) turn.take();
  sitting.scores.open();
  sitting.switchOn();
  wireControls(sitting);
  restWhenIdle(sitting);
  catchBack(sitting);
  await sitting.loadTheRest();
  updates.start();
  sitting.link.start();

  element("play-here").addEventListener("click", () => takeTurn(sitting));
  addEventListener("storage", () => checkTurn(sitting));
  addEventListener("beforeunload", (event) => {
    if (!sitting.scores.areSafe && sitting.scores.areOurs) event.preventDefault();
  });
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    updates.check();
    doChores(sitting);
  });
  setInterval(() => doChores(sitting), CHORES_MS);
  checkTurn(sitting);
  requestAnimationFrame(() => runFrames(sitting));
  return sitting;
}

/** Four seats go to larger screens, unless the address says otherwise. */
function chooseBoard() {
  const asked = new URLSearchParams(location.search).get("board") ?? "";
  if (BOARDS.includes(asked)) return asked;
  return Math.min(screen.width, screen.height) >= LARGE_SCREEN_PX ? "table" : "handheld";
}

/** @param {Sitting} sitting */
function runFrames(sitting) {
  try {
    if (element("elsewhere").hidden) sitting.step(FRAME_MS);
    else sitting.inputs.take();
    requestAnimationFrame(() => runFrames(sitting));
  } catch (error) {
    // The firmware handles its own faults, so this one is in MicroPython or the page.
    console.error(error);
    sitting.sound.hush();
    say(word("stopped"));
    setTimeout(() => restart(sitting).catch(giveUp), RESTART_AFTER_MS);
  }
}

/**
 * In this page, since a reload would lose scores that could not be stored.
 * @param {Sitting} sitting
 */
async function restart(sitting) {
  sitting.box = await openBox(sitting.box.board, fetch);
  await sitting.loadTheRest();
  sitting.switchOn();
  runFrames(sitting);
}

/**
 * Stand still while another tab plays.
 * @param {Sitting} sitting
 */
function checkTurn(sitting) {
  if (sitting.scores.areOurs || !element("elsewhere").hidden) return;
  sitting.pause();
  document.querySelector("dialog")?.close();
  element("elsewhere").hidden = false;
  element("stage").inert = true;
  element("play-here").focus();
}

/**
 * A paused round is still there, unless the other tab has saved something.
 * @param {Sitting} sitting
 */
function takeTurn(sitting) {
  const { scores } = sitting;
  turn.take();
  element("elsewhere").hidden = true;
  element("stage").inert = false;
  if (!scores.areStale) return scores.keep(scores.current);
  scores.open();
  sitting.switchOn();
}

/**
 * With no match in hand, see that the scores will last, and take up a new version.
 * @param {Sitting} sitting
 */
function doChores(sitting) {
  const { scores, screen } = sitting;
  checkTurn(sitting);
  hasPlayed ||= screen === "result";
  if (screen !== "title" || document.querySelector("dialog[open]") || document.hidden) return;
  if (!scores.areSafe) scores.keep(scores.current); // storage may have room again, or been cleared
  if (scores.areSafe && hasPlayed) scores.makeLasting();
  if (scores.areSafe) updates.takeOver();
  if (sitting.ms > LONGEST_SITTING_MS) sitting.switchOn();
}

/**
 * check.js looks for a file that the server has not sent properly, and otherwise shows this reason.
 * @param {Error} error
 */
function giveUp(error) {
  console.error(error);
  dispatchEvent(new CustomEvent("nostart", { detail: String(error).trim().split("\n").pop() }));
  return undefined;
}
