// What a visitor types into a creature's fields, on My table or in an encounter.

import { fighterNameFault, longestReach } from "../../core/creature-record.js";
import { data } from "../../core/data.js";
import { numberFault, oneLine, quoted, wholeNumber } from "../../core/words/notation.js";

/**
 * A skill or a defense may be left empty.
 * @param {FieldKind} kind
 * @param {string} text
 * @returns {{ value: string | number | null } | string} Or what is wrong with it.
 */
export function typedValue(kind, text) {
  if (kind === "name") {
    const name = oneLine(text);
    return fighterNameFault(name) || { value: name };
  }
  if (kind !== "reach" && !text.trim()) return { value: null };
  const number = kind === "reach" ? longestReach(text) : wholeNumber(text, data.ranges[kind]);
  if (number !== null) return { value: number };
  return numberFault(`The ${kind}`, text.trim() ? quoted(text) : "missing", data.ranges[kind]);
}
