// Weight and room. It repeats generator/rules/contests/loads.py.

import { data } from "../data.js";
import { hasHands } from "../rules/grapples.js";
import { extents } from "../rules/position.js";
import { lengthOf } from "../rules/sizes.js";
import { flies, found, refused } from "./contest.js";
import { collision, damage, FACES, fallingSpeed, thrust } from "./damage.js";
import { book } from "./data.js";

/** @param {ContestSide} side */
function basicLift({ scores }) {
  const pounds = (scores.st + (scores.lifting_st ?? 0)) ** 2 / 5;
  return pounds < 10 ? pounds : Math.round(pounds);
}

/** @type {(amount: number, limit: number) => boolean} A product of decimals may be a hair under. */
const within = (amount, limit) => amount <= limit * (1 + 1e-14);

/** @param {Bout} bout The figures of a load, and whether it is within so many Basic Lifts. */
function loadOf({ attacker, defender, weight }) {
  const [load, lift] = [weight ?? defender.scores.weight, basicLift(attacker)];
  /** @type {Figures} */
  const figures = { load_lb: load };
  for (const [name, times] of Object.entries(book.LIFTS)) figures[name] = lift * times;
  return { figures, upTo: (/** @type {number} */ times) => within(load, lift * times) };
}

/** @type {(bout: Bout, faller: number) => number} Unless given, from where that fighter is. */
function dropYards({ attacker, defender, higher, fall }, faller) {
  if (fall !== null) return fall;
  const above = extents(attacker.fighter, defender.fighter, higher)[faller].feet;
  const yards = Math.round(above / (data.unitsPerFoot * data.feetPerYard));
  return above ? Math.max(yards, 1) : book.USUAL_FALL;
}

/** @type {(side: ContestSide, ceiling: number) => [string[], Figures]} */
function roomFor({ fighter, scores }, ceiling) {
  const feet = (/** @type {number} */ sm) => lengthOf(sm) / data.unitsPerFoot;
  const hexes = fighter.plan.drop ? Math.ceil(feet(fighter.sm) / data.feetPerYard) : 1;
  /** @type {Figures} */
  const figures = {
    wading_ft: feet(fighter.height) / book.WADING_SHARE,
    crouching_move: Math.max(Math.floor((scores.move * 2) / 3), 1),
    crawling_move: Math.max(Math.floor(scores.move / 3), 1),
    hexes,
  };
  for (const [name, lower] of Object.entries(book.LOWER_POSTURES))
    figures[`${name}_ft`] = feet(fighter.height - lower);
  // Nobody moves while sitting, so a fighter that must go so low crawls.
  const fits = Object.keys(book.LOWER_POSTURES).find(
    (name) => name !== "sitting" && within(figures[`${name}_ft`], ceiling),
  );
  const upright = fighter.sm <= book.LARGEST_IN_ONE_HEX ? "one hex" : "wide body";
  return [[`fits ${fits ?? "nowhere"}`, "room", hexes > 1 ? "long body" : upright], figures];
}

/** @type {Record<string, MoveRule>} */
export const LOADS = {
  parry({ attacker, defender, weight }) {
    if (!hasHands(defender.fighter)) return refused("foe has no hands");
    const [{ st }, limit] = [attacker.scores, basicLift(defender)];
    const load = weight ?? st / book.ST_PER_POUND;
    /** @param {number} pounds */
    function hands(pounds) {
      if (within(pounds, limit)) return "one hand";
      return within(pounds, 2 * limit) ? "two hands" : "no";
    }
    const multiple = Math.floor(load / book.SWORD_LB);
    const breaks = multiple >= book.BREAKING_MULTIPLE ? Math.min(multiple - 1, FACES) : 0;
    const figures = {
      load_lb: load,
      slam_lb: st,
      one_hand_lb: limit,
      two_hands_lb: 2 * limit,
      fragile_lb: load / book.BREAKING_MULTIPLE,
      sword_breaks: breaks,
    };
    const findings = {
      [`parries ${hands(load)}`]: true,
      "bare blow": weight === null,
      parry: true,
      [`parries slam ${hands(st)}`]: true,
      breakage: hands(load) !== "no" && load >= book.BREAKING_MULTIPLE,
      "sword breaks": hands(load) !== "no" && breaks,
    };
    return found(findings, figures);
  },

  lift(bout) {
    const { figures, upTo } = loadOf(bout);
    const handed = hasHands(bout.attacker.fighter);
    const way = (handed ? Object.keys(book.LIFTS) : ["most_lb"]).find((name) =>
      upTo(book.LIFTS[name]),
    );
    const findings = {
      [`lifts ${way ?? "nothing"}`]: true,
      [handed ? "lift with hands" : "lift without hands"]: true,
      "hold first": bout.weight === null && way,
    };
    return found(findings, figures);
  },

  carry(bout) {
    const { attacker } = bout;
    const { figures, upTo } = loadOf(bout);
    if (!upTo(book.LIFTS.most_lb)) return refused("too heavy to carry", figures);
    const [levels, full_move] = [book.ENCUMBRANCE.length, attacker.scores.move];
    const passed = book.ENCUMBRANCE.filter((times) => !upTo(times)).length;
    const level = Math.min(passed, levels - 1);
    const move = Math.max(Math.floor((full_move * (levels - level)) / levels), 1);
    const findings = {
      carry: true,
      [level ? "burdened" : "unburdened"]: true,
      tiring: passed === levels,
      "flies off": flies(attacker),
      "hold first": bout.weight === null,
    };
    return found(findings, { ...figures, move, full_move, dodge: -level });
  },

  throw(bout) {
    const { fighter, scores } = bout.attacker;
    const { figures, upTo } = loadOf(bout);
    if (!hasHands(fighter)) return refused("no hands");
    if (!upTo(book.LIFTS.two_hands_lb)) return refused("too heavy to throw", figures);
    const [factor, perDie] = [book.THROW_DISTANCES, book.THROW_DAMAGE].map(
      (table) => table.filter(([ratio]) => upTo(ratio))[0][1],
    );
    const { dice, adds } = thrust(scores.st);
    figures.yards = scores.st * factor;
    figures.dice = damage(dice, adds + Math.floor(dice * perDie));
    figures.skill = scores.dx + book.THROW_TO_HIT + bout.modifier;
    const isFighter = bout.weight === null;
    return found({ throw: true, "thrown fighter": isFighter, "hold first": isFighter }, figures);
  },

  fall(bout) {
    const [yards, { hp }] = [dropYards(bout, 1), bout.defender.scores];
    const onStone = (/** @type {number} */ height) => collision(2 * hp, fallingSpeed(height));
    /** @type {Figures} */
    const figures = {
      yards,
      feet: yards * data.feetPerYard,
      dice: onStone(yards),
      soft_dice: collision(hp, fallingSpeed(yards)),
      acrobat_dice: onStone(Math.max(yards - book.ACROBATICS_YARDS, 0)),
    };
    for (const [name, height] of Object.entries(book.OTHER_FALLS))
      figures[`${name}_dice`] = onStone(height);
    const acrobat = yards > book.ACROBATICS_YARDS ? "acrobat" : "acrobat unhurt";
    return found({ fall: true, [acrobat]: true }, figures);
  },

  drop(bout) {
    const { attacker, defender, weight } = bout;
    const yards = dropYards(bout, 0);
    // A cube root may be a hair over.
    const stoneHp = Math.abs(Math.ceil(book.STONE_HP * Math.cbrt(weight ?? 0) - 1e-9));
    const hp = weight === null ? attacker.scores.hp : stoneHp;
    const findings = {
      [weight === null ? "body drops" : "stone drops"]: true,
      drop: true,
      bulky: weight === null && attacker.fighter.sm >= defender.fighter.sm,
    };
    const dice = collision(hp, fallingSpeed(yards));
    return found(findings, { dice, yards, hp, load_lb: weight ?? 0 });
  },

  room({ attacker, defender, ceiling }) {
    const [mine, figures] = roomFor(attacker, ceiling);
    const [theirs, foeFigures] = roomFor(defender, ceiling);
    for (const [name, value] of Object.entries(foeFigures)) figures[`foe_${name}`] = value;
    const findings = ["ceiling", ...mine, ...theirs.map((name) => `foe:${name}`), "wading"];
    return { ...found({}, { ...figures, ceiling_ft: ceiling }), findings };
  },
};
