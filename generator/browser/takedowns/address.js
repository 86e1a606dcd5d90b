// A takedown, to and from the calculator's address.

import { takedownData } from "../core/data.js";
import { converted } from "../core/rules/takedowns.js";
import { readHitDice } from "../core/words/takedowns.js";
import { QueryReader, queryOf } from "../shared/state/query.js";
import { RULE_KEYS } from "../shared/state/rule-sets.js";
import { AC_FROM, readWay } from "./ways.js";

/** @type {Record<string, number>} */
const FIRST_ATTACK = { bonus: 3, ac: 14 };
export const TAKEDOWN_FLAGS = ["specialist", "other", "prone"];
/** The figures that may be given as THAC0 or Hit Dice. */
export const SKILLS = ["bonus", "foe_bonus"];
/** The figures that change with the way that armor class counts. */
export const COUNTED = ["ac", ...SKILLS];

/** @type {(name: string, measure?: string) => string} */
const keyOf = (name, measure = "bonus") => name.replace("_", "-").replace("bonus", measure);

/**
 * The limits of a figure as it is typed.
 * @param {string} name
 * @param {number} acFrom
 */
export function typedLimits(name, acFrom) {
  const limits = takedownData.limits[name];
  if (!acFrom || !COUNTED.includes(name)) return limits;
  const what = limits.what.replace(takedownData.skills[0], takedownData.skills[acFrom]);
  return { what, first: converted(limits.last, acFrom), last: converted(limits.first, acFrom) };
}

/** @type {(reader: QueryReader, attack: Takedown, name: string) => void} */
function readSkill(reader, { numbers, hitDice, acFrom }, name) {
  const keys = ["hit-dice", "thac0", "bonus"].map((measure) => keyOf(name, measure));
  const given = keys.filter((key) => reader.values.has(key));
  if (given.length > 1)
    reader.troubles.push(`The address has ${given.join(" and ")}. Give only one of them.`);
  const thac0 = reader.number(keyOf(name, "thac0"), typedLimits(name, acFrom));
  if (thac0 !== undefined) numbers[name] = converted(thac0, acFrom);
  // A bare plus sign in an address is read as a space.
  const dice = reader.read(
    keyOf(name, "hit-dice"),
    (text) => readHitDice(text.replace(/(\d) (\d)/, "$1+$2")),
    takedownData.hitDice.wanted,
  );
  hitDice[name] = dice?.dice ?? "";
  if (dice) numbers[name] = dice.bonus;
}

/** @param {string} query */
export function readTakedown(query) {
  const { limits, kinds, faces } = takedownData;
  const reader = new QueryReader(query);
  const names = Object.keys(limits);
  const acFrom = readWay(reader);
  /** @param {string} name */
  function number(name) {
    const from = name === "ac" ? acFrom : 0;
    const given = reader.number(keyOf(name), typedLimits(name, from));
    return given === undefined ? (FIRST_ATTACK[name] ?? 0) : converted(given, from);
  }
  /** @type {Takedown} */
  const attack = {
    kind: reader.choice("kind", Object.keys(kinds)) ?? "weapon",
    allyKind: reader.choice("ally-kind", Object.keys(kinds)) ?? "weapon",
    numbers: Object.fromEntries(names.map((name) => [name, number(name)])),
    flags: Object.fromEntries(TAKEDOWN_FLAGS.map((name) => [name, reader.flag(name)])),
    acFrom,
    hitDice: {},
    face: reader.number("roll", faces) ?? null,
  };
  for (const name of SKILLS) readSkill(reader, attack, name);
  const figures = names.flatMap((name) =>
    ["bonus", "thac0", "hit-dice"].map((measure) => keyOf(name, measure)),
  );
  const others = ["kind", "ally-kind", "roll", AC_FROM];
  reader.noteUnknown([...others, ...RULE_KEYS, ...figures, ...TAKEDOWN_FLAGS]);
  return { attack, troubles: reader.troubles };
}

/** @param {Takedown} attack */
export function takedownQuery({ kind, allyKind, numbers, flags, acFrom, hitDice, face }) {
  const figures = Object.entries(numbers).map(([name, value]) => {
    if (hitDice[name]) return [keyOf(name, "hit-dice"), hitDice[name]];
    if (acFrom && COUNTED.includes(name)) return [keyOf(name, "thac0"), converted(value, acFrom)];
    return [keyOf(name), value || name in FIRST_ATTACK ? value : ""];
  });
  return queryOf({
    // It comes first, so that a link that is cut short keeps the meaning of its figures.
    [AC_FROM]: acFrom || "",
    ...Object.fromEntries(figures),
    ...Object.fromEntries(TAKEDOWN_FLAGS.map((name) => [name, flags[name] ? 1 : ""])),
    kind,
    "ally-kind": allyKind === "weapon" ? "" : allyKind,
    roll: face ?? "",
  });
}
