// What the fight finder suggests next: the moves after a hold, a shot, or a fall.

import { data } from "../../core/data.js";
import { inReach } from "../../core/rules/blow.js";
import { titleOf } from "../../core/rules/fighters.js";
import { holdsWith, isHeld, mustGetDown } from "../../core/rules/held.js";
import { lengthOf } from "../../core/rules/sizes.js";
import { lengthWords } from "../../core/words/lengths.js";
import { capital } from "../../core/words/notation.js";
import { moveIs, offeredMoves } from "../../shared/fight/contest.js";
import { swapped } from "../../shared/fight/fight.js";

/** @typedef {{ words: string, from: Fight, changes: Record<string, string> }} Suggestion */

/**
 * Two of one name go by their roles.
 * @param {Fight} fight
 * @param {Role} role
 */
const nameIn = (fight, role) =>
  titleOf(fight.attacker) === titleOf(fight.defender) ? capital(role) : titleOf(fight[role]);

/**
 * @param {Fight} fight
 * @param {Blow} blow
 * @returns {Suggestion[]}
 */
function afterAHold(fight, blow) {
  const { attacker, defender, move, kind } = fight;
  const takesHold = move ? moveIs(move, "with_a_hold") : kind === "grapple" && inReach(blow);
  if (fight.atMount || (!takesHold && (move || !isHeld(defender)))) return [];
  const held = nameIn(fight, "defender");
  const moves = offeredMoves(fight, blow)
    .filter((one) => moveIs(one.move, "with_a_hold") && one.move !== move)
    .map(({ move, title }) => ({
      words: move === "break-free" ? `${held} breaks free` : title,
      from: fight,
      changes: { move },
    }));
  if (!takesHold || defender.pinned) return moves;
  const changes = { kind: "strike", "a-hold": "held", exposed: holdsWith(attacker) ?? "" };
  return [...moves, { words: `${held} strikes back`, from: swapped(fight), changes }];
}

/**
 * The fall of a fight's defender from its ledge, its saddle or the air.
 * @param {Fight} fight
 * @param {string} name
 * @returns {Suggestion[]}
 */
function fallOf(fight, name) {
  const { defender, higher } = fight;
  const { ways, of } = data.position.saddle;
  const saddle = defender.mount ? (lengthOf(defender.mount.height) * ways) / of : 0;
  const units = Math.max(-higher, 0) + saddle;
  const yards = units / data.unitsPerFoot / data.feetPerYard;
  if (yards < 1 || defender.posture.medium === "water") return [];
  const words = `If ${name} falls ${lengthWords(units)}`;
  return [{ words, from: fight, changes: { move: "fall", fall: yards.toFixed(2) } }];
}

/**
 * Each is a fight to start from, and the fields to change in it.
 * @param {Fight} fight
 * @param {Blow} blow
 */
export function suggestionsFor(fight, blow) {
  const { attacker, move, kind, higher } = fight;
  const suggestions = afterAHold(fight, blow);
  /** @type {(words: string, changes: Suggestion["changes"], from?: Fight) => void} */
  const suggest = (words, changes, from = fight) => suggestions.push({ words, from, changes });
  if (move) return suggestions;
  if (mustGetDown(blow)) suggest("Kneel", { "a-posture": "kneeling" });
  if (isHeld(attacker))
    suggest(`${nameIn(fight, "attacker")} breaks free`, { move: "break-free" }, swapped(fight));
  else if (!inReach(blow) && kind !== "shot") {
    const yards = Math.ceil(Math.abs(higher) / data.unitsPerFoot / data.feetPerYard);
    suggest("Shoot", { move: "shot", shoot: yards ? String(yards) : "" });
  }
  return [
    ...suggestions,
    ...fallOf(fight, nameIn(fight, "defender")),
    ...fallOf(swapped(fight), nameIn(fight, "attacker")),
  ];
}
