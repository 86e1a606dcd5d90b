// Starts whatever this page has.
import { readFight } from "./address.js";
import { chanceAt, resolve } from "./blow.js";
import { startCalculator } from "./calculator.js";
import { all, one } from "./dom.js";
import { startEncounter } from "./encounter.js";
import { data } from "./fighters.js";
import { startPicker } from "./picker.js";
import { currentRules, startPageSwitch } from "./rule-switch.js";
import { startSearch } from "./search.js";
import { startShare } from "./share.js";
import { site, siteRoot } from "./site.js";
import { oneLine } from "./words.js";

function openLinkedPlan() {
  const fold = document.getElementById(location.hash.slice(1));
  if (fold instanceof HTMLDetailsElement) fold.open = true;
}

function startFixedPage() {
  startPageSwitch();
  const parts = [...one("h1").childNodes].map((part) => oneLine(part.textContent ?? ""));
  const heading = parts.filter(Boolean).join(": ");
  startShare(() => ({
    title: `${heading} (${data.ruleSets[currentRules()].title} rules)`,
    from: one("article"),
    state: `?rules=${currentRules()}${location.hash}`,
  }));
  openLinkedPlan();
  addEventListener("hashchange", openLinkedPlan);
  // On a phone, the grid of pairings opens at its middle, where most fights are.
  for (const frame of all(".scroll:has(.matrix)")) {
    frame.scrollTo(
      (frame.scrollWidth - frame.clientWidth) / 2,
      (frame.scrollHeight - frame.clientHeight) / 2,
    );
  }
}

if (one("form#picker")) startPicker(one("form#picker"));
else if (one("form#attack")) startCalculator(one("form#attack"));
else if (one(".encounter")) startEncounter();
else startFixedPage();
startSearch();

window.sizeup = {
  fight(query) {
    const { fight, troubles } = readFight(query, currentRules());
    const blow = resolve(fight);
    const { skill } = fight;
    const chances = blow.hits.map(({ net }) =>
      net === null || skill === null ? null : chanceAt(skill + net),
    );
    return { ...blow, chances, troubles };
  },
};

if (site.mode === "hosted" && location.protocol !== "file:") {
  addEventListener("load", () => {
    // With no worker the site still works, but only online.
    navigator.serviceWorker?.register(new URL("sw.js", siteRoot)).catch(() => {});
  });
}
