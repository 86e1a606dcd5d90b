// The part of the fight finder that loads after its first answer: moves and copies.

import { fightReport } from "../../core/words/reports.js";
import { moveIs, moveTitle, offeredMoves } from "../../shared/fight/contest.js";
import { moveElements } from "../../shared/fight/move-answer.js";
import { afterPaint } from "../../shared/state/history.js";
import { one } from "../../shared/ui/dom.js";
import { morph } from "../../shared/ui/morph.js";
import { startShare } from "../../shared/ui/share.js";
import { afterAHold } from "./holds.js";
import { moveReport } from "./report.js";

const list = /** @type {HTMLSelectElement} */ (one("select[name=move]"));

/** @param {Fight} fight */
const chosenIn = ({ move, kind }) => move || (kind === "shot" ? "shot" : "");

/** @type {Record<string, string>} */
const TITLES = { "": "Other moves", shot: "Shoot", "bring-down": "Bring it down" };

/** @param {string} move */
const optionFor = (move) => new Option(TITLES[move] ?? moveTitle(move), move);

/**
 * A move that a link asks for stays in the list, even if it cannot be made.
 * @param {{ fight: Fight, blow: Blow }} shown
 */
function showList({ fight, blow }) {
  const chosen = chosenIn(fight);
  const [first, ...others] = offeredMoves(fight, blow).map(({ move }) => move);
  const moves = new Set(["", first, "shot", ...others, chosen]);
  morph(list, [...moves].map(optionFor));
  list.value = chosen;
}

/** @type {typeof sizeupStartMoves} */
export function startMoves({ current, spoken }) {
  startShare(() => {
    const { fight, blow, state } = current();
    const report = fight.move
      ? moveReport(fight, blow)
      : fightReport([blow], fight.location, spoken());
    return { report, state };
  });
  /** @param {Element} [typing] */
  function show(typing) {
    const { fight, blow } = current();
    one(".finder").toggleAttribute("data-aimed", moveIs(fight.move, "aimed"));
    one(".finder").toggleAttribute("data-armed", moveIs(fight.move, "armed"));
    const chosen = chosenIn(fight);
    if (![...list.options].some(({ value }) => value === chosen)) list.append(optionFor(chosen));
    list.value = chosen;
    // Which other moves are possible takes long to work out, and is not seen until the list opens.
    afterPaint(() => showList(current()));
    morph(one("#move"), moveElements(fight, blow), typing);
  }
  return { show, afterAHold };
}
