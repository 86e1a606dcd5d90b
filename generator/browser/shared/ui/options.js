// Lists to choose a creature or a body from.

import { data } from "../../core/data.js";
import { lengthWords, levelWords } from "../../core/words/lengths.js";
import { label, signed, withCommas } from "../../core/words/notation.js";
import { lengthText } from "../fight/address.js";
import { placeIn } from "../fight/levels.js";
import { allCreatures, creatureAt } from "../state/creatures.js";
import { all, make } from "./dom.js";

const COMMON_MOUNTS = ["horse", "warhorse", "pony", "camel", "elephant", "gryphon", "pegasus"];
/** The choice that shared/ui/creature-finder.js answers. It is no creature's address. */
export const FIND = "?";

/**
 * Our own names are plain English, so they need no locale, which a slow phone takes 80 ms to load.
 * @param {Creature} one
 * @param {Creature} other
 */
function byName(one, other) {
  if (one.imported || other.imported) return one.name.localeCompare(other.name);
  return one.slug < other.slug ? -1 : 1;
}

/**
 * The bestiary as options, with the user's own creatures first.
 * @param {string} first What the empty choice is called.
 * @param {Record<string, Creature[]>} shortlists Groups to put before the rest.
 */
export function creatureOptions(first, shortlists = {}) {
  const groups = Object.entries({
    ...shortlists,
    "Your creatures": allCreatures().filter(({ imported, own }) =>
      data.largeBestiary ? own : imported,
    ),
    Bestiary: allCreatures().filter(({ imported }) => !imported),
  }).filter(([, members]) => members.length);
  return [
    new Option(first, ""),
    ...(data.largeBestiary
      ? [new Option(`Find among ${withCommas(data.largeBestiary)} more…`, FIND)]
      : []),
    ...groups.map(([title, members]) => {
      const group = make("optgroup", { label: title });
      members.sort(byName);
      members.forEach(({ name, slug, sm }, at) => {
        const hasNamesake = [members[at - 1], members[at + 1]].some(
          (other) => other?.name === name,
        );
        group.append(new Option(hasNamesake ? `${name} (SM ${signed(sm)})` : name, slug));
      });
      return group;
    }),
  ];
}

/**
 * A list holds only those of a large bestiary that have been chosen in it.
 * @param {HTMLElement} list
 * @param {Fighter | null} fighter
 */
export function listCreature(list, fighter) {
  const creature = data.largeBestiary && fighter && creatureAt(fighter.slug);
  if (creature && !all("option", list).some((one) => one.getAttribute("value") === creature.slug))
    list.querySelector(`[value="${FIND}"]`)?.after(new Option(creature.name, creature.slug));
}

export const mountOptions = () =>
  creatureOptions("None", {
    "Common mounts": allCreatures().filter(({ slug }) => COMMON_MOUNTS.includes(slug)),
  });

export const postureOptions = () =>
  Object.keys(data.postures).map((name) => new Option(label(name), name));

/** Each common place, with either fighter in it. */
export const levelOptions = () => [
  new Option("Same level", "0"),
  ...Object.entries({ Attacker: 1, Defender: -1 }).map(([who, sign]) =>
    make(
      "optgroup",
      { label: who },
      ...data.levels.map(({ name, units }) => {
        const height = units < 0 ? levelWords(units) : lengthWords(units);
        const value = `${lengthText(sign * units)} ${placeIn(name)}`;
        return new Option(`${who}: ${name.toLowerCase()}, ${height}`, value);
      }),
    ),
  ),
];

/**
 * Show a value that a list does not offer, for as long as it is the one in use.
 * @param {HTMLElement} element
 * @param {string} value
 * @param {string} words
 */
export function showUnlisted(element, value, words) {
  const select = /** @type {HTMLSelectElement} */ (element);
  select.querySelector(".unlisted")?.remove();
  select.append(make("option", { class: "unlisted", value }, words));
  select.selectedIndex = select.length - 1;
}

/**
 * Show a plan in a list of plans, adding it if it is a custom one.
 * @param {HTMLElement} element
 * @param {Plan} plan
 */
export function showPlan(element, plan) {
  const select = /** @type {HTMLSelectElement} */ (element);
  select.querySelector('[value=""]')?.remove();
  if (plan.custom) select.append(new Option(label(plan.name), ""));
  const value = plan.custom ? "" : plan.name;
  if (select.value !== value) select.value = value;
}
