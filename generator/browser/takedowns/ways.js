// Which way armor class counts, on every page of the takedowns.

import { takedownData } from "../core/data.js";
import { startHistory } from "../shared/state/history.js";
import { QueryReader } from "../shared/state/query.js";
import { siteRoot } from "../shared/state/site.js";
import { one } from "../shared/ui/dom.js";
import { carryInLinks, refreshLinks } from "../shared/ui/links.js";

export const AC_FROM = "ac-from";
/** @type {HTMLSelectElement} */
export const wayChoice = one("#ac-from");

/**
 * @param {QueryReader} reader
 * @returns {number} The AC of an unarmored foe, or 0 where AC ascends.
 */
export function readWay(reader) {
  const descending = Object.keys(takedownData.skills).slice(1);
  const hasThac0 = reader.values.has("thac0") || reader.values.has("foe-thac0");
  return Number(reader.choice(AC_FROM, descending) ?? (hasThac0 ? descending[0] : 0));
}

/** @param {number} acFrom The styles then show the tables that count this way. */
export function showWay(acFrom) {
  wayChoice.value = String(acFrom);
  document.documentElement.dataset.acFrom = wayChoice.value;
  refreshLinks();
}

/** A link that has figures of its own keeps their meaning. */
export function carryWay() {
  carryInLinks((url) => {
    const inSection = url.href.startsWith(`${siteRoot}takedowns/`);
    if (inSection && wayChoice.value !== "0" && !url.searchParams.has("ac"))
      url.searchParams.set(AC_FROM, wayChoice.value);
  });
}

/** For the pages that have tables and no calculator. */
export function startWays() {
  function load() {
    const reader = new QueryReader(location.search);
    showWay(readWay(reader));
    one("#trouble").textContent = reader.troubles.join("\n");
  }
  const remember = startHistory(load);
  wayChoice.addEventListener("change", () => {
    const url = new URL(location.href);
    url.searchParams.delete(AC_FROM);
    if (wayChoice.value !== "0") url.searchParams.set(AC_FROM, wayChoice.value);
    showWay(Number(wayChoice.value));
    one("#trouble").textContent = "";
    remember(url.href);
  });
  load();
}
