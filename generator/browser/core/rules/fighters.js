// Fighters: made from a size and a body type, changed, and named.

import { data, say } from "../data.js";
import { fold, lowerLabel, signed, wholeNumber, wordsOf } from "../words/notation.js";
import { hasArms, reachWithSize } from "./effects.js";
import { isHeld } from "./held.js";

export const STANDING = data.postures.standing;

/** @param {string} text */
export const postureNamed = (text) =>
  Object.values(data.postures).find(({ name, aliases }) => [name, ...aliases].includes(fold(text)));

/** @param {string} text */
export function planNamed(text) {
  const parts = wordsOf(text);
  const key =
    (parts.includes("winged") ? "winged" : "") + parts.filter((part) => part !== "winged").join("");
  return Object.hasOwn(data.planKeys, key) ? data.bodies[data.planKeys[key]] : undefined;
}

/** @param {Plan} plan Its name before any part was taken away: a squid with no neck is a squid. */
export const planKind = ({ name }) =>
  name.replace(/-without-(?:(?:head|neck|eyes|vitals)(?:-or-|$))+$/, "");

export const humanoid = /** @type {Plan} */ (planNamed("humanoid"));

/**
 * @param {number} sm
 * @param {Plan} plan
 * @returns {Fighter}
 */
export function sized(sm, plan) {
  return {
    slug: "",
    name: "",
    sm,
    plan,
    height: sm - plan.drop,
    head: null,
    reach: data.ranges.reach.first,
    legless: false,
    constricts: false,
    posture: STANDING,
    mount: null,
  };
}

/**
 * The creature, or the bare size, that a fighter started as.
 * @param {Fighter} fighter
 * @returns {Fighter}
 */
export const usualOf = ({ slug, usual, sm, plan }) => (slug && usual) || sized(sm, plan);

/**
 * "2", "SM -1" or "+3 quadruped".
 * @param {string} text
 */
export function sizeNamed(text) {
  const [, size = "", rest = ""] =
    fold(text).match(/^([a-z]* ?[-+]? ?\d+)(?:[ :._-]+(\D.*))?$/) ?? [];
  const sm = wholeNumber(size, data.ranges.sm);
  const plan = rest ? planNamed(rest) : humanoid;
  return sm !== null && plan ? sized(sm, plan) : undefined;
}

/**
 * Its standing height and its head, moved by as many steps as its SM.
 * @param {Fighter} fighter
 * @param {number} sm
 */
export function heightsAt({ height, head, sm: before }, sm) {
  const { first, last } = data.ranges.height;
  /** @param {number} heightSm */
  const inStep = (heightSm) => Math.min(Math.max(heightSm + sm - before, first), last);
  return { height: inStep(height), head: head === null ? null : inStep(head) };
}

/**
 * The reach of its weapon at another size. A reach that the visitor entered stays.
 * @param {Fighter} fighter
 * @param {number} sm
 */
function reachAt(fighter, sm) {
  const { reach } = fighter;
  // Up to SM +1, a one-yard weapon and close combat both count as reach 1.
  const likely = hasArms(fighter.plan) ? [1, 0] : [0, 1];
  const weapon = likely.find((yards) => reachWithSize(fighter.sm, yards) === reach);
  if (weapon !== undefined) return reachWithSize(sm, weapon);
  if (reach !== usualOf(fighter).reach) return reach;
  return reachWithSize(sm, Math.max(0, reach - reachWithSize(fighter.sm, 1) + 1));
}

/**
 * The same fighter at another size or of another plan, which is no longer the bestiary's.
 * Its own heights and its reach follow its size. What it had only from being that creature is reset.
 * @param {Fighter} fighter
 * @param {number} sm
 * @param {Plan} plan
 * @returns {Fighter}
 */
export function reshaped(fighter, sm, plan) {
  const usual = usualOf(fighter);
  // Only choosing another SM settles a guess.
  const guess = fighter.sizeGuessed && sm === fighter.sm ? { sizeGuessed: true } : {};
  const hold = isHeld(fighter) ? { held: fighter.held, pinned: fighter.pinned } : {};
  const bare = { ...sized(sm, plan), ...guess, ...hold };
  const { legless, constricts, posture, mount } = fighter;
  const reach = sm === fighter.sm ? fighter.reach : reachAt(fighter, sm);
  if (plan !== fighter.plan)
    return { ...bare, reach, mount, posture: posture === usual.posture ? bare.posture : posture };
  return { ...bare, ...heightsAt(fighter, sm), reach, legless, constricts, posture, mount };
}

/** @param {Fighter} fighter By its body type, even if it has lost them. */
export const hasLegs = ({ plan }) => plan.locations.some(({ zone }) => zone === "legs");

/** @param {Fighter} fighter */
export const canKick = (fighter) => !fighter.legless && hasLegs(fighter);

/** @param {Fighter} fighter */
const sizeAndPlan = ({ sm, plan }) =>
  `SM ${signed(sm)}${plan === humanoid ? "" : ` ${lowerLabel(plan.name)}`}`;

/** @type {(size: string, fighter: Fighter) => string} */
const marked = (size, { sizeGuessed }) => (sizeGuessed ? say("guessed", { size }) : size);

/** @param {Fighter} fighter */
export const smWords = (fighter) => marked(`SM ${signed(fighter.sm)}`, fighter);

/** @param {Fighter} fighter */
export const sizeWords = (fighter) => marked(sizeAndPlan(fighter), fighter);

/** @param {Fighter} fighter */
export const titleOf = (fighter) => fighter.name || sizeAndPlan(fighter);
