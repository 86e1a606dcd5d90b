// The net figures of a drawing. It repeats generator/views/drawing/callouts.py.

import { data } from "../data.js";
import { isAny } from "../rules/effects.js";
import { label, signed } from "../words/notation.js";
import { PAPER, shortened, spread, svgNumber, svgText, textWidth } from "./lettering.js";
import { FLOOR, ownFigure, pointOn } from "./scene.js";

/** @typedef {import("./scene.js").Placed} Placed */
/** @typedef {Map<string, Hit>} PartHits */
/** @typedef {{ name: string, location: string, net: number | null, x: number, y: number, dotted: boolean }} Callout */

export const ROW_HEIGHT = 48;
const [TAG_WIDTH, TAG_HEIGHT] = [40, 21];
const LEADER = 12;
const TOO_SMALL_FOR_DOTS = 40;
const LONGEST_NAME = 76;
const LIMBS = Object.entries({ wing: ["wing", "wings"], tail: ["tail"], arms: data.arms });
const USUAL = ["skull", "brain", "torso"];

/** @type {(hit: Hit, at: string) => number} */
const rankOf = ({ net, name, penalty }, at) =>
  (name === at ? 2000 : 0) + (net === null ? 0 : 1000) + (USUAL.includes(name) ? 500 : 0) + penalty;

/**
 * The location that speaks for each part: the one aimed at, or the usual or largest in reach.
 * @param {Blow} blow
 */
export function hitsByPart({ hits }, at = "") {
  /** @type {PartHits} */
  const found = new Map();
  for (const hit of hits) {
    const limb = LIMBS.find(([, names]) => isAny(hit, names));
    const part = limb?.[0] ?? hit.zone;
    const best = found.get(part);
    if (!best || rankOf(hit, at) > rankOf(best, at)) found.set(part, hit);
  }
  return found;
}

/**
 * A part that has no location of its own goes with its neighbor.
 * @param {string} part
 * @param {PartHits} hits
 */
export function isHollow(part, hits) {
  const hit =
    hits.get(part) ?? hits.get(data.headZones.some((zone) => zone === part) ? "head" : "body");
  return (hit ? [hit] : [...hits.values()]).every(({ net }) => net === null);
}

/** @param {Hit} hit */
const calloutName = ({ name }, room = LONGEST_NAME) => shortened(label(name), room);

/** @param {PartHits} hits */
export const columnWidth = (hits) =>
  LEADER +
  TAG_WIDTH +
  4 +
  Math.max(...[...hits.values()].map((hit) => textWidth(calloutName(hit))));

/**
 * @param {PartHits} hits
 * @param {Placed} placed
 * @param {number} room
 * @returns {Callout[]}
 */
function calloutsOn(hits, placed, room) {
  const { silhouette, unit, across, up } = ownFigure(placed.party);
  const dotted = Math.abs(silhouette.top) * unit * placed.scale > TOO_SMALL_FOR_DOTS;
  return [...hits].map(([part, hit]) => {
    const anchor = silhouette.anchors[part] ?? silhouette.anchors.body;
    const [x, y] = pointOn(placed, across + anchor[0] * unit, up - anchor[1] * unit);
    return { name: calloutName(hit, room), location: hit.name, net: hit.net, x, y, dotted };
  });
}

/**
 * @param {PartHits} hits
 * @param {Placed} placed
 * @param {number} left
 */
export function inAColumn(hits, placed, left) {
  const callouts = calloutsOn(hits, placed, LONGEST_NAME).sort((one, other) => one.y - other.y);
  const sizes = callouts.map(() => TAG_HEIGHT + 3);
  const wanted = callouts.map(({ y }) => y);
  const x = left + LEADER + TAG_WIDTH / 2;
  return spread(wanted, sizes, 1, FLOOR)
    .map((y, at) => {
      const name = svgText("start", x + TAG_WIDTH / 2 + 4, y + 5, callouts[at].name);
      return tagged(callouts[at], x, y, left + LEADER, y, name);
    })
    .join("");
}

/**
 * Just above `low` if the row fits to the right of `clearOf`, and else above `high`.
 * @param {PartHits} hits
 * @param {Placed} placed
 * @param {number} clearOf
 * @param {number} low
 * @param {number} high
 */
export function inARow(hits, placed, clearOf, low, high) {
  const { width, margin } = PAPER;
  const room = Math.min((width - 2 * margin) / hits.size - 4, LONGEST_NAME);
  const callouts = calloutsOn(hits, placed, room).sort((one, other) => one.x - other.x);
  const sizes = callouts.map(({ name }) => Math.max(textWidth(name), TAG_WIDTH) + 4);
  const fits = clearOf + sizes.reduce((sum, size) => sum + size) <= width - margin;
  const wanted = callouts.map(({ x }) => x);
  const y = Math.max((fits ? low : high) - LEADER, ROW_HEIGHT) - 8 - TAG_HEIGHT / 2;
  return spread(wanted, sizes, fits ? clearOf : margin, width - margin)
    .map((x, at) => {
      const name = svgText("part", x, y - 15, callouts[at].name);
      return tagged(callouts[at], x, y, x, y + TAG_HEIGHT / 2, name);
    })
    .join("");
}

/**
 * A tag centered on x and y, with a leader from its edge.
 * @param {Callout} callout
 * @param {number} x
 * @param {number} y
 * @param {number} fromX
 * @param {number} fromY
 * @param {string} name
 */
function tagged(callout, x, y, fromX, fromY, name) {
  const [toX, toY] = [svgNumber(callout.x), svgNumber(callout.y)];
  return [
    `<g class="callout${callout.net === null ? " out" : ""}" `,
    `data-at="${encodeURIComponent(callout.location)}">`,
    `<path class="leader" d="M${svgNumber(fromX)} ${svgNumber(fromY)}L${toX} ${toY}"/>`,
    callout.dotted ? `<circle cx="${toX}" cy="${toY}" r="1.8"/>` : "",
    `<rect x="${svgNumber(x - TAG_WIDTH / 2)}" y="${svgNumber(y - TAG_HEIGHT / 2)}" `,
    `width="${TAG_WIDTH}" height="${TAG_HEIGHT}" rx="6"/>`,
    `${name}${svgText("net", x, y + 5.5, signed(callout.net))}</g>`,
  ].join("");
}
