// Knocking a fighter down, sending it aloft, mounting it and raising it.

import { data } from "../../core/data.js";
import { humanoid, planNamed, STANDING, sized } from "../../core/rules/fighters.js";
import { fieldsOf } from "../../shared/saved/members.js";
import { creatureAt } from "../../shared/state/creatures.js";

const FIRST_FEET = { ledge: 3, altitude: 15 };

/**
 * A first guess, which a list beside the button corrects.
 * @param {Fighter} rider
 * @returns {Fighter}
 */
function likelyMount({ sm }) {
  const mounts = [...(sm < 0 ? ["pony"] : []), "horse", "elephant"].map(creatureAt);
  const larger = sized(Math.min(sm + 1, data.ranges.sm.last), planNamed("quadruped") ?? humanoid);
  return mounts.find((mount) => mount && mount.sm > sm) ?? larger;
}

/** @param {RosterFighter} member */
export const stanceFlags = ({ posture, usualPosture, mount, level }) => ({
  posture: posture !== usualPosture && posture.lower > 0,
  flight: posture.medium === "air" && !mount,
  mount: mount !== null,
  level: level !== 0,
});

/**
 * Flying is offered to winged creatures, flyers and any that is not the bestiary's, since a record
 * does not say that it can fly. Riding is offered to those with hands.
 * Whatever is on can be turned off.
 * @param {RosterFighter} member
 * @returns {StancePart[]}
 */
export function stanceParts(member) {
  const { flight, mount } = stanceFlags(member);
  /** @param {string} part */
  const has = (part) => member.plan.locations.some(({ name }) => name === part);
  /** @type {[StancePart, boolean][]} */
  const offers = [
    ["posture", true],
    ["flight", flight || !member.slug || has("wing") || member.usualPosture.medium === "air"],
    ["mount", mount || has("hand") || member.plan.custom],
    ["level", true],
  ];
  return offers.flatMap(([part, offered]) => (offered ? [part] : []));
}

/**
 * What one tap makes of a part of a member's stance.
 * @param {RosterFighter} member
 * @param {StancePart} part
 * @returns {Stance}
 */
export function toggled(member, part) {
  const flags = stanceFlags(member);
  const isOn = flags[part];
  if (part === "flight") {
    const landed = member.usualPosture.medium === "air" ? STANDING.name : undefined;
    return isOn ? { posture: landed, level: undefined } : { posture: "flying" };
  }
  if (isOn) return { [part]: undefined };
  if (part === "posture") return knockedDown(member);
  if (part === "mount") return { mount: fieldsOf(likelyMount(member)) };
  return { level: FIRST_FEET[flags.flight ? "altitude" : "ledge"] * data.unitsPerFoot };
}

/** @type {(member: RosterFighter) => Stance} A flyer comes down to the ground. */
export const knockedDown = (member) =>
  stanceFlags(member).flight ? { posture: "lying", level: undefined } : { posture: "lying" };

/**
 * A rider who goes down or takes off is unhorsed, and one who mounts has got up.
 * @param {WholeEncounter} encounter Changed in place.
 * @param {string} id
 * @param {Stance} change
 */
export function takeStance({ stances }, id, change) {
  const stance = { ...stances[id], ...change };
  if (change.posture) stance.mount = undefined;
  if (change.mount) stance.posture = undefined;
  if (Object.values(stance).some(Boolean)) stances[id] = JSON.parse(JSON.stringify(stance));
  else delete stances[id];
}
