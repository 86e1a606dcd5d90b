// One fighter against another, on paper. It repeats generator/views/tables/encounter.py.

import { data, say } from "../data.js";
import { groupedBy } from "../grouping.js";
import { PLAIN, resolve, STRIKE } from "../rules/blow.js";
import { oddsOf } from "../rules/dice.js";
import { canKick, STANDING, smWords, titleOf } from "../rules/fighters.js";
import { defenseRoll } from "../rules/held.js";
import {
  defenseScores,
  grappleAttack,
  kindOf,
  scoreWords,
  usualAttack,
} from "../rules/repertoire.js";
import { blowCells } from "../words/hits.js";
import { levelWords } from "../words/lengths.js";
import { ridingWords } from "../words/names.js";
import { capital, listing, lowerLabel, plain, signed } from "../words/notation.js";

const NARROWEST = 5;
/** A longer word may be broken. */
export const WIDEST_WORD = 18;

/** @type {(text: string, kind?: string, aside?: string) => PaperCell} */
export const cell = (text, kind = "", aside = "") => ({ text, kind, aside });
export const NO_FIGURE = cell("–", "lesser");

export const figuresKey = () => say("encounter key", { kick: signed(data.rolls.kickPenalty) });

/** @param {number} number Even 0 has a sign, or it would look like a roll. */
const withSign = (number) => (number ? signed(number) : "+0");

/**
 * Runs of items, in order, each as long as fits the room.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => number} widthOf
 * @param {number} room
 */
export function runsWithin(items, widthOf, room) {
  /** @type {T[][]} */
  const runs = [];
  let used = Number.POSITIVE_INFINITY;
  for (const item of items) {
    if (used + widthOf(item) > room) {
      runs.push([]);
      used = 0;
    }
    runs[runs.length - 1].push(item);
    used += widthOf(item);
  }
  return runs;
}

/**
 * How many letters wide a column must be for these words.
 * @param {string} text
 */
export const lettersAcross = (text) =>
  Math.min(Math.max(NARROWEST, ...text.split(" ").map((word) => [...word].length)), WIDEST_WORD);

/** @type {(one: Fighter) => unknown[]} */
const bodyOf = (one) => [
  [one.sm, one.plan, one.height, one.head, one.reach, one.legless, one.posture.name],
  [one.sizeGuessed, one.constricts, one.estimated, one.held, one.pinned].map(Boolean),
  Object.keys(data.scoreRanges).map((name) => one.stats?.[/** @type {ScoreName} */ (name)]),
  one.mount && [one.mount.name, bodyOf(one.mount)],
];

/**
 * Fighters that differ only in name share their figures, so they are named together.
 * @param {Member[]} members
 * @returns {Member[]}
 */
export const kindsOf = (members) =>
  groupedBy(members, (one) => [
    bodyOf(one),
    one.level,
    holdWords(one),
    one.attacks ?? [],
    defenseScores(one),
  ]).map((alike) => ({
    ...alike[0],
    name: groupedBy(alike.map(titleOf), String)
      .map((names) => names[0] + (names.length > 1 ? ` ×${names.length}` : ""))
      .join(", "),
  }));

/** @param {Member} member As "pinned by Ogre" and "holding Pip". */
export function holdWords({ holders = [], holding = [], pinned }) {
  const names = holders.map(({ name }) => name);
  const parts = [];
  if (names.length) parts.push(`${pinned ? "pinned" : "held"} by ${listing(names, "and")}`);
  if (holding.length) parts.push(`holding ${listing(holding, "and")}`);
  return parts;
}

/** @type {(attacker: Member, target: Member) => Situation["exposed"]} What it holds the attacker with. */
export const exposedTo = ({ holders }, target) =>
  holders?.find(({ id }) => id === target.id)?.part ?? null;

/** @type {(rules: RuleSet, attacker: Member, target: Member, attack: Attack) => Blow} */
const blowBetween = (rules, attacker, target, attack) =>
  resolve(rules, attacker, target, attack, {
    ...PLAIN,
    higher: attacker.level - target.level,
    exposed: exposedTo(attacker, target),
  });

/** @param {Blow} blow The modifier to defend, with a hold counted. */
export function defenseModifier(blow) {
  if (blow.defender.pinned) return "none";
  if (!blow.defender.held) return withSign(blow.defense);
  const [dodge, others] = [defenseRoll(blow, "dodge", 0), defenseRoll(blow, "block", 0)];
  return `Dodge ${withSign(Number(dodge))}, others ${withSign(Number(others))}`;
}

/**
 * The roll of each defense that is known, or else the modifier.
 * @type {(rules: RuleSet, attacker: Member, target: Member) => string}
 */
export function defenseWords(rules, attacker, target) {
  const blow = blowBetween(rules, attacker, target, STRIKE);
  const modifier = defenseModifier(blow);
  const rolls = defenseScores(target)
    .map(([kind, score]) =>
      say(`${kind} score`, { defense: plain(Number(defenseRoll(blow, kind, score))) }),
    )
    .join(", ");
  if (target.pinned) return modifier;
  if (!blow.defense && !target.held) return rolls || "as usual";
  return rolls ? say("defense counted", { rolls, modifier }) : modifier;
}

/** @param {Member} member Its mount or posture, and its level. */
export function positionWords({ mount, posture, level }) {
  const parts = [];
  if (mount) parts.push(ridingWords(mount));
  else if (posture !== STANDING) parts.push(posture.name);
  if (level) parts.push(levelWords(level));
  return parts;
}

/** @param {Member} member */
export const placeWords = (member) => [...positionWords(member), ...holdWords(member)];

/**
 * Everything about a fighter that changes a figure, and its defenses.
 * @param {Member} member
 */
export function memberDetails(member) {
  const { sm, plan, height, head, reach } = member;
  const parts = [smWords(member), lowerLabel(plan.name)];
  if (height !== sm) parts.push(say("stands", { sm: signed(height) }));
  if (head !== null) parts.push(say("head at", { sm: signed(head) }));
  parts.push(say("reach", { reach }), ...placeWords(member));
  const defenses = defenseScores(member).map(scoreWords).join(", ");
  const estimated = member.estimated && say("our scores");
  return [parts.join(", "), defenses, estimated].filter(Boolean).join(" · ");
}

/**
 * Its own, after a plain strike where none of them has its usual reach.
 * @param {Fighter} fighter
 * @returns {Attack[]}
 */
export function everyAttack(fighter) {
  const own = (fighter.attacks ?? []).map(({ name, reach, skill }) => {
    const kind = canKick(fighter) ? kindOf({ name }) : "strike";
    return { ...STRIKE, kind, name, reach, skill };
  });
  return usualAttack(fighter) ? own : [{ ...STRIKE, name: "Strike", reach: fighter.reach }, ...own];
}

/**
 * As "Bite 14, Claw 12, reach 1; Tail 12, reach 3".
 * @param {Attack[]} attacks
 */
export function attacksInWords(attacks) {
  if (attacks[0].kind === "grapple")
    return `${capital(say("grapple named"))} ${attacks[0].skill ?? ""}`.trim();
  return groupedBy(attacks, ({ reach }) => reach)
    .map((alike) => {
      const names = alike.map(({ name, skill }) => (skill === null ? name : `${name} ${skill}`));
      return [...new Set(names), say("reach", { reach: String(alike[0].reach) })].join(", ");
    })
    .join("; ");
}

/**
 * Rolls where the skill is known, and modifiers where it is not.
 * @param {Blow} blow
 */
function figuresOf(blow) {
  const { attack, attacker, defender } = blow;
  const { kickPenalty, lowestSkill } = data.rolls;
  const shown = blowCells(blow);
  // A grapple lacks some locations, and keeps the order of the rest.
  let next = 0;
  const hits = defender.plan.locations.map(({ name }) => {
    if (blow.hits[next]?.name !== name) return NO_FIGURE;
    const [hit, { text }] = [blow.hits[next], shown.hits[next++]];
    if (hit.net === null) return cell(text, "out");
    const roll = oddsOf(blow, hit)?.skill;
    if (roll !== undefined) return roll >= lowestSkill ? cell(`${roll}`, "roll") : cell("no");
    const mark = text.endsWith(data.erratumMark) ? data.erratumMark : "";
    return cell(withSign(hit.net + (attack.kind === "kick" ? kickPenalty : 0)) + mark);
  });
  const notes = attack.skill === null ? shown.notes : [];
  const counted = say("held counted", { penalty: signed(data.held.attack) });
  if (attacker.pinned) notes.push(say("pinned remark"));
  else if (attacker.held) notes.push(`${say("held remark")} ${counted}`);
  return { hits, notes };
}

/**
 * Attacks of one kind and skill share a line if their figures agree. The last is the grapple.
 * @param {RuleSet} rules
 * @param {Member} attacker
 * @param {Member} target
 * @returns {AttackLine[]}
 */
export function attackLines(rules, attacker, target) {
  /** @type {Attack} */
  const grapple = { ...STRIKE, kind: "grapple", skill: grappleAttack(attacker)?.skill ?? null };
  const lines = [...everyAttack(attacker), grapple].map((attack) => ({
    attack,
    ...figuresOf(blowBetween(rules, attacker, target, attack)),
  }));
  return groupedBy(lines, ({ attack, hits }) => [attack.kind, attack.skill, hits]).map((alike) => ({
    attacks: alike.map(({ attack }) => attack),
    hits: alike[0].hits,
    notes: alike[0].notes,
  }));
}
