// The odds of a d20 takedown. It repeats generator/rules/takedowns.py.

import { takedownData } from "../data.js";

/** @typedef {[string, string | number]} Change A part of an attack, and its new value. */

/**
 * An ascending AC as a descending one, or an attack bonus as THAC0. It also converts back.
 * @param {number} figure
 * @param {number} acFrom 0 where AC ascends, which converts nothing.
 */
export const converted = (figure, acFrom) =>
  acFrom ? takedownData.unarmored + acFrom - figure : figure;

/** @param {Takedown} takedown */
export function takedownOdds({ kind, numbers, flags }) {
  const { bonus, ac, foe_bonus, strength, allies, sm, foe_sm } = numbers;
  const { toHit, baseMaximum, strengthDivisor } = takedownData.kinds[kind];
  const { first, last } = takedownData.faces;
  const skilled = flags.specialist ? takedownData.specialistDamage : 0;
  const most = baseMaximum + Math.floor(strength / strengthDivisor) + skilled;
  const maximum = Math.max(most, takedownData.leastMaximum);
  const edge = bonus + toHit + (flags.prone ? takedownData.proneBonus : 0) - ac;
  /** @param {number} face */
  const damage = (face) => Math.min(Math.max(face + edge, 0), maximum);
  const mean = { ways: 0, of: last - first + 1 };
  for (let face = first; face <= last; face++) mean.ways += damage(face);
  const roll = Math.max(takedownData.cost - edge, first);
  const objections = {
    maximum: maximum < takedownData.cost,
    margin: roll > last,
    outclassed: bonus + allies * takedownData.bonusPerAlly < foe_bonus,
    anatomy: flags.other,
    size: foe_sm > Math.max(0, sm),
    down: flags.prone,
  };
  return {
    maximum,
    edge,
    damage,
    mean,
    roll,
    chance: { ways: last - roll + 1, of: mean.of },
    deals: [roll, last].map((face) => damage(face) - takedownData.cost),
    whyNot: Object.entries(objections).flatMap(([reason, holds]) => (holds ? [reason] : [])),
  };
}

/**
 * The mean damage that an ally gains on a prone foe, and how many such gains beat the cost.
 * @param {Takedown} takedown
 */
export function breakEven(takedown) {
  const { kind, allyKind, flags } = takedown;
  const specialist = flags.specialist && kind === allyKind;
  const [standing, down] = [false, true].map(
    (prone) =>
      takedownOdds({ ...takedown, kind: allyKind, flags: { ...flags, specialist, prone } }).mean,
  );
  const gain = { ways: down.ways - standing.ways, of: down.of };
  const { cost } = takedownData;
  return { gain, needed: gain.ways ? Math.floor((cost * gain.of) / gain.ways) + 1 : null };
}

/** @type {(takedown: Takedown, change: Change) => Takedown} */
function changed(takedown, [name, value]) {
  if (typeof value === "string") return { ...takedown, kind: value };
  if (name in takedown.flags) return { ...takedown, flags: { ...takedown.flags, [name]: true } };
  return { ...takedown, numbers: { ...takedown.numbers, [name]: value } };
}

/**
 * For each thing that could change, the smallest change that is enough by itself.
 * @param {Takedown} takedown
 */
function singleChanges(takedown) {
  const { limits, unarmored } = takedownData;
  /** @type {(name: string, step: number, end: number) => Change[]} */
  function towards(name, step, end) {
    const start = takedown.numbers[name];
    return Array.from({ length: (end - start) * step }, (_, at) => [name, start + step * (at + 1)]);
  }
  /** @type {Change[][]} */
  const series = [
    [["kind", "weapon"]],
    [["kind", "reckless-tackle"]],
    [["specialist", 1]],
    ...["strength", "allies", "bonus", "sm"].map((name) => towards(name, 1, limits[name].last)),
    towards("ac", -1, unarmored),
  ];
  return series.flatMap((changes) => {
    const enough = changes.find((one) => !takedownOdds(changed(takedown, one)).whyNot.length);
    return enough ? [enough] : [];
  });
}

/**
 * An impossible takedown becomes possible with all of `needed`, and any one of `options`.
 * @param {Takedown} takedown
 */
export function takedownRemedy(takedown) {
  /** @type {[string, Change, boolean][]} The reason, the change, and whether it is a change. */
  const firstSteps = [
    ["size", ["sm", takedown.numbers.foe_sm], true],
    ["maximum", ["kind", "weapon"], takedown.kind !== "weapon"],
    ["maximum", ["specialist", 1], !takedown.flags.specialist],
  ];
  const needed = [];
  let attack = takedown;
  let options = singleChanges(attack);
  for (const [reason, change, isNew] of firstSteps) {
    if (options.length || !isNew || !takedownOdds(attack).whyNot.includes(reason)) continue;
    needed.push(change);
    attack = changed(attack, change);
    options = singleChanges(attack);
  }
  return options.length ? { needed, options } : null;
}
