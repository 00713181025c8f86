/** What the Python service sends and takes: see web/service. */

/** A plain value, or an expression over the scenario's variables. */
export type Amount = number | string;
export type Flag = boolean | string;
export type Zone = "battlefield" | "hand" | "library" | "graveyard" | "exile" | "command" | "sideboard";
export type ClaimKind = "observe" | "always" | "never" | "possible";

export interface Entry {
  card?: string;
  count?: Amount;
  as?: string;
  owner?: string;
  tapped?: Flag;
  /** With no `card`, the token's description. */
  token?: Flag;
  commander?: Flag;
  sick?: Flag;
  ring_bearer?: Flag;
  ignore_text?: Flag;
  face_down?: string;
  counters?: Record<string, Amount>;
  damage?: Amount;
  casts?: Amount;
  attached?: string;
  exiled_with?: string;
  attacking?: string;
  chosen?: string;
  timestamp?: Amount;
}

export interface Side extends Partial<Record<Zone, Entry[]>> {
  player: string;
  life?: Amount;
  poison?: Amount;
  mana?: string | Record<string, Amount>;
  counters?: Record<string, Amount>;
  commander_damage?: Record<string, Amount>;
  lands_played?: Amount;
  spells_cast?: Amount;
  monarch?: Flag;
}

/** Its first key is its kind, such as `cast`. */
export interface Step {
  by?: string;
  targets?: string[];
  x?: Amount;
  modes?: Amount[];
  using?: string | string[];
  pay?: string[];
  ability?: Amount;
  amount?: Amount;
  from?: string;
  kind?: string;
  hold?: Flag;
  illegal?: Flag;
  until?: string | { turn?: Amount; step?: string; of?: string };
  or_when?: string;
  [kind: string]: unknown;
}

/** A scenario as the forms edit it. It may have further keys, which they leave alone. */
export interface Draft extends Partial<Record<ClaimKind, string[]>> {
  title?: string;
  source?: string;
  description?: string;
  earlier?: Step[];
  players?: string[] | Amount;
  format?: string;
  active?: string;
  turn?: Amount;
  step?: string;
  for_all?: Record<string, Amount | string[]>;
  given?: string[];
  board: Side[];
  play?: Step[];
  exactly?: { of: string; are: string[] }[];
  forces?: { by: string; that: string }[];
}

export interface Problem {
  cause: string;
  line: number;
  section?: string;
  index?: number;
}

export interface Face {
  name: string;
  cost: string;
  type: string;
  text: string;
  size: string;
  colors: string;
}

/** A card that is unknown has no faces, and one that is supported has no problems. */
export interface Card {
  name: string;
  faces: Face[];
  problems: string[];
  /** Of a token that was found by it. */
  description?: string;
  /** Its text is not the Oracle text, but made from what apnap knows of it. */
  reworded?: boolean;
  static?: boolean;
}

/** What is drawn as a small card. */
export interface Thing extends Omit<Face, "text"> {
  text?: string;
  count: string;
  tapped: boolean;
  marks: string[];
}

export interface Board {
  turn: string;
  step: string;
  active: string;
  stack: Thing[];
  drawn: boolean;
  sides: {
    player: string;
    life: string;
    remarks: string[];
    zones: Partial<Record<Zone, Thing[]>>;
    library: string[];
  }[];
}

export interface Field {
  name: string;
  label: string;
  value: string;
  argument?: string;
}

export interface Menus {
  object_fields: Field[];
  player_fields: Field[];
  zones: string[];
  steps: string[];
  destinations: string[];
  face_down: string[];
  counter: string[];
  type: string[];
  keyword: string[];
}

export interface Listed {
  title: string;
  topic: string;
  rules: string[];
  cards: string[];
  text: string;
}

/** `legal` is null where apnap cannot tell. */
export interface Trial {
  legal: boolean | null;
  why: string;
  rules: string[];
}

export interface Named {
  ref: string;
  label: string;
  zones: string[];
}

export interface Action extends Trial {
  step: Step;
  label: string;
  zone: string;
  /** The ability that is activated. */
  detail: string;
  /** That of what is cast. */
  text: string;
  mana: boolean;
}

export interface Combat {
  kind: "attack" | "block";
  creatures: { ref: string; label: string; able: string[] }[];
  others: { ref: string; label: string }[];
}

export interface Position {
  step: string;
  active: string;
  stack: string[];
  things: Named[];
  actions: Action[];
  combat: Combat | null;
}

export interface Choices extends Trial {
  using: string[];
  modes: string[];
  x: boolean;
  targets: (Named & Trial)[];
}

export interface Note {
  text: string;
  rule: string;
  chooser: string | null;
}

export interface LayerEffect {
  layer: string;
  rule: string;
  source: string;
  does: string;
  timestamp: number | null;
  affected: string[];
  depends_on: string[];
  remark: string;
}

export interface Answer {
  answer: string;
  verdict: string | null;
  refuted_by: "claim" | "step" | null;
  because: { text: string; rule: string; paraphrase: string }[];
  endings: { summary: string; choices: string[] }[];
  layers: LayerEffect[];
  rulings: { card: string; date: string; text: string }[];
  scope: string;
  warnings: string[];
  counterexample: { values: string[]; text: string; has_line: boolean } | null;
  strategies: Account[];
  defence: Account | null;
  /** The YAML of one board of a family that has a strategy. */
  example: string | null;
}

/** A strategy, or a defence, in words. `boards` is empty if it is for all of them. */
export interface Account {
  by: string;
  that: string;
  boards: string;
  line: Note[];
  variations: { condition: string; answer: Note[]; ways: number }[];
  untold: number;
}

export interface Move {
  number: number;
  option: string;
}

export interface Question {
  number: number;
  text: string;
  options: { label: string; mana: boolean }[];
}

/** A game against a strategy. `known` is how much of the story, and `before` the board, came before the last move. */
export interface Bout {
  by: string;
  that: string;
  story: Note[];
  known: number;
  question: Question | null;
  dropped: boolean;
  board: Board | null;
  before: Board | null;
}

export interface Graph {
  title: string;
  rule: string;
  nodes: string[];
  edges: { from: number; to: number; reason: string }[];
  parts: number[][];
}

export interface Outcome {
  observed: { of: string; value: string }[];
  choices: Note[];
  where: string;
  board: Board | null;
  drawn: boolean;
}

export interface Listing {
  outcomes: Outcome[];
  more: boolean;
  trouble: string;
  graphs: Graph[];
}

export interface Line {
  frames: { step: number; notes: Note[]; board: Board | null }[];
  cut: boolean;
}
