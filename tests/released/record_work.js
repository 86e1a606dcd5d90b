// Makes some of all that release 1.2 stores, and prints what it stored, exported and linked.
import { released, script, useStorage } from "../store/browser.js";

const { creatureRecord } = await script("core/creature-record");
const { creatureAt } = await script("shared/state/creatures");
const { addFighter } = await script("encounter/state/edits");
const { markDead, pin, setHold } = await script("encounter/state/holds");
const { encounterAt, fragmentOf } = await script("encounter/state/link");
const { OpenEncounter } = await script("encounter/state/open-encounter");
const { takeStance } = await script("encounter/state/stances");
const { withReadings } = await script("shared/saved/adding-creatures");
const { corrected } = await script("shared/saved/corrections");
const { exportText, importExport } = await script("shared/saved/export-file");
const { membersOf } = await script("shared/saved/members");
const own = await script("shared/saved/own-creatures");
const { store } = await script("shared/saved/store");

const storage = useStorage();
own.startOwnCreatures();
importExport(store, released("1.1/sizeup-table"), "sizeup-table.json");

const snake = {
  ...creatureRecord(creatureAt("python"), "Pasted text"),
  name: "Old Coil",
  size_guessed: true,
  ranged: [{ name: "Spit", skill: 12 }],
  lines: [{ number: 1, text: "Old Coil", taken: "Name", unused: false }],
};
own.changeOwnCreatures((kept) => withReadings(kept, [snake], true).entries);
own.changeOwnCreatures(([first, ...rest]) => [corrected(first, { reach: 5 }), ...rest]);

const current = new OpenEncounter();
current.change((encounter) => {
  const foes = [own.ownCreatures().at(-1), creatureAt("wolf"), creatureAt("ogre")];
  const [coil, wolf, ogre] = foes.map((creature) => addFighter(encounter.foes, creature));
  setHold(encounter, coil, encounter.party[1].id, "held");
  pin(encounter, coil, membersOf(encounter).party[1]);
  markDead(encounter, wolf);
  takeStance(encounter, ogre, { level: 12345 });
});

const fragment = fragmentOf(current.read());
const work = {
  storage: Object.fromEntries(storage.items),
  export: JSON.parse(exportText(store, [])),
  fragment,
  linked: encounterAt(fragment),
};
process.stdout.write(JSON.stringify(work));
