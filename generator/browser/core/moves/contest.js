// The two sides of a contest, and the roll to hit: generator/rules/contests/sides.py and contest.py.

import { data } from "../data.js";
import { resolve, STRIKE } from "../rules/blow.js";
import { oddsOf } from "../rules/dice.js";
import { isAny, reachWithSize } from "../rules/effects.js";
import { canKick, planKind, STANDING } from "../rules/fighters.js";
import { hasHands } from "../rules/grapples.js";
import { isHeld } from "../rules/held.js";
import { usualAttack } from "../rules/repertoire.js";
import { lengthOf } from "../rules/sizes.js";
import { withCommas } from "../words/notation.js";
import { asNumber, quickContest, sum } from "./damage.js";
import { book, moveData } from "./data.js";

/** @type {(values?: object | null) => Record<string, any>} */
const given = (values) =>
  Object.fromEntries(Object.entries(values ?? {}).filter(([, value]) => (value ?? null) !== null));

/** @type {(what: string, number: number, span: Span, whole: boolean) => void} */
function check(what, number, { first, last }, whole) {
  if (number >= first && number <= last && !(whole && number % 1)) return;
  const wanted = `${whole ? "a whole number" : "a number"} from ${withCommas(first)}`;
  throw new RangeError(`${what} is ${number}. Use ${wanted} to ${withCommas(last)}.`);
}

/** @type {(fighter: Fighter, typed?: Partial<CreatureScores>) => ContestSide} */
function sideOf(fighter, typed) {
  const known = { ...given(fighter.stats), ...given(typed) };
  const names = /** @type {ScoreName[]} */ (Object.keys(data.scoreRanges));
  for (const name of names.filter((one) => one in known))
    check(moveData.scoreLabels[name], known[name], data.scoreRanges[name], name !== "weight");
  const yard = data.unitsPerFoot * data.feetPerYard;
  const bySize = Math.floor((lengthOf(fighter.sm) * book.ST_PER_YARD) / yard);
  const st = known.st ?? Math.min(Math.max(bySize, 1), data.scoreRanges.st.last);
  const kind = planKind(fighter.plan);
  const arms = hasHands(fighter) ? (book.MANY_ARMS[kind] ?? 2) : 0;
  const guesses = { st, hp: st, weight: st ** 3 / 8, arms, ...book.TYPICAL };
  const scores = { grappling: null, wrestling_bonus: null, lifting_st: null, ...guesses, ...known };
  const posture = fighter.mount ? STANDING : fighter.posture;
  const upright = posture.defense ? "kneeling" : "standing";
  return {
    fighter,
    scores,
    typical: names.filter((name) => name in guesses && !(name in known)),
    mount: fighter.mount && sideOf(fighter.mount),
    grip: st + (known.lifting_st ?? 0) + (known.wrestling_bonus ?? 0),
    legs: canKick(fighter) ? (book.MANY_LEGS[kind.replace(/^winged-/, "")] ?? 2) : 0,
    posture,
    footing: posture.lower >= book.LOWER_POSTURES.crawling ? "lying" : upright,
  };
}

/** @type {(contest: Contest) => Bout} */
export function boutOf(contest) {
  const typed = given(contest);
  for (const [name, { label, first, last, whole }] of Object.entries(moveData.inputs))
    if (name in typed && first !== undefined && last !== undefined)
      check(label, typed[name], { first, last }, whole);
  if ("approach" in typed && !Object.keys(book.APPROACHES).includes(typed.approach))
    throw new RangeError(`The approach is “${typed.approach}”. Use front, side or behind.`);
  return {
    ...moveData.usual,
    dodge: contest.defender.defenses?.dodge ?? null,
    ...typed,
    rules: contest.rules,
    attacker: sideOf(contest.attacker, contest.scores),
    defender: sideOf(contest.defender, contest.foeScores),
  };
}

/** @type {(side: ContestSide, pattern: string) => MeleeAttack[]} */
export const attacksNamed = ({ fighter }, pattern) =>
  (fighter.attacks ?? []).filter(({ name }) => new RegExp(pattern).test(name.toLowerCase()));

/** @type {(side: ContestSide, parts: string[]) => boolean} */
export const hasPart = ({ fighter }, parts) =>
  fighter.plan.locations.some((location) => isAny(location, parts));

/** @param {ContestSide} side It is in the air, or has wings. */
export const flies = (side) => side.posture.medium === "air" || hasPart(side, moveData.parts.wing);

/** @param {ContestSide} side */
export function whyItCannotFall({ posture, legs, footing }) {
  if (posture.medium !== "ground") return `foe in ${posture.medium}`;
  if (!legs) return "foe has no legs";
  return footing === "lying" ? "foe is down" : "";
}

/** @param {Findings} findings The names of those that hold. */
export const holding = (findings) => Object.keys(findings).filter((name) => findings[name]);

/** @type {(findings: Findings, figures: Figures, roll?: MoveRoll | null, terms?: Terms[]) => Outcome} */
export const found = (findings, figures, roll = null, terms = []) => ({
  findings: holding(findings),
  figures,
  possible: true,
  roll,
  terms,
});

/** @type {(why: string, figures?: Figures) => Outcome} */
export const refused = (why, figures = {}) => ({
  ...found({ [why]: true }, figures),
  possible: false,
});

/** @type {(bout: Bout, mine: Sum, theirs: Sum) => [number, number, Terms[]]} */
export function totals({ modifier, foeModifier }, mine, theirs) {
  const sums = [
    { ...mine, other: modifier },
    { ...theirs, other: foeModifier },
  ];
  const terms = sums.map((one) => Object.entries(one).filter(([, value], at) => value || !at));
  return [sum(Object.values(sums[0])), sum(Object.values(sums[1])), terms];
}

/** @type {(bout: Bout, mine: Sum, theirs: Sum, findings: Findings, roll?: MoveRoll | null) => Outcome} */
export function quick(bout, mine, theirs, findings, roll) {
  const [score, foe_score, terms] = totals(bout, mine, theirs);
  const [wins, loses] = [quickContest(score, foe_score), quickContest(foe_score, score)];
  const figures = { score, foe_score, wins, loses, margin: score - foe_score };
  return found({ scores: true, ...findings }, figures, roll, terms);
}

/**
 * At the largest location in reach, or the largest of these parts.
 * @type {(bout: Bout, kind: string, attack: Partial<Attack>, parts?: string[]) => MoveRoll}
 */
function rollToHit({ rules, attacker, defender, higher, sizeRule, dodge }, kind, attack, parts) {
  // A flyer comes down to its foe to make a move with its body.
  const dives = kind !== "blow" && flies(attacker) && higher > 0;
  const situation = { sizeRule, higher: dives ? 0 : higher, exposed: null, defenseScore: dodge };
  const blow = resolve(
    rules,
    attacker.fighter,
    defender.fighter,
    { ...STRIKE, ...attack },
    situation,
  );
  const named = blow.hits.filter((hit) => isAny(hit, parts ?? []));
  const hits = named.length ? named : blow.hits;
  const near = hits.filter(({ net }) => net !== null);
  const hit = (near.length ? near : hits).reduce((best, one) =>
    one.penalty > best.penalty ? one : best,
  );
  const odds = oddsOf(blow, hit);
  const lands = odds && asNumber(odds.lands ?? odds.chance);
  return { kind, location: hit.name, inReach: near.length > 0, odds, lands };
}

/** @type {(bout: Bout, parts?: string[]) => MoveRoll | null} Null where the foe is held already. */
export function grappleRoll(bout, parts) {
  if (isHeld(bout.defender.fighter)) return null;
  const { dx, grappling } = bout.attacker.scores;
  return rollToHit(
    bout,
    "grapple",
    { kind: "grapple", skill: Math.max(dx, grappling ?? 0) },
    parts,
  );
}

/** @type {(bout: Bout, kind: string) => MoveRoll} A slam, a tackle, a shove or a trample. */
export function bodyRoll(bout, kind) {
  const { attacker } = bout;
  const tackles = kind === "tackle";
  const brawling = kind === "shove" ? [] : attacksNamed(attacker, book.BRAWLING_NAME);
  return rollToHit(bout, kind, {
    kind: kind === "trample" ? "kick" : "strike",
    reach: reachWithSize(attacker.fighter.sm, tackles ? 1 : 0),
    skill: Math.max(attacker.scores.dx, ...brawling.map(({ skill }) => skill ?? 0)),
    modifier: bout.modifier + (tackles ? book.TACKLE_BONUS : 0),
  });
}

/** @type {(bout: Bout, parts?: string[]) => MoveRoll} */
export function weaponRoll(bout, parts) {
  const attack = bout.attack ?? {
    skill: usualAttack(bout.attacker.fighter)?.skill ?? null,
    modifier: 0,
  };
  const modifier = attack.modifier + bout.modifier;
  return rollToHit(bout, "blow", { ...attack, kind: "strike", modifier }, parts);
}
