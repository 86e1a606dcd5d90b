// Choosing, naming, adding and deleting encounters, and saving one that was shared.

import { data } from "../core/data.js";
import { listing, oneLine } from "../core/words/notation.js";
import { freeName } from "../shared/saved/encounter-format.js";
import {
  encountersIn,
  mainParty,
  partyDeletedWith,
  partyOf,
  sharingParty,
} from "../shared/saved/encounters.js";
import { saveRules } from "../shared/saved/own-rules.js";
import { store } from "../shared/saved/store.js";
import { ruleSets } from "../shared/state/rule-sets.js";
import { make, one } from "../shared/ui/dom.js";
import { ignoreSecondTap } from "../shared/ui/double-tap.js";
import { currentRules } from "../shared/ui/rule-switch.js";
import { narrow } from "./all-blows.js";
import { button } from "./controls.js";

/** @param {{ name: string }} encounter */
export const encounterTitle = ({ name }) => name || "Unnamed encounter";

/**
 * @param {EncounterPage} page
 * @param {() => void} moved Called when another encounter has been opened.
 * @returns {(encounter: WholeEncounter) => void} Shows which is open.
 */
export function startChooser({ current, change }, moved) {
  const chooser = /** @type {HTMLSelectElement} */ (one("[name=encounter]"));
  const name = /** @type {HTMLInputElement} */ (one("[name=encounter-name]"));
  const notice = one("#notice");
  /** @type {(selector: string, action: () => void) => void} */
  const onTap = (selector, action) =>
    one(selector).addEventListener("click", ({ detail }) => detail > 1 || action());

  /** @param {(Node | string)[]} words */
  function arrive(...words) {
    moved();
    notice.replaceChildren(...words);
  }

  name.maxLength = data.longestName;
  let [firstName, isTyping] = ["", false];
  name.addEventListener("focus", () => {
    firstName = oneLine(name.value);
  });
  name.addEventListener("input", () => {
    isTyping = true;
    change((encounter) => Object.assign(encounter, { name: oneLine(name.value) || firstName }));
    isTyping = false;
  });
  name.addEventListener("change", () => {
    name.value = current.read().name;
  });
  chooser.addEventListener("change", () => {
    current.select(chooser.value);
    arrive();
  });
  onTap("[name=new-encounter]", () => {
    ignoreSecondTap();
    current.add();
    arrive();
    if (!narrow.matches || !current.read().party.length) return name.select();
    // The foes are all that is missing, and on a phone they are far below the party.
    const next = one("[data-side=foes] [name=add]");
    next.focus({ preventScroll: true });
    next.scrollIntoView({ block: "center" });
  });
  onTap("[name=delete-encounter]", () => {
    const title = encounterTitle(current.read());
    const heroes = partyDeletedWith(store.read(), current.own())?.heroes ?? [];
    const names = listing(heroes.map(({ name }) => String(name)));
    const party = names ? `Its own party goes with it: ${names}.` : "Your party stays.";
    if (!confirm(`Delete “${title}”? ${party}`)) return;
    const bringBack = current.delete();
    function undo() {
      bringBack();
      arrive();
    }
    const words = make("span", {}, `Deleted “${title}”. `);
    arrive(words, button("undo-deletion", { name: "undo" }, undo, "Undo"));
    one("button", notice).focus();
  });
  onTap("[name=save-shared]", () => {
    const { own } = ruleSets[currentRules()];
    current.saveShared(own && saveRules(own.house));
    arrive(store.hasUnsaved ? "" : `Saved beside yours as “${encounterTitle(current.read())}”.`);
  });

  /** @type {Saved<Encounter> | undefined} The saved encounter that is on the page. */
  let shown;
  store.onChange((elsewhere) => {
    const gone = shown;
    if (!elsewhere || !gone || store.read().encounters.some(({ id }) => id === gone.id)) return;
    arrive(`“${encounterTitle(gone)}” was deleted in another tab.`);
    notice.scrollIntoView({ block: "center" });
  });

  return (encounter) => {
    const [work, own, shared] = [store.read(), current.own(), Boolean(current.shared)];
    shown = own.uids && !shared ? own : undefined;
    /** @type {{ id: string, name: string }[]} An import may bring a namesake. */
    const titles = [];
    for (const one of encountersIn(work))
      titles.push({ id: one.id, name: freeName(encounterTitle(one), titles) });
    chooser.replaceChildren(
      ...(shared ? [new Option(`Shared: ${encounterTitle(encounter)}`, "")] : []),
      ...titles.map(({ id, name }) => new Option(name, id)),
    );
    chooser.value = shared ? "" : encounter.id;
    if (oneLine(name.value) !== encounter.name && !isTyping) name.value = encounter.name;
    one("#shared").hidden = !shared;
    one("[name=delete-encounter]").hidden = shared;
    const isShared = sharingParty(work, own).length > 0;
    one("#own-party").hidden = shared || isShared || partyOf(work, own) === mainParty(work);
    one("#one-party").hidden = shared || !isShared;
  };
}
