// The art generator's drawings, by name, as drawings.py packs them.

/** @typedef {string | [tag: string, ...parts: number[]]} Part */
/** @typedef {[Part[], Record<string, [width: number, height: number, part: number]>]} Book */

/** @type {Book[]} */
const books = [];
/** @type {Map<string, Element>} */
const drawn = new Map();

/** @param {Book} book */
export function addArt(book) {
  books.push(book);
}

/**
 * A new <svg>, in the language on show. It is empty if there is no such drawing.
 * @param {string} name
 */
export function picture(name, className = "") {
  const copy = /** @type {SVGSVGElement} */ (original(name).cloneNode(true));
  if (className) copy.classList.add(className);
  return copy;
}

/**
 * Read now each drawing whose name matches, so that no play has to wait for that.
 * @param {RegExp} wanted
 */
export function prepare(wanted) {
  for (const [, named] of books) for (const name in named) if (wanted.test(name)) original(name);
}

/** @param {string} name */
function original(name) {
  const book = books.find(([, named]) => name in named) ?? [[""], {}];
  const local = `${document.documentElement.lang}/${name}`;
  const key = local in book[1] ? local : name;
  const first = drawn.get(key) ?? parse(book, key, name);
  drawn.set(key, first);
  return first;
}

/**
 * One of the page's own signs, which index.html has.
 * @param {string} name
 */
export function sign(name) {
  return svg(`class="sign"><use href="#${name}"/>`);
}

/** @param {string} rest of the opening tag, and then what it holds */
export function svg(rest) {
  const template = document.createElement("template");
  template.innerHTML = `<svg aria-hidden="true" ${rest}</svg>`;
  return document.adoptNode(template.content.children[0]);
}

/**
 * @param {Book} book
 * @param {string} key
 * @param {string} name
 */
function parse([parts, named], key, name) {
  const [width, height, whole] = named[key] ?? [1, 1, 0];
  /** @type {(number: number) => string} */
  const spell = (number) => {
    const part = parts[number];
    if (typeof part === "string") return part;
    const [tag, ...inner] = part;
    return tag + inner.map(spell).join("") + (tag && "</g>");
  };
  return svg(`class="art" data-picture="${name}" viewBox="0 0 ${width} ${height}">${spell(whole)}`);
}
