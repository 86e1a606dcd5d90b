// The fight finder: what each tap and key does. Its whole state is in the address.

import { data } from "../core/data.js";
import { rollLocation } from "../core/rules/dice.js";
import { humanoid, sized, sizeWords } from "../core/rules/fighters.js";
import { isHeld } from "../core/rules/held.js";
import { lengthFrom } from "../core/words/lengths.js";
import { signed } from "../core/words/notation.js";
import { fightQuery, lengthText, pairingAddress, readFight } from "../shared/fight/address.js";
import { changedFight } from "../shared/fight/edits.js";
import { blowOf, settled, simplified, swapped } from "../shared/fight/fight.js";
import { spokenBlow, withOwnScores } from "../shared/fight/own-scores.js";
import { watchOwnCreatures } from "../shared/saved/own-creatures.js";
import { creatureAt, isPublished } from "../shared/state/creatures.js";
import { afterPaint, setAddress, startHistory } from "../shared/state/history.js";
import { DEFAULT_RULES, rulesQuery } from "../shared/state/rule-sets.js";
import { hrefOf } from "../shared/state/site.js";
import { startCreatureFinder } from "../shared/ui/creature-finder.js";
import { make, one } from "../shared/ui/dom.js";
import { awaitsBestiary, loadBestiary, loadScript, NO_BESTIARY } from "../shared/ui/loading.js";
import { showRules, startSwitch } from "../shared/ui/rule-switch.js";
import { forgetCopy } from "../shared/ui/share.js";
import { showAnswer, showRolled } from "./answer.js";
import { startComparison } from "./comparison.js";
import { fillSheet, listCreatures, showFields, startSheet, startSums } from "./fields.js";
import { showSuggestions, startSuggestions, suggestionsFor } from "./next.js";

const NO_MOVES = "The moves and copies could not be loaded. Check your connection, and try again.";

/** @param {Fight} fight The page's head asks early for the moves that such a link waits for. */
const needsMoves = ({ move, kind, defender }) => move || kind === "grapple" || isHeld(defender);

/** @param {Fight} fight */
function showRelated({ attacker, defender, rules }) {
  const pairing = pairingAddress(attacker, defender);
  const pages = new Map(
    [attacker, defender]
      .filter(isPublished)
      .map(({ slug }) => [`creatures/${slug}/`, creatureAt(slug)?.name]),
  );
  const body = defender.plan.custom || defender.plan === humanoid ? "" : `#${defender.plan.name}`;
  if (pairing)
    pages.set(
      pairing + body,
      `SM ${signed(attacker.sm)} vs ${sizeWords(sized(defender.sm, body ? defender.plan : humanoid))}`,
    );
  one("#related").replaceChildren(
    ...[...pages].map(([page, title]) =>
      make("a", { href: hrefOf(page.replace(/#|$/, `${rulesQuery(rules)}$&`)) }, title ?? ""),
    ),
  );
}

/** @param {HTMLFormElement} form */
export async function startFinder(form) {
  const addStep = startHistory(load);
  /** @type {Fight} */
  let fight;
  /** @type {Blow} */
  let blow;
  let answered = "";
  /** @type {ReturnType<typeof sizeupStartMoves> | undefined} */
  let moves;
  /** @type {(() => void) | undefined} */
  let showDrawing;
  const current = () => ({ fight, blow, state: fightQuery(fight) });
  const page = { current, change, drag, spoken: () => spokenBlow(fight) };
  const suggestions = () => [
    ...(moves?.afterAHold(fight, blow) ?? []),
    ...suggestionsFor(fight, blow),
  ];

  /** The drawing's script comes after the first answer. If it fails, the next change asks again. */
  async function draw() {
    if (fight.move && !data.drawnMoves.includes(fight.move)) return;
    if (showDrawing) showDrawing();
    else if (await loadScript("drawing")) showDrawing ??= globalThis.sizeupStartDrawing(page);
  }

  /** @param {boolean} [draft] */
  function remember(draft) {
    // Back and a reload must bring this first fight, whatever rule set is chosen after it.
    if (!location.search) setAddress("replaceState", rulesQuery(DEFAULT_RULES));
    addStep(fightQuery(fight), draft);
  }

  /**
   * @param {Fight} next
   * @param {Element} [typing]
   */
  function update(next, typing) {
    fight = settled(next);
    blow = blowOf(fight);
    one("#trouble").replaceChildren();
    showRules(fight.rules);
    showFields(form, fight, blow, typing);
    moves?.show(typing);
    showSuggestions(suggestions());
    // Leaving a field changes nothing, so a rolled location and a copy stay on show.
    const asked = fightQuery(fight) + blow.rules.label;
    if (asked === answered) return;
    answered = asked;
    showAnswer(fight, blow);
    forgetCopy();
    afterPaint(() => showRelated(fight));
  }

  /**
   * @param {Fight} next
   * @param {Element} [typing]
   */
  function choose(next, typing) {
    update(next, typing);
    draw();
    remember(Boolean(typing));
    if (needsMoves(fight)) loadMovesOrSay();
  }

  /** @type {FinderPage["change"]} */
  function change(from, changes) {
    let next = from;
    for (const [name, value] of Object.entries(changes)) {
      const changed = changedFight(next, name, value);
      if (typeof changed !== "string") next = changed;
    }
    choose(next);
  }

  /** The moves and the copies come after the first answer. Says whether they are here. */
  async function loadMoves() {
    if ((await loadScript("moves")) && !moves) {
      moves = globalThis.sizeupStartMoves(page);
      moves.show();
      showSuggestions(suggestions());
    }
    return Boolean(moves);
  }

  async function loadMovesOrSay() {
    if (!(await loadMoves())) one("#trouble").textContent = NO_MOVES;
  }

  /** @param {Event} event A tap on a control whose script has yet to come. */
  async function tapEarly({ target }) {
    if (moves) return;
    const button = /** @type {Element} */ (target).closest("button");
    await loadMovesOrSay();
    if (moves) button?.click();
  }

  async function load() {
    const failed = awaitsBestiary(location.search) && !(await loadBestiary());
    const { fight, troubles } = readFight(location.search, DEFAULT_RULES);
    update(fight);
    draw();
    if (failed) troubles.unshift(NO_BESTIARY);
    if (needsMoves(fight) && !(await loadMoves())) troubles.unshift(NO_MOVES);
    one("#trouble").textContent = troubles.join("\n");
  }

  /** @param {Event} event */
  function edit({ target, type }) {
    const input = /** @type {HTMLInputElement} */ (target);
    const typing = type === "input";
    if (input.form !== form && !input.closest("#move")) return;
    if (typing && !["number", "text"].includes(input.type)) return;
    // A number field keeps to itself what is not a number.
    const unread = input.validity.badInput;
    const next = changedFight(fight, input.name, unread ? "not a number" : input.value);
    if (typeof next !== "string") return choose(next, typing ? input : undefined);
    // "-" and "8i" are on their way to being right.
    if (typing && (unread || input.type === "text")) return;
    one("#trouble").textContent = next;
    one("#trouble").scrollIntoView({ block: "nearest" });
  }

  /** @param {Event} event */
  function pickRow({ target }) {
    const button = /** @type {Element} */ (target).closest("tr")?.querySelector("button");
    if (!button) return;
    choose({ ...fight, location: button.value });
    one("#result tbody [aria-pressed=true]").focus({ preventScroll: true });
  }

  function roll() {
    const rolled = rollLocation(blow);
    if (blow.attack.skill !== null) choose({ ...fight, location: rolled.hit.name });
    showRolled(rolled);
  }

  /** @type {FinderPage["drag"]} */
  function drag(units, done) {
    // Furniture has one height.
    const on = ["stairs", "wall", "pit"].find((place) => place === fight.on);
    update({ ...fight, on, higher: lengthFrom(lengthText(units)) ?? fight.higher });
    draw();
    if (done) remember();
  }

  listCreatures(form);
  await load();
  document.addEventListener("input", edit);
  document.addEventListener("change", edit);
  form.addEventListener("submit", (event) => event.preventDefault());
  const taps = {
    "[name=swap]": () => choose(swapped(fight)),
    "#reset": () => choose(simplified(fight)),
    "#other-target": () => choose({ ...fight, atMount: !fight.atMount }),
    "#result > .table": pickRow,
    "#roll": roll,
    "#use-own": () => choose(withOwnScores(fight)),
    ".share": tapEarly,
    "[name=move]": tapEarly,
  };
  for (const [selector, tap] of Object.entries(taps)) one(selector).addEventListener("click", tap);
  watchOwnCreatures(() => {
    listCreatures(form);
    fillSheet(form);
    load();
  });
  startCreatureFinder();
  startComparison(() => blow);
  startSheet();
  startSuggestions(page, suggestions);
  startSums();
  startSwitch((rules) => choose({ ...fight, rules }));
  one(".finder").classList.remove("loading");
  afterPaint(() => {
    fillSheet(form);
    showFields(form, fight, blow);
    loadMoves();
  });
}
