// A card for each player against tonight's foes. What one card has no room for goes on another.

import { data, say } from "../data.js";
import { groupedBy } from "../grouping.js";
import { reachWithSize } from "../rules/effects.js";
import { canKick, smWords, titleOf } from "../rules/fighters.js";
import { kindOf } from "../rules/repertoire.js";
import { capital, label } from "../words/notation.js";
import {
  attackLines,
  attacksInWords,
  defenseWords,
  everyAttack,
  kindsOf,
  lettersAcross,
  memberDetails,
  placeWords,
  runsWithin,
} from "./tonight.js";

// Widths are in letters.
const CARD = 100;
const ROLLS = 12;
const COLUMN = 7;
const LONGEST_NAME = 10;
const WIDEST_FOE = 64;

/** @param {AttackLine} line The first word of each of its attacks. */
function shortNames({ attacks }) {
  const words = attacks.map(({ kind, name }) => (name || say(`${kind} named`)).split(" ")[0]);
  return [...new Set(words.map((word) => capital([...word].slice(0, LONGEST_NAME).join(""))))];
}

/**
 * A column's short heading, as "Spear 15" or "Reach 1, 2". The card lists the attacks in full.
 * @param {AttackLine} line
 * @param {AttackLine[]} lines All those against its foe.
 */
export function columnHeading(line, lines) {
  const { kind, skill } = line.attacks[0];
  const reaches = [...new Set(line.attacks.map(({ reach }) => Number(reach)))];
  const reach = say("reach", { reach: reaches.sort((one, other) => one - other).join(", ") });
  if (kind === "strike" && skill === null) return capital(reach);
  const [name, ...others] = shortNames(line);
  const hasNamesake = lines.some((one) => one !== line && shortNames(one)[0] === name);
  const words = [name, others.length ? "etc." : "", skill ?? ""].filter(Boolean).join(" ");
  return hasNamesake && kind !== "grapple" ? `${words}, ${reach}` : words;
}

/** @param {AttackLine} line */
const lineWidth = (line) => Math.max(COLUMN, lettersAcross(columnHeading(line, [])) + 1);

/** @param {CardFoe} foe */
const foeWidth = ({ name, details, lines }) =>
  Math.max(
    lines.reduce((sum, line) => sum + lineWidth(line), 0),
    lettersAcross(`${name} ${details}`) + 2,
  );

/**
 * A player who lists no kick makes one on DX (B231), so the card gives it as a sheet would.
 * @param {Member} player
 * @returns {Member}
 */
function withKick(player) {
  const { attacks = [], stats, sm, mount } = player;
  if (!canKick(player) || mount || attacks.some((one) => kindOf(one) === "kick")) return player;
  const skill = stats?.dx ? stats.dx + data.rolls.kickPenalty : null;
  const kick = { name: "Kick", reach: reachWithSize(sm, 1), skill, special: false };
  return { ...player, attacks: [...attacks, kick] };
}

/**
 * Only what the players can see of a foe. The rest goes before the foes are grouped, or the groups
 * would show whose scores differ.
 * @type {(foe: Member, withDefenses: boolean) => Member}
 */
const asSeen = ({ attacks, stats, estimated, defenses, ...foe }, withDefenses) => ({
  ...foe,
  constricts: false,
  mount: foe.mount && { ...foe.mount, stats: undefined },
  defenses: withDefenses ? defenses : undefined,
});

/** @param {Plan} plan */
const sideWidth = ({ locations }) =>
  ROLLS + Math.max(10, ...locations.map(({ name }) => lettersAcross(label(name))));

/**
 * @param {RuleSet} rules
 * @param {Member} player
 * @param {Member} foe
 * @returns {CardFoe[]}
 */
function facing(rules, player, foe) {
  const details = [smWords(foe), ...placeWords(foe)].join(", ");
  return runsWithin(attackLines(rules, player, foe), lineWidth, WIDEST_FOE).map((lines) => ({
    name: foe.name,
    details,
    plan: foe.plan,
    lines,
    defense: defenseWords(rules, player, foe),
    yourDefense: defenseWords(rules, foe, player),
  }));
}

/**
 * @param {Omit<Tonight, "name">} tonight
 * @param {boolean} withDefenses Whether the players may see the foes' Dodge, Parry and Block.
 * @returns {PlayerCard[]}
 */
export function playerCards({ rules, party, foes }, withDefenses) {
  const shown = foes.map((foe) => asSeen(foe, withDefenses));
  const byPlan = groupedBy(kindsOf(shown), ({ plan }) => plan);
  return party.map(withKick).flatMap((player) => {
    const blocks = byPlan.flatMap((alike) =>
      runsWithin(
        alike.flatMap((foe) => facing(rules, player, foe)),
        foeWidth,
        CARD - sideWidth(alike[0].plan),
      ),
    );
    /** @param {CardFoe[]} block */
    const width = (block) =>
      block.reduce((sum, foe) => sum + foeWidth(foe), sideWidth(block[0].plan));
    return runsWithin(blocks, width, CARD).map((onCard, at, cards) => ({
      name: titleOf(player),
      details: memberDetails(player),
      attacks: attacksInWords(everyAttack(player)),
      number: cards.length > 1 ? `card ${at + 1} of ${cards.length}` : "",
      blocks: onCard,
    }));
  });
}
