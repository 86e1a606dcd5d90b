// The fight finder's fields: filling their lists, and showing a fight in them.

import { data } from "../core/data.js";
import { lowBelly } from "../core/rules/blow.js";
import { canKick, titleOf, usualOf } from "../core/rules/fighters.js";
import { lengthWords } from "../core/words/lengths.js";
import { lengthText } from "../shared/fight/address.js";
import { isStock, SIDES } from "../shared/fight/fight.js";
import { fighterKey } from "../shared/fight/fighter-address.js";
import { attackChoices, defenseChoices, shotChoices } from "../shared/fight/repertoire.js";
import { closeOnBack } from "../shared/state/history.js";
import { all, field, one } from "../shared/ui/dom.js";
import { morph } from "../shared/ui/morph.js";
import {
  creatureOptions,
  levelOptions,
  listCreature,
  mountOptions,
  postureOptions,
  showPlan,
  showUnlisted,
} from "../shared/ui/options.js";

/** @param {HTMLFormElement} form */
export function listCreatures(form) {
  for (const [side] of SIDES) field(form, side).replaceChildren(...creatureOptions(""));
}

/** @param {HTMLFormElement} form The lists past the first screen, which can follow the answer. */
export function fillSheet(form) {
  for (const [side] of SIDES) {
    field(form, `${side}-mount`).replaceChildren(...mountOptions());
    field(form, `${side}-posture`).replaceChildren(...postureOptions());
  }
  field(form, "level").replaceChildren(...levelOptions());
}

/**
 * @param {HTMLFormElement} form
 * @param {string} side
 * @param {Fighter} fighter
 * @returns {Record<string, string | number>} The values of its plainer fields.
 */
function showFighter(form, side, fighter) {
  const { slug, sm, plan, height, posture, mount } = fighter;
  const [unlisted, name] = [one("option", field(form, side)), (!slug && fighter.name) || "By size"];
  if (unlisted.textContent !== name) unlisted.textContent = name;
  listCreature(field(form, side), fighter);
  listCreature(field(form, `${side}-mount`), mount);
  showPlan(field(form, `${side}-plan`), plan);
  if (mount && !mount.slug)
    showUnlisted(field(form, `${side}-mount`), fighterKey(mount), titleOf(mount));
  field(form, `${side}-posture`).disabled = mount !== null;
  if (mount) showUnlisted(field(form, `${side}-posture`), "riding", "Riding");
  else field(form, `${side}-posture`).querySelector(".unlisted")?.remove();
  return {
    [side]: slug,
    [`${side}-sm`]: sm,
    [`${side}-height`]: height === usualOf(fighter).height ? "" : height,
    [`${side}-posture`]: mount ? "riding" : posture.name,
    [`${side}-mount`]: mount ? fighterKey(mount) : "",
    [`${side}-hold`]: fighter.pinned ? "pinned" : fighter.held ? "held" : "",
  };
}

/**
 * @param {HTMLInputElement} list
 * @param {[words: string, value: string][]} choices
 * @param {string} chosen
 */
function showChoices(list, choices, chosen) {
  list.closest("label")?.toggleAttribute("hidden", !choices.length);
  if (!choices.length) return list.replaceChildren();
  morph(list, [...choices.map((choice) => new Option(...choice)), new Option("Other", "")]);
  list.value = choices.some(([, value]) => value === chosen) ? chosen : "";
}

/**
 * The lists of the fighters' own attacks and defenses show only for those with sheets.
 * @param {HTMLFormElement} form
 * @param {Fight} fight
 */
function showRepertoire(form, { attacker, defender, atMount, kind }) {
  const own = kind === "shot" ? shotChoices(attacker) : attackChoices(attacker);
  const attacks = isStock(attacker) ? [] : own;
  const defenses = atMount || isStock(defender) ? [] : defenseChoices(defender);
  showChoices(field(form, "attack"), attacks, attacker.scores.attack);
  showChoices(field(form, "defend"), defenses, defender.scores.defend ?? "");
  one(".repertoire", form).hidden = !attacks.length && !defenses.length;
}

/**
 * A table and three stairs are of one height, so a place is named only if the fight names it.
 * @param {HTMLInputElement} list
 * @param {Fight} fight
 */
function showLevel(list, { higher, on }) {
  const value = on ? `${lengthText(higher)} ${on}` : lengthText(higher);
  list.querySelector(".unlisted")?.remove();
  if (list.value !== value) list.value = value;
  if (list.value === value) return;
  const who = higher > 0 ? "Attacker" : "Defender";
  showUnlisted(list, value, `${who} ${lengthWords(Math.abs(higher))} up`);
}

/**
 * @param {HTMLFormElement} form
 * @param {Fight} fight
 * @param {Blow} blow
 * @param {Element} [typing] A field to leave as it is.
 */
export function showFields(form, fight, blow, typing) {
  const { attacker, defender, higher } = fight;
  const values = {
    ...showFighter(form, "a", attacker),
    ...showFighter(form, "d", defender),
    shoot: fight.inputs.shoot ?? "",
    speed: fight.inputs.speed ?? "",
    between: fight.inputs.between ?? "",
    reach: blow.attacker.reach,
    skill: blow.attack.skill ?? "",
    modifier: blow.attack.modifier || "",
    defense: blow.situation.defenseScore ?? "",
    exposed: blow.situation.exposed ?? "",
    higher: higher ? lengthText(higher) : "",
    size: blow.sizeRule,
    "d-head": defender.head === usualOf(defender).head ? "" : (defender.head ?? "none"),
  };
  for (const [name, value] of Object.entries(values)) {
    const input = field(form, name);
    if (input !== typing && input.value !== String(value)) input.value = String(value);
  }
  for (const radio of /** @type {HTMLInputElement[]} */ (all("[name=kind]", form)))
    radio.checked = !fight.move && radio.value === fight.kind;
  const [finder, shows] = [one(".finder"), fight.move ? "move" : fight.kind];
  if (finder.dataset.shows !== shows) finder.dataset.shows = shows;
  finder.toggleAttribute("data-drawn", data.drawnMoves.includes(fight.move));
  showRepertoire(form, fight);
  showLevel(field(form, "level"), fight);
  one("[value=kick]", form).toggleAttribute("disabled", !canKick(attacker));
  const offersBelly = values.exposed === "belly" || lowBelly(blow);
  // Safari shows a hidden option.
  for (const state of ["hidden", "disabled"])
    one("[name=exposed] [value=belly]", form).toggleAttribute(state, !offersBelly);
}

/** Tells the style sheet whether to show the sums. Back may bring the page with its box ticked. */
export function startSums() {
  const box = /** @type {HTMLInputElement} */ (one("#show-sums"));
  const show = () => document.documentElement.toggleAttribute("data-sums", box.checked);
  box.addEventListener("change", show);
  addEventListener("pageshow", () => setTimeout(show));
  show();
}

/** The fields past the first screen. On a phone they lie over the foot of the page. */
export function startSheet() {
  const [opener, sheet] = [one("#open-sheet"), one("#sheet")];
  const noteOverlay = closeOnBack(() => toggle(false));
  /** @param {boolean} open */
  function toggle(open) {
    sheet.hidden = !open;
    document.documentElement.toggleAttribute("data-sheet", open);
    opener.setAttribute("aria-expanded", String(open));
    if (!open) opener.focus({ preventScroll: true });
    const covers = open && getComputedStyle(sheet).position === "fixed";
    noteOverlay(covers);
    if (covers) opener.scrollIntoView();
  }
  opener.addEventListener("click", () => toggle(Boolean(sheet.hidden)));
  one("#close-sheet").addEventListener("click", () => toggle(false));
  sheet.addEventListener("keydown", ({ key }) => key === "Escape" && toggle(false));
}
