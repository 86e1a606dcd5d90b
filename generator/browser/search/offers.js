// The addresses that a search query stands for, best first.

import { data } from "../core/data.js";
import { humanoid, sized, sizeWords, titleOf, usualOf } from "../core/rules/fighters.js";
import { lengthWords } from "../core/words/lengths.js";
import { label, lowerLabel, quoted, signed } from "../core/words/notation.js";
import { fightQuery, pairingAddress } from "../shared/fight/address.js";
import { plainFight, swapped } from "../shared/fight/fight.js";
import { allCreatures, creatureAt, isPublished } from "../shared/state/creatures.js";
import { fightersIn, HUMAN, nameOf } from "./fighters.js";
import { fightOf } from "./fights.js";
import { withLackingNames } from "./names.js";
import { fightNote, notUsed, unusedIn } from "./notes.js";
import { withNumbersRead } from "./numbers.js";
import { creaturesBeginning, isFiller, isUnread, isVerb, termsOf } from "./terms.js";
import { topicsFor } from "./topics.js";

/** @typedef {import("./fighters.js").Member} Member */
/** @typedef {import("./fighters.js").Answers} Answers */

const MOST_OFFERS = 6;
const MOST_TOPICS = 3;
const NEXT_QUESTION = /\?|\b(?:and )?what (?:if|about|happens (?:if|when))\b/i;
const OBJECT_PRONOUN = /\b(?:him|her|them|it|me|us)\b/i;

/** @param {Fighter} fighter */
function fighterWords(fighter) {
  if (fighter.mount) return `${titleOf(fighter)} on ${titleOf(fighter.mount)}`;
  const usual = fighter.posture === usualOf(fighter).posture;
  return usual ? titleOf(fighter) : `${titleOf(fighter)} (${fighter.posture.name})`;
}

/**
 * Two bare sizes and nothing else have a page of their own.
 * @param {Fight} fight
 * @returns {Offer[]}
 */
function fightOffers(fight) {
  const { attacker, defender, kind, location, higher, rules, move, inputs } = fight;
  const yards = inputs.shoot ?? inputs.yards ?? inputs.fall;
  const { skill, modifier } = attacker.scores;
  const { defend, defense } = defender.scores;
  const title = [
    `${fighterWords(attacker)} vs ${fighterWords(defender)}`,
    move ? lowerLabel(move) : kind !== "strike" && kind,
    yards && `${yards} yd`,
    location && lowerLabel(location),
    higher && `from ${lengthWords(Math.abs(higher))} ${higher > 0 ? "above" : "below"}`,
    attacker.reach !== usualOf(attacker).reach && `reach ${attacker.reach}`,
    skill !== null && `skill ${skill}`,
    modifier && `at ${signed(modifier)}`,
    defense !== null && `${defend ?? "defense"} ${defense}`,
    rules && data.ruleSets[rules].label.toLowerCase(),
  ]
    .filter(Boolean)
    .join(", ");
  const finder = { address: fightQuery(fight), title, about: "In the fight finder", fight: true };
  const bare = plainFight(sized(attacker.sm, humanoid), sized(defender.sm, defender.plan), "");
  const page = finder.address === fightQuery(bare) && pairingAddress(attacker, defender);
  const plan = defender.plan === humanoid ? "" : `#${defender.plan.name}`;
  return page ? [{ address: page + plan, title, about: "Pairing" }, finder] : [finder];
}

/** @param {Fighter} creature */
function creatureOffer(creature) {
  const [{ slug, name: title }, about] = [creature, sizeWords(creature)];
  return isPublished(creature)
    ? { address: `creatures/${slug}/`, title, about }
    : { address: `my-table/#${slug}`, title, about: `${about}, on My table` };
}

/**
 * The page of a creature or a body type that is named alone, and its fights with a human.
 * @param {Term[]} terms
 * @param {Fighter} fighter
 * @returns {Offer[]}
 */
function loneOffers(terms, fighter) {
  const isSize = !fighter.slug && terms.some(({ number }) => number !== undefined);
  const fight = plainFight(isSize ? sized(0, humanoid) : HUMAN, fighter, "");
  const fights = [...fightOffers(fight), fightOffers(swapped(fight))[0]];
  if (isSize) return fights;
  if (isPublished(fighter)) return [creatureOffer(fighter), ...fights];
  if (fighter.slug) return [...fights, creatureOffer(fighter)];
  const { name } = fighter.plan;
  return [
    { address: `body-plans/${name}/`, title: label(name), about: "Body type" },
    ...allCreatures()
      .filter(({ plan }) => plan === fighter.plan)
      .map(creatureOffer),
  ];
}

/**
 * A location's penalty, on the first body type that has it, and a fight for it.
 * @param {string} name
 * @returns {Offer[]}
 */
function locationOffers(name) {
  /** @param {Plan} plan */
  const on = (plan) => plan.locations.find((location) => location.name === name);
  const plan = [humanoid, ...data.bodies].find((one) => !one.custom && on(one));
  if (!plan) return [];
  const table = {
    address: `body-plans/${plan.name}/`,
    title: `${label(name)}: ${signed(on(plan)?.penalty ?? 0)} to hit, before size and height`,
    about: `Hit locations: ${lowerLabel(plan.name)}`,
  };
  const foe = creatureAt("ogre");
  if (plan !== humanoid || !foe) return [table];
  return [table, ...fightOffers({ ...plainFight(HUMAN, foe, ""), location: name })];
}

/**
 * What the query's fighters or, with none, its location lead to.
 * @param {Term[]} terms
 * @param {Member[]} members
 * @param {Term[]} details
 * @returns {Offer[]}
 */
function subjectOffers(terms, members, details) {
  const named = members.filter(({ role }) => role !== "pronoun");
  if (!named.length) {
    const [location] = terms.flatMap(({ locations }) => locations ?? []);
    return location ? locationOffers(location) : [];
  }
  const [{ fighter, level }] = named;
  const acts = terms.some(
    (term) => isVerb(term) || term.locations || term.posture || term.score || term.length,
  );
  // "Ogre reach" and "ogre hit locations" ask about the ogre.
  const stems = terms.flatMap((term) => term.stems);
  const asksAbout = stems.includes("location") || (stems.includes("reach") && terms.length === 2);
  const isLacking = terms.some((term) => term.lacking);
  const isPlain = !fighter.mount && !level && !isLacking && (!acts || asksAbout);
  if (named.length === 1 && isPlain) {
    const note = notUsed([...unusedIn(terms, members), ...details]);
    return loneOffers(terms, fighter).map((offer, at) => (at ? offer : { ...offer, note }));
  }
  const fight = fightOf(members, terms);
  const note = fightNote(fight, members, terms, details);
  const reversed = fightOffers(swapped({ ...fight, kind: "strike", move: "" }))[0];
  return [...fightOffers(fight).map((offer) => ({ ...offer, note })), reversed];
}

/**
 * A question in place of the fight, and then the same fight with a creature of a like name.
 * @param {string} query
 * @param {Term[]} terms
 * @param {Term[]} lacking
 * @returns {Offer[]}
 */
function askingOffers(query, terms, lacking) {
  const asks = lacking.map((term) => {
    const at = terms.indexOf(term);
    const size = [terms[at - 1], terms[at + 1]].find((one) => one?.isSize);
    const body = [terms[at + 1], terms[at + 2]].find((one) => size && one?.plan)?.plan;
    return {
      name: nameOf(term),
      sm: size?.number,
      body: (body ?? term.like?.plan ?? humanoid).name,
    };
  });
  const names = lacking.map(({ text }) => quoted(text)).join(" or ");
  const about = "Give its size and body, and you get the answer.";
  const question = { address: "", title: `We have no creature called ${names}`, about, asks };
  const [{ like }] = lacking;
  if (!like || lacking.length > 1) return [question];
  const [instead] = offersFor(query, { [asks[0].name]: like });
  return [question, { ...instead, about: `With our ${like.name.toLowerCase()} in its place` }];
}

/**
 * Whether the query is more about a topic than about the fighters or the location in it.
 * @param {ReturnType<typeof topicsFor>[number]} topic
 * @param {Term[]} terms
 * @param {Member[]} members
 */
function leads({ phrases, coverage }, terms, members) {
  const named = members.filter(({ role }) => !role).length;
  const people = members.filter(({ role }) => role === "person").length;
  const unread = terms.filter(isUnread).map(({ stems }) => stems[0]);
  const explainsMore = phrases.flat().some((stem) => unread.includes(stem));
  if (members.length > 1 && terms.some(({ role }) => role === "versus")) return false;
  if (named && explainsMore && !terms.some(isVerb)) return true;
  if (named > 1) return false;
  if (named) return explainsMore ? coverage >= 0.5 : coverage === 1 && unread.length > 0;
  if (people > 1) return explainsMore;
  // "Skull" and "skull hit location" ask for its penalty. "Head kick" has an answer of its own.
  const besides = terms.filter(({ role }) => !["strike", "trait", "pronoun"].includes(role ?? ""));
  if (besides.length === 1 && besides[0].locations) {
    const [part] = besides[0].stems;
    return phrases.some((phrase) => phrase.length > 1 && phrase.includes(part));
  }
  return phrases.length > 0 || unread.length > 0;
}

/**
 * A lone word may be a creature, or a word in the text of a page.
 * @param {string} query
 * @param {Answers} answers
 * @param {Term} word
 * @returns {Offer[]}
 */
function loneWordOffers(query, answers, word) {
  const terms = [{ ...word, lacking: true }];
  if (nameOf(word) in answers) return subjectOffers(terms, fightersIn(terms, answers), []);
  return askingOffers(query, terms, terms).map((offer) => ({ ...offer, doubtful: true }));
}

/**
 * The terms that a topic says nothing about.
 * @param {ReturnType<typeof topicsFor>[number]} topic
 * @param {Term[]} terms
 */
function outside({ phrases, title }, terms) {
  const has = [...phrases.flat(), ...title];
  return terms.filter(({ role, stems }) => !role && !stems.some((stem) => has.includes(stem)));
}

/**
 * Sets aside the words that no fight can use, such as "with a spear".
 * @param {Term[]} terms
 */
function withoutDetails(terms) {
  const rest = terms.filter(
    ({ role, text }, at) =>
      role !== "detail" && !(text === "with" && terms[at + 1]?.role === "detail"),
  );
  return { rest, details: terms.filter(({ role }) => role === "detail") };
}

/**
 * @param {string} query
 * @param {Answers} answers
 * @returns {Offer[]}
 */
function questionOffers(query, answers) {
  const typed = termsOf(query);
  const { rest, details } = withoutDetails(typed);
  const terms = withNumbersRead(withLackingNames(rest));
  const members = fightersIn(terms, answers);
  const stems = typed
    .filter(({ role }) => role !== "pronoun")
    .flatMap((term) => term.stems)
    .filter((stem) => !isFiller(stem));
  const topics = topicsFor(stems).slice(0, MOST_TOPICS);
  const lacking = terms.filter(
    (term, at) => term.lacking && members.some(({ first, last }) => first <= at && at <= last),
  );
  const isAnswered = lacking.every((term) => nameOf(term) in answers);
  const asked = isAnswered ? [] : askingOffers(query, terms, lacking);
  // "Tail sweep" names no creature, but "grapple an owlbear" does, whatever topic it has.
  const first = topics.find((topic) => {
    const explained = [...topic.phrases.flat(), ...topic.title];
    const isName = lacking.some(({ stems, doubtful, like }) => {
      const open = stems.filter((stem) => !explained.includes(stem)).length;
      if (doubtful) return members.length > 1 && open === stems.length;
      return like ? open === stems.length : open > 0;
    });
    if (isName) return members.length > 1 && leads(topic, terms, members);
    return (
      !(lacking.length && isAnswered) &&
      leads(topic, rest, fightersIn(rest.filter((term) => !term.lacking)))
    );
  });
  const completed = creaturesBeginning(query).map(creatureOffer);
  // "Spider" alone may be the start of a search for the giant spider's page.
  const isLookUp = terms.length === 1 && completed.length > 0;
  const offers = [
    ...(first ? [{ ...first.offer, note: notUsed(outside(first, typed)) }] : []),
    ...(isLookUp && asked.length ? completed : []),
    ...(isAnswered ? subjectOffers(terms, members, details) : []),
    ...(first && lacking.every(({ doubtful }) => doubtful) ? [] : asked),
    ...completed,
    ...topics.map(({ offer }) => offer),
  ];
  if (!offers.length && terms.length === 1 && isUnread(terms[0]))
    return loneWordOffers(query, answers, terms[0]);
  return offers;
}

/** @param {string} question The words for each fighter that it names, if it has a verb. */
function fightersNamedIn(question) {
  const terms = withLackingNames(termsOf(question));
  if (!terms.some(isVerb)) return [];
  return fightersIn(terms)
    .filter(({ role }) => role !== "pronoun")
    .map(({ first, last }) => terms.slice(first, last + 1).map(({ text }) => text));
}

/**
 * "Can a dwarf hit an ogre, and what if the ogre slams him?" is two fights, and "him" is the dwarf.
 * @param {string} query
 */
function questionsIn(query) {
  const [first, second] = query.split(NEXT_QUESTION).filter((part) => /\p{L}/u.test(part));
  if (!second) return [query];
  const [pair, [actor, target]] = [first, second].map(fightersNamedIn);
  if (pair.length < 2 || !actor) return [query];
  if (target) return [first, second];
  const other = pair.find(([name]) => name !== actor[0]) ?? actor;
  return [first, `${second.replace(OBJECT_PRONOUN, "")} vs ${other.join(" ")}`];
}

/**
 * @param {string} query
 * @param {Answers} answers
 * @returns {Offer[]} The best for each question come first.
 */
export function offersFor(query, answers = {}) {
  const lists = questionsIn(query).map((question) => questionOffers(question, answers));
  const offers = [...lists.flatMap((list) => list.slice(0, 1)), ...lists.flat()];
  return offers
    .filter(({ address }, at) => offers.findIndex((one) => one.address === address) === at)
    .slice(0, MOST_OFFERS);
}
