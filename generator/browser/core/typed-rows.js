// What is typed in mid-game, and so must not wait for Python: creatures' names, and rows of a
// name, an SM, a body type and a reach, with no header.

import { creatureRecord, fighterFrom } from "./creature-record.js";
import { data } from "./data.js";
import { fold, quoted, wholeNumber, withCommas } from "./words/notation.js";

export const BY_NAME = "Taken from the bestiary, by its name.";
const SEPARATORS = ["\t", ";", ",", "|"];
const ANY_NUMBER = { first: -Infinity, last: Infinity };
/** This many characters are enough to tell what kind of text it is. */
const SAMPLE = 20_000;
const MARKUP = /^\s*(<|\{|\[\s*\{|\[system\])/i;
const HEADING = /(^|[\t;,|])[ "*]{0,9}(name|sm|size)\b[^\t;,|\d\n]{0,40}($|[\t;,|])/im;
const SCORES = /\b(ST|DX|IQ|HT|HP|FP|DR|Will|Per|Dodge|Parry|Move|Speed)\b/gi;

/**
 * Whether it looks like a sheet, a stat block or a list with a header.
 * @param {string} text
 */
export function needsPython(text) {
  const start = text.slice(0, SAMPLE);
  const scores = new Set(start.toLowerCase().match(SCORES));
  return MARKUP.test(start) || HEADING.test(start) || scores.size > 1;
}

/**
 * A cell in quotes may hold the separator, and "" stands for a quote.
 * @type {(line: string, separator: string) => string[]}
 */
function cellsOf(line, separator) {
  const cell = new RegExp(
    `[${separator}](?: *"((?:[^"]|""){0,500})" *(?=[${separator}]|$)|([^${separator}]*))`,
    "g",
  );
  const cells = [...(separator + line).matchAll(cell)].map(([, inQuotes, bare]) =>
    (bare ?? inQuotes.replaceAll('""', '"')).trim(),
  );
  while (cells.at(-1) === "") cells.pop();
  return cells;
}

/** @typedef {(name: string) => Fighter | string | undefined} CreatureNamed It or its fault. */

/** @type {(cells: string[], source: string, named: CreatureNamed) => CreatureRecord | string} */
function recordOf(cells, source, named) {
  const [name, sm, plan, reach] = cells;
  if (cells.length > 4)
    return 'It has more than 4 cells. Add a header row, or put quotes around a value such as "C,1".';
  if (cells.length === 1) {
    const known =
      named(name) ?? `${quoted(name)} is not in the bestiary. Add its SM, as in “Pip, -2”.`;
    return typeof known === "string" ? known : creatureRecord(known, source, [BY_NAME]);
  }
  const fighter = fighterFrom({ name, sm, plan, reach });
  const notes = plan ? [] : ["Body type: the list gives none, so humanoid."];
  return typeof fighter === "string" ? fighter : creatureRecord(fighter, source, notes);
}

/**
 * @param {string} text
 * @param {string} source
 * @param {CreatureNamed} named
 * @returns {Reading | undefined} Nothing, if it is several lines and none is a row.
 */
export function readTypedRows(text, source, named) {
  const lines = text
    .slice(0, SAMPLE)
    .trim()
    .split(/\r\n?|\n/);
  /** @type {(separator: string) => boolean} */
  const givesAnSm = (separator) =>
    lines.some((line) => wholeNumber(cellsOf(line, separator)[1], ANY_NUMBER) !== null);
  const sized = SEPARATORS.find(givesAnSm);
  if (!sized && lines.length > 1 && !lines.some((line) => named(line))) return undefined;
  const separator = sized ?? SEPARATORS.find((one) => lines[0].includes(one)) ?? "\t";

  const rows = text
    .split(/\r\n?|\n/)
    .map((line, at) => ({ line, place: `Row ${at + 1}` }))
    .filter(({ line }) => !/^([-=:+|,;"\s]*|```\w*)$/.test(line));
  if (rows.length > data.mostCreatures || text.length > data.largestFile) {
    const message = `It is too long. Paste up to ${withCommas(data.mostCreatures)} rows at a time.`;
    return { creatures: [], problems: [{ source, message }], remarks: [] };
  }
  const creatures = [];
  const problems = [];
  const remarks = [];
  for (const { line, place } of rows) {
    // A creature's own name may hold the separator.
    const isName = !sized && named(line);
    const cells = isName ? [line.trim()] : cellsOf(line, separator);
    if (/^((grand |sub)?totals?|sum):?$/.test(fold(cells[0] ?? "")) && !cells[2]) {
      remarks.push(`${source}: ${place} is taken for a total. Give it a body type if it is not.`);
      continue;
    }
    const record = recordOf(cells, source, named);
    if (typeof record === "string") problems.push({ source, message: `${place}: ${record}` });
    else creatures.push(record);
  }
  return { creatures, problems, remarks };
}
