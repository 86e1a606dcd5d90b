// Tonight's fight on paper, laid out like templates/print/encounter.typ.

import { data, say } from "../../core/data.js";
import { fightTables } from "../../core/paper/tables.js";
import { figuresKey } from "../../core/paper/tonight.js";
import { make } from "../../shared/ui/dom.js";
import { figure, footnotes, named, rolls, words } from "./parts.js";

const LONGEST_REPEATED = 60;

/**
 * What is repeated on each page must leave room for the figures.
 * @param {string} name
 */
const cut = (name) =>
  [...name].length > LONGEST_REPEATED ? `${[...name].slice(0, LONGEST_REPEATED).join("")}…` : name;

/** @param {string[][]} party */
function partyList(party) {
  const lines = party.map(([name, details]) =>
    make("tr", {}, make("th", { scope: "row" }, ...words(name)), make("td", {}, ...words(details))),
  );
  const heads = ["Name", "Size, reach and defenses"].map((text) =>
    make("th", { scope: "col" }, text),
  );
  const body = [make("thead", {}, make("tr", {}, ...heads)), make("tbody", {}, ...lines)];
  return make("table", { class: "paper-party" }, ...body);
}

/**
 * Three or more parts in a row that are out of reach share one phrase. A part that cannot be
 * grappled does not break the run.
 * @param {PaperCell[]} cells
 */
function withRuns(cells) {
  const isOut = (/** @type {number} */ at) => cells[at]?.kind === "out";
  const inRun = cells.map(
    ({ text }, at) => isOut(at) || (text === "–" && isOut(at - 1) && isOut(at + 1)),
  );
  /** @type {PaperCell[][]} */
  const runs = [];
  for (const [at, cell] of cells.entries()) {
    if (inRun[at] && inRun[at - 1]) runs[runs.length - 1].push(cell);
    else runs.push([cell]);
  }
  return runs.flatMap((run) =>
    run.length > 2
      ? make("td", { class: "is-out", colspan: `${run.length}` }, "out of reach")
      : run.map(figure),
  );
}

/**
 * The caption is in the head, so that a table names its foe on every page that it runs on to.
 * @param {PaperTable} table
 * @param {string} foe
 */
function foeTable({ caption, head, rows, notes }, foe) {
  const across = { colspan: String(head.length) };
  const heads = head.map(({ text, aside }, at) =>
    make("th", { scope: "col" }, ...words(text), at ? make("small", {}, ...rolls(aside)) : ""),
  );
  const title = make(
    "th",
    { ...across, class: "paper-caption" },
    ...named(caption, `(${cut(foe)})`),
  );
  const table = make(
    "table",
    { class: "paper-blows" },
    make("thead", {}, make("tr", {}, title), make("tr", {}, ...heads)),
  );
  const hasNames = rows[0].kind === "spanned";
  for (const [at, { kind, cells }] of rows.entries()) {
    // The two rows of a pair's contests go together.
    if (!hasNames && at % 2 === 0) table.append(make("tbody", { class: "paper-contests" }));
    const [{ text, aside }, ...figures] = cells;
    if (kind === "spanned") {
      const name = make("th", { ...across, scope: "rowgroup" }, ...named(text, aside));
      table.append(make("tbody", {}, make("tr", {}, name)));
    } else {
      const attack = make("th", { scope: "row" }, ...words(text));
      table.lastElementChild?.append(make("tr", {}, attack, ...withRuns(figures)));
    }
  }
  return [table, ...footnotes(notes)];
}

/** @param {Tonight} tonight */
export function printedFight(tonight) {
  const { name, rules } = tonight;
  const { party, contestKey, foes } = fightTables(tonight);
  return [
    make("h1", {}, ...named(name || "Tonight’s fight", `SizeUp · ${rules.label}`)),
    partyList(party),
    make("p", {}, `${figuresKey()} ${data.sizeRules[rules.sizeRule]} ${say("out key")}`),
    make("p", {}, contestKey),
    ...foes.map((foe) =>
      make(
        "section",
        {},
        make("h2", {}, ...named(foe.name, foe.vitals)),
        ...foe.tables.flatMap((table) => foeTable(table, foe.name)),
      ),
    ),
  ];
}
