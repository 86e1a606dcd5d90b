// A side's paste box, and the sheets chosen for it.

import { fighterFrom } from "../core/creature-record.js";
import { asRead } from "../shared/reading/as-read.js";
import { chosenFile, Reader } from "../shared/reading/reader.js";
import { LONGEST_ROSTER, recognized } from "../shared/saved/members.js";
import { ownCreatureMeant } from "../shared/saved/own-creatures.js";
import { one } from "../shared/ui/dom.js";
import { addPasted } from "./state/edits.js";

const SHOWN_TEXTS = 10;

/** @param {ReturnType<typeof addPasted>} counts */
const countWords = ({ added, corrected, already, over }) =>
  [
    `Added ${added}.`,
    corrected && `Corrected ${corrected}.`,
    already && `${already} ${already > 1 ? "were" : "was"} added before.`,
    over && `A side holds ${LONGEST_ROSTER} fighters, so ${over} did not fit.`,
  ]
    .filter(Boolean)
    .join(" ");

/**
 * Release 1.0 also took the bare list of `sizeup creatures --json`.
 * @param {string} text
 */
function asExport(text) {
  const isBareList = /^\s*\[\s*\{[^{}]*"sm"\s*:/.test(text);
  return isBareList ? `{"creatures": ${text}}` : text;
}

/** @param {CreatureRecord} record */
function fighterOfRecord(record) {
  const fighter = fighterFrom(record);
  return typeof fighter === "string" ? fighter : recognized(fighter);
}

/** @param {Reading["creatures"]} creatures An encounter keeps no text, so it is shown only now. */
function textsOf(creatures) {
  const blocks = creatures.filter(({ lines }) => lines).slice(0, SHOWN_TEXTS);
  return blocks.map(({ lines, ...read }) => {
    const entry = { slug: "", read, corrections: {}, lines };
    const text = asRead(`${read.name}, as it was read`, entry, "Correct it in the list above.");
    text.open = blocks.length === 1;
    return text;
  });
}

/**
 * @param {EncounterPage} page
 * @param {RosterSide} side
 * @param {HTMLElement} section
 * @returns {() => void} Shows what was in the box when this encounter was last on the page.
 */
export function startPasting({ current, change }, side, section) {
  const area = /** @type {HTMLTextAreaElement} */ (one("textarea", section));
  const chooser = /** @type {HTMLInputElement} */ (one("[type=file]", section));
  const [adder, done, trouble] = ["[name=paste]", "details output", "details .trouble"].map(
    (selector) => one(selector, section),
  );

  const texts = one(".texts", section);
  const reader = new Reader(section, trouble);

  function keepDraft() {
    const added = (area.value.trim() && current.view.pastes[side]?.added) || {};
    current.view.pastes[side] = { text: area.value, added };
    current.saveView();
    return added;
  }

  /**
   * @param {Reading} reading
   * @param {PasteDraft["added"]} earlier
   * @param {(problem: Reading["problems"][0]) => string} wordsFor
   * @returns {boolean} Whether everything was added.
   */
  function addRead({ creatures, problems, remarks }, earlier, wordsFor) {
    const read = creatures.map((record) => ownCreatureMeant(record) ?? fighterOfRecord(record));
    const fighters = read.filter((one) => typeof one !== "string");
    const faults = [...problems.map(wordsFor), ...read.filter((one) => typeof one === "string")];
    const counts = change((encounter) => addPasted(encounter[side], fighters, earlier));
    const whole = !faults.length && !counts.over;
    done.textContent = whole ? [countWords(counts), ...remarks].join("\n") : "";
    trouble.textContent = whole ? "" : [countWords(counts), ...faults, ...remarks].join("\n");
    texts.replaceChildren(...textsOf(creatures));
    (trouble.textContent ? trouble : done).scrollIntoView({ block: "nearest" });
    if (creatures.some(({ size_question }) => size_question))
      one(".size-question", section)?.scrollIntoView({ block: "nearest" });
    return whole;
  }

  async function addText() {
    const [text, earlier] = [area.value, keepDraft()];
    const reading = await forThisEncounter(reader.readPaste(asExport(text)));
    if (!reading) return;
    const whole = addRead(reading, earlier, ({ message }) => message);
    if (whole && area.value === text) area.value = "";
    keepDraft();
  }

  async function addFiles() {
    const files = [...(chooser.files ?? [])];
    chooser.value = "";
    if (!files.length) return;
    const reading = await forThisEncounter(reader.readFiles(files.map(chosenFile)));
    if (!reading) return;
    addRead(reading, {}, ({ source, message }) => `${source}: ${message}`);
  }

  /**
   * Python may take a while, and its creatures must not join an encounter that was opened since.
   * @param {Promise<Reading | undefined>} pending
   */
  async function forThisEncounter(pending) {
    const { view } = current;
    done.textContent = trouble.textContent = "";
    texts.replaceChildren();
    const reading = await pending;
    if (current.view === view) return reading;
    trouble.textContent = "You opened another encounter during the reading, so nothing was added.";
    return undefined;
  }

  area.addEventListener("input", keepDraft);
  adder.addEventListener("click", ({ detail }) => {
    if (detail > 1) return;
    if (!area.value.trim()) {
      trouble.textContent = "There is nothing to add. Paste some rows first.";
      return;
    }
    addText();
  });
  one("[name=choose-files]", section).addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", addFiles);
  return () => {
    area.value = current.view.pastes[side]?.text ?? "";
    done.textContent = trouble.textContent = "";
    texts.replaceChildren();
    if (area.value) one("details", section).setAttribute("open", "");
  };
}
