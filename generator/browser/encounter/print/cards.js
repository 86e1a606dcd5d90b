// The players' cards on paper.

import { say } from "../../core/data.js";
import { columnHeading, playerCards } from "../../core/paper/player-cards.js";
import { figuresKey } from "../../core/paper/tonight.js";
import { diceWords, label, rollRanges } from "../../core/words/notation.js";
import { make } from "../../shared/ui/dom.js";
import { figure, footnotes, named, rolls, words } from "./parts.js";

/** @param {CardFoe[]} foes */
function block(foes) {
  const { locations, dice } = foes[0].plan;
  /** @type {(tag: "th" | "td", content: (foe: CardFoe) => (Node | string)[]) => HTMLElement[]} */
  const forEachFoe = (tag, content) =>
    foes.map((foe) => make(tag, { class: "foe", colspan: `${foe.lines.length}` }, ...content(foe)));
  /** @param {(line: AttackLine, at: number, lines: AttackLine[]) => HTMLElement} cellOf */
  const forEachLine = (cellOf) =>
    foes.flatMap(({ lines }) => {
      const cells = lines.map(cellOf);
      cells[0].classList.add("foe");
      return cells;
    });
  /** @type {(heading: string, content: (foe: CardFoe) => (Node | string)[]) => HTMLElement} */
  const defense = (heading, content) =>
    make("tr", {}, make("th", { colspan: "2" }, heading), ...forEachFoe("td", content));

  const sides = ["To hit", diceWords(dice)].map((text) => make("th", { rowspan: "2" }, text));
  const head = [
    make("tr", {}, ...sides, ...forEachFoe("th", ({ name, details }) => named(name, details))),
    make(
      "tr",
      {},
      ...forEachLine((line, _, lines) =>
        make("th", { scope: "col" }, ...words(columnHeading(line, lines))),
      ),
    ),
  ];
  const rows = locations.map((location, at) =>
    make(
      "tr",
      {},
      make("th", { scope: "row" }, ...words(label(location.name))),
      make("td", {}, ...rolls(rollRanges(location.rolls))),
      ...forEachLine(({ hits }) => figure(hits[at])),
    ),
  );
  const defenses = [
    defense("Target’s defense", (foe) => words(foe.defense)),
    defense("Your defense", (foe) => words(foe.yourDefense)),
  ];
  return make(
    "table",
    {},
    make("thead", {}, ...head),
    make("tbody", {}, ...rows),
    make("tbody", { class: "paper-defenses" }, ...defenses),
  );
}

/** @type {(tonight: Tonight, withDefenses: boolean) => HTMLElement[]} */
export const printedCards = (tonight, withDefenses) =>
  playerCards(tonight, withDefenses).map(({ name, details, attacks, number, blocks }) => {
    const notes = blocks.flat().flatMap(({ lines }) => lines.flatMap((line) => line.notes));
    const imprint = ["SizeUp", tonight.rules.label, tonight.name, number].filter(Boolean);
    return make(
      "section",
      { class: "paper-card" },
      make("h2", {}, ...named(name, details)),
      make("p", {}, ...words(attacks)),
      make("div", { class: "paper-blocks" }, ...blocks.map(block)),
      ...footnotes([`${figuresKey()} ${say("out key")}`, ...new Set(notes)]),
      make("p", {}, make("b", {}, imprint.join(" · "))),
    );
  });
