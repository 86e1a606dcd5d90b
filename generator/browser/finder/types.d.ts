/** What the fight finder hands to the scripts that it loads after its first answer. */
interface FinderPage {
  /** `state` is the fight's address. */
  current(): { fight: Fight; blow: Blow; state: string };
  /** The blow of the first line. Only the page's own script knows the visitor's rule sets. */
  spoken(): ReturnType<typeof import("../shared/fight/own-scores.js").spokenBlow>;
  /** Shows a fight with some fields changed, by their names. */
  change(fight: Fight, changes: Record<string, string>): void;
  drag(higherUnits: number, done: boolean): void;
}

/** It draws the current fight, and returns what draws it again. */
declare var sizeupStartDrawing: (page: FinderPage) => () => void;
declare var sizeupStartMoves: (page: FinderPage) => {
  /** Shows the move of the current fight, and leaves a field that is being typed in. */
  show(typing?: Element): void;
  afterAHold(fight: Fight, blow: Blow): Suggestion[];
};

/** A button that leads on: its words, a fight to start from, and the fields to change in it. */
type Suggestion = { words: string; from: Fight; changes: Record<string, string> };
