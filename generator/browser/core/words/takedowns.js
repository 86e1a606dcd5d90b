// The answer for one d20 attack. It repeats generator/views/takedowns/answer.py, and the reader of
// Hit Dice.

import { filled, takedownData } from "../data.js";
import { breakEven, converted, takedownOdds, takedownRemedy } from "../rules/takedowns.js";
import { counted, decimal, fold, fraction, listing, percent, plain, signed } from "./notation.js";

/**
 * Hit Dice without their trimmings, and the attack bonus that they give.
 * @param {string} text
 */
export function readHitDice(text) {
  const { trimmings, pattern, most } = takedownData.hitDice;
  const dice = fold(text).replace(new RegExp(trimmings, "g"), "$1");
  const match = dice.match(pattern);
  const bonus = Number(match?.[1] ?? 0);
  return match && bonus <= most ? { dice, bonus } : null;
}

/** @type {(bonus: number, acFrom: number) => string} An attack bonus, or its THAC0. */
const skillFigure = (bonus, acFrom) => (acFrom ? plain(converted(bonus, acFrom)) : signed(bonus));

/** @type {(name: string, blanks?: Record<string, string | number>) => Prose} */
const line = (name, blanks = {}) => ({
  lead: filled(takedownData.outcomes[name].lead, blanks),
  text: filled(takedownData.outcomes[name].text, blanks),
});

/** @type {(takedown: Takedown, face: number) => Prose} */
function rolledLine(takedown, face) {
  const odds = takedownOdds(takedown);
  const [margin, damage] = [face + odds.edge, odds.damage(face)];
  const rest = damage - takedownData.cost;
  const blanks = { face, short: -margin, margin, damage, rest };
  if (margin <= 0) return line(margin ? "miss" : "graze", blanks);
  return line(rest >= 0 && !odds.whyNot.length ? "choice" : "damage", blanks);
}

/** @type {(one: Ratio, gang: number) => Prose} */
function gangLine({ ways, of }, gang) {
  const chance = percent({ ways: of ** gang - (of - ways) ** gang, of: of ** gang });
  return line("gang", { gang, chance: ways < of && chance === "100%" ? "over 99%" : chance });
}

/** @param {Takedown} takedown */
function verdictLine(takedown) {
  const [{ gain, needed }, { allies }] = [breakEven(takedown), takedown.numbers];
  return line(needed === null ? "never pays" : allies >= needed ? "pays" : "does not pay", {
    kind: takedownData.kinds[takedown.allyKind].phrase,
    gain: decimal(gain, 2),
    needed: `${needed} allies`,
    allies: allies || "none",
  });
}

/** @type {(takedown: Takedown, change: import("../rules/takedowns.js").Change) => string} */
function changeWords({ numbers, acFrom, hitDice }, [name, value]) {
  const { kinds, changes } = takedownData;
  if (typeof value === "string") return kinds[value].phrase;
  if (name === "allies") {
    const more = value - numbers.allies;
    return filled(changes[more === 1 ? "ally" : "allies"], { value: more });
  }
  if (name === "ac") return filled(changes.ac, { value: plain(converted(value, acFrom)) });
  if (name === "bonus" && hitDice.bonus) return filled(changes["hit dice"], { value });
  const phrase = changes[name === "bonus" && acFrom ? "thac0" : name];
  return filled(phrase, { value: signed(value), thac0: skillFigure(value, acFrom) });
}

/** @type {(takedown: Takedown, whyNot: string[]) => Prose[]} */
function whyNotLines(takedown, whyNot) {
  const { acFrom } = takedown;
  const terms = { skill: takedownData.skills[acFrom], better: acFrom ? "lower" : "higher" };
  const reasons = whyNot.map((one) => filled(takedownData.reasons[one], terms)).join(" ");
  const lines = [line("stands", { reasons })];
  const remedy = takedownRemedy(takedown);
  if (remedy) {
    const [needed, options] = [remedy.needed, remedy.options].map((changes) =>
      changes.map((one) => changeWords(takedown, one)),
    );
    const blanks = { needed: listing(needed), options: listing(options, "or") };
    lines.push(line(needed.length ? "remedies" : "remedy", blanks));
  } else if (whyNot.includes("anatomy")) lines.push(line("no remedy"));
  return lines;
}

/** @param {Takedown} takedown */
export function takedownOutcome(takedown) {
  const { kind, numbers, acFrom, hitDice, face } = takedown;
  const { maximum, mean, roll, chance, deals, whyNot } = takedownOdds(takedown);
  const lines = face ? [rolledLine(takedown, face)] : [];
  const plainAttack = line("plain", { maximum, mean: `${fraction(mean)}, or ${decimal(mean, 2)}` });
  if (whyNot.length) lines.push(...whyNotLines(takedown, whyNot), plainAttack);
  else {
    const odds = `${fraction(chance)}, or ${percent(chance)}`;
    lines.push(line("down", { roll, chance: odds, deals: [...new Set(deals)].join(" to ") }));
    if (takedownData.kinds[kind].falls) lines.push(line("falls"));
    if (numbers.allies) lines.push(gangLine(chance, numbers.allies + 1));
    lines.push(plainAttack, verdictLine(takedown));
  }
  for (const [name, who] of Object.entries({ bonus: "attacker", foe_bonus: "foe" })) {
    if (!hitDice[name]) continue;
    const [skill, figure] = [takedownData.skills[acFrom], skillFigure(numbers[name], acFrom)];
    lines.push(line("hit dice", { who, dice: hitDice[name], skill, figure }));
  }
  return lines;
}

/**
 * What a copy says: all that was entered, the answer, and its source.
 * @param {Takedown} takedown
 * @returns {import("./snippets.js").Report}
 */
export function takedownReport(takedown) {
  const { kind, numbers, acFrom, hitDice } = takedown;
  const { ac, strength, allies, sm, foe_sm } = numbers;
  const { specialist, other, prone } = takedown.flags;
  /** @param {string} name */
  const skill = (name) =>
    hitDice[name]
      ? `${hitDice[name]} HD`
      : `${takedownData.skills[acFrom]} ${skillFigure(numbers[name], acFrom)}`;
  const attacker = [
    kind.replace("-", " "),
    skill("bonus"),
    strength && `Strength bonus ${signed(strength)}`,
    specialist && "specialist",
    allies && counted(allies, "ally", "allies"),
    sm && `SM ${signed(sm)}`,
  ];
  const foe = [
    `AC ${plain(converted(ac, acFrom))}${acFrom ? ` (descending from ${acFrom})` : ""}`,
    skill("foe_bonus"),
    foe_sm && `SM ${signed(foe_sm)}`,
    other && "not humanoid",
    prone && "prone",
  ];
  const sides = [attacker, foe].map((parts) => parts.filter(Boolean).join(", "));
  const [answer, ...rest] = takedownOutcome(takedown);
  const lines = [
    { lead: `d20 takedown, ${sides.join("; against ")}:`, text: `${answer.lead} ${answer.text}` },
    { lead: "", text: takedownData.credit },
    ...rest,
  ];
  return { lines, tables: [], notes: [], modifiers: [] };
}
