// The tables of tonight's fight. It repeats generator/views/tables/encounter.py.

import { say } from "../data.js";
import { groupedBy } from "../grouping.js";
import { label, rollRanges } from "../words/notation.js";
import { contestTable } from "./contests.js";
import {
  attackLines,
  attacksInWords,
  cell,
  defenseWords,
  kindsOf,
  lettersAcross,
  memberDetails,
  runsWithin,
} from "./tonight.js";

const LETTERS_ACROSS = 75;
const MOST_PAIRS = 100;

/**
 * Each pair's lines come under a name. A body too wide for a page goes on in more tables.
 * @param {RuleSet} rules
 * @param {string} caption
 * @param {string} who
 * @param {[name: string, attacker: Member, target: Member][]} pairs The targets share a body.
 * @returns {PaperTable[]}
 */
function blowTables(rules, caption, who, pairs) {
  const { locations } = pairs[0][2].plan;
  const places = locations.map(({ name, rolls }) => cell(label(name), "", rollRanges(rolls)));
  const head = [cell(who), ...places];
  /** @type {Set<string>} */
  const notes = new Set();
  const rows = pairs.flatMap(([name, attacker, target]) => {
    const lines = attackLines(rules, attacker, target);
    for (const note of lines.flatMap((line) => line.notes)) notes.add(note);
    const defense = say("target defends", { how: defenseWords(rules, attacker, target) });
    return [
      { kind: "spanned", cells: [cell(name, "", defense)] },
      ...lines.map(({ attacks, hits }) => ({
        kind: "",
        cells: [cell(attacksInWords(attacks)), ...hits],
      })),
    ];
  });
  return runsWithin(places, ({ text }) => lettersAcross(text), LETTERS_ACROSS).map((block) => {
    /** @param {PaperCell[]} cells */
    const part = (cells) => cells.filter((_, at) => !at || block.includes(head[at]));
    const parts = rows.map(({ kind, cells }) => ({ kind, cells: part(cells) }));
    return { caption, head: part(head), rows: parts, notes: [...notes] };
  });
}

/** @param {Omit<Tonight, "name">} tonight */
export function fightTables({ rules, party, foes }) {
  const [members, enemies] = [kindsOf(party), kindsOf(foes)];
  const hasContests = members.length * enemies.length <= MOST_PAIRS;
  /** @param {Member} foe */
  const tablesOf = (foe) => [
    ...blowTables(
      rules,
      "The party attacks it",
      "Attacker",
      members.map((one) => [one.name, one, foe]),
    ),
    ...groupedBy(members, ({ plan }) => plan).flatMap((alike) =>
      blowTables(
        rules,
        "It attacks the party",
        "Target",
        alike.map((one) => [one.name, foe, one]),
      ),
    ),
    ...(hasContests ? [contestTable(rules, members, foe)] : []),
  ];
  return {
    party: members.map((one) => [one.name, memberDetails(one)]),
    contestKey: hasContests ? say("contest key") : say("no contests", { most: MOST_PAIRS }),
    foes: enemies.map((foe) => ({
      name: foe.name,
      vitals: memberDetails(foe),
      tables: tablesOf(foe),
    })),
  };
}
