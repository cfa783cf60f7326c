// The server's messages. table/views.py says what each field means.

export interface TableInfo {
  title: string;
  game: string;
  game_title: string;
  limit: string;
  stakes: string;
  notes: string[];
  currency: string;
  decimals: number;
  paused: boolean;
  ended: boolean;
}
export interface Seat {
  seat: number;
  player: number;
  name: string;
  stack: number;
  bet: number;
  status:
    | "playing"
    | "all_in"
    | "folded"
    | "mucked"
    | "ready"
    | "waiting"
    | "sitting_out"
    | "no_chips";
  cards: string[];
  shown: boolean;
  holding: string[];
  action: string;
  won: number;
  equity?: number | null;
  bot: boolean;
  host: boolean;
  connected: boolean;
  leaving: boolean;
}
export interface Win {
  pot: number;
  board: number;
  half: "high" | "low" | "all";
  seat: number;
  name: string;
  amount: number;
  cards: string[];
  label: string;
  holding: string;
}
export interface Hand {
  number: number;
  hole_cards: number;
  street: string;
  boards: string[][];
  pots: number[];
  pot: number;
  bomb_pot: boolean;
  over: boolean;
  wins: Win[];
}
export interface Clock {
  started: number;
  ends: number;
  bank_ends: number;
}
export interface BetOptions {
  call: number;
  min_raise_to: number | null;
  max_raise_to: number | null;
  verb: "bet" | "raise";
  sizes: { label: string; to: number }[];
  all_in_to: number;
}
export interface ActPrompt extends BetOptions {
  type: "act";
}
export interface AheadPrompt extends BetOptions {
  type: "ahead";
  choices: string[];
  chosen: string | null;
  chosen_to: number | null;
}
export interface StartPrompt {
  type: "start_hand";
  number: number;
  button: number;
  posts: { seat: number; name: string; amount: number }[];
  bomb_pot: boolean;
  straddlers: number[];
  straddle: number;
  games: { game: string; title: string }[];
  chooser: number | null;
}
export interface WinnersPrompt {
  type: "winners";
  label: string;
  amount: number;
  question: string;
  half: "high" | "low" | "unqualified_high";
  players: number[];
  nobody: string | null;
}
export interface BuyIn {
  least: number;
  most: number | null;
  usual: number;
}
export interface Ledger {
  instruction: string;
  asking: Prompt | null;
  undo: string;
  redo: string;
  unclaimed: number[];
  managed: {
    player: number;
    can: string[];
    buy_in: BuyIn | null;
    chips_coming: number;
    owes: number;
  }[];
  buy_in: BuyIn | null;
}
export type Prompt =
  | StartPrompt
  | WinnersPrompt
  | { type: "pay"; wins: Win[] }
  | ActPrompt
  | AheadPrompt
  | { type: "show"; can_win: boolean }
  | { type: "run_it_twice" }
  | { type: "deal" }
  | { type: "choose_game"; games: { game: string; title: string }[] };
export interface You {
  player: number | null;
  name: string;
  seat: number | null;
  host: boolean;
  prompt: Prompt | null;
  can: string[];
  buy_in: BuyIn | null;
  chips_coming: number;
  owes: number;
  requested: boolean;
  may_straddle: boolean;
  straddle: boolean;
  ask_to_show: boolean;
  may_coach: boolean;
}
export interface SheetRow {
  player: number;
  name: string;
  bought_in: number;
  cashed_out: number;
  stack: number;
  net: number;
  seated: boolean;
}
export interface Level {
  number: number;
  stakes: string;
  length: string;
}
export interface Tournament {
  started: boolean;
  finished: boolean;
  levels: Level[];
  row: number;
  ms_left: number | null;
  hands_left: number | null;
  clock_runs: boolean;
  open_for: string;
  entrants: number;
  players_left: number;
  average_stack: number;
  stack: number;
  add_on: number;
  currency: string;
  decimals: number;
  entry: number;
  pool: number;
  prizes: number[];
  standings: {
    player: number;
    name: string;
    place: number | null;
    stack: number;
    paid: number;
    prize: number;
  }[];
  deal: {
    method: "chips" | "icm";
    shares: { player: number; name: string; amount: number; agreed: boolean }[];
  } | null;
}
export interface View {
  seq: number;
  now: number;
  table: TableInfo;
  seats: (Seat | null)[];
  button: number | null;
  hand: Hand | null;
  turn: number[];
  clock: Clock | null;
  status: string;
  you: You;
  sheet: SheetRow[];
  requests: { player: number; name: string; buy_in: number }[];
  ledger: Ledger | null;
  tournament?: Tournament | null;
}
export interface LogLine {
  id: number;
  at: number;
  kind: "hand" | "action" | "deal" | "win" | "table" | "chat" | "correction";
  text: string;
  name?: string;
  cards?: string[];
}
export type Command = { type: string } & Record<string, unknown>;
export type Reply =
  { type: "ok"; token?: string } | { type: "refused"; code: string; message: string };

/** What the parts of the table page share. */
export interface Room {
  id: string;
  view: View;
  /** Sends a command and leaves any refusal to the caller. */
  ask(command: Command): Promise<Reply>;
  /** Sends a command and shows any refusal. */
  send(command: Command): Promise<Reply>;
}

export type RuleValue = string | number;
export interface LevelForm {
  small: string;
  big: string;
  ante: string;
  length: number;
}
export type TournamentForm = {
  schedule: string;
  by: string;
  levels: LevelForm[];
} & Record<string, unknown>;
export type TableForm = {
  tournament: TournamentForm | null;
  games: string[];
  preset: string;
  rules: Record<string, RuleValue>;
} & Record<string, unknown>;
export interface Choice {
  value: RuleValue;
  label: string;
}
export interface Catalog {
  games: { name: string; title: string; hole_cards: number; max_seats: number; summary: string }[];
  limits: Choice[];
  presets: { name: string; label: string; rules: Record<string, RuleValue> }[];
  rules: { name: string; label: string; choices: Choice[] }[];
  defaults: TableForm;
  tournament_defaults: TournamentForm;
  password_required: boolean;
}
