// What the pages do with saved work, one case at a time.
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { released, script, useStorage } from "./browser.js";

const { creatureRecord, fighterFrom, scoresFrom } = await script("core/creature-record");
const { creatureAt } = await script("shared/state/creatures");
const { choose, fightBetween } = await script("encounter/state/blows");
const { removeFighters, edit, addFighter, addPasted, confirmSize, changeSides } =
  await script("encounter/state/edits");
const { encounterAt, fragmentOf } = await script("encounter/state/link");
const { membersOf, groupsOf } = await script("shared/saved/members");
const { OpenEncounter } = await script("encounter/state/open-encounter");
const { encountersIn, mainParty, partyDeletedWith } = await script("shared/saved/encounters");
const { takeStance } = await script("encounter/state/stances");
const { markDead, pin, setHold } = await script("encounter/state/holds");
const { oddsOf } = await script("core/rules/dice");
const { blowOf } = await script("shared/fight/fight");
const { attackLines, kindsOf, memberDetails } = await script("core/paper/tonight");
const { DEFAULT_RULES, ruleSets } = await script("shared/state/rule-sets");
const own = await script("shared/saved/own-creatures");
const { exportText, importExport } = await script("shared/saved/export-file");
const { Store, store } = await script("shared/saved/store");
const { withReadings } = await script("shared/saved/adding-creatures");
const { corrected, recordOf } = await script("shared/saved/corrections");

const KEY = "/tools/sizeup/.work";
const [OLD_STORAGE, OLD_EXPORT] = [released("1.1/storage"), released("1.1/sizeup-table")];
const NO_SCORES = scoresFrom({});
const OLD_CREATURES = OLD_EXPORT.creatures.map((old) => ({
  ...old,
  scores: NO_SCORES,
  ranged: [],
}));
const OLD_EXPORT_NOW = { ...OLD_EXPORT, creatures: OLD_CREATURES, problems: [], saved: 0 };
let storage;
let current;

function newDevice(items = {}) {
  storage = useStorage();
  storage.items = new Map(Object.entries(items));
  store.pending = { changed: [], deleted: [] };
  store.texts = [];
  store.notify(true);
  current = new OpenEncounter();
}
own.startOwnCreatures();
beforeEach(() => newDevice());

const exported = () => JSON.parse(exportText(store, []));
const imported = (table) => importExport(store, table, "file");
const names = (list) => list.map(({ name }) => name);
const add = (side, ...slugs) =>
  slugs.map((slug) => current.change((encounter) => addFighter(encounter[side], creatureAt(slug))));
const attack = (name, skill) => ({ name, reach: 1, skill });
const sheet = (more) => ({
  ...creatureRecord(creatureAt("ogre"), "ogre.gcs"),
  attacks: [attack("Club", 12), attack("Bite", 10)],
  defenses: { dodge: 8, parry: 9, block: null },
  ...more,
});
const read = (record) =>
  own.changeOwnCreatures(
    (kept) => withReadings(kept, [record], record.source === "Pasted text").entries,
  );
const correct = (change) =>
  own.changeOwnCreatures(([first, ...rest]) => [corrected(first, change), ...rest]);
const creatures = () => own.ownEntries().map(recordOf);

function saveLink() {
  const party = [{ id: "party0", name: "Friend", sm: 0 }];
  current.openShared({ id: "first", name: "Raid", party, foes: [], stances: {} }, false);
  current.saveShared();
}

test("all that 1.1 stored is exported as 1.1 exported it, before and after a save", () => {
  newDevice(OLD_STORAGE);
  assert.deepEqual({ ...exported(), saved: 0 }, OLD_EXPORT_NOW);
  read(sheet());
  for (const [key, text] of Object.entries(OLD_STORAGE)) assert.equal(storage.getItem(key), text);
  newDevice({ [KEY]: storage.getItem(KEY) });
  assert.deepEqual(creatures().slice(0, -1), OLD_CREATURES);
  assert.deepEqual(exported().encounters, OLD_EXPORT.encounters);
});

test("an export of 1.1 opens whole, and adds nothing to the storage that it came from", () => {
  assert.deepEqual(imported(OLD_EXPORT).problems, []);
  assert.deepEqual({ ...exported(), saved: 0 }, OLD_EXPORT_NOW);
  newDevice(OLD_STORAGE);
  correct({ defenses: { dodge: 3 } });
  assert.ok(imported(OLD_EXPORT).outcomes.every(({ result }) => result === "unchanged"));
  assert.equal(creatures()[0].defenses.dodge, 3);
});

test("two versions from 1.1 are both kept, once", () => {
  const other = structuredClone(OLD_EXPORT);
  other.creatures[0].defenses.dodge = 3;
  other.encounters.party.pop();
  for (const table of [OLD_EXPORT, other, OLD_EXPORT, other]) imported(table);
  assert.equal(creatures().length, OLD_EXPORT.creatures.length + 1);
  assert.deepEqual(names(encountersIn(store.read())), [
    ...names(OLD_EXPORT.encounters.encounters),
    "Imported party",
  ]);
});

test("a migrated record's uid never changes, or it would be migrated again", () => {
  newDevice(OLD_STORAGE);
  const uids = Object.values(store.read()).map(([first]) => first.uids[0]);
  assert.deepEqual(uids, ["9otekl10rgz00", "1blhmmc1283zux", "1nws83u1t9lvkr", "160b8nx15goo7l"]);
});

test("the encounter of 1.0 opens", () => {
  const { storage: items, page } = released("1.0/encounter");
  newDevice(items);
  assert.deepEqual([current.read().party, current.read().foes].map(names), [page.party, page.foes]);
});

test("what a tab of 1.1 goes on to save is taken in, and what was deleted stays so", () => {
  newDevice(OLD_STORAGE);
  own.changeOwnCreatures(() => []);
  const key = "/tools/sizeup/.creatures";
  const old = JSON.parse(storage.getItem(key));
  old.value.push({ slug: "my-ogre", read: sheet(), corrections: {} });
  storage.setItem(key, JSON.stringify(old));
  store.notify(true);
  assert.deepEqual(creatures(), [sheet()]);
});

test("in full storage, the keys of 1.1 make room, but only if that saves everything", () => {
  newDevice(OLD_STORAGE);
  storage.room = storage.used;
  read(sheet({ notes: ["x".repeat(storage.used)] }));
  assert.equal(store.fault, "refused");
  assert.deepEqual(Object.fromEntries(storage.items), OLD_STORAGE);
  storage.room = storage.used * 1.5;
  own.changeOwnCreatures((entries) => entries.slice(1, -1));
  assert.equal(store.fault, undefined);
  assert.equal(new Store().read().creatures.length, OLD_EXPORT.creatures.length - 1);
});

test("what is damaged is set aside, and what is newer is left alone", () => {
  newDevice({ [KEY]: "{half" });
  read(sheet());
  assert.equal(storage.getItem(`${KEY}.damaged`), "{half");
  newDevice({ [KEY]: '{"format":2}' });
  read(sheet());
  assert.deepEqual([store.fault, storage.getItem(KEY)], ["newer", '{"format":2}']);
  assert.deepEqual(exported().creatures, [sheet()]);
});

test("a creature that was added to an export in an editor is imported", () => {
  read(sheet());
  const table = exported();
  table.creatures.push({ name: "Imp", sm: -3 });
  for (const again of [table, table]) imported(again);
  assert.deepEqual(names(creatures()), ["Ogre", "Imp"]);
});

test("the main party is restored as the main party", () => {
  add("party", "dwarf");
  const mine = current.read().id;
  saveLink();
  assert.deepEqual(names(partyDeletedWith(store.read(), current.own()).heroes), ["Friend"]);
  current.select(mine);
  assert.equal(partyDeletedWith(store.read(), current.own()), undefined);
  current.delete();
  const table = exported();
  newDevice();
  imported(table);
  assert.deepEqual(names(mainParty(store.read()).heroes), ["Dwarf"]);
  assert.deepEqual(names(current.read().party), ["Friend"]);
});

test("an old file rolls nothing back, and a new one updates another device", () => {
  read(sheet());
  add("party", "dwarf");
  const first = exported();
  correct({ defenses: { dodge: 11 } });
  read(sheet({ sm: 2 }));
  add("party", "halfling");
  imported(first);
  const second = exported();
  newDevice();
  imported(first);
  correct({ defenses: { parry: 12 } });
  imported(second);
  assert.deepEqual(creatures(), [
    sheet({ sm: 2, defenses: { dodge: 11, parry: 12, block: null } }),
  ]);
  assert.deepEqual(names(encountersIn(store.read())), ["Encounter 1"]);
  assert.deepEqual(names(current.read().party), ["Dwarf", "Halfling"]);
});

test("encounters that are empty or alike are all imported", () => {
  const encounters = ["a", "b"].map((id) => ({ id, name: "Cave", foes: [], stances: {} }));
  imported({ creatures: [], house_rules: [], encounters: { format: 2, party: [], encounters } });
  const table = exported();
  newDevice();
  imported(table);
  assert.deepEqual(names(encountersIn(store.read())), ["Cave", "Cave"]);
});

test("a hero is removed from one encounter, unless asked", () => {
  const [dwarf] = add("party", "dwarf", "halfling");
  const first = current.read().id;
  current.add();
  current.change((encounter) => removeFighters(encounter, "party", [dwarf]));
  assert.deepEqual([current.read().party, current.absentHeroes()].map(names), [
    ["Halfling"],
    ["Dwarf"],
  ]);
  current.select(first);
  assert.deepEqual(names(current.read().party), ["Dwarf", "Halfling"]);
  current.deleteHero(dwarf);
  assert.deepEqual(names(current.read().party), ["Halfling"]);
});

test("a newer sheet changes all but the figures that were corrected", () => {
  read(sheet());
  correct({ defenses: { parry: 13 }, attacks: [attack("Club", 12), attack("Bite", 15)] });
  const attacks = [attack("Club", 14), attack("Bite", 11), attack("Kick", 9)];
  read(sheet({ attacks, defenses: { dodge: 10, parry: 10, block: null } }));
  assert.deepEqual(creatures()[0].defenses, { dodge: 10, parry: 13, block: null });
  assert.deepEqual(creatures()[0].attacks, [attacks[0], attack("Bite", 15), attacks[2]]);
});

test("a fighter follows its creature, except where the encounter has changed it", () => {
  read(sheet());
  const [, second] = add("foes", "my-ogre", "my-ogre", "ogre");
  current.change(({ foes }) => edit(foes, second, "dodge", "5"));
  const undo = correct({ defenses: { dodge: 11, parry: 12 } });
  const scores = () =>
    current.read().foes.map(({ defenses }) => [defenses?.dodge, defenses?.parry].join());
  assert.deepEqual(scores(), ["11,12", "5,12", "8,"]);
  undo();
  assert.deepEqual(scores(), ["8,9", "5,9", "8,"]);
});

test("a constrictor stays one through an edit and a link", () => {
  read(sheet({ constricts: true }));
  const [id] = add("foes", "my-ogre");
  current.change(({ foes }) => edit(foes, id, "sm", "2"));
  assert.equal(membersOf(encounterAt(fragmentOf(current.read()))).foes[0].constricts, true);
});

const rock = (skill) => ({ name: "Rock", skill });
const block = (more) =>
  sheet({
    source: "Pasted text",
    scores: { ...NO_SCORES, st: 30, dx: 9, weight: 0.5 },
    ranged: [rock(12)],
    lines: [{ number: 1, text: "A secret", taken: "", unused: false }],
    ...more,
  });
const guessed = (sm, more) =>
  block({ sm, height_sm: sm, size_guessed: true, size_question: "Why?", ...more });
const size = ({ sm, height_sm, size_guessed, size_question }) => [
  sm,
  height_sm,
  size_guessed,
  size_question,
];
const linked = () => encounterAt(fragmentOf(current.read()));

test("corrected scores and ranged attacks outlast a new reading", () => {
  read(block());
  correct({ scores: { st: 31, weight: null }, ranged: [rock(13)] });
  const net = { name: "Net", skill: null };
  read(block({ scores: { ...NO_SCORES, st: 20, dx: 11, weight: 9 }, ranged: [rock(12), net] }));
  assert.deepEqual(creatures()[0].scores, { ...NO_SCORES, st: 31, dx: 11 });
  assert.deepEqual(creatures()[0].ranged, [rock(13), net]);
});

test("scores that were corrected on two devices are both kept", () => {
  read(block());
  const start = exported();
  correct({ scores: { st: 31 } });
  const first = exported();
  newDevice();
  imported(start);
  correct({ scores: { ht: 12 } });
  imported(first);
  assert.deepEqual(
    creatures().map(({ scores }) => [scores.st, scores.dx, scores.ht]),
    [[31, 9, 12]],
  );
});

test("a thin paste wipes no score, ranged attack or stated SM", () => {
  for (const attacks of [[], [attack("Club", 12)]]) {
    newDevice();
    read(block({ sm: 3, height_sm: 3 }));
    read(guessed(0, { attacks, scores: { ...NO_SCORES, hp: 40 }, ranged: [] }));
    const [now] = creatures();
    assert.deepEqual([now.scores, now.ranged], [{ ...block().scores, hp: 40 }, [rock(12)]]);
    assert.deepEqual(size(now), [3, 3, undefined, undefined]);
  }
});

test("a confirmed SM outlasts a new guess and the export, and a stated one ends the question", () => {
  read(guessed(0));
  add("foes", "my-ogre");
  assert.deepEqual(size(exported().creatures[0]), [0, 0, true, "Why?"]);
  correct({ sm: 0 });
  assert.equal(current.read().foes[0].size_guessed, undefined);
  read(guessed(2));
  const table = exported();
  newDevice();
  imported(table);
  assert.deepEqual(creatures().map(size), [[0, 0, undefined, undefined]]);
  newDevice();
  read(guessed(0));
  read(sheet({ source: "Pasted text", attacks: [], sm: 2, height_sm: 2 }));
  assert.deepEqual(creatures().map(size), [[2, 2, undefined, undefined]]);
});

test("a link has scores, ranged attacks and the mark of a guess, but none of the text", () => {
  read(guessed(0));
  add("foes", "my-ogre");
  const [foe] = membersOf(linked()).foes;
  assert.deepEqual([foe.stats, foe.ranged, foe.sizeGuessed], [block().scores, [rock(12)], true]);
  assert.deepEqual(own.ownEntries()[0].lines, block().lines);
  assert.doesNotMatch(JSON.stringify([current.read(), exported().creatures]), /secret/);
  assert.doesNotMatch(JSON.stringify(linked()), /secret|Why/);
});

test("in an encounter, one answer serves twins and outlasts a new paste", () => {
  const earlier = {};
  const paste = (record) =>
    current.change(({ foes }) =>
      addPasted(foes, [fighterFrom(record), fighterFrom(record)], earlier),
    );
  paste(guessed(0));
  current.change(({ foes }) => confirmSize(foes, foes[0].id, "0"));
  paste(guessed(1, { ranged: [rock(14)] }));
  const settled = [0, undefined, 14];
  assert.deepEqual(
    linked().foes.map(({ sm, size_guessed, ranged }) => [sm, size_guessed, ranged[0].skill]),
    [settled, settled],
  );
});

test("nameless pastes are both kept, and a bare row wipes nothing", () => {
  const source = "Pasted text";
  for (const sm of [1, 2]) read(sheet({ name: source, source, sm }));
  const full = sheet({ source, plan: "quadruped", height_sm: 0, reach: 2 });
  read(full);
  const bare = { attacks: [], defenses: { dodge: null, parry: null, block: null } };
  read(sheet({ source, sm: 2, height_sm: 2, ...bare }));
  assert.deepEqual(creatures().slice(2), [{ ...full, sm: 2, height_sm: 1 }]);
});

test("a score typed for twins stays with each of them, in the encounter", () => {
  add("party", "dwarf");
  const [first] = add("foes", "ogre", "ogre");
  current.change((encounter) => {
    const [defenders] = groupsOf(membersOf(encounter).foes, "foes");
    choose(encounter, { defenders, atMount: false }, "defense", "9");
  });
  const [third] = add("foes", "ogre");
  current.change((encounter) => takeStance(encounter, third, { posture: "lying" }));
  current.change((encounter) => removeFighters(encounter, "foes", [first]));
  const { foes, choices } = new OpenEncounter().read();
  assert.deepEqual(
    foes.map(({ id }) => choices[id].defense.defense),
    ["9", "9"],
  );
});

test("a bare name means the visitor's creature, even if that is faulty", () => {
  const bare = sheet({ notes: ["Taken from the bestiary, by its name."] });
  assert.equal(own.ownCreatureMeant(bare), undefined);
  read(sheet());
  assert.equal(own.ownCreatureMeant(bare).slug, "my-ogre");
  correct({ plan: "no-such-body" });
  assert.match(own.ownCreatureMeant(bare), /Your own creature “Ogre”/);
});

/** A human, whom the last of three wolves holds. */
function wolfHoldsHuman() {
  const [[human], [, , wolf]] = [add("party", "human"), add("foes", "wolf", "wolf", "wolf")];
  current.change((encounter) => setHold(encounter, wolf, human, "held"));
  return { human, wolf };
}

/** Each group of the living, with the names of its holders. */
function holdsIn(encounter) {
  const members = membersOf(encounter);
  const groups = ["party", "foes"].flatMap((side) => groupsOf(members[side], side));
  return groups.map(({ name, members: [{ holders }] }) => [name, ...names(holders)].join(" < "));
}
const HOLDING = ["Human < Wolf 3", "Wolf ×2", "Wolf 3"];

test("a hold counts on the screen and on paper, and exposes the holder alone", () => {
  wolfHoldsHuman();
  assert.deepEqual(holdsIn(current.read()), HOLDING);
  const { party, foes } = membersOf(current.read());
  const blows = foes.map((foe) => blowOf(fightBetween(party[0], foe, false, DEFAULT_RULES)));
  assert.deepEqual(
    blows.map(({ situation }) => situation.exposed),
    [null, null, "head"],
  );
  const free = { ...party[0], held: false };
  const torso = ({ hits }) => hits.find(({ name }) => name === "torso").net;
  assert.equal(
    torso(blows[0]),
    torso(blowOf(fightBetween(free, foes[0], false, DEFAULT_RULES))) - 4,
  );
  assert.deepEqual(names(kindsOf(foes)), ["Wolf, Wolf 2", "Wolf 3"]);
  assert.match(memberDetails(party[0]), /held by Wolf 3/);
  const [printed] = attackLines(ruleSets[DEFAULT_RULES], party[0], foes[2]);
  assert.deepEqual(
    printed.hits.map(({ text }) => text),
    blows[2].hits
      .map((hit) => oddsOf(blows[2], hit).skill)
      .map((roll) => (roll < 3 ? "no" : `${roll}`)),
  );
});

test("a holder that dies or is removed lets go, and Undo gives it its hold again", () => {
  const { wolf } = wolfHoldsHuman();
  for (const end of [markDead, (encounter, id) => removeFighters(encounter, "foes", [id])]) {
    current.change((encounter) => end(encounter, wolf));
    assert.deepEqual(holdsIn(current.read()), ["Human", "Wolf ×2"]);
    current.undo();
    assert.deepEqual(holdsIn(current.read()), HOLDING);
  }
  current.change((encounter) => markDead(encounter, wolf));
  current.change((encounter) => takeStance(encounter, wolf, { dead: undefined }));
  assert.deepEqual(holdsIn(current.read()), ["Human", "Wolf ×3"]);
});

test("a hold and its holder's death, from two devices, leave nobody held", () => {
  const [[human], [wolf]] = [add("party", "human"), add("foes", "wolf")];
  const before = exported();
  current.change((encounter) => markDead(encounter, wolf));
  const died = exported();
  newDevice();
  imported(before);
  current.change((encounter) => setHold(encounter, wolf, human, "held"));
  imported(died);
  assert.deepEqual(holdsIn(current.read()), ["Human"]);
});

test("holds, deaths and levels last through a link, saving it, and an export", () => {
  const { wolf } = wolfHoldsHuman();
  current.change((encounter) => {
    pin(encounter, wolf, membersOf(encounter).party[0]);
    markDead(encounter, encounter.foes[0].id);
    takeStance(encounter, encounter.foes[1].id, { level: 12345 });
  });
  const fragment = fragmentOf(current.read());
  function check() {
    assert.deepEqual(holdsIn(current.read()), ["Human < Wolf 3", "Wolf 2", "Wolf 3"]);
    const { party, foes } = membersOf(current.read());
    assert.deepEqual([party[0].pinned, foes[0].dead, foes[1].level], [true, true, 12345]);
  }
  function saveLinked() {
    current.openShared(encounterAt(fragment), false);
    check();
    current.saveShared();
    check();
  }
  saveLinked();
  assert.equal(store.read().encounters.length, 1);
  const table = exported();
  newDevice();
  imported(table);
  check();
  // The same party, under other ids.
  newDevice();
  add("party", "human");
  saveLinked();
});

test("a bestiary fighter that was saved without scores gains them", () => {
  const foes = [{ id: "a", name: "Ogre", sm: 1, plan: "humanoid", reach: 1, slug: "ogre" }];
  const [ogre] = membersOf({ party: [], foes, stances: {} }).foes;
  for (const part of ["stats", "attacks", "defenses"])
    assert.deepEqual(ogre[part], creatureAt("ogre")[part]);
  assert.ok(ogre.stats.st > 10);
});

test("a bestiary fighter at another size keeps its skill, and not its ST or reach", () => {
  const [id] = add("foes", "titan");
  current.change(({ foes }) => edit(foes, id, "sm", "0"));
  const [{ stats, reach, attacks }] = membersOf(current.read()).foes;
  const titan = creatureAt("titan");
  assert.deepEqual([stats.st, stats.dx, reach], [null, titan.stats.dx, 1]);
  assert.deepEqual([attacks[0].reach, attacks[0].skill], [1, titan.attacks[0].skill]);
});

test("a hero who joins the foes keeps its figures and stance, and stays in other encounters", () => {
  const [, ogre] = add("party", "human", "ogre");
  const first = current.own().id;
  current.add();
  current.change((encounter) => takeStance(encounter, ogre, { posture: "lying" }));
  const before = membersOf(current.read()).party;
  current.change((encounter) => changeSides(encounter, "party", ogre));
  const { party, foes } = membersOf(current.read());
  assert.deepEqual([...party, { ...foes[0], id: ogre }], before);
  current.select(first);
  assert.deepEqual(names(current.read().party), ["Human", "Ogre"]);
  current.undo();
  assert.ok(store.read().encounters.every(({ foes }) => !foes.length));
});
