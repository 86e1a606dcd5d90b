// A move, the figures that it takes and a fighter's own scores, to and from an address.

import { scoresFrom } from "../../core/creature-record.js";
import { data } from "../../core/data.js";
import { listing, spanWords, wholeNumber, wordsOf } from "../../core/words/notation.js";

/** @typedef {import("../state/query.js").QueryReader} QueryReader */

const MOVE_NAMES = ["bring-down", ...data.moveSlugs];
const YARDS = data.ranges.yards;
const FRIENDS = { first: 0, last: 99 };
const FRACTIONAL = ["weight", "fall", "ceiling"];
/** The range of each figure, by its key. The moves' data comes too late to read an address by. */
const INPUT_SPANS = {
  yards: YARDS,
  "head-on": { first: 0, last: 1 },
  helpers: FRIENDS,
  "d-helpers": FRIENDS,
  "helper-st": data.scoreRanges.st,
  damage: { first: 0, last: 100_000 },
  fall: YARDS,
  weight: data.scoreRanges.weight,
  ceiling: YARDS,
  "a-bonus": data.ranges.modifier,
  "d-bonus": data.ranges.modifier,
  shoot: YARDS,
  speed: data.ranges.speed,
  between: data.ranges.between,
};
/** @type {Record<string, Span>} */
const SPANS = { ...data.scoreRanges, ...INPUT_SPANS };
/** @typedef {keyof typeof INPUT_SPANS} InputKey */
export const MOVE_INPUTS = /** @type {InputKey[]} */ (Object.keys(INPUT_SPANS));
export const APPROACHES = /** @type {("front" | "side" | "behind")[]} */ ([
  "front",
  "side",
  "behind",
]);
/** The range of a shot until the visitor gives one. */
export const USUAL_RANGE = 20;
export const SCORE_NAMES = /** @type {(keyof CreatureScores)[]} */ (Object.keys(data.scoreRanges));

/** @param {string} score An address has no underscores. */
export const scorePart = (score) => score.replace("_", "-");

/**
 * A score or a move's figure, as it is typed.
 * @param {string} name
 * @param {string} text
 */
export function figureFrom(name, text) {
  const span = SPANS[name];
  if (!FRACTIONAL.includes(name)) return wholeNumber(text, span);
  const number = /^[\d.e-]+$/.test(text) ? Number(text) : Number.NaN;
  return number >= span.first && number <= span.last ? number : null;
}

/** @param {string} name */
export const figureWanted = (name) =>
  `a ${FRACTIONAL.includes(name) ? "" : "whole "}number from ${spanWords(SPANS[name])}`;

/** @type {(reader: QueryReader, key: string, name?: string) => number | undefined} */
const readFigure = (reader, key, name = key) =>
  reader.read(key, (text) => figureFrom(name, text), figureWanted(name));

/** @param {string} text */
export const moveNamed = (text) => MOVE_NAMES.find((name) => name === wordsOf(text).join("-"));

/**
 * @param {QueryReader} reader
 * @returns {Pick<Fight, "move" | "inputs">}
 */
export function readMove(reader) {
  const move = reader.read("move", moveNamed, listing(MOVE_NAMES, "or"));
  /** @type {unknown[][]} */
  const given = MOVE_INPUTS.map((name) => [name, readFigure(reader, name)]);
  given.push(["approach", reader.choice("approach", APPROACHES)]);
  const inputs = Object.fromEntries(given.filter(([, value]) => value !== undefined));
  return { move: move ?? "", inputs };
}

/**
 * The fighter's scores, with those of the address in their place.
 * @param {QueryReader} reader
 * @param {string} side
 * @param {Fighter} base
 * @returns {Pick<Fighter, "stats">}
 */
export function readStats(reader, side, base) {
  const given = SCORE_NAMES.map((name) => [
    name,
    readFigure(reader, `${side}-${scorePart(name)}`, name),
  ]).filter(([, value]) => value !== undefined);
  return given.length ? { stats: scoresFrom({ ...base.stats, ...Object.fromEntries(given) }) } : {};
}

/**
 * The scores that differ from those of the creature that the address names.
 * @param {Fighter} fighter
 * @param {string} side
 * @param {Fighter} base
 */
export const statValues = ({ stats }, side, base) =>
  Object.fromEntries(
    SCORE_NAMES.filter((name) => stats?.[name] !== base.stats?.[name]).map((name) => [
      `${side}-${scorePart(name)}`,
      stats?.[name] ?? "",
    ]),
  );
