// The line on how the book and a house rule differ, and a fold with the two side by side.

import { say } from "../core/data.js";
import { comparisonLine, counterpartOf } from "../core/words/comparison.js";
import { blowCells } from "../core/words/hits.js";
import { captionOf } from "../core/words/names.js";
import { label, signed } from "../core/words/notation.js";
import { rowBeyond } from "../shared/fight/hit-table.js";
import { figuresTable, make, one, paragraph } from "../shared/ui/dom.js";
import { morph } from "../shared/ui/morph.js";

/** @type {(kind: string, name: (Node | string)[], cells: HTMLElement[]) => HTMLElement} */
const comparedRow = (kind, name, cells) =>
  make("tr", { class: kind }, make("th", { scope: "row" }, ...name), ...cells);

/** @param {Blow[]} blows */
function sideBySide(blows) {
  const [shown] = blows;
  const columns = blows.map(blowCells);
  /** @param {Hit} hit */
  const misses = (hit) =>
    blows.filter(({ hits }) => hits[shown.hits.indexOf(hit)].net === null).length;
  const beyond = shown.hits.filter((hit) => misses(hit) === blows.length);
  const reached = shown.hits
    .filter((hit) => !beyond.includes(hit))
    .sort((a, b) => misses(a) - misses(b));
  const rows = reached.map((hit, at) => {
    const cells = columns.map(({ hits }) => hits[shown.hits.indexOf(hit)]);
    return comparedRow(
      hit.zone === reached[at - 1]?.zone ? "" : "zone",
      [label(hit.name)],
      cells.map(({ kind, text }) => make("td", { class: kind }, text)),
    );
  });
  const defense = comparedRow(
    "defense",
    ["To defend ", make("small", {}, say("defenses"))],
    blows.map((blow) => make("td", {}, signed(blow.defense))),
  );
  return figuresTable(
    "hits",
    captionOf(shown),
    [["To hit"], ...blows.map(({ rules }) => [rules.label])],
    [...rows, ...rowBeyond(beyond, blows.length + 1), defense],
    columns.flatMap(({ notes }) => notes),
  );
}

/**
 * It shows nothing where the two agree. The table is made only while its fold is open.
 * @param {Blow} blow
 */
export function showComparison(blow) {
  const container = one("#comparison");
  const other = counterpartOf(blow);
  const line = comparisonLine(blow, other);
  if (!line) return container.replaceChildren();
  const fold = make("details", { class: "more-of" }, make("summary", {}, say("side by side")));
  if (one("[open]", container))
    fold.append(make("div", { class: "table" }, ...sideBySide([blow, other])));
  morph(container, [make("div", { class: "comparison" }, paragraph(line), fold)]);
}

/**
 * The theme opens every fold for printing, and a `toggle` event would come too late for that.
 * @param {() => Blow} currentBlow
 */
export function startComparison(currentBlow) {
  const observer = new MutationObserver(() => showComparison(currentBlow()));
  observer.observe(one("#comparison"), { subtree: true, attributeFilter: ["open"] });
}
