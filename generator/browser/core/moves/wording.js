// Names and figures in a move's sentences. It repeats generator/views/words/moves/wording.py.

import { data, filled } from "../data.js";
import { capital, lowerLabel, plain, signed, withCommas } from "../words/notation.js";
import { asNumber } from "./damage.js";
import { moveData } from "./data.js";

/** With this, floating point rounds an exact half as Python does. */
const HAIR = 1e-9;
/** Python knows a chance by its type, and the scripts by its name. */
const CHANCE_NAME = /wins|loses|falls|^moves/;

/** @type {(template: string, blanks: Blanks) => string} A sentence starts with a capital. */
export const fill = (template, blanks) =>
  template.replace(/\{(\w+)\}/g, (_, name, at) =>
    /(^|\. )$/.test(template.slice(0, at)) ? capital(blanks[name]) : blanks[name],
  );

/** @type {(phrase: string, blanks: Blanks) => string} */
export const phrased = (phrase, blanks) => fill(moveData.phrases[phrase], blanks);

/** @param {number} chance Only one within a billionth of 0% or 100% is called that. */
export function chanceWords(chance) {
  const whole = Math.floor(chance * 100 + 0.5 + HAIR);
  if (whole === 0 && chance > HAIR) return "under 1%";
  return whole === 100 && chance < 1 - HAIR ? "over 99%" : `${whole}%`;
}

/** @param {Damage} damage */
export const damageWords = ({ dice, adds }) => `${dice}d${adds ? signed(adds) : ""}`;

/** @param {number} amount */
function numberWords(amount) {
  const whole = Math.floor(amount);
  const rounded = whole + Math.floor((amount - whole) * 100 + 0.5 + HAIR) / 100;
  return amount && !rounded ? "under 0.01" : withCommas(rounded).replace("-", "−");
}

/** @type {(name: string, value: number | Damage) => string} The end of its name gives its unit. */
function figureWords(name, value) {
  if (typeof value === "object") return damageWords(value);
  if (CHANCE_NAME.test(name)) return chanceWords(value);
  if (name.endsWith("yards")) return `${numberWords(value)} ${value === 1 ? "yard" : "yards"}`;
  if (name.endsWith("_ft"))
    return value >= 1 ? `${numberWords(value)} ft` : `${numberWords(value * 12)} in`;
  return numberWords(value) + (name.endsWith("_lb") ? " lb" : "");
}

/** @param {ContestSide} side A kind of creature has an article, and someone's name has none. */
function nameOf({ fighter: { name, sm } }) {
  if (!name) return filled(moveData.phrases["bare size"], { sm: signed(sm) });
  const isKind = data.creatures.some((one) => !one.imported && one.name === name);
  return isKind ? `the ${name.toLowerCase()}` : name;
}

/** @type {(bout: Bout, figures: Figures) => Blanks} */
export function blanksFor({ attacker, defender, weight }, figures) {
  const { phrases } = moveData;
  const names = [attacker, defender].map(nameOf);
  const [a, d] = names[0] === names[1] ? [phrases.attacker, phrases.defender] : names;
  const [a_bare, d_bare] = [a, d].map((name) => name.replace(/^the /, ""));
  // A colon keeps the number of "Wolf 3" apart from its score.
  const [a_label, d_label] = [a_bare, d_bare].map((name) => name.replace(/\d$/, "$&:"));
  /** @type {Blanks} */
  const blanks = {
    a,
    d,
    a_bare,
    d_bare,
    a_label,
    d_label,
    load: weight === null ? d : phrases["a thing"],
  };
  for (const [name, value] of Object.entries(figures)) blanks[name] = figureWords(name, value);
  return blanks;
}

/** @type {(roll: MoveRoll | null, names: Blanks) => string} */
export function rollWords(roll, names) {
  if (!roll) return "";
  const { odds } = roll;
  const blanks = { ...names, location: lowerLabel(roll.location) };
  if (!roll.inReach) return phrased("out of reach", blanks);
  if (!odds) return "";
  const rolled = odds.defense === null ? "hits" : "lands";
  return phrased(odds.chance.ways ? rolled : "too hard", {
    roll: fill(moveData.phrases[`${roll.kind} roll`] ?? moveData.phrases.roll, blanks),
    skill: plain(odds.skill),
    hits: chanceWords(asNumber(odds.chance)),
    defense: plain(odds.defense ?? 0),
    lands: chanceWords(roll.lands ?? 0),
  });
}
