// What the fight finder suggests next, such as a shot or a fall. It comes with the first answer,
// which its buttons would otherwise push down. Those that follow a hold are in moves/holds.js.

import { data } from "../core/data.js";
import { inReach } from "../core/rules/blow.js";
import { titleOf } from "../core/rules/fighters.js";
import { isHeld, mustGetDown } from "../core/rules/held.js";
import { lengthOf } from "../core/rules/sizes.js";
import { lengthWords } from "../core/words/lengths.js";
import { capital } from "../core/words/notation.js";
import { swapped } from "../shared/fight/fight.js";
import { make, one } from "../shared/ui/dom.js";
import { ignoreSecondTap } from "../shared/ui/double-tap.js";
import { morph } from "../shared/ui/morph.js";

/**
 * Two of one name go by their roles.
 * @param {Fight} fight
 * @param {Role} role
 */
export const nameIn = (fight, role) =>
  titleOf(fight.attacker) === titleOf(fight.defender) ? capital(role) : titleOf(fight[role]);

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
 * @param {Fight} fight
 * @param {Blow} blow
 */
export function suggestionsFor(fight, blow) {
  const { attacker, move, kind, higher } = fight;
  /** @type {Suggestion[]} */
  const suggestions = [];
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

/** @param {Suggestion[]} suggestions */
export function showSuggestions(suggestions) {
  const buttons = suggestions.map(({ words }, at) =>
    make("button", { type: "button", name: "next", value: String(at) }, words),
  );
  morph(one("#next"), buttons);
}

/**
 * Follows a tap on a suggestion, or on one of the ways to bring a foe down.
 * @param {FinderPage} page
 * @param {() => Suggestion[]} suggestions
 */
export function startSuggestions({ current, change }, suggestions) {
  one(".verdict").addEventListener("click", ({ target, detail }) => {
    const button = /** @type {Element} */ (target).closest("button");
    if (!button) return;
    if (button.name === "move") change(current().fight, { move: button.value });
    else if (button.name === "next") {
      const { from, changes } = suggestions()[Number(button.value)];
      change(from, changes);
    } else return;
    ignoreSecondTap();
    // The button has gone. A phone would open the list if it took the focus after a tap.
    if (detail) one(".finder .blow").scrollIntoView({ block: "nearest" });
    else one("select[name=move]").focus();
  });
}
