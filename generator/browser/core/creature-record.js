// A creature as `sizeup creatures --json` writes it: generator/formats/records.py.

import { bodyRecord, customPlan } from "./body-record.js";
import { data } from "./data.js";
import {
  hasLegs,
  humanoid,
  planKind,
  planNamed,
  postureNamed,
  STANDING,
  sized,
  titleOf,
} from "./rules/fighters.js";
import { fold, listing, numberFault, oneLine, quoted, wholeNumber } from "./words/notation.js";

/** @param {string} text Cut to the longest name, which is counted in characters, as in Python. */
export const asName = (text) => [...oneLine(text)].slice(0, data.longestName).join("");

/** @param {string} name */
export const fighterNameFault = (name) =>
  name && [...name].length <= data.longestName
    ? ""
    : `Give it a name of 1 to ${data.longestName} characters.`;

/**
 * The yards in "2", "C" or "C,1-2*", or null.
 * @param {string} text
 */
export function longestReach(text) {
  const bare = fold(text).replace(/\*|^reach| ?(yards?|yds?)$/g, "");
  const parts = /^-/.test(bare) || /^[0-3],5$/.test(bare) ? [""] : bare.split(/[-,;/]/);
  const shortest = data.ranges.reach.first;
  const yards = parts.map((part) =>
    part.trim() === "c" ? shortest : wholeNumber(part, data.ranges.reach),
  );
  return yards.includes(null) ? null : Math.max(...yards.map(Number));
}

/**
 * Only a weight may have a fraction.
 * @param {keyof CreatureScores} name
 * @param {unknown} given
 * @returns {number | null} Null, if it is not such a score.
 */
export function scoreFrom(name, given) {
  const span = data.scoreRanges[name];
  if (name !== "weight") return wholeNumber(given, span);
  return typeof given === "number" && given >= span.first && given <= span.last ? given : null;
}

/**
 * @param {any} given
 * @returns {CreatureScores} Every score, with null for each that is not given.
 */
export function scoresFrom(given) {
  const names = /** @type {(keyof CreatureScores)[]} */ (Object.keys(data.scoreRanges));
  const scores = names.map((name) => [name, scoreFrom(name, given?.[name])]);
  return Object.fromEntries(scores);
}

/**
 * The attacks, defenses and scores, where a record has any. One that is out of range is unknown.
 * @param {any} record
 * @returns {Pick<Fighter, "attacks" | "defenses" | "stats" | "ranged">}
 */
function repertoireFrom({ attacks, defenses, scores, ranged }) {
  const { reach, skill, defense } = data.ranges;
  const [dodge, parry, block] = data.defenseKinds.map((kind) =>
    wholeNumber(defenses?.[kind], defense),
  );
  /** @param {any} attack */
  const attackFrom = (attack) => ({
    name: asName(String(attack?.name ?? "")) || "Attack",
    reach: wholeNumber(attack?.reach, reach) ?? reach.first,
    skill: wholeNumber(attack?.skill, skill),
    special: attack?.special === true,
  });
  /** @param {MeleeAttack} attack */
  const asRanged = (attack) => ({ name: attack.name, skill: attack.skill });
  return {
    ...(Array.isArray(attacks) ? { attacks: attacks.map(attackFrom) } : {}),
    ...(defenses ? { defenses: { dodge, parry, block } } : {}),
    ...(scores ? { stats: scoresFrom(scores) } : {}),
    ...(Array.isArray(ranged) ? { ranged: ranged.map(attackFrom).map(asRanged) } : {}),
  };
}

/**
 * A record from outside, so nothing in it is trusted.
 * @param {any} record
 * @returns {Fighter | string} The fighter, or what is wrong with it.
 */
export function fighterFrom(record) {
  /** @param {string} key */
  const given = (key) => {
    const text = String(record?.[key] ?? "");
    return data.blanks.includes(fold(text)) ? "" : text;
  };
  const name = oneLine(String(record?.name ?? ""));
  const nameFault = fighterNameFault(name);
  if (nameFault) return nameFault;
  /** @type {string[]} */
  const faults = [];
  /** @type {(key: string, span: Span) => number | null} */
  const number = (key, span) => {
    const value = key === "reach" ? longestReach(given(key)) : wholeNumber(given(key), span);
    if (value === null && (given(key) || key === "sm")) {
      faults.push(numberFault(`Its ${key}`, quoted(given(key)), span));
    }
    return value;
  };
  const { ranges } = data;
  const [sm, reach] = [number("sm", ranges.sm), number("reach", ranges.reach)];
  const [height, head] = [number("height_sm", ranges.height), number("head_sm", ranges.height)];
  const plan = record.body
    ? customPlan(record.body)
    : given("plan")
      ? planNamed(given("plan"))
      : humanoid;
  if (!plan) faults.push(`There is no body type ${quoted(given("plan"))}.`);
  const posture = given("posture") ? postureNamed(given("posture")) : STANDING;
  if (!posture) {
    const known = listing(Object.keys(data.postures), "or");
    faults.push(`There is no posture ${quoted(given("posture"))}. Use ${known}.`);
  }
  if (faults.length || !posture || sm === null || !plan)
    return `${quoted(name)}: ${faults.join(" ")}`;
  const base = sized(sm, plan);
  const legless = record.legless === true;
  return {
    ...base,
    name,
    height: height ?? base.height,
    head,
    reach: reach ?? base.reach,
    legless,
    constricts: record.constricts === true,
    posture,
    ...repertoireFrom(record),
    ...(record.size_guessed === true
      ? { sizeGuessed: true, sizeQuestion: oneLine(String(record.size_question ?? "")) }
      : {}),
  };
}

/**
 * @param {Fighter} fighter
 * @param {string} source
 * @param {string[]} notes
 * @returns {CreatureRecord}
 */
export function creatureRecord(fighter, source = "", notes = []) {
  const { sm, plan, height, head, reach, legless, posture, attacks = [], defenses } = fighter;
  const { sizeGuessed, sizeQuestion } = fighter;
  return {
    name: titleOf(fighter),
    sm,
    plan: planKind(plan),
    height_sm: height,
    head_sm: head,
    reach,
    posture: posture.name,
    attacks: attacks.map(({ special, ...attack }) => (special ? { ...attack, special } : attack)),
    defenses: { dodge: null, parry: null, block: null, ...defenses },
    scores: scoresFrom(fighter.stats),
    ranged: fighter.ranged ?? [],
    source,
    notes,
    ...(legless && hasLegs(fighter) ? { legless } : {}),
    ...(fighter.constricts ? { constricts: true } : {}),
    ...(sizeGuessed ? { size_guessed: true } : {}),
    ...(sizeGuessed && sizeQuestion ? { size_question: sizeQuestion } : {}),
    ...(plan.custom ? { body: bodyRecord(plan) } : {}),
  };
}
