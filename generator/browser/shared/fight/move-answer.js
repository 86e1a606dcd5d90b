// One move's answer and its fields. A field's or a button's name and value go to `changedFight`.

import { moveAnswer, moveData, waysDown } from "../../core/moves/index.js";
import { titleOf } from "../../core/rules/fighters.js";
import { capital } from "../../core/words/notation.js";
import { hrefOf } from "../state/site.js";
import { make } from "../ui/dom.js";
import { BRING_DOWN, contestOf, INPUT_KEYS, moveAt } from "./contest.js";
import { SCORE_NAMES, scorePart } from "./move-address.js";

const GUESSED = "A dashed score is a guess. Tap it to change it.";
/** Few fights need these, so they are folded away. */
const RARE = ["grappling", "wrestling_bonus", "lifting_st", "arms", "modifier", "foeModifier"];

/** @param {MoveScore} score A fighter's arms follow from its body. */
export const isGuess = ({ name, typical, value }) => typical && Boolean(value) && name !== "arms";

/** @type {(kind: string, text: string) => HTMLElement[]} */
const line = (kind, text) => (text ? [make("p", { class: kind }, text)] : []);

/** @type {(...lines: HTMLElement[]) => HTMLElement} */
const announced = (...lines) => make("div", { id: "move-words", "aria-live": "polite" }, ...lines);

/**
 * What was not entered shows as a placeholder, so that typing replaces it.
 * @param {string} name
 * @param {unknown} entered
 * @param {unknown} used
 */
function numberField(name, entered, used) {
  const placeholder = String(used ?? "");
  const field = make("input", {
    id: `move-${name}`,
    name,
    type: "number",
    step: "any",
    placeholder,
  });
  field.value = String(entered ?? "");
  return field;
}

/**
 * @param {string} name
 * @param {[words: string, value: string][]} choices
 * @param {unknown} chosen
 */
function listField(name, choices, chosen) {
  const options = choices.map(([words, value]) => new Option(words, value));
  const list = make("select", { id: `move-${name}`, name }, ...options);
  list.value = String(chosen);
  return list;
}

/**
 * @param {Fight} fight
 * @param {keyof MoveData["inputs"]} input
 * @param {unknown} used
 */
function inputField({ inputs }, input, used) {
  const key = INPUT_KEYS[input];
  if (input === "headOn")
    return listField(
      key,
      [
        ["No", ""],
        ["Yes", "1"],
      ],
      used ? "1" : "",
    );
  if (input !== "approach") return numberField(key, inputs[key], used);
  return listField(
    key,
    Object.keys(moveData.approaches).map((way) => [capital(way), way]),
    used,
  );
}

/**
 * @param {Fighter} fighter
 * @param {string} side
 * @param {MoveScore[]} scores
 */
function scoreRow(fighter, side, scores) {
  if (!scores.length) return [];
  // One order for both fighters, so that each score is under its like.
  const inOrder = SCORE_NAMES.flatMap((name) => scores.filter((score) => score.name === name));
  const fields = inOrder.map((score) => {
    const { name, label, value, typical } = score;
    const field = numberField(`${side}-${scorePart(name)}`, typical ? null : value, value ?? "–");
    if (isGuess(score)) field.classList.add("guess");
    return make("label", {}, label, field);
  });
  const name = titleOf(fighter);
  const group = { role: "group", "aria-label": `${name}’s scores` };
  return [make("div", group, make("strong", {}, name), ...fields)];
}

/**
 * @param {Fight} fight
 * @param {Pick<MoveAnswer, "scores" | "foeScores" | "inputs">} answer
 * @param {(name: string) => boolean} isWanted
 */
function fieldRows(fight, { scores, foeScores, inputs }, isWanted) {
  const wanted = (/** @type {MoveScore[]} */ all) => all.filter(({ name }) => isWanted(name));
  const fields = Object.entries(inputs)
    .filter(([name]) => isWanted(name))
    .map(([name, used]) => {
      const input = /** @type {keyof MoveData["inputs"]} */ (name);
      return make("label", {}, moveData.inputs[input].label, inputField(fight, input, used));
    });
  return [
    ...(fields.length ? [make("div", {}, ...fields)] : []),
    ...scoreRow(fight.attacker, "a", wanted(scores)),
    ...scoreRow(fight.defender, "d", wanted(foeScores)),
  ];
}

/**
 * @param {Fight} fight
 * @param {Pick<MoveAnswer, "scores" | "foeScores" | "inputs">} answer
 */
function fieldsOf(fight, answer) {
  const usual = fieldRows(fight, answer, (name) => !RARE.includes(name));
  const rare = fieldRows(fight, answer, (name) => RARE.includes(name));
  const guessed = [...answer.scores, ...answer.foeScores].some(isGuess);
  const open = fight.inputs["a-bonus"] || fight.inputs["d-bonus"] ? "open" : "";
  const summary = make("summary", {}, "Modifiers and other scores");
  const fold = make("details", { id: "move-more", class: "fold", open }, summary, ...rare);
  const rows = [
    ...usual,
    ...line("move-note", guessed ? GUESSED : ""),
    ...(rare.length ? [fold] : []),
  ];
  return rows.length ? [make("div", { id: "move-fields", class: "move-fields" }, ...rows)] : [];
}

/** @param {MoveSide[]} sides */
export const sumsOf = (sides) => sides.map(({ name, sum }) => `${name}: ${sum}.`).join(" ");

/**
 * @param {Fight} fight
 * @param {MoveAnswer} answer
 */
function oneMove(fight, answer) {
  const { title, whyNot, lead, chance, result, toHit, sides, notes, source } = answer;
  const rule = make("a", { href: hrefOf(`rules/contests/#${fight.move}`) }, "The rule");
  const words = answer.possible
    ? [
        ...line("move-lead", lead),
        ...line("move-chance", chance),
        ...line("", result),
        ...line("", toHit),
      ]
    : line("move-chance", whyNot);
  return [
    announced(...line("move-title", title), ...words),
    make("p", { class: "move-note" }, `${source} `, rule),
    ...fieldsOf(fight, answer),
    ...[sumsOf(sides), ...notes].flatMap((note) => line("move-note", note)),
  ];
}

/**
 * @param {Fight} fight
 * @param {Contest} contest
 */
function bringingDown(fight, contest) {
  const { verdict, ways, notes } = waysDown(contest);
  const rows = ways.map(({ move, title, chance, text }) =>
    make(
      "button",
      { type: "button", class: "way", name: "move", value: moveData.moves[move].slug },
      make("span", {}, title),
      make("strong", {}, chance),
      make("small", {}, text),
    ),
  );
  const answers = ways.map(({ move }) => moveAnswer(move, contest));
  /** @param {"scores" | "foeScores"} side */
  const scoresOf = (side) => [
    ...new Map(answers.flatMap((answer) => answer[side]).map((one) => [one.name, one])).values(),
  ];
  const { yards, headOn } = answers.find(({ move }) => move === "slam")?.inputs ?? {};
  const inputs = {
    ...(yards ? { yards, headOn } : {}),
    ...(contest.damage ? { damage: contest.damage } : {}),
  };
  const scores = { scores: scoresOf("scores"), foeScores: scoresOf("foeScores"), inputs };
  const friends = make("label", {}, moveData.inputs.helpers.label, inputField(fight, "helpers", 0));
  return [
    announced(...line("move-title", BRING_DOWN), ...line("move-chance", verdict)),
    make("div", { id: "move-friends", class: "move-fields" }, make("div", {}, friends)),
    make("div", {}, ...rows),
    ...fieldsOf(fight, scores),
    ...notes.flatMap((note) => line("move-note", note)),
  ];
}

/**
 * They go in an element of the class "move".
 * @param {Fight} fight
 * @param {Blow} blow The fight's.
 */
export function moveElements(fight, blow) {
  if (!fight.move) return [];
  const contest = contestOf(fight, blow);
  if (fight.move === "bring-down") return bringingDown(fight, contest);
  return oneMove(fight, moveAnswer(moveAt(fight.move), contest));
}
