// Sizes to choose from, each with its height or length.

import { data } from "../../core/data.js";
import { signed } from "../../core/words/notation.js";

/** @param {{ first: number, last: number }} range Of SMs. */
export const sizeOptions = ({ first, last }) =>
  data.sizes
    .filter(({ sm }) => sm >= first && sm <= last)
    .map(({ sm, words }) => new Option(`${words} (SM ${signed(sm)})`, String(sm)));
