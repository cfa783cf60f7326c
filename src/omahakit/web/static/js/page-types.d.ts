// The types that only the pages have. Those of the socket are written into types.d.ts.

import type {
  ActPrompt,
  AheadPrompt,
  AnyCommand,
  Reply,
  TableForm,
  TournamentForm,
  View,
} from "./types.js";

type Unnumbered<Each> = Each extends unknown ? Omit<Each, "seq" | "id"> : never;
export type Command = Unnumbered<AnyCommand>;
export type BetOptions = ActPrompt | AheadPrompt;

/** What the parts of the table page share. */
export interface Room {
  id: string;
  view: View;
  /** Loaded only at a tournament's table. */
  ofTournament?: typeof import("./tournament/in-room.js");
  /** Sends a command and leaves any refusal to the caller. It answers the view `seq`, or the latest. */
  ask(command: Command, seq?: number): Promise<Reply>;
  /** Sends a command and shows any refusal. */
  send(command: Command): Promise<Reply>;
  /** Calls back now and at each new view, for as long as the element is on the page. */
  watch(element: Element, callback: () => void): void;
}

export type RuleValue = TableForm["rules"][string];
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
