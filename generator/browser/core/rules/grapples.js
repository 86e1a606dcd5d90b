// What a body can do to a foe that it holds. It repeats generator/rules/grapples.py.

import { data } from "../data.js";
import { hasArms } from "./effects.js";
import { canKick } from "./fighters.js";

/** @typedef {(fighter: Fighter, foe: Fighter) => boolean} Ability */

/** @param {Fighter} fighter Arms and tentacles count as hands. */
export const hasHands = ({ plan }) => hasArms(plan);

/** @param {Fighter} fighter A body with hands uses those. */
const holdsWithJaws = (fighter) =>
  !hasHands(fighter) && fighter.plan.locations.some(({ zone }) => zone === "head");

/** @type {Ability} */
const bitesWholeTorso = (biter, foe) =>
  holdsWithJaws(biter) && biter.sm - foe.sm >= data.grapples.swallowGap;

/** Coils count as two hands, and so does a bite on a smaller foe. @type {Ability} */
export const holdsTwoHanded = (holder, foe) =>
  hasHands(holder) || holder.constricts || (holdsWithJaws(holder) && holder.sm > foe.sm);

/** @type {Ability} */
export const canPin = (holder, foe) =>
  hasHands(holder) || holder.constricts || bitesWholeTorso(holder, foe);

/** With Constriction Attack, or in a bear hug. @type {Ability} */
export const canSqueeze = (holder, foe) =>
  holder.constricts ? holder.sm >= foe.sm : hasHands(holder) && holder.sm > foe.sm;

/** @type {Ability} */
export function canTrample(trampler, foe) {
  const underfoot = foe.posture.lowest && !trampler.posture.lowest;
  const needed = underfoot ? data.grapples.trampleGapLying : data.grapples.trampleGap;
  return canKick(trampler) && trampler.sm - foe.sm >= needed;
}

/** @type {Ability} */
export const strikesWholeBody = (attacker, foe) =>
  attacker.sm - foe.sm >= data.grapples.wholeBodyGap;
