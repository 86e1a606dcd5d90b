// House rules as a rule set, and in a link. It repeats generator/readers/house_rules.py.

import { data } from "../data.js";
import { oneLine } from "../words/notation.js";

export const LIMITS = data.houseRules;
export const OWN_ID = /^own-[a-z0-9]{1,12}$/;
/** The digits of a link of format 1, which tell capitals from small letters. */
const DIGITS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const CODE = /^([a-z]+)\.(.)(2?)\.(\w{0,180})\.(.+)/s;
const VALUES = [
  null,
  ...Array.from(
    { length: LIMITS.figures.last - LIMITS.figures.first + 1 },
    (_, at) => LIMITS.figures.first + at,
  ),
];

/** @param {Band} band */
export const rowOf = ({ upTo }) => String(upTo ?? "more");

/** @param {string} key */
export const mayBeOut = (key) => !key.endsWith("defends") && !LIMITS.alwaysInReach.includes(key);

/** @type {(rules: RuleSet) => Figure[]} */
export const figuresOf = ({ bands }) =>
  bands.flatMap((band) =>
    Object.entries({
      ...Object.fromEntries([
        ...data.zones.map((zone) => [`taller_hits_${zone}`, band.tallerHits[zone]]),
        ...data.zones.map((zone) => [`shorter_hits_${zone}`, band.shorterHits[zone]]),
      ]),
      taller_defends: band.tallerDefends,
      shorter_defends: band.shorterDefends,
    }).map(([key, value]) => ({ row: rowOf(band), key, value })),
  );

/** @type {(base: string, figures: Figure[]) => HouseRules["rows"]} The last of a kind counts. */
export function rowsFrom(base, figures) {
  /** @type {HouseRules["rows"]} */
  const rows = {};
  for (const { row, key, value } of figuresOf(data.ruleSets[base])) {
    const given = figures.filter((one) => one.row === row && one.key === key).at(-1);
    if (given && given.value !== value) rows[row] = { ...rows[row], [key]: given.value ?? "out" };
  }
  return rows;
}

/** @param {string} name Why it cannot name a rule set, or nothing. */
export function nameFault(name) {
  if (!name || [...name].length > LIMITS.longestName)
    return `Give a name of 1 to ${LIMITS.longestName} characters.`;
  const slug = name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/['’]|\p{M}/gu, "")
    .match(/[\p{L}\p{N}]+/gu)
    ?.join("-");
  return LIMITS.takenNames.includes(slug ?? "")
    ? `The name “${name}” is taken. Choose another.`
    : "";
}

/** @type {(value: any) => value is HouseRules} */
export function isHouseRules(value) {
  const { name, base, sm_in_melee, rows } = value ?? {};
  if (![name, base, sm_in_melee].every((text) => typeof text === "string")) return false;
  if (name !== oneLine(name) || nameFault(name) || !(rows instanceof Object)) return false;
  if (!Object.hasOwn(LIMITS.bases, base) || !Object.hasOwn(data.sizeRules, sm_in_melee))
    return false;
  const known = figuresOf(data.ruleSets[base]);
  return Object.entries(rows).every(
    ([row, changes]) =>
      changes instanceof Object &&
      Object.entries(changes).every(
        ([key, figure]) =>
          known.some((one) => one.row === row && one.key === key) &&
          (figure === "out" ? mayBeOut(key) : figure !== null && VALUES.includes(figure)),
      ),
  );
}

/**
 * All of it, short enough for a link. No figure depends on case, and the name comes last, so a link
 * that is cut anywhere before it cannot be read.
 * @param {HouseRules} house
 */
export function codeOf({ name, base, sm_in_melee, rows }) {
  const changes = figuresOf(data.ruleSets[base]).map(({ row, key }, place) => {
    const figure = rows[row]?.[key];
    if (figure === undefined) return "";
    const value = VALUES.indexOf(figure === "out" ? null : figure);
    return (100 * place + value).toString(36).padStart(3, "0");
  });
  return [base, `${sm_in_melee[0]}2`, changes.join(""), name].join(".");
}

/** @type {(format: string, changes: string) => number[][]} Each one's place and value. */
function changesIn(format, changes) {
  if (!format)
    return (changes.match(/..?/g) ?? []).map((pair) => [...pair].map((one) => DIGITS.indexOf(one)));
  return (changes.match(/.{1,3}/g) ?? []).map((digits) => {
    const number = /^[a-z0-9]{3}$/i.test(digits) ? Number.parseInt(digits, 36) : Number.NaN;
    return [Math.floor(number / 100), number % 100];
  });
}

/** @param {string} code Of format 1, with no capital, and a letter that may have been one. */
export function mayBeLowerCased(code) {
  const [, , , format, changes = ""] = code.match(CODE) ?? [];
  return !format && code === code.toLowerCase() && /^(..)*([a-x]|.[a-f])/.test(changes);
}

/** @type {(code: string) => HouseRules | undefined} Undefined if it is damaged. */
export function houseRulesFrom(code) {
  const [, base = "", size, format, changes, name] = code.match(CODE) ?? [];
  if (!Object.hasOwn(LIMITS.bases, base)) return undefined;
  const known = figuresOf(data.ruleSets[base]);
  const figures = changesIn(format, changes).map(([place, value]) => ({
    ...known[place],
    value: VALUES[value],
  }));
  if (figures.some(({ key, value }) => !key || value === undefined)) return undefined;
  const house = {
    name: oneLine(name),
    base,
    sm_in_melee: Object.keys(data.sizeRules).find((rule) => rule[0] === size),
    rows: rowsFrom(base, figures),
  };
  return isHouseRules(house) ? house : undefined;
}

/** @type {(id: string, house: HouseRules, shared?: boolean) => RuleSet} */
export function ruleSetOf(id, house, shared = false) {
  const base = data.ruleSets[house.base];
  const bands = base.bands.map((band) => {
    const changes = house.rows[rowOf(band)] ?? {};
    /** @type {(side: string, usual: Heights) => Heights} */
    function hits(side, usual) {
      const heights = { ...usual };
      for (const zone of data.zones) {
        const figure = changes[`${side}_hits_${zone}`] ?? usual[zone];
        heights[zone] = figure === "out" ? null : figure;
      }
      return heights;
    }
    return {
      upTo: band.upTo,
      tallerHits: hits("taller", band.tallerHits),
      shorterHits: hits("shorter", band.shorterHits),
      tallerDefends: Number(changes.taller_defends ?? band.tallerDefends),
      shorterDefends: Number(changes.shorter_defends ?? band.shorterDefends),
    };
  });
  return {
    ...base,
    name: id,
    title: house.name,
    label: shared ? `${house.name} (shared)` : house.name,
    credit: `${house.name}: one table’s own rules, after ${LIMITS.bases[house.base]}`,
    base: house.base,
    sizeRule: house.sm_in_melee,
    bands,
    own: { house, shared },
  };
}
