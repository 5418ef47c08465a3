// Small helpers for the page.

import { word } from "./words.js";

/** @typedef {(Node | string | false | undefined)[]} Content Those that are missing are left out. */

const NOTICE_MS = 10_000;
let noticeTimer = 0;

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {Content} children
 */
export function make(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  if (children.length) fill(made, children);
  return made;
}

/**
 * @param {HTMLElement} parent
 * @param {Content} children
 */
export function fill(parent, children) {
  parent.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
}

/**
 * Writing on a button that is no part of its name, such as its key. The style sheet shows it.
 * @param {HTMLElement} on
 * @param {string} words
 */
export function inscribe(on, words) {
  on.replaceChildren();
  on.dataset.inscribed = words;
  return on;
}

/**
 * Set an attribute, or take it away. One that is already so is left, to spare the browser work.
 * @param {Element} on
 * @param {string} name
 * @param {string | undefined} value
 */
export function setAttribute(on, name, value) {
  if (!value) on.removeAttribute(name);
  else if (on.getAttribute(name) !== value) on.setAttribute(name, value);
}

/**
 * Show one line over the game.
 * @param {string} line
 */
export function say(line, { stays = false, isAdvice = false } = {}) {
  const notice = element("notice");
  notice.textContent = line;
  notice.classList.toggle("advice", isAdvice);
  clearTimeout(noticeTimer);
  if (!stays) noticeTimer = setTimeout(() => notice.replaceChildren(), NOTICE_MS);
}

/**
 * @param {string} name
 * @param {BlobPart} content
 */
export function download(name, content) {
  const address = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), NOTICE_MS);
}

/**
 * Use a feature that a browser may lack, or a host may forbid, and that play can do without.
 * @template Result
 * @param {() => Result} use
 */
export function attempt(use) {
  try {
    const result = use();
    if (result instanceof Promise) result.catch(() => {});
    return result;
  } catch {
    return undefined;
  }
}

/**
 * Read a choice that this browser remembers, or set it first.
 * @param {string} name
 * @param {unknown} [value]
 * @returns {any} undefined if it has never been set
 */
export function preference(name, value) {
  const key = `speedbox.${name}`;
  if (value === undefined) return attempt(() => JSON.parse(localStorage.getItem(key) ?? ""));
  attempt(() => localStorage.setItem(key, JSON.stringify(value)));
  return value;
}

/**
 * Show advice, unless this browser has shown it before. It stays behind the three dots.
 * @param {string} name of the words
 * @param {Record<string, string>} [values]
 */
export function adviseOnce(name, values) {
  if (preference(`advised.${name}`) || element("notice").textContent) return;
  say(word(name, values), { isAdvice: true });
  preference(`advised.${name}`, true);
}
