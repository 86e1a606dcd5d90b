// The visitor's encounters. docs/manual/formats.md describes how they are kept and linked.

type RosterSide = "party" | "foes";

/**
 * A fighter as it is saved: the fields of a creature's record, under an id that never changes.
 * `creature` is the uid of the visitor's creature that it was made from.
 */
type RosterEntry = { id: string } & Record<string, unknown>;

/** How a fighter stands in one encounter, where that is not how it usually does. */
interface Stance {
  posture?: string;
  /** The fields of a creature's record. */
  mount?: Record<string, unknown>;
  level?: number;
  /** By the id of each fighter that holds it. */
  heldBy?: Record<string, Grip>;
  dead?: true;
}

type Grip = "held" | "pinned";

/** What one button changes. Flight is kept as a posture. */
type StancePart = "posture" | "flight" | "mount" | "level";

interface Encounter {
  id: string;
  name: string;
  foes: RosterEntry[];
  /** By the id of the fighter. */
  stances: Record<string, Stance>;
  choices?: Choices;
  /** The id of the house rules that came with it in a link. */
  rules?: string;
}

/** How each fighter has chosen to attack and to defend, and the scores typed for it, by its id. */
type Choices = Record<string, Partial<Record<"attack" | "defense" | "mountDefense", FieldValues>>>;

interface Party {
  heroes: RosterEntry[];
  /** It was begun by its owner, and did not come with an encounter from a link. */
  main: boolean;
}

interface SavedEncounter extends Encounter {
  /** With none, it has the main party. */
  partyId?: string;
  /** The heroes who were removed from this encounter alone, by id. */
  absent?: Record<string, boolean>;
}

/** An encounter that stands alone, as a link holds it. */
type WholeEncounter = Encounter & { party: RosterEntry[] };

/** A member with the id of its entry, and the posture that it has when nothing has happened. */
type RosterFighter = Required<Pick<Member, "id" | "holders" | "holding">> &
  Member & { usualPosture: Posture; dead: boolean };

/** Fighters that differ only by a number after their name. They share a row or a column. */
interface FighterGroup {
  side: RosterSide;
  name: string;
  members: RosterFighter[];
}

/** Values of the fight finder's fields, by name, to apply in order. */
type FieldValues = Record<string, string>;
