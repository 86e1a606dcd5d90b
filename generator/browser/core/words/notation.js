// Spelling numbers and names, and reading them back.

/** @param {number} number */
export const plain = (number) => String(number).replace("-", "−");

/** @param {number | null} number */
export const signed = (number) =>
  number === null ? "out" : number > 0 ? `+${number}` : plain(number);

/** @param {Span} span */
export const spanWords = ({ first, last }) =>
  first < 0 ? `${signed(first)} to ${signed(last)}` : `${first} to ${last}`;

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} name */
export const label = (name) => capital(name === "snake-man" ? name : name.replaceAll("-", " "));

/** @param {string} name Of a location or a body type, in the middle of a sentence. */
export const lowerLabel = (name) => label(name).toLowerCase();

/** @param {Plan["dice"]} dice */
export const diceWords = ({ number, sides, bonus }) =>
  `${number}d${sides}${bonus ? signed(bonus) : ""}`;

/** @param {number} count A slow phone takes 90 ms to load a locale, which a small count can skip. */
export const withCommas = (count) =>
  Math.abs(count) < 1000 ? String(Number(count.toFixed(3))) : count.toLocaleString("en");

/** @type {(count: number, noun: string, plural?: string) => string} */
export const counted = (count, noun, plural = `${noun}s`) =>
  `${withCommas(count)} ${count === 1 ? noun : plural}`;

/** @param {string} name Without the number that tells like fighters apart. */
export const unnumbered = (name) => name.replace(/ \d{1,3}$/, "");

/** @param {string[]} items */
export const listing = (items, last = "and") =>
  items.length > 1 ? `${items.slice(0, -1).join(", ")} ${last} ${items.at(-1)}` : items.join("");

/**
 * In its lowest terms, as "203/432" or "0".
 * @param {Ratio} ratio
 */
export function fraction({ ways, of }) {
  let [divisor, rest] = [of, Math.abs(ways)];
  while (rest) [divisor, rest] = [rest, divisor % rest];
  return of === divisor ? String(ways / divisor) : `${ways / divisor}/${of / divisor}`;
}

/**
 * A tie goes to the even digit, as in Python.
 * @param {Ratio} ratio
 * @param {number} places
 */
export function decimal({ ways, of }, places) {
  const scaled = (ways * 10 ** places) / of;
  const nearest = scaled % 1 === 0.5 ? 2 * Math.round(scaled / 2) : Math.round(scaled);
  return (nearest / 10 ** places).toFixed(places);
}

/** @param {Ratio} chance */
export const percent = ({ ways, of }, places = 0) =>
  `${decimal({ ways: ways * 100, of }, places)}%`;

/** @param {number[]} rolls */
export function rollRanges(rolls) {
  const starts = rolls.filter((roll) => !rolls.includes(roll - 1));
  const ends = rolls.filter((roll) => !rolls.includes(roll + 1));
  return starts
    .map((start, at) => (start === ends[at] ? start : `${start}–${ends[at]}`))
    .join(", ");
}

/** @param {string} text One line of printable text, as Python's `clean` gives it. */
export const oneLine = (text) =>
  text
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g, "")
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff\s]+/gu, " ")
    .trim()
    .normalize();

/** @param {string} text */
export const fold = (text) =>
  oneLine(text)
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[−–—‐‑‒]/g, "-");

/**
 * @param {string} text
 * @returns {string[]}
 */
export const wordsOf = (text) => fold(text).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

/** @param {string} text */
export const quoted = (text) => `“${text.length > 40 ? `${text.slice(0, 40)}…` : text}”`;

/**
 * @param {string} what
 * @param {string} given The value, as the message should show it.
 * @param {Span} span
 */
export const numberFault = (what, given, span) =>
  `${what} is ${given}. Use a whole number from ${spanWords(span)}.`;

/**
 * The value of "2", "−2", "SM +2", "minus2" or "2.0", if it is within the span.
 * @param {unknown} text
 * @param {Span} span
 */
export function wholeNumber(text, { first, last }) {
  const spelled = fold(String(text)).replace("minus", "-").replace("plus", "+");
  const match = spelled.match(/^(?:sm ?[:=]? ?)?([-+]?) ?(\d+)(?:[.,]0{1,2})?$/);
  const number = match ? Number(match[1] + match[2]) + 0 : Number.NaN;
  return number >= first && number <= last ? number : null;
}
