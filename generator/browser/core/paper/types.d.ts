// Tonight's fight, as it is printed.

/** A fighter in a fight. */
type Member = Fighter & {
  /** In units of length above the floor. */
  level: number;
  id?: string;
  holders?: Holder[];
  /** The names of those whom it holds. */
  holding?: string[];
};

interface Holder {
  id: string;
  name: string;
  pins: boolean;
  /** What it holds with, which the held fighter can always reach. */
  part: Situation["exposed"];
}

interface Tonight {
  name: string;
  rules: RuleSet;
  party: Member[];
  foes: Member[];
}

interface PaperCell {
  text: string;
  kind: string;
  aside: string;
}

/** A row of the kind "spanned" is one name, which heads the rows after it. */
interface PaperRow {
  kind: string;
  cells: PaperCell[];
}

interface PaperTable {
  caption: string;
  head: PaperCell[];
  rows: PaperRow[];
  notes: string[];
}

/** Attacks that have the same figures against one target. */
interface AttackLine {
  attacks: Attack[];
  /** One for each of the target's locations. */
  hits: PaperCell[];
  notes: string[];
}

interface CardFoe {
  name: string;
  /** Its size, and how it is placed. */
  details: string;
  plan: Plan;
  lines: AttackLine[];
  /** Its rolls if they were asked for, or else its modifier. */
  defense: string;
  yourDefense: string;
}

interface PlayerCard {
  name: string;
  details: string;
  attacks: string;
  /** Which of this player's cards it is, where there are several. */
  number: string;
  /** The foes of a block share a body, and so a column of rolls. */
  blocks: CardFoe[][];
}
