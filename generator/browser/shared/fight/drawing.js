// The picture of a blow, as an element.

import { drawingOf } from "../../core/drawing/drawing.js";
import { scenery } from "../../core/drawing/staging.js";
import { mainTarget } from "../../core/rules/blow.js";
import { make } from "../ui/dom.js";

/** @param {Element} label */
export const locationOf = (label) => decodeURIComponent(label.getAttribute("data-at") ?? "");

/**
 * @param {Fight} fight
 * @param {Blow} blow
 */
export function drawingElement(fight, blow) {
  const staging = {
    move: fight.move in scenery().moves ? fight.move : "",
    on: fight.on && fight.on in scenery().levels ? fight.on : "",
    at: fight.location,
    rider: fight.atMount ? fight.defender : null,
  };
  const { description, width, height, layers } = drawingOf(blow, staging);
  const holder = make("div");
  const size = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
  // The core has escaped every name. A group for each layer lets `morph` skip the unchanged ones.
  const groups = layers.map((layer) => `<g>${layer}</g>`).join("");
  holder.innerHTML = `<svg class="drawing" role="img" ${size}>${groups}</svg>`;
  holder.children[0].setAttribute("aria-label", description);
  const aimedAt = fight.location || mainTarget(blow).name;
  for (const label of holder.querySelectorAll(".callout"))
    label.classList.toggle("chosen", locationOf(label) === aimedAt);
  return holder.children[0];
}
