// Asking whether a guessed SM is right. Each answer is a control named "size", whose value is an SM.

import { data } from "../../core/data.js";
import { sizeOf } from "../../core/rules/sizes.js";
import { signed, wholeNumber } from "../../core/words/notation.js";
import { make } from "../ui/dom.js";
import { sizeOptions } from "../ui/size-options.js";

/** These steps from the guess get a button each. The other sizes are in a list. */
const STEPS = [-4, -3, -2, -1, 1, 2, 3, 4, 5];

/** @param {number} sm */
const isAllowed = (sm) => sm >= data.ranges.sm.first && sm <= data.ranges.sm.last;

/** @type {(sm: number, attributes: Record<string, string>, ...words: (Node | string)[]) => HTMLElement} */
const answer = (sm, attributes, ...words) =>
  make("button", { type: "button", name: "size", value: String(sm), ...attributes }, ...words);

/** @param {number} sm */
export const confirmButton = (sm) => answer(sm, {}, `Confirm SM ${signed(sm)}`);

/**
 * A question that ends by suggesting an SM can be answered with yes or no.
 * @type {(question: string, sm: number) => HTMLElement[]}
 */
function firstAnswers(question, sm) {
  const suggested = wholeNumber(question.match(/Is it (SM \S+)\?$/)?.[1], data.ranges.sm);
  if (suggested === null) return [answer(sm, {}, `Keep SM ${signed(sm)}`)];
  return [
    answer(suggested, { class: "primary" }, `Yes, SM ${signed(suggested)}`),
    answer(sm, {}, `No, keep SM ${signed(sm)}`),
  ];
}

/** @param {Fighter} fighter One that has a `sizeQuestion`. */
export function sizeQuestionBox({ name, sm, sizeQuestion = "" }) {
  const buttons = STEPS.map((step) => sm + step)
    .filter(isAllowed)
    .map((other) => answer(other, {}, `${signed(other)} `, make("small", {}, sizeOf(other).words)));
  const others = make("select", { name: "size", "aria-label": "Another SM" });
  others.append(make("option", { hidden: "hidden" }, "…"), ...sizeOptions(data.ranges.sm));
  return make(
    "div",
    { class: "size-question", role: "group", "aria-label": `The size of ${name}` },
    make(
      "p",
      {},
      make("strong", {}, "How big is it?"),
      ` ${sizeQuestion.replaceAll("SM ", "SM\u00a0")}`,
    ),
    make("p", {}, ...firstAnswers(sizeQuestion, sm), "or\u00a0choose:"),
    make("div", { class: "sizes" }, ...buttons, others),
  );
}
