// What adding, editing and removing a fighter do to an encounter. Each changes it in place.

import { asName, fighterNameFault, longestReach, scoresFrom } from "../../core/creature-record.js";
import { planNamed, postureNamed, reshaped, sized, usualOf } from "../../core/rules/fighters.js";
import { kindOf, usualAttack } from "../../core/rules/repertoire.js";
import { unnumbered, wholeNumber } from "../../core/words/notation.js";
import { isStock } from "../../shared/fight/fight.js";
import { freeName } from "../../shared/saved/encounter-format.js";
import { withChange } from "../../shared/saved/json-diff.js";
import { fieldsOf, fighterOf, LONGEST_ROSTER } from "../../shared/saved/members.js";
import { newId } from "../../shared/saved/records.js";
import { letGoOfAll } from "./holds.js";
import { takeStance } from "./stances.js";

const SIZE_FIELDS = ["sm", "height_sm", "head_sm", "size_question"];

/** @type {(side: RosterSide) => RosterSide} */
export const otherSide = (side) => (side === "party" ? "foes" : "party");

/**
 * Its reach stays that of one of its strikes, so that it has a usual attack.
 * @param {Fighter} fighter
 * @param {MeleeAttack[]} attacks
 * @returns {Fighter}
 */
function withAttacks(fighter, attacks) {
  const strikes = attacks.filter((attack) => !attack.special && kindOf(attack) === "strike");
  const reaches = strikes.map(({ reach }) => reach);
  const stays = !reaches.length || reaches.includes(fighter.reach);
  return { ...fighter, slug: "", attacks, reach: stays ? fighter.reach : Math.max(...reaches) };
}

/**
 * A bestiary creature's reach, ST, HP and weight come from its size, so they do not outlast it.
 * @type {(resized: Fighter, usual: Fighter) => Fighter}
 */
function withoutOldSize(resized, usual) {
  const stats = scoresFrom(resized.stats);
  for (const name of /** @type {const} */ (["st", "hp", "weight"]))
    if (stats[name] === usual.stats?.[name]) stats[name] = null;
  const attacks = resized.attacks?.map((attack) => ({ ...attack, reach: resized.reach }));
  return { ...resized, stats, attacks };
}

/**
 * @param {Fighter} fighter
 * @param {string} field
 * @param {string} value One that has no fault.
 * @returns {Fighter}
 */
function editedFighter(fighter, field, value) {
  const { name, sm, plan, height, reach, attacks = [] } = fighter;
  const number = field.endsWith("reach")
    ? longestReach(value)
    : wholeNumber(value, { first: -Infinity, last: Infinity });
  const [, place, part] = field.match(/^attack-(\d+)-(\w+)$/) ?? [];
  if (part) {
    const change = { [part]: part === "name" ? value : number };
    const edited = attacks.flatMap((attack, at) =>
      at !== Number(place) ? [attack] : part === "remove" ? [] : [{ ...attack, ...change }],
    );
    return withAttacks(fighter, edited);
  }
  switch (field) {
    case "name":
      return { ...fighter, name: asName(value) };
    case "sm": {
      const confirmed = { ...fighter, sizeGuessed: false };
      if (Number(value) === sm) return confirmed;
      const resized = { ...confirmed, ...reshaped(confirmed, Number(value), plan), name };
      if (isStock(fighter)) return withoutOldSize(resized, usualOf(fighter));
      return attacks.length ? { ...resized, reach } : resized;
    }
    case "plan": {
      const bare = sized(sm, planNamed(value) ?? plan);
      const ownHeight = height !== sized(sm, plan).height;
      return { ...fighter, slug: "", plan: bare.plan, height: ownHeight ? height : bare.height };
    }
    case "reach": {
      const [usual, longer] = [usualAttack(fighter), { reach: Number(number) }];
      const follows = attacks.map((one) => (one === usual ? { ...one, ...longer } : one));
      const own = usual && !attacks.some((one) => one.reach === number);
      return own ? withAttacks({ ...fighter, ...longer }, follows) : { ...fighter, ...longer };
    }
    case "height":
      return { ...fighter, height: Number(value) };
    case "head":
      return { ...fighter, head: number };
    case "legless":
      return { ...fighter, legless: Boolean(value) };
    case "posture":
      return { ...fighter, posture: postureNamed(value) ?? fighter.posture };
    case "add-attack": {
      const attack = { name: freeName("Attack", attacks), reach, skill: null, special: false };
      return withAttacks(fighter, [...attacks, attack]);
    }
    default: {
      const defenses = { dodge: null, parry: null, block: null, ...fighter.defenses };
      return { ...fighter, defenses: { ...defenses, [field]: number } };
    }
  }
}

/**
 * @param {RosterEntry[]} roster
 * @param {string} id
 * @param {string} field
 * @param {string} value One that has no fault.
 */
export function edit(roster, id, field, value) {
  const at = roster.findIndex((entry) => entry.id === id);
  const fighter = at < 0 ? "" : fighterOf(roster[at]);
  if (typeof fighter === "string") return;
  const [before, after] = [fighter, editedFighter(fighter, field, value)].map(fieldsOf);
  // The entry's other fields stay, such as the creature that it follows.
  roster[at] = withChange({ ...roster[at], ...before }, before, after);
}

/**
 * @param {RosterEntry[]} roster
 * @param {RosterFighter[]} twins
 * @param {CreatureScores | undefined} stats
 */
export function setScores(roster, twins, stats) {
  const { scores } = fieldsOf({ ...twins[0], stats });
  for (const entry of roster) if (twins.some(({ id }) => id === entry.id)) entry.scores = scores;
}

/** @param {RosterEntry | RosterFighter} fighter Twins that were read from one stat block share it. */
export const sizeQuestionKey = ({ name, sm }) => `${sm} ${unnumbered(String(name))}`;

/**
 * Gives the SM to a fighter, and to its twins whose size is a guess too.
 * @type {(roster: RosterEntry[], id: string, sm: string) => void}
 */
export function confirmSize(roster, id, sm) {
  const asked = roster.find((entry) => entry.id === id);
  if (!asked) return;
  const twins = roster.filter(
    (entry) => entry.size_guessed && sizeQuestionKey(entry) === sizeQuestionKey(asked),
  );
  for (const twin of twins) edit(roster, twin.id, "sm", sm);
}

/**
 * A second wolf is "Wolf 2".
 * @param {RosterEntry[]} roster
 * @param {Fighter & { uid?: string }} fighter With a uid, it follows that creature's corrections.
 * @returns {string} Its id, or nothing if the side is full.
 */
export function addFighter(roster, fighter) {
  if (roster.length >= LONGEST_ROSTER) return "";
  const others = roster.map(({ name }) => ({ name: String(name) }));
  const free = freeName(fighter.name, others);
  const [name, id] = [fighterNameFault(free) ? fighter.name : free, newId()];
  roster.push({ ...fieldsOf({ ...fighter, name }), id, creature: fighter.uid });
  return id;
}

/**
 * Adds what a paste holds. What the same box added before is corrected, and not added again.
 * @param {RosterEntry[]} roster
 * @param {Fighter[]} fighters
 * @param {PasteDraft["added"]} earlier Changed in place.
 */
export function addPasted(roster, fighters, earlier) {
  const counts = { added: 0, corrected: 0, already: 0, over: 0 };
  /** @type {Map<string, number>} */
  const seen = new Map();
  for (const fighter of fighters) {
    seen.set(fighter.name, (seen.get(fighter.name) ?? 0) + 1);
    const key = `${seen.get(fighter.name)} ${fighter.name}`;
    const reading = JSON.stringify(fieldsOf(fighter));
    const at = roster.findIndex(({ id }) => id === earlier[key]?.id);
    const id = at < 0 ? addFighter(roster, fighter) : roster[at].id;
    if (at < 0) counts[id ? "added" : "over"]++;
    else if (reading === earlier[key].reading) counts.already++;
    else {
      const [before, after] = [earlier[key].reading, reading].map((text) => JSON.parse(text));
      // An SM that was confirmed outlasts a new guess, as any other edit outlasts a new reading.
      if (before.size_guessed && !roster[at].size_guessed && after.size_guessed) {
        for (const field of SIZE_FIELDS) after[field] = before[field];
      }
      roster[at] = withChange(roster[at], before, after);
      counts.corrected++;
    }
    if (id) earlier[key] = { id, reading };
  }
  return counts;
}

/**
 * @param {WholeEncounter} encounter
 * @param {RosterSide} side
 * @param {string[]} ids
 */
export function removeFighters(encounter, side, ids) {
  encounter[side] = encounter[side].filter(({ id }) => !ids.includes(id));
  for (const id of ids) {
    letGoOfAll(encounter, id);
    delete encounter.stances[id];
    delete encounter.choices?.[id];
  }
}

/**
 * It takes a new id, since other encounters may still have it in their party under the old one.
 * @type {(encounter: WholeEncounter, side: RosterSide, id: string) => void}
 */
export function changeSides(encounter, side, id) {
  const entry = encounter[side].find((one) => one.id === id);
  if (!entry) return;
  const moved = { ...entry, id: newId() };
  encounter[otherSide(side)].push(moved);
  takeStance(encounter, moved.id, { ...encounter.stances[id], heldBy: undefined });
  if (encounter.choices?.[id]) encounter.choices[moved.id] = encounter.choices[id];
  removeFighters(encounter, side, [id]);
}
