// Opens what release 1.2 stored, exported and linked, and prints what each comes to today.
import { released, script, useStorage } from "../store/browser.js";

const { encounterAt } = await script("encounter/state/link");
const { exportText, importExport } = await script("shared/saved/export-file");
const { Store } = await script("shared/saved/store");

const old = released("1.2/work");
const exported = (store) => JSON.parse(exportText(store, []));

useStorage().items = new Map(Object.entries(old.storage));
const stored = exported(new Store());

useStorage();
const store = new Store();
importExport(store, old.export, "sizeup-table.json");

const linked = encounterAt(old.fragment);
process.stdout.write(JSON.stringify({ stored, imported: exported(store), linked }));
