// A fight, as the fight finder and an encounter hold it.

/** What the visitor has entered for one fighter. It stays with that fighter on a swap. */
interface Scores {
  /** The name of the attack of its own that gave its reach and skill, or nothing. */
  attack: string;
  /** The defense of its own that gave its score. */
  defend: DefenseKind | null;
  skill: number | null;
  modifier: number;
  defense: number | null;
  mountDefense: number | null;
  exposed: Situation["exposed"];
}

type Contender = Fighter & { scores: Scores };
type Role = "attacker" | "defender";

/** All that the fight finder shows, and its address says. */
interface Fight {
  attacker: Contender;
  defender: Contender;
  kind: Attack["kind"];
  /** Kept apart from the weapon's reach. With none, it is that of the attacker's size. */
  grappleReach: number | null;
  /** What makes the levels differ, such as "stairs" or "pit". It is only drawn. */
  on?: string;
  higher: number;
  sizeRule: SizeRule | null;
  rules: string;
  /** The blow is at the defender's mount. */
  atMount: boolean;
  /** The name of the location that the roll is for, or nothing. */
  location: string;
  /** The move that is shown in place of the blow, or nothing. */
  move: string;
  /** What a move or a shot takes, by its key in the address. */
  inputs: Partial<Record<import("./move-address.js").InputKey, number>> & Pick<Contest, "approach">;
}
