// Any move by name, and which to offer. It repeats generator/rules/contests/outcomes.py.

import { hasHands } from "../rules/grapples.js";
import { isHeld } from "../rules/held.js";
import { attacksNamed, boutOf, grappleRoll, refused } from "./contest.js";
import { book, moveData } from "./data.js";
import { HOLDS } from "./holds.js";
import { IMPACTS } from "./impacts.js";
import { LOADS } from "./loads.js";

const RULES = { ...HOLDS, ...IMPACTS, ...LOADS };

/** @type {(move: MoveName, bout: Bout) => Bout} A rider slams and tramples with its mount. */
export function acting(move, bout) {
  const { mount } = bout.attacker;
  return mount && moveData.moves[move].byMount ? { ...bout, attacker: mount } : bout;
}

/** @type {(move: MoveName, bout: Bout) => Outcome} */
export function outcome(move, bout) {
  const { needs, byWeight } = moveData.moves[move];
  const { fighter, footing } = bout.attacker;
  if (needs && fighter.pinned) return refused("is pinned");
  if (["loose", "up"].includes(needs) && isHeld(fighter)) return refused("is held");
  if (needs === "up" && footing !== "standing") return refused("is down");
  const acted = acting(move, bout);
  const result = RULES[move](acted);
  if (result.possible && byWeight && isTooLight(acted))
    return { ...result, findings: ["too light", ...result.findings] };
  return result;
}

/** @param {Bout} bout */
function isTooLight({ attacker, defender }) {
  const { weight } = attacker.scores;
  return weight < book.TINY_LB && weight * book.TINY_SHARE < defender.scores.weight;
}

/** @param {Bout} bout A hoofed animal could hold with its teeth, but we never suggest it. */
export const holdsOn = ({ attacker, defender }) =>
  isHeld(defender.fighter) ||
  hasHands(attacker.fighter) ||
  !attacksNamed(attacker, book.HOOVES_NAME).length;

/** @param {Contest} contest What this body can do from where it is. */
export function suggestedMoves(contest) {
  const bout = boutOf(contest);
  return Object.keys(moveData.moves).filter((move) => {
    const { isHold, isClose, runs } = moveData.moves[move];
    if (isHold && !holdsOn(bout)) return false;
    if (runs && contest.defender.pinned) return false;
    const result = outcome(move, bout);
    // Any hold will do as a start: a foe that is down has its neck in reach.
    const roll = isHold || isClose ? grappleRoll(bout) : result.roll;
    const sensible = result.possible && !result.findings.includes("too light");
    return sensible && (!roll || roll.inReach);
  });
}
