// One side's list: adding, editing and removing its fighters.

import { groupedBy } from "../core/grouping.js";
import { humanoid, sized } from "../core/rules/fighters.js";
import { LONGEST_ROSTER } from "../shared/saved/members.js";
import { watchOwnCreatures } from "../shared/saved/own-creatures.js";
import { newId } from "../shared/saved/records.js";
import { typedValue } from "../shared/saved/typed-fields.js";
import { creatureAt } from "../shared/state/creatures.js";
import { all, make, one } from "../shared/ui/dom.js";
import { ignoreSecondTap } from "../shared/ui/double-tap.js";
import { morph } from "../shared/ui/morph.js";
import { creatureOptions } from "../shared/ui/options.js";
import { valueBeforeTyping } from "../shared/ui/typing.js";
import { button } from "./controls.js";
import { memberRow } from "./member-row.js";
import { startPasting } from "./pasting.js";
import {
  addFighter,
  changeSides,
  confirmSize,
  edit,
  otherSide,
  removeFighters,
  sizeQuestionKey,
} from "./state/edits.js";

/** @param {HTMLElement} row The id of its fighter, or of the fighter that it offers back. */
const fighterIdOf = ({ dataset }) => dataset.id ?? dataset.removed ?? "";

/** @param {HTMLElement} row */
const nameIn = (row) =>
  /** @type {HTMLInputElement} */ (one("[name=name]", row)).value || "a fighter";

/** @param {HTMLInputElement} input One that is typed in. */
function faultOf({ name, value, validity }) {
  const kind = /** @type {FieldKind} */ (name.match(/(name|reach|skill)$/)?.[0] ?? "defense");
  const read = typedValue(kind, validity.badInput ? "not a number" : value);
  return typeof read === "string" ? read : "";
}

/**
 * @param {EncounterPage} page
 * @param {RosterSide} side
 * @returns {(members: RosterFighter[], typing?: Element) => void} Shows the side.
 */
export function startRoster(page, side) {
  const section = one(`[data-side=${side}]`);
  const list = one(".roster", section);
  const showDraft = startPasting(page, side, section);
  /** The ids of the fighters that show all their fields. */
  const expanded = new Set();
  /** Each offer to undo, and the ids of the fighters above it. @type {Map<HTMLElement, string[]>} */
  const undoRows = new Map();
  /** @type {Viewpoint | undefined} Each opening of an encounter has its own. */
  let shownFor;

  /** @param {Fighter} fighter */
  function add(fighter) {
    const id = page.change((encounter) => addFighter(encounter[side], fighter));
    one(".full", section).textContent = id ? "" : `A side holds ${LONGEST_ROSTER} fighters.`;
    return id;
  }

  /**
   * Makes a change, and adds a row that offers to undo it.
   * @param {(encounter: WholeEncounter) => void} removal
   * @param {string} words
   * @param {number} place In the list.
   * @param {HTMLElement} [replaced] The offer takes its height, so that a second tap finds nothing.
   */
  function removeUndoably(removal, words, place, replaced) {
    const [id, removed] = [`undo-${newId()}`, replaced?.dataset.id ?? ""];
    const style = `min-height: ${replaced?.offsetHeight ?? 0}px`;
    const row = make("li", { class: "removed", "data-removed": removed, style });
    function restore() {
      undoRows.delete(row);
      undo();
      page.change(() => {});
      const back = all("[data-id]", list).find(({ dataset }) => dataset.id === removed);
      if (back) one("[name=more]", back).focus({ preventScroll: true });
    }
    row.append(button(id, { name: "undo" }, restore, "Undo"), make("span", {}, words));
    undoRows.set(row, all("li", list).slice(0, place).map(fighterIdOf));
    page.change(removal);
    const { undo } = page.current;
    if (replaced) one(`#${id}`).focus({ preventScroll: true });
  }

  /** @param {HTMLElement[]} rows */
  function remove(rows) {
    const [ids, place] = [rows.map(fighterIdOf), all("li", list).indexOf(rows[0])];
    const words = `Removed ${rows.length > 1 ? `${rows.length} fighters` : nameIn(rows[0])}.`;
    removeUndoably((encounter) => removeFighters(encounter, side, ids), words, place, rows[0]);
  }

  /** @param {HTMLElement} row */
  function move(row) {
    const [id, place] = [fighterIdOf(row), all("li", list).indexOf(row)];
    const words = `Moved ${nameIn(row)} to the ${otherSide(side)}.`;
    removeUndoably((encounter) => changeSides(encounter, side, id), words, place, row);
  }

  /** @type {(row: HTMLElement, field: string, value: string) => (encounter: WholeEncounter) => void} */
  const editOf = (row, field, value) => (encounter) =>
    edit(encounter[side], fighterIdOf(row), field, value);

  /** @type {(row: HTMLElement, control: HTMLButtonElement) => void} */
  function removeAttack(row, control) {
    const { value } = /** @type {HTMLInputElement} */ (one("input", control.parentElement ?? row));
    const place = all("li", list).indexOf(row) + 1;
    removeUndoably(editOf(row, control.name, ""), `Removed the attack ${value}.`, place);
  }

  /** @type {(row: HTMLElement, sm: string) => void} */
  function answerSize(row, sm) {
    page.change((encounter) => confirmSize(encounter[side], fighterIdOf(row), sm));
    ignoreSecondTap();
    one("[name=more]", row).focus({ preventScroll: true });
  }

  /** @param {RosterEntry} hero */
  function absentRow({ id, name }) {
    /** @param {WholeEncounter} encounter */
    const bringBack = ({ party }) =>
      party.push(...page.current.absentHeroes().filter((hero) => hero.id === id));
    function deleteHero() {
      if (!confirm(`Remove ${name} from every encounter?`)) return;
      page.current.deleteHero(id);
      page.show();
    }
    return make(
      "p",
      {},
      make("span", {}, `${name} is not in this encounter.`),
      button(`back-${id}`, {}, () => page.change(bringBack), "Bring back"),
      button(`delete-${id}`, {}, deleteHero, "Remove from all"),
    );
  }

  /** @param {Event} event */
  function onField({ target, type }) {
    const input = /** @type {HTMLInputElement} */ (target);
    const row = /** @type {HTMLElement} */ (input.closest("[data-id]"));
    if (input.name === "size") {
      if (type === "change") answerSize(row, input.value);
      return;
    }
    const value = input.type === "checkbox" ? (input.checked ? "1" : "") : input.value;
    const typed = ["text", "number"].includes(input.type);
    const fault = typed ? faultOf(input) : "";
    input.setCustomValidity(fault);
    if (type === "change" || !fault) input.setAttribute("aria-invalid", String(Boolean(fault)));
    if (type === "change" && fault) input.reportValidity();
    // Leaving a typed field changes nothing, and must not replace what is being tapped.
    if (typed !== (type === "input")) return;
    page.change(
      editOf(row, input.name, fault ? valueBeforeTyping() : value),
      typed ? input : undefined,
    );
  }

  list.addEventListener("input", onField);
  list.addEventListener("change", onField);
  list.addEventListener("click", ({ target, detail }) => {
    const control = /** @type {Element} */ (target).closest("button");
    const row = /** @type {HTMLElement | null | undefined} */ (control?.closest("[data-id]"));
    if (!control || !row) return;
    if (control.name === "more") {
      if (!expanded.delete(row.dataset.id)) expanded.add(row.dataset.id);
      page.show();
    } else if (detail > 1)
      return; // The first tap removed something, and another has moved under the finger.
    else if (control.name === "size") answerSize(row, control.value);
    else if (control.name === "remove") remove([row]);
    else if (control.name === "other-side") move(row);
    else if (control.name.endsWith("-remove")) removeAttack(row, control);
    else page.change(editOf(row, control.name, ""));
  });

  const creatures = /** @type {HTMLSelectElement} */ (one("[name=add]", section));
  const listCreatures = () => creatures.replaceChildren(...creatureOptions("Add a creature…"));
  listCreatures();
  watchOwnCreatures(listCreatures);
  creatures.addEventListener("change", () => {
    const creature = creatureAt(creatures.value);
    creatures.value = "";
    if (creature) add(creature);
  });
  one("[name=blank]", section).addEventListener("click", () => {
    const name = `Fighter ${all("[data-id]", list).length + 1}`;
    if (!add({ ...sized(0, humanoid), name })) return;
    /** @type {HTMLInputElement} */ (one("li:last-child input", list)).select();
  });
  one("[name=clear]", section).addEventListener("click", () => {
    const rows = all("[data-id]", list);
    if (rows.length && confirm("Remove everyone from this list?")) remove(rows);
  });

  return (members, typing) => {
    if (shownFor !== page.current.view) {
      shownFor = page.current.view;
      expanded.clear();
      undoRows.clear();
      showDraft();
    }
    one(".full", section).textContent = "";
    one("[name=clear]", section).hidden = !members.length;
    const unsure = members.filter(({ sizeQuestion }) => sizeQuestion);
    const asked = groupedBy(unsure, (one) => [sizeQuestionKey(one)]).map(([first]) => first);
    const rows = members.map((member) =>
      memberRow(member, expanded.has(member.id), asked.includes(member)),
    );
    const hasRoom = page.current.read()[otherSide(side)].length < LONGEST_ROSTER;
    for (const row of rows) {
      const textContent = `Move to ${otherSide(side)}`;
      Object.assign(one("[name=other-side]", row), { textContent, disabled: !hasRoom });
    }
    for (const [row, above] of undoRows)
      rows.splice(rows.filter((other) => above.includes(fighterIdOf(other))).length, 0, row);
    morph(list, rows, typing);
    if (side === "party") morph(one("#absent"), page.current.absentHeroes().map(absentRow));
  };
}
