// The data that generator/site/browser_data/ sends, and the values made from it.
// tests/conformance/test_types.py checks the real data against these.

type Zone = "head" | "neck" | "body" | "legs";
type WhyOut = "too high" | "too low" | "held" | "pinned";
type SizeRule = "relative" | "uncapped" | "target" | "none";
/** A modifier for each zone. Null is out of reach. */
type Heights = Record<Zone, number | null>;

/** A range of whole numbers. */
interface Span {
  first: number;
  last: number;
}

/** An exact chance or mean: `ways` divided by `of`. */
interface Ratio {
  ways: number;
  of: number;
}

interface Prose {
  lead: string;
  text: string;
}

interface Cell {
  text: string;
  kind: string;
  /** The sum behind it, or why it is out. */
  detail: string;
}

interface BodyLocation {
  name: string;
  zone: Zone;
  penalty: number;
  rolls: number[];
  floor: boolean;
}

interface Plan {
  name: string;
  drop: number;
  dice: { number: number; sides: number; bonus: number };
  silhouette: string;
  locations: BodyLocation[];
  custom: boolean;
}

interface Band {
  /** The largest gap that it covers. The last band has no limit. */
  upTo: number | null;
  tallerHits: Heights;
  shorterHits: Heights;
  tallerDefends: number;
  shorterDefends: number;
}

interface RuleSet {
  name: string;
  title: string;
  /** What readers see it called, and that with its source. */
  label: string;
  credit: string;
  /** Whose it is, in the few words that follow its label on the switch. */
  gist: string;
  gauge: "sm" | "feet";
  /** As in the Basic Set alone: the table is for levels and saddles, and never for size. */
  levelsOnly: boolean;
  sizeRule: SizeRule;
  bands: Band[];
  /** The table in feet that two fighters of one height read, where the gauge is SM. */
  bandsBetweenEquals: Band[];
  /** The rule set that it changes, or nothing. */
  base: string;
  /** Where it was made in the page. A shared one came in a link, and is not kept here. */
  own?: { house: HouseRules; shared: boolean };
}

interface Posture {
  name: string;
  attack: number;
  defense: number;
  lower: number;
  medium: "ground" | "air" | "water";
  lowest: boolean;
  remark: string;
  kickRemark: string;
  pose: string;
  aliases: string[];
}

/** In units of length, above the lower fighter's feet. */
interface Extent {
  feet: number;
  standing: number;
  present: number;
}

interface Position {
  heights: Heights;
  defense: number;
  whyOut: WhyOut;
  /** The zones that its row puts out at the shortest reach, where a floor stands in. */
  barred: Zone[];
  /** The zones that are past the attacker's limits, floor or not. */
  beyond: Zone[];
  overlaps: boolean;
}

interface Odds {
  skill: number;
  chance: Ratio;
  defense: number | null;
  lands: Ratio | null;
}

interface Fighter {
  /** Its address in the bestiary, or nothing. */
  slug: string;
  name: string;
  sm: number;
  plan: Plan;
  height: number;
  head: number | null;
  reach: number;
  legless: boolean;
  /** It is known to have Constriction Attack. */
  constricts: boolean;
  posture: Posture;
  mount: Fighter | null;
  /** Someone has it by the torso. A pinned fighter is held, whatever this says. */
  held?: boolean;
  pinned?: boolean;
  /** The creature that its slug names, as it is listed. */
  usual?: Fighter;
  /** From its sheet, if it has one. */
  attacks?: MeleeAttack[];
  defenses?: Record<DefenseKind, number | null>;
  /** The `scores` of its record. In a fight, `scores` are what was chosen for the blow. */
  stats?: CreatureScores;
  ranged?: RangedAttack[];
  /** Its stats, Dodge and skills are our estimates. */
  estimated?: boolean;
  /** Its file gives no SM, and nobody has confirmed the one that it has. */
  sizeGuessed?: boolean;
  /** Why that guess may be wrong, in words for its owner. */
  sizeQuestion?: string;
}

/** As generator/rules/scores.py names them. Null is unknown. */
type CreatureScores = Record<
  | "st"
  | "dx"
  | "ht"
  | "hp"
  | "move"
  | "weight"
  | "grappling"
  | "wrestling_bonus"
  | "lifting_st"
  | "arms",
  number | null
>;

interface RangedAttack {
  name: string;
  skill: number | null;
}

type DefenseKind = "dodge" | "parry" | "block";

interface MeleeAttack {
  name: string;
  reach: number;
  skill: number | null;
  /** A jet, breath, spell or leap. */
  special: boolean;
}

interface Creature extends Fighter {
  aliases: string[];
  imported: boolean;
  /** The visitor keeps it in this browser. It has no page, and no other browser knows its slug. */
  own?: boolean;
}

interface Attack {
  kind: "strike" | "kick" | "grapple" | "shot";
  /** With none, it is the attacker's own or, for a grapple, that of its size. */
  reach: number | null;
  skill: number | null;
  modifier: number;
  /** Where it is one of the creature's own. */
  name?: string;
  /** A shot's range, its target's speed, and how many figures are in its way. */
  yards?: number;
  speed?: number;
  between?: number;
}

interface Situation {
  /** With none, it is the rule set's own. */
  sizeRule: SizeRule | null;
  /** How many units of length the attacker's ground is above the defender's. */
  higher: number;
  exposed: "head" | "arms" | "belly" | null;
  defenseScore: number | null;
  defenseKind?: DefenseKind | null;
}

interface Hit {
  name: string;
  zone: Zone;
  rolls: number[];
  penalty: number;
  /** The penalty, as this attack counts it. */
  base: number;
  posture: number;
  exposed: boolean;
  /** The terms of a hold or a shot, by name. None is 0. */
  others: Record<string, number>;
  height: number | null;
  size: number;
  net: number | null;
  whyOut: WhyOut | null;
}

interface Blow {
  rules: RuleSet;
  attacker: Fighter;
  defender: Fighter;
  attack: Attack;
  situation: Situation;
  sizeRule: SizeRule;
  size: number;
  posture: number;
  defense: number;
  hits: Hit[];
}

interface Erratum {
  rules: string;
  attackerSm: number;
  defenderSm: number;
  reach: number;
  locations: string[];
  note: string;
}

/** It stands on the origin and faces right. Up is negative, and 100 is its standing height. */
interface Silhouette {
  /** An SVG path for each part that it has, in the order of painting. */
  parts: Record<string, string>;
  anchors: Record<string, [number, number]>;
  left: number;
  right: number;
  top: number;
  /** Where a rider sits on it or, for a rider, its own seat. */
  seat: [number, number];
}

/** generator/data/silhouettes.yml explains a shape and a pose. */
interface Shape {
  suits: string;
  parts: Record<string, string>;
  words?: string;
  winged?: boolean;
  flying?: string;
  build?: number[];
  seat?: number[];
  belly?: number;
  nape?: number[];
  scale?: number[];
}

interface Pose {
  squash: number[];
  bones: string;
}

interface FightData {
  ranges: Record<
    | "sm"
    | "page"
    | "height"
    | "reach"
    | "skill"
    | "modifier"
    | "defense"
    | "yards"
    | "speed"
    | "between",
    Span
  >;
  scoreRanges: Record<keyof CreatureScores, Span>;
  unitsPerFoot: number;
  feetPerYard: number;
  /** One for each SM, from the smallest up. */
  sizes: { sm: number; units: number; words: string }[];
  zones: Zone[];
  headZones: Zone[];
  floorModifier: number;
  sizeBonusCap: number;
  rolls: Record<
    | "lowestSkill"
    | "alwaysHits"
    | "alwaysMisses"
    | "criticalMargin"
    | "highestCritical"
    | "kickPenalty",
    number
  >;
  ruleSets: Record<string, RuleSet>;
  houseRules: HouseRuleLimits;
  customBody: Record<"drop" | "dice" | "sides" | "bonus" | "locations" | "penalty", Span>;
  /** Where the rulebook gives each. */
  pages: Record<"locations" | "defense" | "posture", string>;
  sizeRules: Record<SizeRule, string>;
  sizeRuleNames: Record<SizeRule, string>;
  postures: Record<string, Posture>;
  levels: { name: string; units: number }[];
  position: {
    saddle: Ratio;
    stoop: Ratio;
    zoneTops: Record<Zone, Ratio>;
    tableHeight: number;
    overTheEdge: number;
  };
  lengths: { pattern: string; units: Record<string, number>; longest: number; wanted: string };
  arms: string[];
  reach: { extra: { sm: number; yards: number }[]; longestWeapon: number; longestLimb: number };
  grapples: { ungraspable: string[] } & Record<
    | "perSm"
    | "pinPerSm"
    | "trampleGap"
    | "trampleGapLying"
    | "wholeBodyGap"
    | "swallowGap"
    | "twoHands"
    | "inAPin",
    number
  >;
  held: { attack: number; defenses: Record<DefenseKind, number>; tallWhenDown: number };
  shots: { lowParts: string[] } & Record<
    "lowTarget" | "hugsTheGround" | "perFigure" | "blockingGap" | "plainSight",
    number
  >;
  /** The moves that have a drawing of their own. */
  drawnMoves: string[];
  errata: Erratum[];
  erratumMark: string;
  phrases: Record<string, string>;
  /** The rest of the moves' data comes too late to read an address by. */
  moveSlugs: string[];
  bodies: Plan[];
  /** These, and a creature's `body`, are places in `bodies`. */
  planKeys: Record<string, number>;
  defenseKinds: DefenseKind[];
  /** The pattern in the name of an attack that is a kick. */
  kickName: string;
  biteName: string;
  /** How a body is built, by its drop. */
  builds: string[];
  /** By SM, the creature whose figures are those of a bare humanoid. */
  namedSizes: Record<string, string>;
  creatures: (Omit<Creature, "plan" | "posture" | "mount"> & {
    body: number;
    posture: string;
    /** Rows of its stats, defenses, attacks and ranged attacks. */
    sheet: unknown[][];
  })[];
  /** How many of the site's creatures are not here, but in `sizeupBestiary`. */
  largeBestiary: number;
  blanks: string[];
  longestName: number;
  largestFile: number;
  mostCreatures: number;
}

interface Takedown {
  kind: string;
  allyKind: string;
  /** Ascending, however they were given. */
  numbers: Record<string, number>;
  flags: Record<string, boolean>;
  /** The AC of an unarmored foe where AC descends, or 0. */
  acFrom: number;
  /** For `bonus` and `foe_bonus`, where they were given as Hit Dice. */
  hitDice: Record<string, string>;
  face: number | null;
}

interface TakedownData {
  limits: Record<string, Span & { what: string }>;
  kinds: Record<
    string,
    { toHit: number; baseMaximum: number; strengthDivisor: number; falls: boolean; phrase: string }
  >;
  faces: Span;
  cost: number;
  proneBonus: number;
  specialistDamage: number;
  bonusPerAlly: number;
  leastMaximum: number;
  unarmored: number;
  /** "attack bonus" or "THAC0", by `acFrom`. */
  skills: Record<string, string>;
  hitDice: { trimmings: string; pattern: string; wanted: string; most: number };
  reasons: Record<string, string>;
  changes: Record<string, string>;
  outcomes: Record<string, Prose>;
  credit: string;
}

declare var sizeupFights: FightData;
declare var sizeupShapes: {
  scenery: Scenery;
  bones: [string, string, number][];
  poses: Record<string, Pose>;
  figures: Record<string, Shape>;
};
/** Its bodies are numbered on from those of `sizeupFights`. */
declare var sizeupBestiary: Pick<FightData, "bodies" | "creatures"> | undefined;
declare var sizeupTakedowns: TakedownData;
