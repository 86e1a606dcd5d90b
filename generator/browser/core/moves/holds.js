// The moves that follow a grapple. It repeats generator/rules/contests/holds.py.

import { data } from "../data.js";
import { canPin, canSqueeze, hasHands, holdsTwoHanded } from "../rules/grapples.js";
import { isHeld } from "../rules/held.js";
import { found, grappleRoll, quick, refused, totals, whyItCannotFall } from "./contest.js";
import { quickContest, regularScores, succeeds, sum } from "./damage.js";
import { book } from "./data.js";

/** @type {(options: Sum) => Sum} */
function best(options) {
  const [name, score] = Object.entries(options).reduce((top, one) => (one[1] > top[1] ? one : top));
  return { [name]: score };
}

/** @type {(side: ContestSide) => Sum} */
const gripOf = ({ grip, scores }) => ({ [grip === scores.st ? "st" : "grip"]: grip });

/** @type {(side: ContestSide, held: boolean) => Sum} */
function wrestling(side, held) {
  const [prefix, penalty] = held ? ["held ", book.HELD_DX] : ["", 0];
  return best({
    ...gripOf(side),
    [`${prefix}dx`]: side.scores.dx + penalty,
    [`${prefix}grappling`]: (side.scores.grappling ?? 0) + penalty,
  });
}

/** @param {ContestSide} side */
const extraArms = ({ scores }) => Math.max(scores.arms - 2, 0) * book.PER_EXTRA_ARM;

/** @type {(bout: Bout, move: string, own: Sum) => number} */
const helping = ({ helpers }, move, own) =>
  Math.min(helpers, book.MOST_HELPERS[move]) *
  Math.floor(sum(Object.values(own)) / book.HELPER_SHARE);

/** @param {Bout} bout */
const mustStoop = ({ attacker, defender }) =>
  defender.footing !== "standing" &&
  attacker.footing === "standing" &&
  !attacker.fighter.plan.drop &&
  defender.fighter.sm - attacker.fighter.sm < data.held.tallWhenDown;

/** @type {(bout: Bout, move: string, part: string, awkward: string) => Outcome} */
function crush(bout, move, part, awkward) {
  const { attacker, defender } = bout;
  const penalty = awkward ? { [awkward]: book.AWKWARD_GRIP } : {};
  const mine = { ...gripOf(attacker), ...penalty, arms: extraArms(attacker) };
  const theirs = best({ ...gripOf(defender), ht: defender.scores.ht });
  const [score, foeScore] = totals(bout, mine, theirs);
  const findings = { [move]: true, stoop: mustStoop(bout), "usual margin": score > foeScore };
  return quick(bout, mine, theirs, findings, grappleRoll(bout, [part]));
}

/** @type {Record<string, MoveRule>} */
export const HOLDS = {
  takedown(bout) {
    const { attacker, defender, helpers } = bout;
    const why = whyItCannotFall(defender);
    if (why || defender.footing !== "standing") return refused(why || "foe is down");
    const mine = {
      ...wrestling(attacker, isHeld(attacker.fighter)),
      helpers: helping(bout, "takedown", wrestling(attacker, false)),
      posture: attacker.posture.attack,
    };
    const theirs = { ...wrestling(defender, true), legs: defender.legs - 2 };
    const findings = {
      takedown: true,
      "two share": helpers > book.MOST_HELPERS.takedown,
      "helpers hold": helpers,
      unhorsed: defender.mount,
    };
    return quick(bout, mine, theirs, findings, grappleRoll(bout));
  },

  pin(bout) {
    const { attacker, defender, helpers } = bout;
    if (!canPin(attacker.fighter, defender.fighter)) return refused("cannot pin");
    /** @type {(one: ContestSide, other: ContestSide) => Sum} */
    const edge = (one, other) => ({
      ...gripOf(one),
      size: Math.max(one.fighter.sm - other.fighter.sm, 0) * data.grapples.pinPerSm,
      arms: one.scores.arms > other.scores.arms ? book.MORE_ARMS : 0,
    });
    const mine = { ...edge(attacker, defender), helpers: helping(bout, "pin", gripOf(attacker)) };
    const [first, foeFirst, terms] = totals(bout, mine, edge(defender, attacker));
    const [score, foe_score] = regularScores([first, foeFirst]);
    const figures = {
      score,
      foe_score,
      wins: succeeds(score) * (1 - succeeds(foe_score)),
      loses: succeeds(foe_score) * (1 - succeeds(score)),
      unscaled_score: first,
      unscaled_foe_score: foeFirst,
    };
    const findings = {
      scores: true,
      pin: true,
      scaled: score !== first,
      "down first": defender.footing !== "lying",
      "three share": helpers > book.MOST_HELPERS.pin,
      "helpers hold": helpers,
      stoop: mustStoop(bout),
    };
    return found(findings, figures, null, terms);
  },

  break_free(bout) {
    const { attacker: holder, defender: held, foeHelpers, helperSt } = bout;
    const { pinned } = held.fighter;
    const { twoHands, inAPin } = data.grapples;
    const mine = {
      ...gripOf(holder),
      hold: holdsTwoHanded(holder.fighter, held.fighter) ? twoHands : 0,
      pin: pinned ? inAPin - twoHands : 0,
      arms: extraArms(holder),
    };
    const helpers = foeHelpers * Math.floor(helperSt / book.HELPER_SHARE);
    const theirs = { ...gripOf(held), arms: extraArms(held), helpers };
    const [score, foe_score, terms] = totals(bout, mine, theirs);
    const wins = quickContest(foe_score, score);
    const wins_in_a_pin = quickContest(foe_score, score + inAPin - twoHands);
    const hopeful = wins >= book.WORTH_TRYING;
    const findings = {
      scores: true,
      break_free: true,
      hopeless: !hopeful && !pinned,
      "in a pin": pinned,
      "if pinned": !pinned && hopeful && canPin(holder.fighter, held.fighter),
      "while held": !pinned,
      "walks off": !pinned && held.scores.st >= 2 * holder.scores.st,
      dragged: holder.scores.st >= 2 * held.scores.st,
      "friends pull": foeHelpers,
    };
    return found(findings, { score, foe_score, wins, wins_in_a_pin }, null, terms);
  },

  choke(bout) {
    const [holder, held] = [bout.attacker.fighter, bout.defender.fighter];
    if (!held.plan.locations.some(({ zone }) => zone === "neck")) return refused("foe has no neck");
    return crush(bout, "choke", "neck", holdsTwoHanded(holder, held) ? "" : "jaws");
  },

  squeeze(bout) {
    const holder = bout.attacker.fighter;
    if (canSqueeze(holder, bout.defender.fighter))
      return crush(bout, "squeeze", "torso", holder.constricts ? "" : "hug");
    if (holder.constricts) return refused("too small to constrict");
    return refused(hasHands(holder) ? "too small to hug" : "cannot squeeze");
  },
};
