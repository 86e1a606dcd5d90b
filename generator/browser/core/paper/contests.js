// The contests between a foe and each of the party: generator/views/tables/encounter_contests.py.

import { say } from "../data.js";
import { boutOf } from "../moves/contest.js";
import { moveData } from "../moves/data.js";
import { acting, outcome, suggestedMoves } from "../moves/outcomes.js";
import { damageWords } from "../moves/wording.js";
import { postureNamed } from "../rules/fighters.js";
import { plain } from "../words/notation.js";
import { cell, NO_FIGURE } from "./tonight.js";

const MOVES = Object.keys(moveData.columns);

/** @type {(figure: number | Damage, side: ContestSide, scores: ScoreName[]) => string} */
function marked(figure, { typical }, scores) {
  const mark = scores.some((name) => typical.includes(name)) ? "*" : "";
  return (typeof figure === "object" ? damageWords(figure) : plain(figure)) + mark;
}

/** @type {(move: MoveName, contest: Contest) => string} */
function figuresOf(move, contest) {
  const [bout, [mine, theirs]] = [boutOf(contest), moveData.columns[move]];
  const found = outcome(move, bout).figures;
  return say(`${move} cell`, {
    own: marked(found.score ?? found.dice, acting(move, bout).attacker, mine),
    other: marked(found.foe_score ?? found.foe_dice ?? found.per_yard, bout.defender, theirs),
    yards: found.yards ?? "",
  });
}

/** @type {(rules: RuleSet, name: string, attacker: Member, defender: Member) => PaperRow} */
function rowOf(rules, name, attacker, defender) {
  const contest = { rules, attacker, defender, higher: attacker.level - defender.level };
  // Whoever breaks free is the defender of its contest.
  const turned = { rules, attacker: defender, defender: attacker, higher: 0 - contest.higher };
  const suggested = suggestedMoves(contest);
  const cells = Object.fromEntries(
    MOVES.map((move) => [
      move,
      suggested.includes(move) ? cell(figuresOf(move, contest)) : NO_FIGURE,
    ]),
  );
  const canBeHeld = suggestedMoves(turned).includes("break_free");
  cells.break_free = canBeHeld ? cell(figuresOf("break_free", turned)) : NO_FIGURE;
  if (outcome("trample", boutOf(contest)).findings.includes("trample once down")) {
    const posture = /** @type {Posture} */ (postureNamed("lying"));
    const fallen = { ...contest, defender: { ...defender, posture, mount: null } };
    if (suggestedMoves(fallen).includes("trample"))
      cells.trample = cell(say("if lying", { dice: figuresOf("trample", fallen) }));
  }
  return { kind: "", cells: [cell(name), ...Object.values(cells)] };
}

/** @type {(rules: RuleSet, party: Member[], foe: Member) => PaperTable} */
export const contestTable = (rules, party, foe) => ({
  caption: "Contests",
  head: [
    cell("Who tries"),
    ...MOVES.map((move) => cell(moveData.moves[move].title, "", say(`${move} column`))),
  ],
  rows: party.flatMap((one) => [
    rowOf(rules, say("against it", { name: one.name }), one, foe),
    rowOf(rules, say("it against", { name: one.name }), foe, one),
  ]),
  notes: [],
});
