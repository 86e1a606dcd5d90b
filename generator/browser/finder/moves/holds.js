// What the fight finder suggests after a hold.

import { inReach } from "../../core/rules/blow.js";
import { holdsWith, isHeld } from "../../core/rules/held.js";
import { moveIs, offeredMoves } from "../../shared/fight/contest.js";
import { swapped } from "../../shared/fight/fight.js";
import { nameIn } from "../next.js";

/**
 * @param {Fight} fight
 * @param {Blow} blow
 * @returns {Suggestion[]}
 */
export function afterAHold(fight, blow) {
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
