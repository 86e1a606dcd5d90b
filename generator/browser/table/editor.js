// The form that corrects one creature. What is valid is saved as it is typed.

import { scoreFrom } from "../core/creature-record.js";
import { data } from "../core/data.js";
import { hasLegs } from "../core/rules/fighters.js";
import { fold, label, numberFault, quoted } from "../core/words/notation.js";
import { confirmButton } from "../shared/reading/size-question.js";
import { isHandMade } from "../shared/saved/adding-creatures.js";
import { fighterOf, recordOf } from "../shared/saved/corrections.js";
import { typedValue } from "../shared/saved/typed-fields.js";
import { all, field, fromTemplate, one } from "../shared/ui/dom.js";
import { listen } from "../shared/ui/morph.js";
import { postureOptions } from "../shared/ui/options.js";
import { sizeOptions } from "../shared/ui/size-options.js";
import { valueBeforeTyping } from "../shared/ui/typing.js";

/** The value, in the list of body types, of the table that came with the creature. */
const OWN_BODY = "";

/** @param {string} text Such as "1,200", "0.5" or "150 lb". */
function typedWeight(text) {
  const [, figure] =
    fold(text).match(/^((?:[1-9]\d{0,2}(?:,\d{3})+|\d*)(?:\.\d*)?) ?(?:lbs?)?$/) ?? [];
  return figure ? scoreFrom("weight", Number(figure.replaceAll(",", ""))) : null;
}

/**
 * @param {keyof CreatureScores} name
 * @param {string} value
 * @returns {Corrections | string} Or what is wrong with it.
 */
function typedScore(name, value) {
  const score = name === "weight" ? typedWeight(value) : scoreFrom(name, value);
  if (score !== null || !value.trim()) return { scores: { [name]: score } };
  if (name === "weight")
    return `The weight is ${quoted(value)}. Use a number of pounds, such as 150 or 0.5.`;
  return numberFault("The score", quoted(value), data.scoreRanges[name]);
}

/**
 * The list of attacks that a control is in, if any, and the place of its row.
 * @param {Element} control
 */
function attackAt(control) {
  const rows = /** @type {HTMLElement | null} */ (control.closest("[data-list]"));
  const list = /** @type {"attacks" | "ranged" | undefined} */ (rows?.dataset.list);
  return { list, place: [...(rows?.children ?? [])].findIndex((row) => row.contains(control)) };
}

/**
 * @param {HTMLInputElement} input
 * @param {string} value
 * @param {OwnCreature} entry
 * @returns {Corrections | string} Or what is wrong with the value.
 */
function correctionFrom(input, value, entry) {
  const { name, checked } = input;
  if (name === "legless") return { legless: checked };
  if (name === "posture") return { posture: value };
  if (name === "plan")
    return value === OWN_BODY
      ? { plan: entry.read.plan, body: entry.read.body }
      : { plan: value, body: null };
  if (!input.dataset.kind) return { [name]: value ? Number(value) : null };
  if (input.dataset.kind === "score")
    return typedScore(/** @type {keyof CreatureScores} */ (name), value);
  const typed = typedValue(/** @type {FieldKind} */ (input.dataset.kind), value);
  if (typeof typed === "string") return typed;
  if (input.dataset.kind === "defense") return { defenses: { [name]: typed.value } };
  const { list, place } = attackAt(input);
  if (!list) return { [name]: typed.value };
  const change = { [input.dataset.kind]: typed.value };
  return {
    [list]: recordOf(entry)[list].map((one, at) => (at === place ? { ...one, ...change } : one)),
  };
}

/** @type {(template: string, attack: Record<string, any>) => HTMLElement} */
function attackRow(template, attack) {
  const row = fromTemplate(template);
  for (const input of all("input", row))
    input.setAttribute("value", String(attack[input.dataset.kind ?? ""] ?? ""));
  one("button", row).setAttribute("aria-label", `Remove the attack ${attack.name}`);
  return row;
}

/** @param {OwnCreature} entry */
function filledForm(entry) {
  const [{ read }, record, fighter] = [entry, recordOf(entry), fighterOf(entry)];
  const form = /** @type {HTMLFormElement} */ (fromTemplate("#creature-form"));
  field(form, "height_sm").append(...sizeOptions(data.ranges.height));
  field(form, "head_sm").append(...sizeOptions(data.ranges.height));
  field(form, "posture").append(...postureOptions());
  if (read.body)
    field(form, "plan").prepend(new Option(`${label(read.plan)} (its own table)`, OWN_BODY));
  /** @type {Record<string, any>} */
  const values = {
    ...record,
    ...record.defenses,
    ...record.scores,
    plan: record.body ? OWN_BODY : record.plan,
  };
  /** @type {HTMLInputElement[]} */
  const inputs = all("select[name], input[name][data-kind]", form);
  for (const input of inputs) input.value = String(values[input.name] ?? "");
  const legged = typeof fighter !== "string" && hasLegs(fighter);
  Object.assign(field(form, "legless"), { checked: record.legless || !legged, disabled: !legged });
  field(form, "revert").hidden = isHandMade(entry) || !Object.keys(entry.corrections).length;
  one(".attacks", form).append(...record.attacks.map((one) => attackRow("#attack-row", one)));
  one(".ranged", form).append(...record.ranged.map((one) => attackRow("#ranged-row", one)));
  if (record.size_guessed && !record.size_question)
    field(form, "revert").before(confirmButton(record.sm));
  return form;
}

/**
 * @param {OwnCreature} entry
 * @param {(change: Corrections, undoWords?: string, typing?: Element) => void} correct
 */
export function editorOf(entry, correct) {
  /** @param {Event} event */
  function edit({ target, type }) {
    const input = /** @type {HTMLInputElement} */ (target);
    const typed = correctionFrom(input, input.value, entry);
    const fault = typeof typed === "string" ? `${typed} It stays as it was.` : "";
    const change = fault ? correctionFrom(input, valueBeforeTyping(), entry) : typed;
    if (typeof change !== "string" && type === (input.dataset.kind ? "input" : "change"))
      correct(change, "", input);
    if (type === "change" && fault) input.value = valueBeforeTyping();
    // An empty field is on its way to being filled.
    const isShown = Boolean(fault && input.value.trim());
    input.setAttribute("aria-invalid", String(isShown && type === "input"));
    one(".creature-form .trouble").textContent = isShown ? fault : "";
  }

  /** @param {Event} event */
  function tap({ target }) {
    const button = /** @type {HTMLButtonElement} */ (target);
    const record = recordOf(entry);
    const { attacks, ranged, reach } = record;
    const { list, place } = attackAt(button);
    if (button.name === "add-attack") {
      correct({ attacks: [...attacks, { name: "Attack", reach, skill: null }] });
      /** @type {HTMLInputElement} */ (one(".creature-form .attack:last-child input")).select();
    } else if (button.name === "add-ranged") {
      correct({ ranged: [...ranged, { name: "Attack", skill: null }] });
      /** @type {HTMLInputElement} */ (one(".ranged-attack:last-child input")).select();
    } else if (button.name === "remove-attack" && list) {
      const words = `Removed the attack ${record[list][place].name}.`;
      correct({ [list]: record[list].filter((_, at) => at !== place) }, words);
      one(`.creature-form [name=${list === "ranged" ? "add-ranged" : "add-attack"}]`).focus();
    }
  }

  const form = filledForm(entry);
  form.id = `editor-${entry.slug}`;
  listen(form, "submit", (event) => event.preventDefault());
  listen(form, "input", edit);
  listen(form, "change", edit);
  listen(form, "click", tap);
  return form;
}
