// The takedown calculator.

import { takedownData } from "../core/data.js";
import { converted } from "../core/rules/takedowns.js";
import { capital, numberFault, quoted, wholeNumber } from "../core/words/notation.js";
import { readHitDice, takedownOutcome, takedownReport } from "../core/words/takedowns.js";
import { startHistory } from "../shared/state/history.js";
import { RULE_KEYS, rulesQuery } from "../shared/state/rule-sets.js";
import { all, field, one, paragraph } from "../shared/ui/dom.js";
import { linkedRules } from "../shared/ui/links.js";
import { forgetCopy, startShare } from "../shared/ui/share.js";
import {
  COUNTED,
  readTakedown,
  SKILLS,
  TAKEDOWN_FLAGS,
  takedownQuery,
  typedLimits,
} from "./address.js";
import { AC_FROM, showWay, wayChoice } from "./ways.js";

/**
 * Shows one figure in the referee's terms.
 * @type {(form: HTMLFormElement, attack: Takedown, name: string) => void}
 */
function showFigure(form, { numbers, acFrom, hitDice }, name) {
  const [input, dice] = [field(form, name), hitDice[name]];
  const { first, last } = typedLimits(name, acFrom);
  const value = dice || converted(numbers[name], COUNTED.includes(name) ? acFrom : 0);
  Object.assign(input, { type: dice ? "text" : "number", min: first, max: last, value });
  if (!SKILLS.includes(name)) return;
  const [measure, skill] = [field(form, `${name}_as`), takedownData.skills[acFrom]];
  measure.value = dice ? "dice" : "";
  one("option", measure).textContent = capital(skill);
  const label = dice ? "Hit Dice" : skill;
  input.setAttribute("aria-label", name === "bonus" ? capital(label) : `Its ${label}`);
}

/**
 * Puts what is typed in a field into the attack.
 * @type {(input: HTMLInputElement, attack: Takedown) => string} What is wrong with it, if anything.
 */
function takeFigure({ name, value, validity }, attack) {
  const given = value ? quoted(value) : "empty";
  if (name === "roll") {
    attack.face = wholeNumber(value, takedownData.faces);
    const fine = attack.face || !(value || validity.badInput);
    return fine ? "" : numberFault("The roll", given, takedownData.faces);
  }
  if (attack.hitDice[name]) {
    const read = readHitDice(value);
    if (!read) return `The Hit Dice are ${given}. Use ${takedownData.hitDice.wanted}.`;
    attack.hitDice[name] = read.dice;
    attack.numbers[name] = read.bonus;
    return "";
  }
  const limits = typedLimits(name, attack.acFrom);
  const number = wholeNumber(value, limits);
  if (number === null) return numberFault(limits.what, given, limits);
  attack.numbers[name] = converted(number, COUNTED.includes(name) ? attack.acFrom : 0);
  return "";
}

/** @param {HTMLFormElement} form */
export function startCalculator(form) {
  const remember = startHistory(load);
  /** @type {Takedown} */
  let attack;
  /** @type {string[]} */
  let faults = [];

  function show() {
    one("#ally-kind").hidden = !attack.numbers.allies;
    one("#result").hidden = faults.length > 0;
    one("#result .words").replaceChildren(...takedownOutcome(attack).map(paragraph));
  }

  /** @param {boolean} open */
  function showSizes(open) {
    one("#sizes").hidden = !open;
    field(form, "show_sizes").setAttribute("aria-expanded", String(open));
  }

  function load() {
    const read = readTakedown(location.search);
    attack = read.attack;
    showWay(attack.acFrom);
    if (attack.numbers.sm || attack.numbers.foe_sm || attack.flags.other) showSizes(true);
    field(form, "kind").value = attack.kind;
    field(form, "ally_kind").value = attack.allyKind;
    field(form, "roll").value = String(attack.face ?? "");
    for (const name of Object.keys(attack.numbers)) showFigure(form, attack, name);
    for (const name of TAKEDOWN_FLAGS) field(form, name).checked = attack.flags[name];
    one("#trouble").textContent = read.troubles.join("\n");
    for (const input of all("[aria-invalid]", form)) input.removeAttribute("aria-invalid");
    faults = [];
    forgetCopy();
    show();
  }

  /** A change of terms keeps the fight, and converts its figures. */
  function followTerms() {
    if (attack.acFrom !== Number(wayChoice.value)) {
      attack.acFrom = Number(wayChoice.value);
      showWay(attack.acFrom);
      for (const name of COUNTED) showFigure(form, attack, name);
    }
    for (const name of SKILLS) {
      const [inDice, bonus] = [Boolean(field(form, `${name}_as`).value), attack.numbers[name]];
      if (inDice === Boolean(attack.hitDice[name])) continue;
      attack.hitDice[name] = inDice ? String(bonus > 0 ? bonus : "1/2") : "";
      showFigure(form, attack, name);
    }
  }

  /** @param {Event} event */
  function edit({ type, target }) {
    const last = takedownQuery(attack) + faults;
    followTerms();
    faults = [];
    for (const name of [...Object.keys(attack.numbers), "roll"]) {
      const fault = takeFigure(field(form, name), attack);
      field(form, name).setAttribute("aria-invalid", String(Boolean(fault)));
      if (fault) faults.push(fault);
    }
    attack.kind = field(form, "kind").value;
    attack.allyKind = field(form, "ally_kind").value;
    for (const name of TAKEDOWN_FLAGS) attack.flags[name] = field(form, name).checked;
    one("#trouble").textContent = faults.join("\n");
    if (takedownQuery(attack) + faults !== last) forgetCopy();
    show();
    // The rule set is for the other game, and is only passing through.
    const passing = linkedRules() ? `&${rulesQuery(linkedRules()).slice(1)}` : "";
    if (!faults.length || target === wayChoice)
      remember(takedownQuery(attack) + passing, type === "input");
  }

  field(form, "show_sizes").addEventListener("click", () =>
    showSizes(Boolean(one("#sizes").hidden)),
  );
  form.addEventListener("input", edit);
  form.addEventListener("change", edit);
  form.addEventListener("submit", (event) => event.preventDefault());
  startShare(
    () => faults.join(" ") || { report: takedownReport(attack), state: takedownQuery(attack) },
    ["table", "foundry"],
  );
  load();
  const asked = [...new URLSearchParams(location.search).keys()].some(
    (key) => key !== AC_FROM && !RULE_KEYS.includes(key),
  );
  if (asked && !location.hash) one(".calculator .outcome").scrollIntoView({ block: "nearest" });
}
