// The fight finder's answer: its sentences, its table and its settings.

import { say } from "../core/data.js";
import { chosenHit, inReach, PLAIN } from "../core/rules/blow.js";
import { titleOf } from "../core/rules/fighters.js";
import { firstLine, workingOf } from "../core/words/first-line.js";
import { captionOf, circumstances, fighterCaption } from "../core/words/names.js";
import { capital } from "../core/words/notation.js";
import { fightQuery } from "../shared/fight/address.js";
import { simplified } from "../shared/fight/fight.js";
import { answerTable, rolledWords } from "../shared/fight/hit-table.js";
import { spokenBlow } from "../shared/fight/own-scores.js";
import { all, make, one, paragraph } from "../shared/ui/dom.js";
import { morph } from "../shared/ui/morph.js";
import { showComparison } from "./comparison.js";
import { showOwnRoll } from "./own-roll.js";

/**
 * What differs from the plain fight, other than what the first screen's fields show.
 * @param {Blow} blow
 */
function differences(blow) {
  const { attacker, defender, attack, rules } = blow;
  const shown = circumstances({
    ...blow,
    attack: { ...attack, modifier: 0 },
    situation: PLAIN,
    sizeRule: rules.sizeRule,
  });
  const fighters = [attacker, defender].flatMap((fighter) => {
    const caption = fighterCaption(fighter);
    return caption === titleOf(fighter) ? [] : [caption];
  });
  return [...fighters, ...circumstances(blow).filter((part) => !shown.includes(part))];
}

/**
 * With nothing in reach there is no table, but the fight and its rules are still named.
 * @param {Blow} blow
 */
const noTable = (blow) => [
  make("p", { class: "table-note" }, `${captionOf(blow)}. ${blow.rules.label}.`),
];

/**
 * @param {Fight} fight
 * @param {Blow} blow
 */
function showSetting(fight, blow) {
  const { defender, atMount } = fight;
  const parts = differences(blow);
  one("#setting").hidden = !parts.length && !atMount;
  morph(one("#setting span"), parts.length ? [capital(parts.join("; "))] : []);
  one("#reset").hidden = fightQuery(simplified(fight)) === fightQuery(fight);
  one("#other-target").hidden = !defender.mount;
  morph(one("#other-target"), [`Attack the ${atMount ? "rider" : "mount"}`]);
}

/**
 * @param {Fight} fight
 * @param {Blow} blow
 */
export function showAnswer(fight, blow) {
  showSetting(fight, blow);
  if (fight.move) return; // Its answer is in moves/page.js, and the styles hide all that follows.
  const [hit, reached] = [chosenHit(blow, fight.location), inReach(blow)];
  const spoken = spokenBlow(fight);
  showOwnRoll(fight, spoken);
  morph(one("#result .words"), [
    paragraph(firstLine(spoken.blow, fight.location, spoken.estimated)),
  ]);
  showComparison(blow);
  const table = reached ? answerTable(blow, hit) : noTable(blow);
  if (reached)
    table.splice(1, 0, make("p", { class: "hint" }, "Tap a row for the roll to hit it."));
  if (reached)
    table.unshift(make("p", { class: "working" }, workingOf(spoken.blow, fight.location)));
  morph(one("#result > .table"), table);
  one("#roll").toggleAttribute("disabled", !reached);
  one("#rolled").textContent = reached ? "" : say("nothing");
}

/** @param {{ hit: Hit, roll: number | null }} rolled */
export function showRolled({ hit, roll }) {
  one("#rolled").textContent = rolledWords({ hit, roll });
  for (const row of all("#result [data-location]"))
    row.classList.toggle("rolled", row.dataset.location === hit.name);
}
