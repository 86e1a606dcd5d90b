// How the book's answer and a house rule's differ. It repeats generator/views/words/comparison.py.

import { data, say } from "../data.js";
import { inReach, resolve } from "../rules/blow.js";
import { oddsOf, rollModifier } from "../rules/dice.js";
import { listing, lowerLabel, plain, signed } from "./notation.js";

/**
 * The same blow by the book or, if it is by the book, under the default house rule.
 * @param {Blow} blow
 */
export function counterpartOf({ rules, attacker, defender, attack, situation }) {
  const [other] = Object.values(data.ruleSets).filter((one) => one.levelsOnly !== rules.levelsOnly);
  // The book has its own way to count SM.
  const asked = other.levelsOnly ? { ...situation, sizeRule: null } : situation;
  return resolve(other, attacker, defender, attack, asked);
}

/**
 * The book's answer for one location, to go beside ours. It is empty where the two agree.
 * @param {Blow} blow
 * @param {string} location
 */
export function booksFigure(blow, location) {
  if (blow.rules.levelsOnly) return "";
  const book = counterpartOf(blow);
  const at = blow.hits.findIndex(({ name }) => name === location);
  const [ours, hit] = [blow.hits[at], book.hits[at]];
  const sameDefense = hit.net === null || book.defense === blow.defense;
  if (hit.net === ours.net && sameDefense) return "";
  if (hit.net === null) return `${book.rules.label}: ${say("out")}.`;
  const odds = oddsOf(book, hit);
  let words = odds
    ? say("book roll", { skill: plain(odds.skill) })
    : say("book modifier", { modifier: signed(hit.net + rollModifier(book)) });
  if (ours.net === null) words += say("if allowed");
  const defense = signed(book.defense);
  if (!sameDefense) words += say(book.defense ? "book defense" : "book usual defense", { defense });
  return `${book.rules.label}: ${words}.`;
}

/** @type {(shown: Hit, other: Hit, byTheBook: boolean) => string} */
function changeAt(shown, other, byTheBook) {
  if (shown.net === other.net) return "";
  if (other.net === null) return say("out");
  if (shown.net === null) return say("comes in reach") + (byTheBook ? say("if allowed") : "");
  const by = Math.abs(other.net - shown.net);
  return say(other.net > shown.net ? "easier" : "harder", { by });
}

/**
 * A zone is named where all of it changes alike, and otherwise its locations are.
 * @type {(shown: Blow, other: Blow) => string[]}
 */
function changesToHit(shown, other) {
  /** @type {Map<string, string[]>} */
  const parts = new Map();
  for (const zone of data.zones) {
    const here = shown.hits.flatMap((hit, at) =>
      hit.zone === zone
        ? [[lowerLabel(hit.name), changeAt(hit, other.hits[at], other.rules.levelsOnly)]]
        : [],
    );
    const alike = new Set(here.map(([, how]) => how)).size === 1;
    for (const [name, how] of alike ? [[zone, here[0][1]]] : here) {
      if (how) parts.set(how, [...(parts.get(how) ?? []), name]);
    }
  }
  return [...parts].map(([how, names]) => `${listing(names)} ${how}`);
}

/** @type {(shown: Blow, other: Blow) => string[]} */
function changeToDefend(shown, other) {
  if (shown.defense === other.defense || !inReach(other)) return [];
  const phrase = shown.defense ? "other defense" : "only other defense";
  const blanks = { other: signed(other.defense), shown: signed(shown.defense) };
  return [say(other.defense ? phrase : "no other defense", blanks)];
}

/** @type {(shown: Blow, other: Blow) => Prose | null} */
export function comparisonLine(shown, other) {
  const parts = [...changesToHit(shown, other), ...changeToDefend(shown, other)];
  return parts.length ? { lead: `${other.rules.label}:`, text: `${parts.join("; ")}.` } : null;
}
