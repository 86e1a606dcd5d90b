// The fight finder's drawing, and choosing a location in it.

import { label } from "../core/words/notation.js";
import { drawingElement, locationOf } from "../shared/fight/drawing.js";
import { make, one } from "../shared/ui/dom.js";
import { morph } from "../shared/ui/morph.js";
import { levelSlider, startDragging } from "./dragging.js";

/**
 * A picture's parts cannot take the focus, so each label has an unseen radio button.
 * @param {Element} picture
 */
function labelChoices(picture) {
  const buttons = [...picture.querySelectorAll(".callout")].map((callout) => {
    const value = locationOf(callout);
    const button = make("input", { type: "radio", name: "drawn", value });
    button.id = `drawn-${callout.getAttribute("data-at")}`;
    button.setAttribute("aria-label", `Aim at: ${label(value)}`);
    button.toggleAttribute("checked", callout.matches(".chosen"));
    return button;
  });
  const group = {
    class: "label-choices",
    role: "radiogroup",
    "aria-label": "Labels of the drawing",
  };
  return buttons.length ? [make("div", group, ...buttons)] : [];
}

/** @type {typeof sizeupStartDrawing} */
export function startDrawing({ current, change, drag }) {
  const container = one("#drawing");

  function draw() {
    const { fight, blow } = current();
    const picture = drawingElement(fight, blow);
    morph(container, [picture, levelSlider(blow), ...labelChoices(picture)]);
  }

  /** @param {string} location */
  const aim = (location) => change({ ...current().fight, location }, {});

  container.addEventListener("click", ({ target }) => {
    const callout = /** @type {Element} */ (target).closest(".callout");
    if (callout) aim(locationOf(callout));
  });
  container.addEventListener("change", (event) => {
    // The page would take it for one of the form's fields.
    event.stopPropagation();
    aim(/** @type {HTMLInputElement} */ (event.target).value);
  });
  draw();
  startDragging(container, () => current().blow, drag);
  return draw;
}
