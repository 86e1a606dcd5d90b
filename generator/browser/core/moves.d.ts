// The moves after a blow, as core/moves/index.js gives them to a page.

/** A key of `moveData.moves`, such as "break_free". */
type MoveName = string;
type ScoreName = keyof CreatureScores;

/** What a visitor can set, other than scores. `moveData.inputs` has each one's label and range. */
interface MoveInputs {
  modifier: number;
  foeModifier: number;
  /** Others like the attacker. */
  helpers: number;
  /** Friends who pull at the holder, and the ST of each. */
  foeHelpers: number;
  helperSt: number;
  /** Yards run, and whether the defender runs at the attacker too. */
  yards: number | null;
  headOn: boolean;
  damage: number | null;
  /** In yards, which need not be whole. */
  fall: number | null;
  /** In pounds: a thing to lift, carry, throw or drop, in place of a fighter. */
  weight: number | null;
  /** In feet. */
  ceiling: number;
  approach: string;
}
type MoveInput = keyof MoveInputs;

/** All of a contest but its rules and its sides. */
interface ContestSettings extends MoveInputs, Pick<Situation, "higher" | "sizeRule"> {
  /** The attacker's weapon, for knockback and crippling. With none, it is its usual attack. */
  attack: Attack | null;
  /** The defender's Dodge, where it is not that of its `defenses`. */
  dodge: number | null;
}

/**
 * The attacker holds, charges, lifts or strikes. The defender breaks free, parries or falls.
 * Whatever is missing or null takes its usual value. A number out of range is a RangeError.
 */
interface Contest extends Partial<ContestSettings> {
  rules: RuleSet;
  /** Each with its own `stats`, `attacks`, `defenses`, posture, mount, `held` and `pinned`. */
  attacker: Fighter;
  defender: Fighter;
  /** Typed scores, which override each fighter's `stats`. */
  scores?: Partial<CreatureScores>;
  foeScores?: Partial<CreatureScores>;
}

/** What one side rolls against. */
interface MoveSide {
  name: string;
  score: number;
  /** Its terms, as "ST 20, size +9". */
  sum: string;
}

/** Every string is plain text, ready to show in this order. An empty one is left out. */
interface MoveAnswer {
  move: MoveName;
  /** "Takedown". */
  title: string;
  possible: boolean;
  /** When it is not possible, this is all that there is to show. */
  whyNot: string;
  /** "Ogre 22, Pip 8", or the dice, or the one figure that was asked for. */
  lead: string;
  /** "Pip falls 99% of the time, and the ogre 1%." */
  chance: string;
  /** What happens. */
  result: string;
  /** The roll that comes first, where there is one. */
  toHit: string;
  sides: MoveSide[];
  notes: string[];
  /** "Rulebook: B370.", and what is ours or rests on one transcription. */
  source: string;
  /** The scores that this move reads, for each side, and which of them are guesses. */
  scores: MoveScore[];
  foeScores: MoveScore[];
  /** The inputs that this move reads, with the value that it used. Null is "none". */
  inputs: Partial<Record<MoveInput, number | boolean | string | null>>;
}

interface MoveScore {
  name: ScoreName;
  /** "ST". */
  label: string;
  value: number | null;
  /** Neither typed nor the creature's own, but typical of its size. */
  typical: boolean;
}

/** "How do we bring it down?" */
interface WaysDown {
  /** The best way, or that none is worth trying. */
  verdict: string;
  /** The best first. `chance` is "42%", or what is needed where no chance can be given. */
  ways: { move: MoveName; title: string; chance: string; text: string }[];
  notes: string[];
}

/** `Move` in generator/rules/contests/moves.py explains these. */
interface Move extends Record<"isHold" | "isClose" | "runs" | "byWeight" | "byMount", boolean> {
  title: string;
  /** For addresses and anchors: "break-free". */
  slug: string;
  source: string;
  reads: ScoreName[][];
  inputs: MoveInput[];
  needs: string;
}

interface MoveData {
  /** In the order to offer them. */
  moves: Record<MoveName, Move>;
  /** Those with no range are `headOn`, a flag, and `approach`, one of `approaches`. */
  inputs: Record<MoveInput, { label: string; whole: boolean } & Partial<Span>>;
  approaches: Record<string, number>;
  scoreLabels: Record<ScoreName, string>;
  usual: ContestSettings;
  parts: Record<string, string[]>;
  /** Every constant of book.py. Those that are not named here are numbers. */
  book: Record<string, number> &
    Record<"BRAWLING_NAME" | "HOOVES_NAME", string> &
    Record<
      | "MANY_ARMS"
      | "MANY_LEGS"
      | "MOST_HELPERS"
      | "EVADING"
      | "APPROACHES"
      | "OTHER_FALLS"
      | "LIFTS"
      | "LOWER_POSTURES",
      Record<string, number>
    > &
    Record<"PARTS_OF_A_DIE" | "THRUST_STEPS" | "THROW_DISTANCES" | "THROW_DAMAGE", number[][]> & {
      TYPICAL: Record<"dx" | "ht" | "move", number>;
      ENCUMBRANCE: number[];
    };
  /** generator/data/contests.yml explains these three. The first two are by slug. */
  finder: Record<string, string[]>;
  marks: Record<string, Record<string, string>>;
  findings: Record<string, Blanks>;
  phrases: Blanks;
  /** The moves of a printed encounter, and the scores of each side that their figures come from. */
  columns: Record<MoveName, ScoreName[][]>;
}

declare var sizeupMoves: MoveData;
