// One move's answer, ready to show. It repeats generator/views/words/moves/answers.py.

import { capital, listing, plain, signed } from "../words/notation.js";
import { boutOf } from "./contest.js";
import { sum } from "./damage.js";
import { moveData } from "./data.js";
import { acting, outcome } from "./outcomes.js";
import { blanksFor, fill, phrased, rollWords } from "./wording.js";

/** @type {(name: string, terms: Terms) => MoveSide} */
function sideWords(name, terms) {
  const parts = terms.map(
    ([term, value], at) =>
      `${moveData.phrases[`term ${term}`] ?? term} ${at ? signed(value) : plain(value)}`,
  );
  return { name: capital(name), score: sum(terms.map((term) => term[1])), sum: parts.join(", ") };
}

/**
 * A finding that starts with "foe:" is said of the defender, with its figures.
 * @type {(part: string, findings: string[], blanks: Blanks) => string[]}
 */
function lines(part, findings, blanks) {
  /** @type {Blanks} */
  const swapped = { ...blanks, a: blanks.d };
  for (const name of Object.keys(blanks))
    if (name.startsWith("foe_")) swapped[name.replace("foe_", "")] = blanks[name];
  return findings.flatMap((finding) => {
    const name = finding.replace("foe:", "");
    const sentence = moveData.findings[name][part];
    return sentence ? [fill(sentence, name === finding ? blanks : swapped)] : [];
  });
}

/** @type {(sides: ContestSide[], reads: ScoreName[][], names: string[]) => string[]} */
function guesses(sides, reads, names) {
  const kinds = sides.map(({ typical, fighter }, at) => {
    // Its arms follow from its body, so they are no guess to warn of.
    if (reads[at].some((name) => name !== "arms" && typical.includes(name))) return "typical";
    return reads[at].length && fighter.estimated ? "estimated" : "";
  });
  return ["typical", "estimated"]
    .filter((kind) => kinds.includes(/** @type {"typical"} */ (kind)))
    .map((kind) => phrased(kind, { names: listing(names.filter((_, at) => kinds[at] === kind)) }));
}

/** @type {(side: ContestSide, names: ScoreName[]) => MoveScore[]} */
const scoresRead = ({ scores, typical }, names) =>
  names.map((name) => ({
    name,
    label: moveData.scoreLabels[name],
    value: scores[name],
    typical: typical.includes(name),
  }));

/** @type {(move: MoveName, contest: Contest) => MoveAnswer} */
export function moveAnswer(move, contest) {
  const { title, source, reads, inputs } = moveData.moves[move];
  const asked = boutOf(contest);
  const { findings, figures, possible, roll, terms } = outcome(move, asked);
  const bout = acting(move, asked);
  const blanks = blanksFor(bout, figures);
  const text = (/** @type {string} */ part) => lines(part, findings, blanks).join(" ");
  const answered = Object.keys(figures).length > 0;
  const caveats = answered
    ? guesses([bout.attacker, bout.defender], reads, [blanks.a, blanks.d])
    : [];
  if (answered && bout !== asked) caveats.push(phrased("mount acts", blanks));
  /** @param {MoveInput} name */
  const used = (name) => (name === "yards" || name === "fall" ? figures.yards : null) ?? bout[name];
  return {
    move,
    title,
    possible,
    whyNot: text("why_not"),
    lead: text("lead"),
    chance: text("chance"),
    result: text("result"),
    toHit: rollWords(roll, blanks),
    sides: terms.map((one, at) => sideWords(at ? blanks.d_bare : blanks.a_bare, one)),
    notes: [...lines("note", findings, blanks), ...caveats],
    source,
    // Scores are typed for a rider, and change nothing that its mount does.
    scores: bout === asked ? scoresRead(bout.attacker, reads[0]) : [],
    foeScores: scoresRead(bout.defender, reads[1]),
    inputs: Object.fromEntries(inputs.map((name) => [name, used(name)])),
  };
}
