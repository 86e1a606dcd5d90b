// The fight between two members of an encounter, with what each has chosen to use.

import { exposedTo } from "../../core/paper/tonight.js";
import { changedFight } from "../../shared/fight/edits.js";
import { armed, defenseInUse, plainFight, settled } from "../../shared/fight/fight.js";
import { ROSTER_SIDES } from "../../shared/saved/encounter-format.js";
import { groupsOf, membersOf } from "../../shared/saved/members.js";

const DEFENDERS_FIELDS = ["defend", "defense", "exposed"];
const LASTING = ["modifier", "exposed", "shoot"];

/** @type {(fight: Fight, values: FieldValues) => Fight} A value with a fault is passed over. */
export const withValues = (fight, values) =>
  Object.entries(values).reduce((last, [name, value]) => {
    const next = changedFight(last, name, value);
    return typeof next === "string" ? last : next;
  }, fight);

/**
 * @param {RosterFighter} attacker
 * @param {RosterFighter} defender
 * @param {boolean} atMount
 * @param {string} rules
 * @param {Choices} [choices]
 */
export function fightBetween(attacker, defender, atMount, rules, choices = {}) {
  const plain = plainFight(attacker, defender, rules);
  /** @type {Fight} */
  let fight = {
    ...plain,
    attacker: armed(plain.attacker),
    defender: armed(plain.defender),
    higher: attacker.level - defender.level,
    atMount,
  };
  const chosen = {
    ...choices[attacker.id]?.attack,
    ...choices[defender.id]?.[defenseInUse({ atMount })],
  };
  const attacks = [...(attacker.attacks ?? []), ...(attacker.ranged ?? [])];
  // The attack that was chosen may have been removed since.
  if (!attacks.some(({ name }) => name === chosen.attack)) delete chosen.attack;
  fight = withValues(fight, chosen);
  const exposed = atMount ? null : exposedTo(attacker, defender);
  if (exposed) fight.defender.scores = { ...fight.defender.scores, exposed };
  return settled(fight);
}

/**
 * A typed score goes with the attack or defense in use, so choosing another drops it.
 * A modifier, a range, and what a defender exposes, stay until they are changed.
 * @param {WholeEncounter} encounter Changed in place.
 * @param {{ attackers: FighterGroup, defenders: FighterGroup, atMount: boolean }} blow
 * @param {string} name
 * @param {string} value
 */
export function choose(encounter, { attackers, defenders, atMount }, name, value) {
  const defends = DEFENDERS_FIELDS.includes(name);
  const { members } = defends ? defenders : attackers;
  const part = defends ? defenseInUse({ atMount }) : "attack";
  const choices = { ...encounter.choices };
  const isFresh = ["kind", "attack", "defend"].includes(name);
  const kept = Object.entries(choices[members[0].id]?.[part] ?? {}).filter(
    ([key, old]) => !isFresh || LASTING.includes(key) || (name === "attack" && old === "shot"),
  );
  const isUsual = name === "kind" && value === "strike";
  const values = Object.fromEntries(isUsual ? kept : [...kept, [name, value]]);
  for (const { id } of members) choices[id] = { ...choices[id], [part]: values };
  encounter.choices = choices;
}

/**
 * A fighter that joins a group takes its choices, so that it still has them if it leaves.
 * @param {WholeEncounter} encounter Changed in place.
 */
export function shareChoices(encounter) {
  const { choices } = encounter;
  if (!choices) return;
  const rosters = membersOf(encounter);
  for (const { members } of ROSTER_SIDES.flatMap((side) => groupsOf(rosters[side], side))) {
    const chosen = members.map(({ id }) => choices[id]).find(Boolean);
    if (chosen) for (const { id } of members) choices[id] ??= chosen;
  }
}
