// The visitor's saved work. docs/manual/formats.md describes how it is stored.

/** One creature, set of house rules, party or encounter, as it is stored and exported. */
interface SavedRecord {
  kind: keyof Work;
  /** What this browser's addresses call it. An import changes one that is taken. */
  id: string;
  /** What every browser knows it by. It has several if it was made alike in several places. */
  uids: string[];
  /** When each part of the value last changed, by its path, in milliseconds since 1970. */
  changed: Record<string, number>;
  value: object;
}

/** A record's value with its ids. A new one has no `uids` yet. */
type Saved<T> = T & { id: string; uids?: string[] };

/** The records as the pages use them, oldest first. */
interface Work {
  creatures: Saved<Omit<OwnCreature, "slug">>[];
  rules: Saved<HouseRules>[];
  parties: Saved<Party>[];
  encounters: Saved<SavedEncounter>[];
}

/** What a merge did with one record, and the id that it has here. */
interface MergeOutcome {
  kind: keyof Work;
  id: string;
  result: "added" | "updated" | "unchanged";
}

/** What became of the creatures that were read, by their slugs. */
interface Tally {
  added: string[];
  updated: string[];
  unchanged: string[];
  /** Of the last two, those where a correction overrules what was read. */
  corrected: string[];
}

/** What files or a paste gave. The creatures have yet to be saved; any exports have been merged. */
interface Arrivals extends Reading {
  imported: MergeOutcome[];
}

type FieldKind = "name" | "reach" | "skill" | "defense";
