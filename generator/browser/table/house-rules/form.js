// The fields of one set of house rules. What is valid is saved as it is typed.

import { gapTables, readFigure, rowsWith } from "../../core/rules/house-editing.js";
import { LIMITS, nameFault } from "../../core/rules/house-rules.js";
import { fold, oneLine, quoted, signed, spanWords } from "../../core/words/notation.js";
import { ownRules } from "../../shared/saved/own-rules.js";
import { ruleSets } from "../../shared/state/rule-sets.js";
import { make, one } from "../../shared/ui/dom.js";
import { morph } from "../../shared/ui/morph.js";
import { valueBeforeTyping } from "../../shared/ui/typing.js";
import { gapTableElements } from "./tables.js";

/** On its way to being a figure. */
const UNFINISHED = /^(|[-+]|o|ou)$/;

/** @param {HouseRules} house */
const cellsOf = (house) => gapTables(house).flatMap(({ rows }) => rows.flatMap((row) => row.cells));

/**
 * A phone's number pad may have no minus, and has no "out", so this asks for the whole keyboard.
 * @type {Parameters<typeof gapTableElements>[1]}
 */
const figureField = ({ row, key, value, usual }, place) =>
  make("input", {
    type: "text",
    value: signed(value),
    title: value === usual ? "" : `Changed from ${signed(usual)}`,
    "data-row": row,
    "data-key": key,
    "aria-label": place,
    autocomplete: "off",
    autocapitalize: "none",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "done",
  });

/**
 * @param {HTMLElement} editor
 * @param {KeptRules} house
 * @param {Element} [typing] The field to leave as it is.
 */
export function showForm(editor, house, typing) {
  const tables = gapTableElements(house, figureField);
  for (const table of tables) {
    one(".scroll", table).removeAttribute("tabindex");
    table.append(make("p", { class: "trouble", role: "alert" }));
  }
  morph(one("[data-part=tables]", editor), tables, typing);
  for (const [name, value] of Object.entries({ title: house.name, size: house.sm_in_melee })) {
    const input = /** @type {HTMLInputElement} */ (one(`[name=${name}]`, editor));
    if (input !== typing && input.value !== value) input.value = value;
  }
  one("[data-fault=title]", editor).textContent = "";
  one("[data-part=help]", editor).textContent =
    `Type ${spanWords(LIMITS.figures)}, or “out” for out of reach. A heavy border marks a change from ` +
    `${quoted(ruleSets[house.base].label)}: empty the box to go back. All is saved as you type.`;
}

/** @typedef {(house: KeptRules) => Partial<HouseRules>} Change */

/** @type {(text: string, house: KeptRules) => Change | string} */
function nameChange(text, { id }) {
  const name = oneLine(text);
  const labels = [
    ...Object.values(ruleSets).flatMap(({ label, own }) => (own ? [] : label)),
    ...ownRules().flatMap((other) => (other.id === id ? [] : other.name)),
  ];
  if (labels.some((label) => fold(label) === fold(name)))
    return `The name ${quoted(name)} is taken. Choose another.`;
  return nameFault(name) || (() => ({ name }));
}

/** @type {(input: HTMLInputElement, text: string, house: KeptRules) => Change | string} */
function figureChange(input, text, house) {
  const { row = "", key = "" } = input.dataset;
  const usual = cellsOf(house).find((one) => one.row === row && one.key === key)?.usual ?? null;
  const read = text.trim() ? readFigure(key, text) : { value: usual };
  if ("fault" in read) return `${input.getAttribute("aria-label")} ${read.fault}`;
  return (latest) => ({ rows: rowsWith(latest, { row, key, value: read.value }) });
}

/**
 * @param {HTMLElement} editor
 * @param {() => KeptRules | undefined} opened
 * @param {(change: Change, typing?: Element) => void} save
 */
export function startForm(editor, opened, save) {
  /** @param {Event} event */
  function edit({ target, type }) {
    const [input, house] = [/** @type {HTMLInputElement} */ (target), opened()];
    if (!house) return;
    if (input.name === "size")
      return save(() => ({ sm_in_melee: /** @type {SizeRule} */ (input.value) }));
    if (input.type !== "text") return;
    const [typing, table] = [type === "input", input.closest(".table")];
    /** @param {string} text */
    const changeOf = (text) => (table ? figureChange(input, text, house) : nameChange(text, house));
    const read = changeOf(input.value);
    const early = typing && (table ? UNFINISHED.test(fold(input.value)) : !input.value);
    const change = typeof read === "string" ? changeOf(valueBeforeTyping()) : read;
    save(typeof change === "string" ? () => ({}) : change, typing ? input : undefined);
    if (typeof read === "string" && !early)
      one(".trouble", table ?? editor).textContent =
        `${read} It stays ${quoted(valueBeforeTyping())}.`;
  }

  editor.addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLInputElement && target.dataset.key) target.select();
  });
  editor.addEventListener("input", edit);
  editor.addEventListener("change", edit);
}
