// The buttons that knock a fighter down, send it aloft, mount it and put it on a ledge.

import { data } from "../core/data.js";
import { holdWords } from "../core/paper/tonight.js";
import { titleOf } from "../core/rules/fighters.js";
import { label } from "../core/words/notation.js";
import { fieldsOf } from "../shared/saved/members.js";
import { creatureAt } from "../shared/state/creatures.js";
import { make } from "../shared/ui/dom.js";
import { DOUBLE_TAP_MS } from "../shared/ui/double-tap.js";
import { listCreature, mountOptions, showUnlisted } from "../shared/ui/options.js";
import { button, list } from "./controls.js";
import { levelField, levelList } from "./levels.js";
import { stanceFlags, stanceParts, takeStance, toggled } from "./state/stances.js";

const TOGGLES = { posture: "Down", flight: "Flying", mount: "Mounted", level: "Ledge" };

/** When a fighter leaves its group, the next member's button is under the finger. */
let lastGroupTap = { part: "", time: 0 };

/**
 * The member that a change to one of a group is for. If a blow of the group is open, it follows it.
 * @type {(page: EncounterPage, group: FighterGroup) => RosterFighter}
 */
export function singledOut({ current: { view } }, { members }) {
  const member = members[members.length - 1];
  const ids = members.map(({ id }) => id);
  if (ids.includes(view.attacker)) view.attacker = member.id;
  if (view.target && ids.includes(view.target.id)) view.target.id = member.id;
  return member;
}

/**
 * It changes the group's last member.
 * @param {EncounterPage} page
 * @param {FighterGroup} group
 * @param {StancePart} part
 * @param {string} place Where on the page it is, since a fighter may have two.
 */
export function stanceToggle(page, group, part, place) {
  const { members } = group;
  const member = members[members.length - 1];
  const flags = stanceFlags(member);
  const words = part === "level" && flags.flight ? "Altitude" : TOGGLES[part];
  const attributes = {
    class: "toggle",
    "aria-pressed": String(flags[part]),
    "aria-label": `${words}: ${titleOf(member)}`,
    disabled: member.pinned && part !== "level" ? "disabled" : "",
  };
  /** @param {MouseEvent} event */
  function toggle({ detail, timeStamp }) {
    const isSoon =
      lastGroupTap.part === part + place && timeStamp - lastGroupTap.time < DOUBLE_TAP_MS;
    if (detail > 1 || (detail && isSoon)) return;
    if (members.length > 1) lastGroupTap = { part: part + place, time: timeStamp };
    const { id } = singledOut(page, group);
    page.change((encounter) => takeStance(encounter, id, toggled(member, part)));
    if (part === "flight" && !flags.flight) page.announce({ flyer: id });
  }
  return button(`${place}-${part}-${member.id}`, attributes, toggle, words);
}

/**
 * @param {EncounterPage} page
 * @param {FighterGroup} group
 * @param {string} place
 */
export const stanceToggles = (page, group, place) =>
  make(
    "div",
    { class: "toggles" },
    ...stanceParts(group.members[0]).map((part) => stanceToggle(page, group, part, place)),
  );

/**
 * The toggles, and for each that is on, a list to say how far down, on what, or how high.
 * @param {EncounterPage} page
 * @param {FighterGroup} group
 * @param {string} place
 */
export function stanceBar(page, group, place) {
  const [member] = group.members;
  /** @type {(part: string, options: HTMLElement[], value: string, read: (value: string) => Stance) => HTMLSelectElement} */
  const refinement = (part, options, value, read) =>
    list(
      `${place}-${part}-list`,
      { "aria-label": `${group.name}: ${part}` },
      options,
      value,
      (chosen) =>
        page.change((encounter) => {
          for (const { id } of group.members) takeStance(encounter, id, read(chosen));
        }),
    );
  const lists = [];
  if (stanceFlags(member).posture) {
    const low = Object.values(data.postures).filter(({ lower }) => lower);
    const options = low.map(({ name }) => new Option(label(name), name));
    lists.push(refinement("posture", options, member.posture.name, (posture) => ({ posture })));
  }
  if (member.mount) {
    const mounts = refinement("mount", mountOptions(), member.mount.slug, (slug) => {
      const mount = creatureAt(slug);
      return { mount: mount && fieldsOf(mount) };
    });
    listCreature(mounts, member.mount);
    mounts.value = member.mount.slug;
    if (!member.mount.slug) showUnlisted(mounts, "unlisted", titleOf(member.mount));
    lists.push(mounts);
  }
  if (member.level && !stanceFlags(member).flight) lists.push(levelList(page, group, place));
  if (member.level) lists.push(levelField(page, group, place));
  // Elsewhere its heading names its holds, which explain its figures.
  const holds = place === "chosen" && holdWords(member).join(", ");
  return make(
    "div",
    { class: "stance" },
    make("b", {}, group.name, holds ? make("em", {}, ` (${holds})`) : ""),
    stanceToggles(page, group, place),
    ...(lists.length ? [make("div", { class: "refinements" }, ...lists)] : []),
  );
}
