// Every blow of the encounter: a grid where there is room, and one attacker at a time on a phone.

import { say } from "../core/data.js";
import { holdWords } from "../core/paper/tonight.js";
import { inReach, mainTarget } from "../core/rules/blow.js";
import { oddsOf } from "../core/rules/dice.js";
import { STANDING, sizeWords, titleOf } from "../core/rules/fighters.js";
import { defenseRoll } from "../core/rules/held.js";
import { toDefend, whyNoBlow } from "../core/words/encounter-reports.js";
import { levelWords } from "../core/words/lengths.js";
import { capital, lowerLabel, plain, signed } from "../core/words/notation.js";
import { blowOf } from "../shared/fight/fight.js";
import { ruleSets } from "../shared/state/rule-sets.js";
import { figuresTable, make, one } from "../shared/ui/dom.js";
import { currentRules } from "../shared/ui/rule-switch.js";
import { button } from "./controls.js";
import { blowPanel } from "./open-blow.js";
import { stanceBar, stanceToggle, stanceToggles } from "./stances.js";
import { fightBetween } from "./state/blows.js";

export const narrow = matchMedia("screen and (max-width: 47.99em)");

const KEY =
  "The first figure is to hit the torso, or the location named; the second goes on the " +
  "target’s Dodge, Parry and Block. Tap a blow to open it.";

/** @param {Blow} blow */
function defenseWords(blow) {
  const { defenseKind, defenseScore } = blow.situation;
  const roll = defenseScore === null ? null : defenseRoll(blow, defenseKind, defenseScore);
  if (roll === null || blow.defender.pinned) return toDefend(blow);
  const modifier = roll - Number(defenseScore);
  const words = modifier ? `${signed(modifier)} to defend` : say("usual defense drawn");
  return `${words}: ${capital(defenseKind ?? "defense")} ${plain(roll)}`;
}

/** @param {Blow} blow */
function blowFigures(blow) {
  const { attack, situation } = blow;
  const range = attack.kind === "shot" ? ` at ${attack.yards} yd` : "";
  const kind = attack.kind === "strike" ? "" : `${attack.kind}${range} `;
  if (!inReach(blow)) return [(blow.attacker.held ? "" : kind) + whyNoBlow(blow)];
  const hit = mainTarget(blow);
  const odds = oddsOf(blow, hit);
  const place = hit.name === "torso" ? "" : ` ${lowerLabel(hit.name)}`;
  const roll = odds ? `, ${odds.chance.ways ? `roll ${plain(odds.skill)}` : "no roll"}` : "";
  // A modifier and an exposed part carry over to later blows, so each button shows them.
  const lasting = [
    attack.modifier && `your ${signed(attack.modifier)}${odds ? " is in the roll" : " is to add"}`,
    situation.exposed && `${situation.exposed} exposed`,
  ].flatMap((words) => (words ? [" ", make("small", { class: "lasting" }, words)] : []));
  return [
    kind,
    make("b", {}, signed(hit.net)),
    `${place}${roll} `,
    make("small", {}, defenseWords(blow)),
    ...lasting,
  ];
}

/** @type {(name: string, fighter: Fighter) => string} For a name that has no SM beside it. */
const withGuess = (name, { sizeGuessed }) =>
  sizeGuessed ? `${name} ${say("size guessed")}` : name;

/** @param {FighterGroup} group */
function heading({ name, members: [member] }) {
  const { posture, mount, level, reach } = member;
  const stance = [
    mount ? `on ${withGuess(titleOf(mount), mount)}` : posture !== STANDING && posture.name,
    level && levelWords(level),
    ...holdWords(member),
  ].filter(Boolean);
  return [
    name,
    ...(stance.length ? [make("em", {}, ` (${stance.join(", ")})`)] : []),
    " ",
    make("small", {}, `${sizeWords(member)}, reach\u00a0${reach}`),
  ];
}

/** Builds the blows as they are now, with the one that is open. */
class BlowsView {
  /**
   * @param {EncounterPage} page
   * @param {FighterGroup[]} party
   * @param {FighterGroup[]} foes
   * @param {Choices} [choices]
   */
  constructor(page, party, foes, choices) {
    const { view } = page.current;
    /** @type {(groups: FighterGroup[], id?: string) => FighterGroup | undefined} */
    const find = (groups, id) => groups.find(({ members }) => members.some((one) => one.id === id));
    this.page = page;
    this.party = party;
    this.foes = foes;
    this.choices = choices;
    const chosen = find([...party, ...foes], view.attacker);
    this.attackers = chosen ?? party[0];
    this.targets = this.attackers.side === "party" ? foes : party;
    this.defenders = chosen && find(this.targets, view.target?.id);
    if (!this.defenders) view.target = null;
    else if (view.target && !this.defenders.members[0].mount) view.target.atMount = false;
  }

  /** @type {(attackers: FighterGroup, defenders: FighterGroup, atMount: boolean) => boolean} */
  isOpen(attackers, defenders, atMount) {
    const { target } = this.page.current.view;
    return (
      attackers === this.attackers && defenders === this.defenders && target?.atMount === atMount
    );
  }

  /**
   * @param {FighterGroup} attackers
   * @param {FighterGroup} defenders
   * @param {boolean} atMount
   * @param {Node | string} lead
   */
  blowButton(attackers, defenders, atMount, lead) {
    const { current, announce } = this.page;
    const [[attacker], [defender]] = [attackers.members, defenders.members];
    const open = this.isOpen(attackers, defenders, atMount);
    function toggle() {
      current.view.attacker = attacker.id;
      current.view.target = open ? null : { id: defender.id, atMount, location: "" };
      announce();
      one(".open-blow .lead")?.scrollIntoView({ block: "nearest" });
    }
    const blow = blowOf(fightBetween(attacker, defender, atMount, currentRules(), this.choices));
    const figures = make("span", { class: "blow-figures" }, ...blowFigures(blow));
    const title = `${attackers.name} attacks ${atMount ? titleOf(blow.defender) : defenders.name}`;
    const state = { class: "blow-button", "aria-expanded": String(open), title };
    return button(`blow-${attacker.id}-${defender.id}-${atMount}`, state, toggle, lead, figures);
  }

  panel() {
    const { page, attackers, defenders } = this;
    const { target } = page.current.view;
    return defenders && target ? blowPanel(page, attackers, defenders, target) : "";
  }

  /** @type {(attackers: FighterGroup, defenders: FighterGroup, arrow: string) => HTMLElement[]} */
  gridButtons(attackers, defenders, arrow) {
    return [
      this.blowButton(attackers, defenders, false, `${arrow} `),
      ...(defenders.members[0].mount
        ? [this.blowButton(attackers, defenders, true, `${arrow} mount `)]
        : []),
    ];
  }

  grid() {
    /** @param {FighterGroup} group */
    const head = (group) => [...heading(group), stanceToggles(this.page, group, "grid")];
    const rows = this.party.flatMap((heroes) => {
      const cells = this.foes.map((foes) =>
        make(
          "td",
          {},
          ...this.gridButtons(heroes, foes, "→"),
          " ",
          make("div", { class: "reply" }, ...this.gridButtons(foes, heroes, "←")),
        ),
      );
      const row = make("tr", {}, make("th", { scope: "row" }, ...head(heroes)), ...cells);
      if (!this.defenders || ![this.attackers, this.defenders].includes(heroes)) return [row];
      const across = make("td", { colspan: String(cells.length + 1) }, this.panel());
      return [row, make("tr", { class: "opened" }, across)];
    });
    const caption = `Party against foes: ${ruleSets[currentRules()].label}`;
    const key = `→ the party attacks; ← the foe does. ${KEY}`;
    return figuresTable("versus", caption, [["Party"], ...this.foes.map(head)], rows, [key]);
  }

  /** @type {(title: string, groups: FighterGroup[]) => HTMLElement} */
  attackerChoices(title, groups) {
    const { current, show } = this.page;
    const choices = groups.map((group) => {
      const [{ id }] = group.members;
      const state = { class: "toggle", "aria-pressed": String(group === this.attackers) };
      function choose() {
        Object.assign(current.view, { attacker: id, target: null });
        show();
      }
      return button(`attacker-${id}`, state, choose, withGuess(group.name, group.members[0]));
    });
    const labeled = {
      class: "attackers",
      role: "group",
      "aria-label": `Attacker from the ${title}`,
    };
    return make("div", labeled, make("span", {}, capital(title)), make("div", {}, ...choices));
  }

  /** @type {(defenders: FighterGroup, atMount: boolean) => HTMLElement} */
  targetRow(defenders, atMount) {
    const { mount } = defenders.members[0];
    const name =
      atMount && mount
        ? [withGuess(titleOf(mount), mount), " ", make("small", {}, `under ${defenders.name}`)]
        : heading(defenders);
    return make(
      "li",
      {},
      this.blowButton(this.attackers, defenders, atMount, make("span", { class: "who" }, ...name)),
      atMount ? "" : stanceToggle(this.page, defenders, "posture", "list"),
      this.isOpen(this.attackers, defenders, atMount) ? this.panel() : "",
    );
  }

  oneAttacker() {
    const rows = this.targets.flatMap((group) => [
      this.targetRow(group, false),
      ...(group.members[0].mount ? [this.targetRow(group, true)] : []),
    ]);
    return [
      make("h2", { class: "question" }, "Who attacks?"),
      this.attackerChoices("party", this.party),
      this.attackerChoices("foes", this.foes),
      stanceBar(this.page, this.attackers, "chosen"),
      make("ul", { class: "targets", "aria-label": `${this.attackers.name} attacks` }, ...rows),
      make("p", { class: "table-note" }, KEY),
    ];
  }
}

/**
 * @param {EncounterPage} page
 * @param {FighterGroup[]} party
 * @param {FighterGroup[]} foes
 * @param {Choices} [choices]
 */
export function allBlows(page, party, foes, choices) {
  if (!party.length || !foes.length) return [];
  const blows = new BlowsView(page, party, foes, choices);
  return narrow.matches ? blows.oneAttacker() : blows.grid();
}
