// What a copy says of a whole encounter, in no format yet.

import { say } from "../data.js";
import { defenseModifier, holdWords, positionWords } from "../paper/tonight.js";
import { inReach, mainTarget } from "../rules/blow.js";
import { titleOf } from "../rules/fighters.js";
import { fighterCaption } from "./names.js";
import { lowerLabel, signed } from "./notation.js";
import { creditLine, modifiersOf } from "./reports.js";

/** @typedef {import("./snippets.js").Report} Report */

/** @param {Blow} blow One that can hit nothing. */
export function whyNoBlow(blow) {
  const { whyOut } = mainTarget(blow);
  if (whyOut === "pinned") return "can only break free";
  return whyOut === "held" ? "cannot shoot while held" : "nothing in reach";
}

/**
 * @param {Blow[]} blows Their attackers are members of an encounter.
 * @returns {Prose[]} Who holds whom, if anyone does.
 */
function holdsLine(blows) {
  const members = blows.map(({ attacker }) => /** @type {Member} */ (attacker));
  const held = members
    .filter((one) => one.held)
    .map((one) => `${titleOf(one)} is ${holdWords(one)[0]}.`);
  return held.length ? [{ lead: "Holds, counted:", text: [...new Set(held)].join(" ") }] : [];
}

/**
 * @param {Blow[]} blows Their attackers are members of an encounter.
 * @returns {Prose[]} Who is not standing on the floor, if anyone.
 */
function positionsLine(blows) {
  const said = blows.flatMap(({ attacker }) => {
    const parts = positionWords(/** @type {Member} */ (attacker));
    return parts.length ? [`${titleOf(attacker)} is ${parts.join(", ")}.`] : [];
  });
  return said.length ? [{ lead: "Positions, counted:", text: [...new Set(said)].join(" ") }] : [];
}

/** @param {Blow} blow */
export function toDefend(blow) {
  if (blow.defender.pinned) return "no defense";
  if (blow.defense || blow.defender.held) return `${defenseModifier(blow)} to defend`;
  return say("usual defense drawn");
}

/**
 * An encounter's grid is too wide for a forum, so each of its cells becomes a row.
 * @param {RuleSet} rules
 * @param {Blow[][]} exchanges For each member of the party and each foe, its blow and the foe's.
 * @returns {Report}
 */
export function encounterReport(rules, exchanges) {
  /** @param {Blow} blow */
  function brief(blow) {
    if (!inReach(blow)) return whyNoBlow(blow);
    const hit = mainTarget(blow);
    const shot = blow.attack.kind === "shot" ? `shot at ${blow.attack.yards} yd ` : "";
    return `${shot}${signed(hit.net)} ${lowerLabel(hit.name)}, ${toDefend(blow)}`;
  }
  const rows = exchanges.map((blows) => [
    ...blows.map(({ attacker }) => fighterCaption(attacker)),
    ...blows.map(brief),
  ]);
  const text = "the modifier to hit the largest location in reach, then the target’s to defend.";
  return {
    lines: [
      { lead: "Party against foes:", text },
      ...positionsLine(exchanges.flat()),
      ...holdsLine(exchanges.flat()),
      creditLine(rules),
    ],
    tables: [
      { caption: "", rows: [["Party", "Foe", "Party attacks", "Foe attacks"], ...rows], notes: [] },
    ],
    notes: [],
    modifiers: exchanges.flat().map((blow) => modifiersOf(blow, [mainTarget(blow)])),
  };
}

/**
 * The end of a name stays, since a number there tells like fighters apart.
 * @param {string} name
 * @param {number} width
 */
function shortened(name, width) {
  const letters = [...name];
  if (letters.length <= width) return name;
  const end = name.match(/ ×?\d{1,3}$/)?.[0] ?? "";
  return `${letters
    .slice(0, width - 1 - end.length)
    .join("")
    .trimEnd()}…${end}`;
}

/**
 * The same for one chat message: a grid each way, with a column for each of the party.
 * @param {RuleSet} rules
 * @param {Blow[][][]} exchanges By member of the party and then by foe, its blow and the foe's.
 * @returns {Report}
 */
export function encounterDigest(rules, exchanges) {
  /** @param {Blow} blow */
  function brief(blow) {
    if (!inReach(blow)) return signed(null);
    const hit = mainTarget(blow);
    const place = hit.name === "torso" ? "" : ` ${shortened(lowerLabel(hit.name), 8)}`;
    const kind = blow.attack.kind === "strike" ? "" : `${blow.attack.kind} `;
    return `${kind}${signed(hit.net)}${place}/${defenseModifier(blow)}`;
  }
  const heroes = exchanges.map(([[{ attacker }]]) => shortened(titleOf(attacker), 10));
  const tables = ["Party attacks", "Foe attacks"].map((corner, way) => {
    const rows = exchanges[0].map(([{ defender }], at) => [
      shortened(titleOf(defender), 16),
      ...exchanges.map((pairs) => brief(pairs[at][way])),
    ]);
    return { caption: "", rows: [[corner, ...heroes], ...rows], notes: [] };
  });
  const text = "to hit the torso, or the location named / the target’s modifier to defend.";
  const lines = [
    { lead: "Party against foes:", text },
    ...positionsLine(exchanges.flat(2)),
    ...holdsLine(exchanges.flat(2)),
    creditLine(rules),
  ];
  const fighters = exchanges.flat(2).map(({ attacker }) => attacker);
  const guessed = new Set(fighters.filter((one) => one.sizeGuessed).map(titleOf));
  if (guessed.size) lines.push({ lead: "Size guessed:", text: `${[...guessed].join(", ")}.` });
  return { lines, tables, notes: [], modifiers: [] };
}
