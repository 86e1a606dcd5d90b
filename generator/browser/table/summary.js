// One creature in words: its figures, where they came from, and what was corrected.

import { STANDING, sizeWords } from "../core/rules/fighters.js";
import { defenseScores, scoreWords } from "../core/rules/repertoire.js";
import { sizeOf } from "../core/rules/sizes.js";
import { listing, lowerLabel, signed, withCommas } from "../core/words/notation.js";
import { attackWords } from "../shared/fight/repertoire.js";
import { isHandMade } from "../shared/saved/adding-creatures.js";
import { fighterOf } from "../shared/saved/corrections.js";
import { make } from "../shared/ui/dom.js";

const SHOWN_ATTACKS = 4;

/** @param {number} sm */
const heightWords = (sm) => sizeOf(sm)?.words ?? "";

/** @param {Fighter} fighter */
function bodyWords(fighter) {
  const { height, head, reach, legless, posture } = fighter;
  return [
    sizeWords(fighter),
    `stands ${heightWords(height)}`,
    head !== null && `head at ${heightWords(head)}`,
    `reach\u00a0${reach}`,
    legless && "no legs",
    posture !== STANDING && posture.name,
  ];
}

/** @param {Fighter} fighter */
function repertoireWords(fighter) {
  const { attacks = [] } = fighter;
  return [
    ...attacks.slice(0, SHOWN_ATTACKS).map(attackWords),
    attacks.length > SHOWN_ATTACKS && `${attacks.length - SHOWN_ATTACKS} more`,
    ...defenseScores(fighter).map((score) => scoreWords(score).replace(" ", "\u00a0")),
  ];
}

/** @param {Fighter} fighter */
function statWords({ stats, ranged = [] }) {
  const { st, dx, ht, hp, move, weight } = stats ?? {};
  const scores = Object.entries({ ST: st, DX: dx, HT: ht, HP: hp, Move: move });
  const shots = ranged
    .slice(0, SHOWN_ATTACKS)
    .map(({ name, skill }) => `${name} ${skill ?? ""}`.trim());
  if (ranged.length > SHOWN_ATTACKS) shots.push(`${ranged.length - SHOWN_ATTACKS} more`);
  return [
    ...scores.map(([name, score]) => typeof score === "number" && `${name}\u00a0${score}`),
    typeof weight === "number" &&
      `${weight < 1000 ? weight : withCommas(Math.round(weight))}\u00a0lb`,
    shots.length > 0 && `ranged: ${shots.join(", ")}`,
  ];
}

/** @param {OwnCreature} entry */
function correctionWords(entry) {
  const { read, corrections } = entry;
  const fields = Object.entries({
    name: `name (read as ${read.name})`,
    sm:
      corrections.sm !== read.sm &&
      `SM (${read.size_guessed ? "guessed" : "read"} as ${signed(read.sm)})`,
    plan: `body type (read as ${lowerLabel(read.plan)})`,
    height_sm: "standing height",
    head_sm: "head",
    reach: `reach (read as ${read.reach})`,
    legless: "legs",
    posture: "posture",
    attacks: "attacks",
    defenses: "defenses",
    scores: "scores",
    ranged: "ranged attacks",
  }).flatMap(([key, words]) => (words && key in corrections ? [words] : []));
  return [
    corrections.sm === read.sm && "You confirmed its SM.",
    fields.length > 0 && !isHandMade(entry) && `Corrected: ${listing(fields)}.`,
  ];
}

/** @type {(kind: string, parts: (string | false)[], between?: string) => HTMLElement[]} */
function line(kind, parts, between = " · ") {
  const text = parts.filter(Boolean).join(between);
  return text ? [make("p", { class: kind }, text)] : [];
}

/** @param {OwnCreature} entry */
export function summaryOf(entry) {
  const [fighter, { read, corrections }] = [fighterOf(entry), entry];
  // Once a guess is settled, the note that calls it one is no longer true.
  const isSettled = read.size_guessed && corrections.sm !== undefined;
  const notes = read.notes.filter((note) => !isSettled || !String(note).startsWith("SM:"));
  const { source } = read;
  if (typeof fighter === "string")
    return line("trouble", [`${fighter} Read its file again, or remove it.`]);
  return [
    ...line("body", bodyWords(fighter)),
    ...line("scores", repertoireWords(fighter)),
    ...line("stats", statWords(fighter)),
    ...line("origin", [isHandMade(entry) ? `${source}.` : `From: ${source}.`, ...notes], " "),
    ...line("corrected", correctionWords(entry), " "),
  ];
}
