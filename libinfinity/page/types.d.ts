// The data that the C++ beside this folder writes into a page. Lengths are in cm.

/** Integers as `Packer` writes them. */
type Packed = string;
type Point = [number, number, number];

interface Heading {
  format: number;
  version: string;
  kind: string;
  title: string;
  summary: string;
  command: string;
  teams: string[];
}

interface Page extends Heading {
  sections: Section[];
  levels: PackedLevel[];
  fights: PackedFight[];
}

interface PackedLevel {
  /** The mesh's corners are multiples of this; above 1 it has been simplified. */
  grid: number;
  boxes: Packed;
  mesh: Packed;
}

interface Rule {
  /** -1 for an `any` rule. */
  from: number;
  to: number;
  when: string;
  count?: number;
}

interface Brain {
  name: string;
  start: number;
  /** A fight's states have sight, whose range is 0 if unlimited. Coverage has counts. */
  states: {
    name: string;
    /** Missing or -1 at the top. A state's descendants come straight after it. */
    parent?: number;
    patterns: { name: string; count?: number }[];
    count?: number;
    sight_range?: number;
    sight_angle?: number;
  }[];
  rules: Rule[];
}

interface CharacterType {
  name: string;
  health: number;
  radius: number;
  half_height: number;
  eye_height: number;
  actions: { name: string; kind: string; range: number; arc: number; windup: number }[];
  brain: Brain;
}

interface EventSchema {
  name: string;
  fields: { name: string; type: "text" | "point" | "number" | "flag"; scale: number }[];
}

interface NamedBox {
  name: string;
  /** Until its first event. */
  solid: boolean;
  /** 0 if it cannot break. */
  health: number;
  outline: { x: number; y: number }[];
}

/** What `tools/replay/details.hpp` tells of a character. */
interface Kit {
  pools: { name: string; absorbs: boolean }[];
  /** Only areas, barriers and shots with a fuse. */
  actions: { action: number; radius: number; depth: number; width: number; helps: boolean }[];
  /** Empty if the brain is plain. `choose` is empty unless the state picks among children. */
  states: { parent: number; choose: string; when: string; score: string; token: number }[];
  tokens: { name: string; limit: number }[];
}

/** A way to win, with the facts that it reads. A term's `goal` is 0 if it has no simple one. */
interface Goal {
  team: string;
  when: string;
  terms: { name: string; goal: number; is_time: boolean }[];
}

interface PackedDetails {
  types: Kit[];
  effects: string[];
  goals: Goal[];
  teams: string[];
  kinds: string[];
  /** Ticks between the stored values of what changes often. */
  stride: number;
  tracks: Packed;
}

interface PackedFight {
  label: string;
  outcome: string;
  command: string;
  level: number;
  tick_rate: number;
  first_tick: number;
  /** One past the last tick shown: less than `match_ticks` if the match was too long for a page. */
  end_tick: number;
  match_ticks: number;
  /** Ticks between stored poses. */
  stride: number;
  types: CharacterType[];
  combatants: { name: string; team: string; type: number; owner: string }[];
  zones: { name: string; x: number; y: number; radius: number }[];
  named_boxes: NamedBox[];
  poses: Packed;
  conditions: Packed;
  streaks: Packed;
  events: { kinds: EventSchema[]; texts: string[]; values: Packed };
  /** Missing if the match has none. */
  details?: PackedDetails;
}

/** A line of the event log. Its kind says which fields it has; null is an empty text. */
interface LogEvent {
  tick: number;
  event: string;
  who: string;
  team: string;
  from: string;
  to: string;
  because: string;
  target: string;
  pattern: string;
  action: string;
  ally: string;
  by: string;
  by_team: string;
  winner: string;
  reason: string;
  at: Point;
  origin: Point;
  direction: Point;
  amount: number;
  health: number;
  found: boolean;
  headshot: boolean;
  crit: boolean;
  effect: string;
  stacks: number;
  box: string;
  solid: boolean;
}

/** A share and its 95% interval. */
interface Rate {
  value: number;
  low: number;
  high: number;
}

/** A moment of an embedded match. */
interface Cue {
  fight: number;
  time: number;
  who: string;
}

interface Titled {
  title: string;
  note: string;
}

interface RatesSection extends Titled {
  type: "rates";
  rows: { label: string; team: string; rate: Rate }[];
}

interface HistogramSection extends Titled {
  type: "histogram";
  /** Seconds: where the first bin begins, and the width of each. */
  start: number;
  step: number;
  counts: number[];
}

interface BarsSection extends Titled {
  type: "bars";
  rows: { label: string; team: string; value: number }[];
}

interface SharesSection extends Titled {
  type: "shares";
  rows: { label: string; team: string; parts: { state: string; share: number }[] }[];
}

interface PackedHeat {
  cell: number;
  /** The height of a cell. */
  storey: number;
  counts: Packed;
}

interface HeatSection extends Titled {
  type: "heat";
  level: number;
  teams: string[];
  positions: PackedHeat;
  deaths: PackedHeat;
}

interface MatrixSection extends Titled {
  type: "matrix";
  names: string[];
  cells: (Rate | null)[][];
}

interface CurveSection extends Titled {
  type: "curve";
  axis: string;
  /** If not, the values stand at 0, 1, 2... under their labels. */
  numeric: boolean;
  series: { label: string; team: string; points: { x: number; label: string; rate: Rate }[] }[];
  /** The rate to draw a line at, and the value that gives it. */
  target: number | null;
  /** If there is one, the rates are its means. */
  metric: string | null;
  solution: { value: number; low: number; high: number } | null;
}

/** Seconds against range. A time is null where too few matches ended in a kill. */
interface TimesSection extends Titled {
  type: "times";
  series: {
    label: string;
    points: { metres: number; low: number | null; median: number | null; high: number | null }[];
  }[];
}

interface FiguresSection extends Titled {
  type: "figures";
  /** The first is the heading. */
  rows: string[][];
  /** So many columns hold words, and the rest numbers. */
  textColumns: number;
}

interface ListingSection extends Titled {
  type: "listing";
  text: string;
}

interface CoverageSection extends Titled {
  type: "coverage";
  brain: Brain;
}

interface FindingsSection extends Titled {
  type: "findings";
  rows: {
    kind: string;
    grade: string;
    place: string;
    message: string;
    advice: string;
    command: string;
    cue: Cue | null;
  }[];
}

/** Says what the sections after it are about. */
interface HeadingSection extends Titled {
  type: "heading";
}

type Section =
  | HeadingSection
  | RatesSection
  | HistogramSection
  | BarsSection
  | SharesSection
  | HeatSection
  | MatrixSection
  | CurveSection
  | TimesSection
  | FiguresSection
  | ListingSection
  | CoverageSection
  | FindingsSection;
