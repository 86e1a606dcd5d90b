// A blow in a game master's words. It repeats generator/views/words/blow_text.py.

import { data, say } from "../data.js";
import {
  firstLonger,
  inReach,
  KICK,
  mainTarget,
  resolve,
  withAttack,
  zoneHeights,
} from "../rules/blow.js";
import { rollModifier } from "../rules/dice.js";
import { likelyReach } from "../rules/effects.js";
import { canKick, STANDING } from "../rules/fighters.js";
import { strikesWholeBody } from "../rules/grapples.js";
import { isHeld, mustGetDown } from "../rules/held.js";
import { asCounted, extents, outBy, stanceOf, whyBeyond } from "../rules/position.js";
import { rangePenalty } from "../rules/shots.js";
import { lengthOf } from "../rules/sizes.js";
import { lengthWords } from "./lengths.js";
import { listing, lowerLabel, signed } from "./notation.js";

/**
 * @param {Blow} blow
 * @param {string} attacker
 * @param {string} defender
 * @returns {Prose}
 */
export function describe(blow, attacker, defender) {
  const { name, net, whyOut } = mainTarget(blow);
  if (whyOut === "held" || whyOut === "pinned")
    return { lead: say(`is ${whyOut}`, { attacker }), text: "" };
  if (!inReach(blow))
    return { lead: say("nothing"), text: waysIntoReach(blow, defender).join(" ") };
  const rest =
    blow.attack.kind === "shot"
      ? [say("shot note"), ...alreadyCounted(blow, [])]
      : heightSentences(blow);
  return {
    lead: say("lead", {
      attacker,
      attacks: say(blow.attack.kind),
      net: net ? signed(net) : say("no modifier"),
      location: lowerLabel(name),
    }),
    text: [defends(blow, defender), ...rest].join(" "),
  };
}

/** @param {number} otherModifiers */
export const heldDefenses = (otherModifiers) => ({
  dodge: signed(data.held.defenses.dodge + otherModifiers),
  parry: signed(data.held.defenses.parry + otherModifiers),
});

/** @param {Fighter} defender */
const holdNote = (defender) =>
  isHeld(defender) ? say(defender.pinned ? "pinned note" : "held note", heldDefenses(0)) : "";

/**
 * What the one modifier to Dodge, Parry and Block leaves out, or nothing.
 * @param {Blow} blow
 */
export const defenseNote = ({ attack, defender }) =>
  `${holdNote(defender)} ${attack.kind === "shot" ? say("shot note") : ""}`.trim();

/**
 * @param {Blow} blow
 * @param {string} defender
 */
function defends(blow, defender) {
  if (blow.defender.pinned) return say("defends pinned", { defender });
  if (blow.defender.held) return say("defends held", { defender, ...heldDefenses(blow.defense) });
  const [defense, { posture }] = [signed(blow.defense), blow.defender];
  if (!posture.defense)
    return say(blow.defense ? "defends" : "defends as usual", { defender, defense });
  const height = blow.defense - posture.defense;
  if (!height) return say("defends for posture", { defender, defense, posture: posture.name });
  const parts = [
    say("for", { modifier: signed(height), cause: "height" }),
    say("for", { modifier: signed(posture.defense), cause: posture.name }),
  ];
  const phrase = blow.defense ? "defends in posture" : "defends evenly";
  return say(phrase, { defender, defense, parts: parts.join(", ") });
}

/**
 * The longest reach to suggest: none for a grapple, and only what a body of this size could wield.
 * @param {Blow} blow
 */
const longestAdvised = ({ attack, attacker }) =>
  attack.kind === "grapple" ? 0 : likelyReach(attacker);

/** @param {Blow} blow */
const zonesInReach = (blow) =>
  listing([...zoneHeights(blow)].flatMap(([zone, height]) => (height === null ? [] : [zone])));

/**
 * When nothing is in reach: by how much, and what would change it.
 * @param {Blow} blow
 * @param {string} name The defender's.
 */
function waysIntoReach(blow, name) {
  const { rules, attacker, defender, attack, situation } = blow;
  const { higher } = situation;
  const own = asCounted(rules, attacker);
  const [mine] = extents(own, asCounted(rules, defender), higher);
  const distance = Math.min(
    ...[...zoneHeights(blow).keys()].map((zone) =>
      outBy(
        ...extents(own, asCounted(rules, stanceOf(defender, zone)), higher),
        attacker.reach,
        zone,
      ),
    ),
  );
  const ways = [];
  if (distance > 0) {
    ways.push(
      say("out by", { defender: name, distance: lengthWords(distance), why: whyBeyond(mine) }),
    );
  }
  const longer = firstLonger(blow, longestAdvised(blow), inReach);
  if (longer)
    ways.push(say("reach would", { reach: longer.attacker.reach, zones: zonesInReach(longer) }));
  const risen = resolve(rules, { ...attacker, posture: STANDING }, defender, attack, situation);
  if (inReach(risen)) ways.push(say("standing would", { zones: zonesInReach(risen) }));
  const edge = data.position.overTheEdge * data.unitsPerFoot;
  const onLedge = higher > 0 && !attacker.mount && attacker.posture.medium === "ground";
  if (onLedge && mine.feet && lengthOf(attacker.sm) > edge) {
    ways.push(say("edge would", { distance: lengthWords(edge) }));
  }
  ways.push(say("wait for it"));
  return isHeld(attacker) ? ways : [...ways, say("shot would")];
}

/**
 * What is out of reach, what the figures already count, and what gets around height.
 * @param {Blow} blow
 */
function heightSentences(blow) {
  /** @type {{ height: number | null, ways: string, zones: Zone[] }[]} */
  const groups = [];
  for (const [zone, height] of zoneHeights(blow)) {
    if (height === 0) continue;
    const ways = height === null || height < 0 ? waysAround(blow, zone, height === null) : "";
    const alike = groups.find((group) => group.height === height && group.ways === ways);
    if (alike) alike.zones.push(zone);
    else groups.push({ height, ways, zones: [zone] });
  }
  const [sentences, changes] = /** @type {string[][]} */ ([[], []]);
  for (const { height, ways, zones } of groups) {
    const unless = ways && say(height === null ? "unless" : "unless aside", { ways });
    const blanks = { zones: listing(zones), unless };
    if (height !== null) changes.push(say("changed", { ...blanks, height: signed(height) }));
    else sentences.push(say(zones.length > 1 || zones[0] === "legs" ? "zones" : "zone", blanks));
  }
  sentences.push(...alreadyCounted(blow, changes));
  const part = blow.situation.exposed;
  if (part)
    sentences.push(say(`${blow.hits.some((hit) => hit.exposed) ? "exposed" : "lacks"} ${part}`));
  return groups.length || part ? sentences : [...sentences, say("level")];
}

/**
 * @param {Blow} blow
 * @param {string[]} changes What height does to each part that is in reach.
 */
function alreadyCounted({ size, posture, attacker, hits }, changes) {
  const others = Object.assign({}, ...hits.map((hit) => hit.others));
  const terms = [
    size && say("for", { modifier: signed(size), cause: "size" }),
    posture && say("for", { modifier: signed(posture), cause: attacker.posture.name }),
    ...Object.entries(others).map(([name, term]) =>
      say("for", { modifier: signed(term), cause: say(name === "held" ? "being held" : name) }),
    ),
    changes.length && say("for height", { changes: changes.join(", ") }),
  ].filter(Boolean);
  return terms.length ? [say("counted", { terms: terms.join("; ") })] : [];
}

/**
 * @param {Blow} blow
 * @param {Zone} zone
 * @param {boolean} wasOut
 */
export function waysAround(blow, zone, wasOut) {
  const { attacker, attack } = blow;
  const ways = [];
  const mayKick = attack.kind === "strike" && canKick(attacker) && !attacker.posture.kickRemark;
  if (mayKick && zoneHeights(withAttack(blow, KICK)).get(zone) === 0) ways.push(say("by kick"));
  const longer = firstLonger(blow, longestAdvised(blow), (one) => {
    const height = zoneHeights(one).get(zone) ?? null;
    return height !== null && (wasOut || height >= 0);
  });
  if (longer) ways.push(say("by reach", { reach: longer.attacker.reach }));
  return ways.length ? listing(ways, "or") : "";
}

/**
 * What the figures leave out, or allow that the rulebook does not.
 * @param {Blow} blow
 */
export function remarksOn(blow) {
  const { attack, attacker, defender } = blow;
  const { posture } = attacker;
  if (attacker.pinned) return [];
  const isShot = attack.kind === "shot";
  const said = isShot ? shotRemarks(blow) : [posture.remark];
  if (attacker.held) said.push(say("held remark"));
  said.push(holdNote(defender));
  if (attack.kind === "kick") {
    said.push(posture.kickRemark);
    if (rollModifier(blow) !== attack.modifier)
      said.push(say("kick remark", { penalty: signed(data.rolls.kickPenalty) }));
  }
  if (attack.kind === "grapple") said.push(say("grapple remark"));
  if (blow.rules.levelsOnly && !isShot && attacker.sm !== defender.sm) said.push(say("book reach"));
  if (mustGetDown(blow)) said.push(say("get down"));
  if (inReach(blow) && !isShot && strikesWholeBody(attacker, defender)) {
    said.push(say("whole body", { gap: data.grapples.wholeBodyGap }));
  }
  if (attack.modifier && attack.skill === null) {
    said.push(say("modifier remark", { modifier: signed(attack.modifier) }));
  }
  return said.filter(Boolean);
}

/** @param {Blow} blow */
function shotRemarks({ attack, defender }) {
  const { hugsTheGround, blockingGap, plainSight } = data.shots;
  const said = [say("shot remark")];
  if (defender.posture.lower >= hugsTheGround) said.push(say("low remark"));
  if (attack.between) said.push(say("between remark", { gap: blockingGap }));
  const vision = defender.sm + rangePenalty(attack.yards ?? 1);
  return [...said, say("spotting", { hidden: signed(vision), seen: signed(vision + plainSight) })];
}
