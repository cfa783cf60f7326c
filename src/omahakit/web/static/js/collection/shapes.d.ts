// The replies of docs/reference/hand-routes.md. Amounts come as text, so that they are exact.

type Counts = Record<string, number>;

export interface Overview {
  hands: number;
  own_hands: number;
  first: string | null;
  last: string | null;
  sites: Counts;
  games: Counts;
  stakes: Counts;
  currencies: Counts;
  tags: Counts;
  left_out: Counts;
  choices: Record<string, string[]>;
  titles: Record<string, string>;
}

export interface Row {
  id: string;
  number: string;
  time: string | null;
  site: string;
  game: string;
  stakes: string;
  currency: string;
  pot_kind: string;
  board: string;
  pot: string;
  note: string;
  tags: string[];
  position: string | null;
  stack: number | null;
  cards: string | null;
  net: string | null;
  net_bb: number | null;
}

export interface Report {
  hands: number;
  money: { currency: string; hands: number; net: string; expected: string; rake: string }[];
  bb_per_100: number | null;
  expected_bb_per_100: number | null;
  interval: [number, number] | null;
  figures: Record<string, { done: number; chances: number; share: number | null }>;
}

export interface Point {
  hands: number;
  hand: string;
  net: number;
  expected: number;
  with_showdown: number;
  without_showdown: number;
}

export interface Figures {
  report: Report;
  chart: { unit: string; points: Point[] };
  groups: { key: string; report: Report }[];
}

export interface SiteName {
  site: string;
  name: string;
}

export interface Name extends SiteName {
  person: string;
  hands: number;
  hero: boolean;
}

export interface Players {
  names: Name[];
  more: boolean;
  people: { person: string; names: SiteName[] }[];
}

export interface Fault {
  file: string;
  line: number;
  status: string;
  reason: string;
}

export interface Imported {
  added: number;
  repeated: number;
  left_out: Counts;
  faults: Fault[];
  files: number;
}

/** Values to set in an address's query. An empty one takes its name out. */
export type Changes = Record<string, string | number | null | undefined>;
