// The visitor's own rule sets. They, and any in the page's address, join `ruleSets`.

import { codeOf, houseRulesFrom, LIMITS, ruleSetOf } from "../../core/rules/house-rules.js";
import { oneLine } from "../../core/words/notation.js";
import { setAddress } from "../state/history.js";
import { queryOf } from "../state/query.js";
import { adoptLinkedRules, ruleSets, rulesKeys } from "../state/rule-sets.js";
import { store } from "./store.js";

/** Namesakes, which an import may bring, get numbers. */
export function ownRules() {
  /** @type {KeptRules[]} */
  const all = [];
  for (const { uids, ...house } of store.read().rules)
    all.push({ ...house, name: freeName(house.name, all) });
  return all;
}

/** After an edit, an address copied from the browser must still bring the figures on show. */
function refreshAddress() {
  const { house } = rulesKeys(new URLSearchParams(location.search).get("rules") ?? "");
  if (!house) return;
  const written = queryOf({ house }).slice(1);
  const query = location.search.replace(/([?&])house=[^&]*/, (_, mark) => mark + written);
  if (query !== location.search) setAddress("replaceState", query + location.hash);
}

/** One that was deleted stays on as shared, since this page may be showing it. */
function join() {
  for (const { name, own } of Object.values(ruleSets)) {
    if (own) ruleSets[name] = ruleSetOf(name, own.house, true);
  }
  for (const { id, ...house } of ownRules()) ruleSets[id] = ruleSetOf(id, house);
  refreshAddress();
}

/**
 * @param {(all: KeptRules[]) => KeptRules[]} change
 * @returns {() => void} Takes it back.
 */
export const changeRules = (change) => store.change(({ rules }) => ({ rules: change(rules) }));

/** @type {(name: string, others: HouseRules[]) => string} */
function freeName(name, others) {
  let free = name;
  for (let count = 2; others.some((one) => one.name === free); count += 1) {
    const ending = ` ${count}`;
    free = oneLine([...name].slice(0, LIMITS.longestName - ending.length).join("") + ending);
  }
  return free;
}

/**
 * Keeps it beside the others, under an id and a name that none of them has.
 * @param {HouseRules} house
 */
export function addRules({ name, base, sm_in_melee, rows }) {
  const id = `own-${Math.random().toString(36).slice(2, 7)}`;
  changeRules((all) => [...all, { id, name: freeName(name, all), base, sm_in_melee, rows }]);
  return id;
}

/** @param {HouseRules} house The id of the kept copy of it, whose name may have a number. */
const copyOf = (house) =>
  ownRules().find(
    (one, at, all) =>
      codeOf(one) === codeOf(house) ||
      codeOf(one) === codeOf({ ...house, name: freeName(house.name, all.slice(0, at)) }),
  )?.id;

/** @param {HouseRules} house Kept once, however often it is asked for. */
export const saveRules = (house) => copyOf(house) ?? addRules(house);

/**
 * A link that the author made before an edit must show them what it shows everyone else. So it
 * takes another id, and opens as shared. Back and reloading still follow the author's edits.
 */
function keepEarlierLinkApart() {
  const [arrival] = performance.getEntriesByType("navigation");
  if (/** @type {PerformanceNavigationTiming} */ (arrival)?.type !== "navigate") return;
  const query = new URLSearchParams(location.search);
  const own = ownRules().find(({ id }) => id === query.get("rules")?.toLowerCase());
  const linked = houseRulesFrom(query.get("house") ?? "");
  // A new name, or one that a forum has lower-cased, changes no figure.
  if (!own || !linked || codeOf({ ...linked, name: own.name }) === codeOf(own)) return;
  const id = `${own.id}old`;
  document.documentElement.dataset.own = id;
  const search = location.search.replace(/([?&]rules=)[^&]*/, `$1${id}`);
  setAddress("replaceState", search + location.hash);
}

keepEarlierLinkApart();
join();
store.onChange(join);
adoptLinkedRules(new URLSearchParams(location.search));
addEventListener("popstate", () => {
  adoptLinkedRules(new URLSearchParams(location.search));
  refreshAddress();
});
