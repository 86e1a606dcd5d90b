// The encounter page: its address, and drawing its parts whenever the encounter changes.

import { encounterDigest, encounterReport } from "../core/words/encounter-reports.js";
import { blowOf } from "../shared/fight/fight.js";
import { ROSTER_SIDES } from "../shared/saved/encounter-format.js";
import { groupsOf, living, membersOf } from "../shared/saved/members.js";
import { store } from "../shared/saved/store.js";
import { setAddress } from "../shared/state/history.js";
import { QueryReader } from "../shared/state/query.js";
import { DEFAULT_RULES, readRules, ruleSets, rulesQuery } from "../shared/state/rule-sets.js";
import { stored } from "../shared/state/storage.js";
import { one } from "../shared/ui/dom.js";
import { ignoreSecondTap } from "../shared/ui/double-tap.js";
import { morph } from "../shared/ui/morph.js";
import { currentRules, showRules, startSwitch } from "../shared/ui/rule-switch.js";
import { forgetCopy, startShare } from "../shared/ui/share.js";
import { allBlows, narrow } from "./all-blows.js";
import { encounterTitle, startChooser } from "./chooser.js";
import { holdsAndDead } from "./holds.js";
import { latestLine } from "./latest.js";
import { startPrinting } from "./print/page.js";
import { startRoster } from "./roster.js";
import { fightBetween } from "./state/blows.js";
import { encounterAt, fragmentOf } from "./state/link.js";
import { OpenEncounter } from "./state/open-encounter.js";

/** Marks a step of the history as one that this page has already shown. */
const SHOWN = { shown: true };

/**
 * @param {OpenEncounter} current
 * @param {string} format
 */
function copyOf(current, format) {
  const encounter = current.read();
  const members = membersOf(encounter);
  const [party, foes] = ROSTER_SIDES.map((side) =>
    groupsOf(members[side], side).map(({ name, members }) => ({ ...members[0], name })),
  );
  /** @type {(attacker: RosterFighter, defender: RosterFighter) => Blow} */
  const blow = (attacker, defender) =>
    blowOf(fightBetween(attacker, defender, false, currentRules(), encounter.choices));
  const exchanges = party.map((hero) => foes.map((foe) => [blow(hero, foe), blow(foe, hero)]));
  const rules = ruleSets[currentRules()];
  return {
    report:
      format === "discord"
        ? encounterDigest(rules, exchanges)
        : encounterReport(rules, exchanges.flat()),
    state: `${rulesQuery(currentRules())}#${fragmentOf(encounter)}`,
  };
}

export function startEncounter() {
  const current = new OpenEncounter();
  /** @type {EncounterPage} */
  const page = { current, change, changeWithUndo, announce, show };
  const rosters = ROSTER_SIDES.map((side) => startRoster(page, side));
  const showChooser = startChooser(page, moved);
  /** @type {string[]} */
  let linkTroubles = [];
  /** Only a shared encounter is in the address. The visitor's own would grow stale there. */
  let fragment = "";
  let hasOwnRules = false;
  /** @type {LatestChange | undefined} */
  let latest;
  const address = () => location.pathname + location.search + fragment;

  /** @param {Element} [typing] */
  function show(typing) {
    const encounter = current.read();
    const members = membersOf(encounter);
    const [party, foes] = ROSTER_SIDES.map((side) => groupsOf(members[side], side));
    forgetCopy();
    one("#fight").hidden = !party.length || !foes.length;
    one("#to-fight").hidden = one("#fight").hidden;
    one("#start").hidden = members.party.length > 0 && members.foes.length > 0;
    one("#over").hidden = !one("#start").hidden || !one("#fight").hidden;
    showChooser(encounter);
    morph(one("#result"), allBlows(page, party, foes, encounter.choices), typing);
    morph(one("#holds"), holdsAndDead(page, [...members.party, ...members.foes]));
    morph(one("#latest"), latestLine(page, latest, { party, foes }));
    for (const [at, side] of ROSTER_SIDES.entries()) rosters[at](members[side], typing);
    const troubles = [...linkTroubles, ...members.troubles];
    const words = troubles.filter(Boolean).join("\n");
    if (one("#trouble").textContent !== words) one("#trouble").textContent = words;
    current.saveView();
  }

  /**
   * @template T
   * @param {(encounter: WholeEncounter) => T} edit
   * @param {Element} [typing]
   */
  function change(edit, typing) {
    const result = current.change(edit);
    latest = undefined;
    linkTroubles = [];
    fragment = current.shared ? `#${fragmentOf(current.shared)}` : "";
    if (fragment !== location.hash) setAddress("replaceState", address(), SHOWN);
    // What the change adds above must not move the control that made it.
    const control = document.activeElement?.closest(".rosters *");
    const before = control?.getBoundingClientRect().top ?? 0;
    show(typing);
    if (control?.isConnected) scrollBy(0, control.getBoundingClientRect().top - before);
    return result;
  }

  /** @param {LatestChange} [next] */
  function announce(next) {
    latest = next;
    show();
  }

  /** @type {EncounterPage["changeWithUndo"]} */
  function changeWithUndo(words, edit) {
    ignoreSecondTap();
    const { attacker, target } = structuredClone(current.view);
    change(edit);
    const takeBack = current.undo;
    function undo() {
      ignoreSecondTap();
      takeBack();
      Object.assign(current.view, { attacker, target });
      change(() => {});
    }
    announce({ words, undo });
    document.activeElement?.closest(".open-blow button")?.scrollIntoView({ block: "nearest" });
    // A long blow has closed, and would leave the screen below the fight.
    if (target && !current.view.target) one("#result").scrollIntoView({ block: "nearest" });
    // The button that was pressed may be gone with its fighter.
    if (document.activeElement === document.body)
      one("#latest-undo").focus({ preventScroll: true });
  }

  /** An encounter that was saved with house rules opens with them, and the next with the usual ones. */
  function showItsRules() {
    const own = current.shared ? undefined : current.own().rules;
    const usual = [stored.get("rules"), DEFAULT_RULES];
    const wanted = [own, ...(hasOwnRules ? usual : [])].find((name) => ruleSets[name]);
    hasOwnRules = Boolean(own);
    if (!wanted) return;
    showRules(wanted);
    setAddress("replaceState", rulesQuery(wanted) + fragment, SHOWN);
  }

  function moved() {
    latest = undefined;
    linkTroubles = [];
    if (!current.shared) fragment = "";
    if (fragment !== location.hash) setAddress("pushState", address(), SHOWN);
    showItsRules();
    show();
  }

  function load() {
    latest = undefined;
    const reader = new QueryReader(location.search);
    readRules(reader);
    const text = location.hash.slice(1);
    const read = text && !document.getElementById(text) ? encounterAt(text) : "";
    linkTroubles = [...reader.troubles, ...(typeof read === "string" ? [read] : [])];
    if (typeof read === "string") current.shared = undefined;
    else current.openShared(read, Boolean(history.state?.shown));
    fragment = current.shared ? location.hash : "";
    if (current.shared) setAddress("replaceState", address(), SHOWN);
    hasOwnRules = false; // The address names the rules, unless the encounter has its own.
    showItsRules();
    one("#notice").replaceChildren();
    show();
  }

  addEventListener("hashchange", () => {
    // "Skip to content" goes to a place on the page, and not to another encounter.
    if (document.getElementById(location.hash.slice(1)))
      setAddress("replaceState", address(), SHOWN);
    else load();
  });
  one("#to-fight button").addEventListener("click", () => {
    one("#result button").focus({ preventScroll: true });
    scrollTo(0, 0);
  });
  store.onChange((elsewhere) => elsewhere && show());
  narrow.addEventListener("change", () => show());
  startSwitch((rules) => {
    if (hasOwnRules && !current.shared)
      current.change((encounter) => Object.assign(encounter, { rules }));
    setAddress("replaceState", rulesQuery(currentRules()) + fragment, SHOWN);
    show();
  });
  startShare((format) => copyOf(current, format), ["table"]);
  startPrinting(() => {
    const encounter = current.read();
    const members = membersOf(encounter);
    const [party, foes] = ROSTER_SIDES.map((side) => living(members[side]));
    return { name: encounterTitle(encounter), rules: ruleSets[currentRules()], party, foes };
  });
  load();
}
