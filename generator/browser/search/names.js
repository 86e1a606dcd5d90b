// The names in a query that are not the bestiary's, such as "owlbear", "sea lion" and "giant wolf".

import { hasArms } from "../core/rules/effects.js";
import { isUnread, isVerb } from "./terms.js";

const VERB_ENDING = /[^su]s$|..ing$|..ed$/;
const ARTICLES = ["a", "an", "the"];
/** The words after which no fighter is named, as in "in the dark". */
const PREPOSITIONS = ["in", "into", "for", "of", "use", "using", "while", "if", "when"];
/** An orc king is an orc, but a rat king or a spider queen is a creature of its own. */
const RANKS = ["king", "queen", "lord", "mother", "matriarch", "god"];

/** @param {Term | undefined} term */
const isBeast = (term) => Boolean(term?.creature || term?.plan || term?.lacking);

/** @param {Term | undefined} term */
const isFighter = (term) =>
  isBeast(term) || ["person", "pronoun", "horseman"].includes(term?.role ?? "");

/** @param {Term | undefined} term A word that we do not know, and that may be part of a name. */
const isStrange = (term) => term !== undefined && isUnread(term) && !/...ly$|\d/.test(term.text);

/**
 * Whether an unknown word is the query's verb, as in "halfling pokes ogre".
 * @param {Term[]} terms
 * @param {number} at
 */
function readsAsVerb(terms, at) {
  const [before, term, next] = [terms[at - 1], terms[at], terms[at + 1]];
  if (!isStrange(term) || !next || terms.some(isVerb)) return false;
  if (ARTICLES.includes(next.after[0])) return isFighter(before) || !before;
  return before !== undefined && VERB_ENDING.test(term.text);
}

/**
 * Whether a term and the one before it are parts of one name.
 * @param {Term[]} terms
 * @param {number} at
 */
function continuesName(terms, at) {
  const [before, term] = [terms[at - 1], terms[at]];
  if (!before || term.after.length || readsAsVerb(terms, at - 1) || readsAsVerb(terms, at))
    return false;
  if (isStrange(before)) return isStrange(term) || isBeast(term);
  if (!isBeast(before) || terms[at + 1]?.role === "rider") return false;
  if (before.text === "giant") return isStrange(term) || isBeast(term);
  if (before.creature && RANKS.includes(term.text)) return !hasArms(before.creature.plan);
  if (!isBeast(term)) return false;
  // "Wolf spider" is a fight, unless the query has another.
  const isObject = terms.slice(0, at).some(isVerb);
  return isObject || terms.filter(isFighter).length > 2 || Boolean(term.lacking && terms[at + 1]);
}

/**
 * @param {Term[]} parts
 * @returns {Term}
 */
function oneTerm(parts) {
  const [first, last] = [parts[0], parts[parts.length - 1]];
  if (parts.length === 1) return first;
  const words = {
    stems: parts.flatMap(({ stems }) => stems),
    text: parts.map(({ text }) => text).join(" "),
    after: first.after,
  };
  if (!parts.some(isBeast)) return words;
  const noun = RANKS.includes(last.text) ? first : last;
  return { ...words, lacking: true, like: noun.creature ?? noun.like };
}

/**
 * Whether unknown words stand where a fighter would, with no fighter on that side of the verb.
 * @param {Term[]} terms
 * @param {number} at
 */
function standsAsFighter(terms, at) {
  const [before, term] = [terms[at - 1], terms[at]];
  if (!isStrange(term) || readsAsVerb(terms, at)) return false;
  if (term.after.some((word) => PREPOSITIONS.includes(word)) || before?.text === "with")
    return false;
  if (before?.isSize || terms[at + 1]?.isSize || terms[at + 1]?.role === "rider") return true;
  if (before?.role === "riding" && /^(rid|mount|astride)/.test(before.text)) return true;
  const verbs = terms.flatMap((one, i) => (isVerb(one) || readsAsVerb(terms, i) ? [i] : []));
  if (!verbs.length) return term.after.includes("and") && isFighter(before);
  const verb = verbs.find((i) => terms[i].role === "versus") ?? verbs[0];
  const side = at < verb ? terms.slice(0, verb) : terms.slice(verb + 1);
  const isTaken = side.some((one) => isFighter(one) || one.isSize);
  return !isTaken && side.find(isStrange) === term && terms.filter(isBeast).length < 2;
}

/**
 * The terms, with each name that we lack as one term.
 * @param {Term[]} terms
 * @returns {Term[]}
 */
export function withLackingNames(terms) {
  /** @type {Term[][]} */
  const runs = [];
  terms.forEach((term, at) => {
    if (continuesName(terms, at)) runs[runs.length - 1].push(term);
    else runs.push([term]);
  });
  const whole = runs.map(oneTerm);
  return whole.map((term, at) => {
    if (standsAsFighter(whole, at))
      return { ...term, lacking: true, doubtful: whole[at - 1]?.text !== "by" };
    return readsAsVerb(whole, at) ? { ...term, role: "unknown verb" } : term;
  });
}
