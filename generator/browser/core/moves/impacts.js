// The moves with no hold. It repeats generator/rules/contests/impacts.py.

import { planKind } from "../rules/fighters.js";
import { canTrample, hasHands } from "../rules/grapples.js";
import {
  attacksNamed,
  bodyRoll,
  flies,
  found,
  hasPart,
  quick,
  refused,
  weaponRoll,
  whyItCannotFall,
} from "./contest.js";
import { atLeast, collision, damage, FACES, spread, succeeds, sum, thrust } from "./damage.js";
import { book, moveData } from "./data.js";

/** @param {Bout} bout How far the attacker runs, and the speed at which the two meet. */
function runOf({ attacker, defender, headOn, yards: typed }) {
  const { move } = (attacker.mount ?? attacker).scores;
  const yards = typed ?? Math.min(Math.max(move, 1), Number(moveData.inputs.yards.last));
  const speed = yards + (headOn ? (defender.mount ?? defender).scores.move : 0);
  return { yards, speed, spear: Math.floor(yards / 2) };
}

/** @param {Bout} bout */
const balanceOf = ({ defender, foeModifier }) => defender.scores.dx + foeModifier;

/** @param {Bout} bout */
const perYard = ({ defender }) => Math.max(defender.scores.st + book.KNOCKBACK_ST, 1);

/** @type {(bout: Bout, yards: number) => number} */
const topples = (bout, yards) => (yards ? 1 - succeeds(balanceOf(bout) - (yards - 1)) : 0);

/** @type {(bout: Bout, move?: string) => Outcome} */
function slam(bout, move = "slam") {
  const { attacker, defender } = bout;
  const run = runOf(bout);
  const [dice, foe_dice] = [attacker, defender].map(({ scores }) =>
    collision(scores.hp, run.speed),
  );
  /** @type {Figures} */
  const figures = { ...run, dice, foe_dice, balance: balanceOf(bout), dx: attacker.scores.dx };
  const hasOdds = Math.max(dice.dice, foe_dice.dice) <= book.MOST_DICE;
  if (hasOdds) {
    const [mine, theirs] = [dice, foe_dice].map(spread);
    const [flattens, staggers] = [atLeast(mine, theirs, 2), atLeast(mine, theirs, 1)];
    figures.foe_falls = flattens + (staggers - flattens) * topples(bout, 1);
    figures.falls = atLeast(theirs, mine, 2);
  }
  const fells = !whyItCannotFall(defender);
  const findings = {
    slam: true,
    "slam odds": hasOdds && fells,
    "no odds": !hasOdds,
    "slam fells": fells,
    "no fall": !fells,
    tackle: move === "tackle" && attacker.legs <= 2,
    pounce: move === "tackle" && attacker.legs > 2,
    "rider alone": defender.mount,
    "head-on": bout.headOn,
    dive: flies(attacker),
    "meeting a charge": true,
    "set spear": run.spear && hasHands(defender.fighter),
    "slam skill": true,
  };
  return found(findings, figures, bodyRoll(bout, move));
}

/** @type {Record<string, MoveRule>} */
export const IMPACTS = {
  slam,

  tackle(bout) {
    const { mount, legs, posture } = bout.attacker;
    if (mount || !legs || posture.medium !== "ground") return refused("cannot leap");
    return slam(bout, "tackle");
  },

  lance(bout) {
    const { attacker, defender } = bout;
    if (!hasHands(attacker.fighter)) return refused("no hands");
    if (!attacker.mount && planKind(attacker.fighter.plan) !== "centaur")
      return refused("no mount");
    const [run, { st }] = [runOf(bout), (attacker.mount ?? attacker).scores];
    const dice = damage(Math.floor((st * run.speed) / book.HP_YARDS_PER_DIE), book.LANCE_BONUS);
    const findings = {
      lance: dice.dice,
      "slow lance": !dice.dice,
      "head-on": bout.headOn,
      "set spear": run.spear && hasHands(defender.fighter),
    };
    return found(findings, { ...run, dice, st });
  },

  shove(bout) {
    if (!hasHands(bout.attacker.fighter)) return refused("no hands");
    const [dice, per_yard] = [thrust(bout.attacker.scores.st), perYard(bout)];
    const pushed = (/** @type {number} */ total) => Math.floor((2 * total) / per_yard);
    const most_yards = pushed(Math.max(dice.dice * FACES + dice.adds, 0));
    /** @type {Figures} */
    const figures = { dice, per_yard, most_yards, balance: balanceOf(bout) };
    const [hasOdds, fells] = [dice.dice <= book.MOST_DICE, !whyItCannotFall(bout.defender)];
    if (hasOdds) {
      const chances = spread(dice);
      figures.moves = sum(chances.filter((_, total) => pushed(total)));
      figures.foe_falls = sum(chances.map((one, total) => one * topples(bout, pushed(total))));
    }
    const findings = {
      shove: true,
      "shove moves": hasOdds && most_yards,
      "shove fells": hasOdds && most_yards && fells,
      immovable: !most_yards,
      "no odds": !hasOdds,
      "keeping balance": most_yards && fells,
      "no fall": most_yards && !fells,
    };
    return found(findings, figures, bodyRoll(bout, "shove"));
  },

  knockback(bout) {
    const [per_yard, balance] = [perYard(bout), balanceOf(bout)];
    const [rolled, fells] = [bout.damage !== null, !whyItCannotFall(bout.defender)];
    const yards = Math.floor((bout.damage ?? 0) / per_yard);
    const blow = { yards, foe_falls: topples(bout, yards), roll: balance - (yards - 1) };
    const figures = { per_yard, balance, falls_after_one: topples(bout, 1), ...(rolled && blow) };
    const findings = {
      "knockback by yard": !rolled,
      "knocked back": yards,
      "stands firm": rolled && !yards,
      "may topple": yards && fells,
      knockback: true,
      "keeping balance": fells,
      "no fall": !fells,
    };
    return found(findings, figures, weaponRoll(bout));
  },

  cripple(bout) {
    const { legs, scores, posture, fighter } = bout.defender;
    const { leg, wing } = moveData.parts;
    const winged = hasPart(bout.defender, wing);
    if (!legs && !winged && !hasHands(fighter)) return refused("foe has no limbs");
    const aloft = winged && posture.medium === "air";
    const findings = {
      cripple: true,
      "biped falls": legs === 2 && !aloft,
      "stays up": legs > 2 && !aloft,
      wing: winged,
    };
    const [limb, extremity] = [2, 3].map((share) => Math.floor(scores.hp / share) + 1);
    const grounded = legs ? leg : ["arm", ...wing];
    return found(findings, { limb, extremity }, weaponRoll(bout, aloft ? wing : grounded));
  },

  trample(bout) {
    const { attacker, defender } = bout;
    const gap = attacker.fighter.sm - defender.fighter.sm;
    if (!attacker.legs) return refused("no legs");
    if (!canTrample(attacker.fighter, defender.fighter))
      return refused(gap === 1 ? "trample once down" : "too small to trample");
    if (defender.posture.medium !== "ground") return refused(`foe in ${defender.posture.medium}`);
    const hooves = attacksNamed(attacker, book.HOOVES_NAME).length;
    const [dice, overrun_dice] = [attacker.scores.st, Math.floor(attacker.scores.st / 2)]
      .map(thrust)
      .map((one) => damage(one.dice, one.adds + (hooves ? one.dice : 0)));
    const findings = {
      trample: true,
      "whole body": gap >= book.WHOLE_BODY_TRAMPLE,
      hooves,
      "lands first": attacker.posture.medium === "air",
      "stands first": attacker.footing !== "standing",
    };
    return found(findings, { dice, overrun_dice }, bodyRoll(bout, "trample"));
  },

  evade(bout) {
    const { attacker, defender, approach } = bout;
    const mine = {
      dx: attacker.scores.dx,
      [`foe ${defender.footing}`]: book.EVADING[defender.footing],
      [approach]: book.APPROACHES[approach],
    };
    const towers = defender.fighter.height - attacker.fighter.height >= 2;
    const findings = { evade: true, "between legs": towers && !whyItCannotFall(defender) };
    return quick(bout, mine, { dx: defender.scores.dx }, findings);
  },
};
