// Asks for the size and body of a creature that we lack, and then offers its fight.

import { data } from "../core/data.js";
import { humanoid, planNamed, sized } from "../core/rules/fighters.js";
import { label } from "../core/words/notation.js";
import { make } from "../shared/ui/dom.js";
import { sizeOptions } from "../shared/ui/size-options.js";
import { offersFor } from "./offers.js";

/** @param {NonNullable<Offer["asks"]>[number]} ask */
function fieldsFor({ name, sm, body }) {
  const sizes = sizeOptions(data.ranges.sm);
  // The blank stands beside a human's size, so that the list opens at the common sizes.
  sizes.splice(-data.ranges.sm.first, 0, new Option("Choose…", ""));
  const size = make("select", {}, ...sizes);
  size.value = String(sm ?? "");
  const bodies = data.bodies.filter(({ custom }) => !custom);
  const plan = make("select", {}, ...bodies.map((one) => new Option(label(one.name), one.name)));
  plan.value = body;
  const row = make(
    "div",
    { role: "group", "aria-label": name },
    make("label", {}, `${name}: height or length`, size),
    make("label", {}, "Body", plan),
  );
  return { name, size, plan, row };
}

/**
 * @param {Offer} offer
 * @param {string} query
 * @param {(offer: Offer) => HTMLElement} linkTo
 */
export function sizeForm({ title, about, asks = [], doubtful }, query, linkTo) {
  const fields = asks.map(fieldsFor);
  const answer = make("div");
  const item = make(
    "li",
    { class: doubtful ? "asks doubtful" : "asks" },
    make("p", {}, title, make("small", {}, about)),
    ...fields.map(({ row }) => row),
    answer,
  );
  function update() {
    answer.replaceChildren();
    if (fields.some(({ size }) => !size.value)) return;
    const answers = fields.map(({ name, size, plan }) => [
      name,
      sized(Number(size.value), planNamed(plan.value) ?? humanoid),
    ]);
    const fight = offersFor(query, Object.fromEntries(answers)).find((one) => one.fight);
    if (fight) answer.append(linkTo({ ...fight, about: "Open this fight" }));
  }
  item.addEventListener("change", update);
  item.addEventListener("keydown", (event) => {
    // The theme would close the search at Tab, and send any other key to its box.
    if (event.key !== "Escape") event.stopPropagation();
    if (event.key !== "Enter" || !answer.firstChild) return;
    event.preventDefault();
    answer.querySelector("a")?.click();
  });
  update();
  return item;
}
