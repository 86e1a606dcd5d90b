// One blow. It repeats generator/rules/blow.py and grapples.py.

import { data } from "../data.js";
import { isAny, reachWithSize } from "./effects.js";
import { STANDING } from "./fighters.js";
import { isHeld } from "./held.js";
import { extents, positionOf, stanceOf, unhindered, whyBeyond } from "./position.js";
import { shotTerms } from "./shots.js";
import { liftOf } from "./sizes.js";

/** @type {Attack} */
export const STRIKE = { kind: "strike", reach: null, skill: null, modifier: 0 };
/** @type {Attack} */
export const KICK = { ...STRIKE, kind: "kick" };
/** @type {Situation} */
export const PLAIN = { sizeRule: null, higher: 0, exposed: null, defenseScore: null };

/**
 * @param {SizeRule} rule
 * @param {number} attackerSm
 * @param {number} defenderSm
 * @param {boolean} grapple
 */
function sizeTerm(rule, attackerSm, defenderSm, grapple) {
  const larger = defenderSm - attackerSm;
  const relative = Math.min(larger, data.sizeBonusCap);
  const term = { relative, uncapped: larger, target: defenderSm, none: 0 }[rule];
  if (!grapple || larger >= 0) return term;
  const bonus = -larger * data.grapples.perSm;
  if (rule === "relative") return Math.min(bonus, data.sizeBonusCap);
  return rule === "uncapped" ? bonus : term + bonus;
}

/** @param {Fighter} fighter */
const seated = (fighter) => (fighter.mount ? { ...fighter, posture: STANDING } : fighter);

/** @typedef {{ body: Position, head: Position }} Positions */

/** @type {(positions: Positions, zone: Zone) => Position} */
const placeOf = ({ body, head }, zone) => (data.headZones.includes(zone) ? head : body);

/**
 * @param {BodyLocation} location
 * @param {Positions} positions
 */
function heightAt({ zone, floor }, positions) {
  const { heights, barred, beyond } = placeOf(positions, zone);
  if (!floor || !barred.includes(zone) || beyond.includes(zone)) return heights[zone];
  return Math.max(heights[zone] ?? data.floorModifier, data.floorModifier);
}

/**
 * If the fighters overlap in height, keep one zone in reach, so that the attacker can hit something.
 * @param {BodyLocation[]} locations
 * @param {Positions} positions
 */
function zoneKeptInReach(locations, positions) {
  if (locations.some((location) => heightAt(location, positions) !== null)) return undefined;
  const { body, head } = positions;
  const near = body.overlaps ? ["body", "legs"] : [];
  if (body.overlaps || head.overlaps) near.push("neck", "head");
  return near.find((zone) => locations.some((location) => location.zone === zone));
}

/**
 * @param {Plan} plan
 * @param {boolean} grapple
 */
function locationsOf({ locations }, grapple) {
  if (!grapple) return locations;
  const graspable = locations.filter((one) => !isAny(one, data.grapples.ungraspable));
  return graspable.length ? graspable : locations;
}

/** @type {(location: BodyLocation, part: Situation["exposed"]) => boolean} */
function isExposed(location, part) {
  if (part === "arms") return isAny(location, data.arms);
  if (part === "belly") return location.zone === "body";
  return part === "head" && data.headZones.includes(location.zone);
}

/**
 * Whether a horizontal foe's body is out of reach, though the attacker could touch its belly.
 * @param {Blow} blow
 */
export function lowBelly({ rules, attacker, defender, situation, hits }) {
  const tooHigh = hits.some(({ zone, whyOut }) => zone === "body" && whyOut === "too high");
  if (!tooHigh || !defender.plan.drop || rules.levelsOnly) return false;
  const [mine, theirs] = extents(attacker, defender, situation.higher);
  const { ways, of } = data.position.zoneTops.legs;
  const belly = theirs.feet + (theirs.present * ways) / of;
  return belly <= mine.feet + mine.present + liftOf(attacker.reach);
}

/**
 * The blow's attacker has the reach that was used.
 * @param {RuleSet} rules
 * @param {Fighter} striker
 * @param {Fighter} target
 * @returns {Blow}
 */
export function resolve(rules, striker, target, attack = STRIKE, situation = PLAIN) {
  const isShot = attack.kind === "shot";
  const blow = (isShot ? shot : melee)(rules, seated(striker), seated(target), attack, situation);
  if (!striker.pinned && !(striker.held && isShot)) return blow;
  const whyOut = striker.pinned ? "pinned" : "held";
  return { ...blow, hits: blow.hits.map((hit) => ({ ...hit, height: null, net: null, whyOut })) };
}

/** @typedef {(rules: RuleSet, attacker: Fighter, defender: Fighter, attack: Attack, situation: Situation) => Blow} Resolver */

/** @type {Resolver} */
function shot(rules, attacker, defender, attack, situation) {
  const [size, posture, defense] = [defender.sm, 0, defender.posture.defense];
  const hits = defender.plan.locations.map((location) => {
    const { name, zone, rolls, penalty } = location;
    const terms = Object.entries(shotTerms(attack, defender, location)).filter(([, term]) => term);
    const net = terms.reduce((sum, [, term]) => sum + term, penalty + size);
    const fixed = { base: penalty, height: 0, posture, whyOut: null, exposed: false };
    return {
      name,
      zone,
      rolls,
      penalty,
      size,
      net,
      others: Object.fromEntries(terms),
      ...fixed,
    };
  });
  const sizeRule = "target";
  return { rules, attacker, defender, attack, situation, sizeRule, size, posture, defense, hits };
}

/** @type {Resolver} */
function melee(rules, striker, defender, attack, situation) {
  const [kick, grapple] = [attack.kind === "kick", attack.kind === "grapple"];
  const close = reachWithSize(striker.sm, 0);
  const wanted = attack.reach ?? (grapple ? close : striker.reach);
  const reach = isHeld(striker) ? Math.min(wanted, close) : wanted;
  const attacker = { ...striker, reach };
  const { higher } = situation;
  /** @param {number} yards */
  function positionsAt(yards) {
    const body = positionOf(rules, attacker, defender, higher, yards, kick);
    if (defender.head === null) return { body, head: body };
    return {
      body,
      head: positionOf(rules, attacker, stanceOf(defender, "head"), higher, yards, kick),
    };
  }
  const positions = positionsAt(reach);
  const locations = locationsOf(defender.plan, grapple);
  const mayMiss = higher || attacker.mount || defender.mount || defender.plan.custom;
  const keptInReach = mayMiss ? zoneKeptInReach(locations, positionsAt(1)) : undefined;
  const pastLimits = whyBeyond(extents(attacker, defender, higher)[0]);
  const sizeRule = situation.sizeRule ?? rules.sizeRule;
  const size = sizeTerm(sizeRule, attacker.sm, defender.sm, grapple);
  const posture = attacker.posture.attack;
  const held = isHeld(attacker) ? data.held.attack : 0;
  /** @type {Hit["others"]} */
  const others = held ? { held } : {};
  /** @type {Hit[]} */
  const hits = locations.map((location) => {
    const { name, zone, rolls, penalty } = location;
    const exposed = isExposed(location, situation.exposed);
    const usual = heightAt(location, positions);
    const height = exposed || zone === keptInReach ? unhindered(usual) : usual;
    const base = grapple ? Math.floor(penalty / 2) : penalty;
    const net = height === null ? null : base + height + size + posture + held;
    const place = placeOf(positions, zone);
    const whyOut = height !== null ? null : place.beyond.includes(zone) ? pastLimits : place.whyOut;
    return {
      name,
      zone,
      rolls,
      penalty,
      base,
      height,
      size,
      posture,
      net,
      whyOut,
      exposed,
      others,
    };
  });
  const defense = positions.body.defense + defender.posture.defense;
  return { rules, attacker, defender, attack, situation, sizeRule, size, posture, defense, hits };
}

/**
 * What adds up to a hit's net, by name. Out of reach, there is no sum.
 * @param {Hit} hit
 * @returns {Record<string, number>}
 */
export const termsOf = ({ base, height, size, posture, others }) =>
  height === null
    ? {}
    : { location: base, height, size, ...(posture ? { posture } : {}), ...others };

/** @param {Blow} blow */
export const inReach = ({ hits }) => hits.some(({ net }) => net !== null);

/**
 * Both stand, on one level and on their own feet.
 * @param {Blow} blow
 */
export const onOneFloor = ({ attacker, defender, situation }) =>
  !situation.higher && [attacker, defender].every((one) => one.posture === STANDING && !one.mount);

/**
 * @param {Blow} blow
 * @param {Attack} attack
 */
export const withAttack = ({ rules, attacker, defender, situation }, attack) =>
  resolve(rules, attacker, defender, attack, situation);

/**
 * The modifier of each zone that the defender has. Exposed arms are left out of their zone.
 * @param {Blow} blow
 */
export function zoneHeights({ hits }) {
  /** @type {Map<Zone, number | null>} */
  const found = new Map();
  for (const zone of data.zones) {
    const here = hits.filter((hit) => hit.zone === zone);
    const usual = here.every((hit) => hit.exposed) ? here : here.filter((hit) => !hit.exposed);
    if (here.length) found.set(zone, usual.find((hit) => hit.net !== null)?.height ?? null);
  }
  return found;
}

/**
 * The largest location in reach. With none, the largest.
 * @param {Blow} blow
 */
export function mainTarget(blow) {
  const targets = inReach(blow) ? blow.hits.filter((hit) => hit.net !== null) : blow.hits;
  return targets.reduce((best, hit) => (hit.penalty > best.penalty ? hit : best));
}

/**
 * The hit that the roll is for: the one chosen, while it is in reach.
 * @param {Blow} blow
 * @param {string} [location]
 */
export const chosenHit = (blow, location) =>
  blow.hits.find(({ name, net }) => name === location && net !== null) ?? mainTarget(blow);

/**
 * The blow at the least longer reach that passes a test.
 * @param {Blow} blow
 * @param {number} longest
 * @param {(longer: Blow) => boolean} passes
 */
export function firstLonger(blow, longest, passes) {
  for (let reach = blow.attacker.reach + 1; reach <= longest; reach++) {
    const longer = withAttack(blow, { ...blow.attack, reach });
    if (passes(longer)) return longer;
  }
  return undefined;
}
