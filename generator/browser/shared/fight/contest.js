// A fight, as the moves' rules take it.

import { moveData, suggestedMoves } from "../../core/moves/index.js";

export const BRING_DOWN = "How do we bring it down?";

/** Each input's key in an address, which is also the name of its field. */
export const INPUT_KEYS = /** @type {const} */ ({
  yards: "yards",
  headOn: "head-on",
  helpers: "helpers",
  foeHelpers: "d-helpers",
  helperSt: "helper-st",
  damage: "damage",
  fall: "fall",
  weight: "weight",
  ceiling: "ceiling",
  approach: "approach",
  modifier: "a-bonus",
  foeModifier: "d-bonus",
});

/** @param {string} slug As in an address. */
export const moveAt = (slug) => slug.replaceAll("-", "_");

/**
 * Whether a move has this word under `finder` in generator/data/contests.yml.
 * @type {(slug: string, word: "aimed" | "armed" | "with_a_hold") => boolean}
 */
export const moveIs = (slug, word) => moveData.finder[slug]?.includes(word) ?? false;

/**
 * @param {Fight} fight
 * @param {Blow} blow The fight's.
 * @returns {Contest}
 */
export function contestOf({ attacker, defender, higher, sizeRule, inputs }, blow) {
  const { rules, attack, situation } = blow;
  const strikes = attack.skill !== null && ["strike", "kick"].includes(attack.kind);
  const dodges = (situation.defenseKind ?? "dodge") === "dodge";
  return {
    ...Object.fromEntries(Object.entries(INPUT_KEYS).map(([name, key]) => [name, inputs[key]])),
    headOn: Boolean(inputs["head-on"]),
    rules,
    attacker,
    defender,
    higher,
    sizeRule,
    attack: strikes ? { ...attack, reach: blow.attacker.reach } : null,
    dodge: dodges ? situation.defenseScore : null,
  };
}

/** @param {string} slug */
export const moveTitle = (slug) =>
  slug === "bring-down" ? BRING_DOWN : moveData.moves[moveAt(slug)].title;

/**
 * The moves that these two can make.
 * @param {Fight} fight
 * @param {Blow} blow
 * @returns {{ move: string, title: string }[]}
 */
export function offeredMoves(fight, blow) {
  const names = suggestedMoves(contestOf({ ...fight, inputs: {} }, blow));
  const slugs = ["bring-down", ...names.map((name) => moveData.moves[name].slug)];
  return slugs.map((move) => ({ move, title: moveTitle(move) }));
}
