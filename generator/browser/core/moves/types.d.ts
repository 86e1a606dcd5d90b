// What the modules of this folder pass to each other. ../moves.d.ts has what pages see.

interface Damage {
  dice: number;
  adds: number;
}

/** Numbers, chances and dice, under the names that the sentences use. */
// biome-ignore lint/suspicious/noExplicitAny: Each move has figures of its own.
type Figures = Record<string, any>;
/** The cases that a move may have. Those with a true value apply. */
type Findings = Record<string, unknown>;
type Blanks = Record<string, string>;
/** Terms by name. The first is the score that the others modify. */
type Sum = Record<string, number>;
type Terms = [string, number][];
type MoveRule = (bout: Bout) => Outcome;

interface ContestSide {
  fighter: Fighter;
  scores: CreatureScores & Record<"st" | "dx" | "ht" | "hp" | "move" | "weight" | "arms", number>;
  typical: ScoreName[];
  mount: ContestSide | null;
  grip: number;
  legs: number;
  posture: Posture;
  footing: string;
}

/** A contest with everything filled in. */
type Bout = ContestSettings & { rules: RuleSet; attacker: ContestSide; defender: ContestSide };

interface MoveRoll {
  kind: string;
  location: string;
  inReach: boolean;
  odds: Odds | null;
  lands: number | null;
}

interface Outcome {
  findings: string[];
  figures: Figures;
  possible: boolean;
  roll: MoveRoll | null;
  terms: Terms[];
}
