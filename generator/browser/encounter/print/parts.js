// What the printed fight and the printed cards share.

import { WIDEST_WORD } from "../../core/paper/tonight.js";
import { make } from "../../shared/ui/dom.js";

const LONG_WORD = new RegExp(`(\\S{${WIDEST_WORD + 1},})`, "u");

/**
 * Users' text, in which only a word too long for any column may be broken. A reach or an
 * SM stays with its number.
 * @param {string} text
 */
export const words = (text) =>
  text
    .replace(/(each|SM|Dodge|Parry|Block|others) (?=[+−]?\d)/g, "$1\u00a0")
    .split(LONG_WORD)
    .map((part, at) => (at % 2 ? make("span", { class: "long" }, part) : part));

/**
 * A name and, after it, lesser words.
 * @param {string} name
 * @param {string} aside
 */
export const named = (name, aside) => [
  make("bdi", {}, ...words(name)),
  " ",
  make("small", {}, ...words(aside)),
];

/**
 * A list of rolls, which breaks only at its commas.
 * @param {string} ranges
 */
export const rolls = (ranges) =>
  (ranges || "–").split(" ").flatMap((range) => [make("span", { class: "range" }, range), " "]);

/** @param {PaperCell} cell */
export const figure = ({ text, kind }) => make("td", { class: `is-${kind || "plain"}` }, text);

/** @param {string[]} notes */
export const footnotes = (notes) => notes.map((note) => make("p", {}, note));
