// Answers cases with the site's own core. It reads a job and its data from standard input.
import { readdirSync, readFileSync } from "node:fs";

const { job, fights, takedowns, shapes, moves, cases, plans, ruleSets } = JSON.parse(
  readFileSync(0, "utf8"),
);
Object.assign(globalThis, {
  sizeupFights: fights,
  sizeupTakedowns: takedowns,
  sizeupShapes: shapes,
  sizeupMoves: moves,
});

const CORE = new URL("../../generator/browser/core/", import.meta.url);
const core = {};
for (const name of readdirSync(CORE, { recursive: true })) {
  if (!name.endsWith(".js") || /^(readers|moves)/.test(name)) continue;
  Object.assign(core, await import(new URL(name, CORE)));
}

const fighterOf = (record) => ({
  ...record,
  slug: "",
  plan: core.planNamed(record.plan) ?? plans[record.plan],
  posture: core.postureNamed(record.posture),
  mount: record.mount && fighterOf(record.mount),
});

const blowOf = ({ rules, attacker, defender, attack, situation }) =>
  core.resolve(ruleSets[rules], fighterOf(attacker), fighterOf(defender), attack, situation);

const tonightOf = ({ rules, party, foes }) => ({
  rules: ruleSets[rules],
  party: party.map(fighterOf),
  foes: foes.map(fighterOf),
});

const oddsRow = (odds) =>
  odds && [
    odds.skill,
    core.fraction(odds.chance),
    odds.defense,
    odds.lands && core.fraction(odds.lands),
  ];

const JOBS = {
  figures(fight) {
    const { size, defense, hits } = blowOf(fight);
    return [size, defense, ...hits.map(({ net, whyOut }) => net ?? whyOut)];
  },
  repertoire: (creature) => [
    core.usualAttack(creature)?.name ?? null,
    (creature.attacks ?? []).map(core.kindOf),
    core.defenseScores(creature),
    Object.values(core.grappleAttack(creature) ?? {}),
    core.usualShot(creature)?.name ?? null,
  ],
  length(text) {
    const units = core.lengthFrom(text);
    return units === null ? null : [units, core.lengthWords(Math.abs(units))];
  },
  blow(fight) {
    const blow = blowOf(fight);
    return {
      reach: blow.attacker.reach,
      sizeRule: blow.sizeRule,
      size: blow.size,
      defense: blow.defense,
      hits: blow.hits.map((hit) => [hit.name, core.termsOf(hit), hit.net, hit.whyOut]),
      zones: [...core.zoneHeights(blow)],
      mainTarget: core.mainTarget(blow).name,
      words: core.describe(blow, "A", "D"),
      cells: core.blowCells(blow),
      odds: blow.hits.map((hit) => oddsRow(core.oddsOf(blow, hit))),
      line: core.firstLine(blow, blow.defender.plan.locations[1]?.name, ["skill"]),
      sum: core.theSum(blow, core.mainTarget(blow)),
      remarks: core.remarksOn(blow),
      caption: core.captionOf(blow),
    };
  },
  drawing(fight) {
    const staging = {
      ...fight.staging,
      rider: fight.staging.rider && fighterOf(fight.staging.rider),
    };
    const { description, width, height, layers } = core.drawingOf(blowOf(fight), staging);
    return [description, width, height, layers.join("")];
  },
  chance(skill) {
    const chance = core.successChance(skill);
    return chance && [core.fraction(chance), core.percent(chance), core.percent(chance, 1)];
  },
  difference(fight) {
    const blow = blowOf(fight);
    const line = core.comparisonLine(blow, core.counterpartOf(blow));
    return line ? `${line.lead} ${line.text}` : "";
  },
  houseRules({ name, base, size, edits }) {
    const house = core.houseRulesLike(fights.ruleSets[base], core.oneLine(name));
    house.sm_in_melee = size ?? house.sm_in_melee;
    const taken = edits.map(([row, key, text]) => {
      const read = core.readFigure(key, text);
      if ("value" in read) house.rows = core.rowsWith(house, { row, key, ...read });
      return "value" in read;
    });
    const linked = core.houseRulesFrom(core.codeOf(house));
    return {
      taken,
      fault: core.nameFault(house.name),
      yaml: core.asYaml(house),
      rules: core.ruleSetOf("", house),
      linked: linked && core.ruleSetOf("", linked),
    };
  },
  linkedRules: (code) => core.houseRulesFrom(code) ?? null,
  silhouette: (fighter) => core.silhouetteOf(fighterOf(fighter)),
  portrait: (pair) => core.portrait(...pair.map(fighterOf)),
  acting: ([fighter, action]) => core.silhouetteOf(fighterOf(fighter), action),
  tonight: (fight) => core.fightTables(tonightOf(fight)),
  cards: (fight) => core.playerCards(tonightOf(fight), fight.withDefenses),
  record(record) {
    const fighter = core.fighterFrom(record);
    return fighter.plan ? core.creatureRecord(fighter, record.source, record.notes) : fighter;
  },
  report: (fight) => core.fightReport([blowOf(fight)]),
  takedown: core.takedownOutcome,
  hitDice: core.readHitDice,
};

process.stdout.write(cases.map((one) => `${JSON.stringify(JOBS[job](one))}\n`).join(""));
