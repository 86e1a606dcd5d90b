// The moves of an open blow: those on offer, one move's answer, and the buttons that apply it.

import { moveAnswer, moveData } from "../core/moves/index.js";
import { titleOf } from "../core/rules/fighters.js";
import { contestOf, moveAt, moveTitle, offeredMoves } from "../shared/fight/contest.js";
import { changedFight } from "../shared/fight/edits.js";
import { blowOf } from "../shared/fight/fight.js";
import { MOVE_INPUTS } from "../shared/fight/move-address.js";
import { moveElements } from "../shared/fight/move-answer.js";
import { make, one } from "../shared/ui/dom.js";
import { ignoreSecondTap } from "../shared/ui/double-tap.js";
import { listen } from "../shared/ui/morph.js";
import { currentRules } from "../shared/ui/rule-switch.js";
import { valueBeforeTyping } from "../shared/ui/typing.js";
import { button } from "./controls.js";
import { carryOut, holdBetween } from "./holds.js";
import { fightBetween, withValues } from "./state/blows.js";
import { setScores } from "./state/edits.js";

const BREAK_FREE = "break-free";

/** The moves between the two groups of the open blow. */
export class OpenMove {
  /**
   * @param {EncounterPage} page
   * @param {FighterGroup} attackers
   * @param {FighterGroup} defenders
   * @param {OpenTarget} target
   */
  constructor(page, attackers, defenders, target) {
    this.page = page;
    this.target = target;
    this.blowGroups = [attackers, defenders];
    this.isAtHolder = Boolean(holdBetween(defenders, attackers));
    const move = target.move ?? "";
    // In breaking free it is the holder that counts as the attacker.
    const isTurned = move === BREAK_FREE && this.isAtHolder;
    this.groups = isTurned ? [defenders, attackers] : [attackers, defenders];
    this.fight = this.fightOf(this.groups, { move, ...target.inputs });
  }

  /** @type {(groups: FighterGroup[], values: FieldValues) => Fight} */
  fightOf(groups, values) {
    const [attacker, defender] = groups.map(({ members }) => members[members.length - 1]);
    const { choices } = this.page.current.read();
    return withValues(fightBetween(attacker, defender, false, currentRules(), choices), values);
  }

  /** @param {string} move Nothing, to go back to the blow. */
  open(move) {
    const { target } = this;
    // Friends who would help with one move would help with the next.
    Object.assign(target, { move, inputs: { helpers: target.inputs?.helpers ?? "" } });
    ignoreSecondTap();
    this.page.announce();
    if (move) one("#open-move").scrollIntoView({ block: "nearest" });
  }

  offers() {
    const plain = this.fightOf(this.blowGroups, {});
    const [attackers, defenders] = this.blowGroups;
    const isHeld = this.isAtHolder || Boolean(holdBetween(attackers, defenders));
    const others = plain.attacker.pinned ? [] : offeredMoves(plain, blowOf(plain));
    const moves = others.map(({ move }) => move).filter((move) => move !== BREAK_FREE);
    const buttons = [...(isHeld ? [BREAK_FREE] : []), ...moves].map((move) => {
      const isOpen = move === this.fight.move;
      const state = { class: "toggle", "aria-pressed": String(isOpen) };
      return button(`open-${move}`, state, () => this.open(isOpen ? "" : move), moveTitle(move));
    });
    return make(
      "div",
      { class: "moves other-moves", role: "group", "aria-label": "Other moves" },
      ...buttons,
    );
  }

  resultButtons() {
    const { fight, groups, page } = this;
    const isHeld = holdBetween(groups[0], groups[1]);
    const marks = /** @type {[Role, Deed][]} */ (Object.entries(moveData.marks[fight.move] ?? {}));
    const results = marks.filter(([, deed]) => deed !== "held" || !isHeld);
    if (
      !results.length ||
      !moveAnswer(moveAt(fight.move), contestOf(fight, blowOf(fight))).possible
    )
      return [];
    const buttons = results.map(([role, deed], at) => {
      const [actors, targets] = role === "attacker" ? [groups[1], groups[0]] : groups;
      const apply = () => {
        carryOut(page, deed, actors, targets);
        this.target.move = "";
        page.show();
      };
      const words = `${titleOf(fight[role])} ${deed === "fallen" ? "has" : "is"} ${deed}`;
      return button(`result-${at}`, {}, apply, words);
    });
    const group = { id: "move-results", class: "moves", role: "group", "aria-label": "Apply" };
    return [make("div", group, make("span", {}, "Mark:"), ...buttons)];
  }

  /**
   * A score becomes the fighter's own. Any other figure lasts while the move is open.
   * @param {HTMLInputElement} field
   */
  enter(field) {
    const { name } = field;
    const next = changedFight(this.fight, name, field.value);
    const value = typeof next === "string" ? valueBeforeTyping() : field.value;
    const changed = changedFight(this.fight, name, value);
    if (MOVE_INPUTS.some((input) => input === name)) {
      this.target.inputs = { ...this.target.inputs, [name]: value };
      this.page.show(field);
    } else if (typeof changed !== "string") {
      const isAttackers = name.startsWith("a-");
      const { side, members } = this.groups[isAttackers ? 0 : 1];
      const { stats } = changed[isAttackers ? "attacker" : "defender"];
      this.page.change((encounter) => setScores(encounter[side], members, stats), field);
    }
    one("#open-move .trouble").textContent = typeof next === "string" ? next : "";
  }

  answer() {
    const [words, ...rest] = moveElements(this.fight, blowOf(this.fight));
    const element = make(
      "div",
      { id: "open-move", class: "move" },
      words,
      ...this.resultButtons(),
      make("p", { class: "trouble", role: "alert" }),
      ...rest,
    );
    listen(element, "input", ({ target }) => this.enter(/** @type {HTMLInputElement} */ (target)));
    listen(element, "click", ({ target }) => {
      const way = /** @type {Element} */ (target).closest("button");
      if (way?.name === "move") this.open(way.value);
    });
    return element;
  }
}
