// Written by scripts/write_types.py. The Python structs say what each field means.

export type AnyCommand = Fold | Check | Call | Raise | BetAhead | Show | Muck | RunItTwice | ChooseGame | Sit | AddChips | CancelChips | SitOut | SitIn | Leave | Prefer | Chat | ChooseAvatar | ChooseSizes | React | RabbitHunt | SeatLink | ClaimSeat | TakeHost | AnswerRequest | AddBot | Pause | ChangeSettings | CallBombPot | CorrectStack | RemovePlayer | HandOver | EndGame | ValueChips | StartHand | NameWinners | ClearWinners | Pay | VoidHand | Undo | Redo | ClaimPlayer | AddPlayer | ArrangeSeats | ChangeWinners | StartTournament | SetLevel | Rebuy | AddOn | ProposeChop | VoteChop;
export type LobbyCommand = Register | Unregister | ReEnter | AddBots | Announce | StartAt | AddPlayers | Rename | NotMe | DrawSeats | KnockOut | Credit | TakeBack | CountChips | MoveInstead | SetTimeLeft | Chat | SeatLink | ClaimSeat | TakeHost | HandOver | RemovePlayer | ChangeSettings | StartTournament | Pause | SetLevel | Rebuy | AddOn | ProposeChop | VoteChop | EndGame | ValueChips | GetReport;
export type Reply = Ok | Refused;
export type DealNews = Sealed | SeedsKept | Dealt | Salts;
export type Message = Update | Ok | Refused | Pong | Sealed | SeedsKept | Dealt | Salts;
export type LobbyMessage = LobbyUpdate | Ok | Refused | Pong;
export type ClubCommand = LinkDevice | RenewRecovery | DropDevice | RenameMember | RemoveMember | AnswerPlan | WaitForSeat | RecordNights | CorrectNight | StrikeNight | SaveCashBook | EnterCash | CorrectCash | EndCashBook | ReopenCashBook | DiscardCashBook | MarkPaid | UndoPayment | SettleNight | ChangeClub | RenewInvitation | AnswerApplicant | AddMember | Appoint | MergeMembers | Reinstate | HelpBackIn | SaveSetup | DeleteSetup | PlanNight | CancelPlan | SaveSeason | DeleteSeason;
export type ActPrompt = {
  type: "act";
  call: number;
  min_raise_to: number | null;
  max_raise_to: number | null;
  verb: "bet" | "raise";
  sizes: Size[];
  all_in_to: number;
};
export type AddBot = {
  type: "add_bot";
  seat?: number | null;
  level?: "easy" | "medium" | "strong";
  seq: number;
  id?: number;
};
export type AddBots = {
  type: "add_bots";
  count: number;
  level?: "easy" | "medium" | "strong";
  seq: number;
  id?: number;
};
export type AddChips = {
  type: "add_chips";
  amount: number | string;
  seq: number;
  id?: number;
  player?: number | null;
};
export type AddMember = {
  type: "add_member";
  name: string;
  seq?: number;
  id?: number;
};
export type AddOn = {
  type: "add_on";
  seq: number;
  id?: number;
  player?: number | null;
};
export type AddPlayer = {
  type: "add_player";
  name: string;
  buy_in?: number | string | null;
  seat?: number | null;
  returning?: boolean | null;
  seq: number;
  id?: number;
};
export type AddPlayers = {
  type: "add_players";
  names: string;
  seq: number;
  id?: number;
};
export type Advice = {
  hole: string;
  boards: CoachBoard[];
  opponents: number;
  equity: number;
  call: number;
  price: number | null;
  reading: Reading | null;
};
export type AheadPrompt = {
  type: "ahead";
  call: number;
  min_raise_to: number | null;
  max_raise_to: number | null;
  verb: "bet" | "raise";
  sizes: Size[];
  all_in_to: number;
  choices: string[];
  chosen: string | null;
  chosen_to: number | null;
};
export type AmendmentView = {
  paid: WinView[];
  asking: WinnersPrompt | null;
  wins: WinView[];
  changes: NetChange[];
  obstacle: string;
  lost: string[];
};
export type Announce = {
  type: "announce";
  text: string;
  seq: number;
  id?: number;
};
export type Answer = {
  right: boolean;
  label: string;
  cards: string[];
  why: Point[];
};
export type AnswerApplicant = {
  type: "answer_applicant";
  applicant: number;
  approve: boolean;
  seq?: number;
  id?: number;
};
export type AnswerPlan = {
  type: "answer_plan";
  plan: number;
  coming: "maybe" | "no" | "yes";
  member?: number | null;
  seq?: number;
  id?: number;
};
export type AnswerRequest = {
  type: "answer_request";
  player: number;
  approve: boolean;
  seq: number;
  id?: number;
};
export type Appoint = {
  type: "appoint";
  member: number;
  organiser?: boolean;
  seq?: number;
  id?: number;
};
export type ArrangeSeats = {
  type: "arrange_seats";
  players: number[];
  button?: number | null;
  seq: number;
  id?: number;
};
export type BetAhead = {
  type: "bet_ahead";
  choice: "call" | "call_any" | "check" | "check_fold" | "fold" | "raise" | null;
  to?: number | string | null;
  seq: number;
  id?: number;
};
export type BuyIn = {
  least: number;
  most: number | null;
  usual: number;
};
export type Call = {
  type: "call";
  seq: number;
  id?: number;
};
export type CallBombPot = {
  type: "call_bomb_pot";
  seq: number;
  id?: number;
};
export type CancelChips = {
  type: "cancel_chips";
  seq: number;
  id?: number;
  player?: number | null;
};
export type CancelPlan = {
  type: "cancel_plan";
  plan: number;
  seq?: number;
  id?: number;
};
export type CardRow = {
  role: "board" | "deck" | "hand" | "seat";
  label: string;
  cards: string[];
  note: string;
  tappable: boolean;
};
export type CashLine = {
  id: number;
  at: number;
  name: string;
  kind: "buy_in" | "cash_out";
  amount: number;
  struck: boolean;
  was: number | null;
};
export type CashListed = {
  id: number;
  date: string;
  title: string;
  unit: ClubUnit;
  host: string;
  yours: boolean;
  ended: boolean;
};
export type CashPayment = {
  payer: string;
  payee: string;
  amount: number;
};
export type CashRow = {
  who: number | string;
  name: string;
  bought_in: number;
  cashed_out: number;
  playing: boolean;
  change: number;
  net: number;
};
export type CashView = {
  id: number;
  date: string;
  title: string;
  unit: ClubUnit;
  host: string;
  yours: boolean;
  ended: boolean;
  seq: number;
  can_keep: boolean;
  counted: boolean;
  struck: boolean;
  players: CashRow[];
  entries: CashLine[];
  bought_in: number;
  cashed_out: number;
  excess: number;
  ways: CashWay[];
  bearers: "everyone" | "losers" | "nobody" | "one" | "winners" | null;
  payments: CashPayment[];
};
export type CashWay = {
  bearers: "everyone" | "losers" | "nobody" | "one" | "winners";
  changes: number[];
};
export type ChangeClub = {
  type: "change_club";
  title?: string | null;
  approval?: boolean | null;
  zone?: string | null;
  formula?: Formula | null;
  seq?: number;
  id?: number;
};
export type ChangeSettings = {
  type: "change_settings";
  form: TableForm;
  seq: number;
  id?: number;
};
export type ChangeWinners = {
  type: "change_winners";
  hand: number;
  answers?: number[][];
  confirm?: "drop" | "keep" | null;
  seq: number;
  id?: number;
};
export type ChartLine = {
  member: number;
  name: string;
  nets: (number | null)[];
};
export type Chat = {
  type: "chat";
  text: string;
  name?: string;
  seq: number;
  id?: number;
};
export type Check = {
  type: "check";
  seq: number;
  id?: number;
};
export type Chip = {
  value: number;
  colour: "" | "black" | "blue" | "brown" | "green" | "grey" | "orange" | "pink" | "purple" | "red" | "white" | "yellow";
  count: number;
  each: number;
  stays: boolean;
};
export type ChipValue = {
  chips: number;
  cents: number;
  currency: string;
};
export type ChooseAvatar = {
  type: "choose_avatar";
  avatar: "bear" | "cat" | "fish" | "fox" | "frog" | "lion" | "owl" | "panda" | "penguin" | "pig" | "rabbit" | "shark" | null;
  seq: number;
  id?: number;
};
export type ChooseGame = {
  type: "choose_game";
  game: string;
  seq: number;
  id?: number;
};
export type ChooseSizes = {
  type: "choose_sizes";
  percents: number[];
  seq: number;
  id?: number;
};
export type ChopPrompt = {
  type: "deal";
};
export type ChopShare = {
  player: number;
  name: string;
  amount: number;
  agreed: boolean;
};
export type ChopView = {
  method: "chips" | "icm";
  shares: ChopShare[];
};
export type ClaimPlayer = {
  type: "claim_player";
  player: number;
  seq: number;
  id?: number;
};
export type ClaimSeat = {
  type: "claim_seat";
  token: string;
  seq: number;
  id?: number;
};
export type ClearWinners = {
  type: "clear_winners";
  seq: number;
  id?: number;
};
export type ClubAmount = {
  unit: ClubUnit;
  amount: number;
};
export type ClubApplicant = {
  id: number;
  name: string;
  device: string;
  at: number;
  claims: number | null;
  was: number | null;
};
export type ClubBalance = {
  member: number;
  name: string;
  amount: number;
};
export type ClubBalances = {
  seq: number;
  units: UnitBalances[];
};
export type ClubChart = {
  unit: ClubUnit;
  nights: number[];
  dates: string[];
  lines: ChartLine[];
};
export type ClubDeletion = {
  title: string;
};
export type ClubDevice = {
  id: number;
  label: string;
  added: number;
  how: "device" | "help" | "invitation" | "recovery";
  is_this: boolean;
};
export type ClubDone = {
  view: ClubView | null;
  link: ClubLink | null;
};
export type ClubDoor = {
  title: string;
  status: "invited" | "member" | "waiting";
  approval: boolean;
  name: string | null;
};
export type ClubFounded = {
  id: string;
  url: string;
  invitation: string;
  recovery: ClubLink;
};
export type ClubGame = {
  id: string;
  url: string;
  title: string;
  summary: string;
  real_chips: boolean;
  tournament: boolean;
  started: boolean;
  left_from: string | null;
  seated: number[];
  free_seats: number | null;
  waiting: number[];
  held_for: number[];
  held_until: number | null;
};
export type ClubJoining = {
  invitation?: string;
  name?: string;
  device?: string;
};
export type ClubKnock = {
  invitation?: string;
};
export type ClubLedger = {
  postings: ClubPosting[];
  more: boolean;
};
export type ClubLink = {
  token: string;
  url: string;
  reach: string;
  qr: string;
};
export type ClubLinkUse = {
  token: string;
  device?: string;
};
export type ClubListed = {
  id: string;
  url: string;
  title: string;
  name: string;
};
export type ClubMember = {
  id: number;
  name: string;
  organiser: boolean;
  has_device: boolean;
  removed: boolean;
};
export type ClubNight = {
  id: number;
  date: string;
  title: string;
  unit: ClubUnit;
  results: ClubResult[];
  entrants: number;
  game: string | null;
  url: string | null;
  has_hands: boolean;
  cash_book: boolean;
  owed: boolean;
  settled: number | null;
  struck: boolean;
  can_change: boolean;
};
export type ClubNights = {
  nights: ClubNight[];
  more: boolean;
};
export type ClubNotice = {
  at: number;
  kind: "device_added" | "help_offered" | "helped" | "merged" | "recovered" | "renamed";
  text: string;
};
export type ClubPlan = {
  id: number;
  title: string;
  starts: number;
  minutes: number;
  place: string;
  note: string;
  setup: number | null;
  yes: number[];
  maybe: number[];
  no: number[];
  your_answer: "maybe" | "no" | "yes" | null;
};
export type ClubPosting = {
  id: number;
  at: number;
  kind: "merge" | "night" | "payment" | "reversal" | "settled";
  text: string;
  note: string;
  unit: ClubUnit;
  changes: ClubBalance[];
  by: string | null;
  night: number | null;
  reversed: boolean;
  can_undo: boolean;
};
export type ClubResult = {
  member: number;
  name: string;
  net: number;
  place: number | null;
};
export type ClubStanding = {
  member: number;
  name: string;
  removed: boolean;
  nights: number;
  net: number;
  best: number | null;
  points: number;
  tournaments: number;
  wins: number;
};
export type ClubStandings = {
  season: Season | null;
  unit: ClubUnit;
  units: ClubUnit[];
  formula: Formula;
  formula_text: string;
  players: ClubStanding[];
};
export type ClubTransfer = {
  payer: number;
  payee: number;
  amount: number;
};
export type ClubUnit = {
  name: string;
  currency: string;
  decimals: number;
};
export type ClubView = {
  seq: number;
  title: string;
  approval: boolean;
  zone: string;
  formula: Formula;
  you: ClubYou;
  members: ClubMember[];
  applicants: ClubApplicant[];
  running: ClubGame[];
  cash_nights: CashListed[];
  plans: ClubPlan[];
  setups: SavedSetup[];
  seasons: Season[];
  current_season: number | null;
  nights: ClubNight[];
  night_count: number;
};
export type ClubYou = {
  id: number;
  name: string;
  organiser: boolean;
  devices: ClubDevice[];
  recovery: number | null;
  notices: ClubNotice[];
  balances: ClubAmount[];
};
export type CoachBoard = {
  holding: string;
  draws: string[];
  outs: number | null;
  nut_outs: number | null;
  out_cards: string[];
  nut_out_cards: string[];
  out_groups: OutGroup[];
  playing: string[];
  playing_low: string[];
};
export type Contribution = {
  name: string;
  pledge: string;
  seed: string | null;
};
export type CorrectCash = {
  type: "correct_cash";
  book: number;
  entry: number;
  amount?: number | string | null;
  struck?: boolean;
  seq?: number;
  id?: number;
};
export type CorrectNight = {
  type: "correct_night";
  night: number;
  to: OutsideNight;
  seq?: number;
  id?: number;
};
export type CorrectStack = {
  type: "correct_stack";
  player: number;
  stack: number | string;
  against?: number | null;
  seq: number;
  id?: number;
};
export type CountChips = {
  type: "count_chips";
  stacks: Record<number, number | string>;
  seq: number;
  id?: number;
};
export type Credit = {
  type: "credit";
  deed: number;
  by: number[];
  seq: number;
  id?: number;
};
export type Deadline = {
  started: number;
  ends: number;
  bank_ends: number;
};
export type Dealt = {
  type: "dealt";
  hand: number;
  seeds: (string | null)[];
  seats: number[];
  names: string[];
};
export type Decision = {
  street: string;
  boards: string[][];
  holding: string;
  did: string;
  equity: number;
  price: number | null;
  verdict: "close" | "doubtful" | "none" | "sound";
  remark: string;
};
export type DeedView = {
  id: number;
  at: number;
  text: string;
  obstacle: string;
};
export type DeleteSeason = {
  type: "delete_season";
  season: number;
  seq?: number;
  id?: number;
};
export type DeleteSetup = {
  type: "delete_setup";
  setup: number;
  seq?: number;
  id?: number;
};
export type DiscardCashBook = {
  type: "discard_cash_book";
  book: number;
  seq?: number;
  id?: number;
};
export type DrawSeats = {
  type: "draw_seats";
  seq: number;
  id?: number;
};
export type Drill = {
  game: string;
  prompt: string;
  how: "choose" | "choose_all" | "tap" | "tap_all";
  facts: string[];
  rows: CardRow[];
  answers: Answer[];
  explanation: Point[];
  hands: string[];
  board: string;
  winners: number[];
  kind: string;
  seed: number;
  level: number;
};
export type DropDevice = {
  type: "drop_device";
  device: number;
  seq?: number;
  id?: number;
};
export type EndCashBook = {
  type: "end_cash_book";
  book: number;
  bearers?: "everyone" | "losers" | "nobody" | "one" | "winners" | null;
  who?: number | string | null;
  seq?: number;
  id?: number;
};
export type EndGame = {
  type: "end_game";
  seq: number;
  id?: number;
};
export type EnterCash = {
  type: "enter_cash";
  book: number;
  who: number | string;
  kind: "buy_in" | "cash_out";
  amount: number | string;
  seq?: number;
  id?: number;
};
export type EntrantReport = {
  player: number;
  name: string;
  place: number | null;
  prize: number;
  bounties: number;
  paid: number;
  stack: number | null;
  head: number;
  knockouts: number;
  seat: Place | null;
  bot: boolean;
  has_device: boolean;
  removed: boolean;
  can: string[];
};
export type Exercise = {
  game: string;
  prompt: string;
  how: "choose" | "choose_all" | "tap" | "tap_all";
  facts: string[];
  rows: CardRow[];
  answers: Answer[];
  explanation: Point[];
  hands: string[];
  board: string;
  winners: number[];
};
export type Face = {
  player: number;
  avatar: "bear" | "cat" | "fish" | "fox" | "frog" | "lion" | "owl" | "panda" | "penguin" | "pig" | "rabbit" | "shark" | null;
  reaction: "good_game" | "good_luck" | "laugh" | "nice_hand" | "ouch" | "thanks" | "thinking" | "wow" | null;
  reacted_at: number;
};
export type Fold = {
  type: "fold";
  seq: number;
  id?: number;
};
export type Formula = {
  kind: "beaten" | "places" | "root";
  places: number[];
};
export type GameChoice = {
  game: string;
  title: string;
};
export type GameLink = {
  id: string;
  url: string;
};
export type GamePrompt = {
  type: "choose_game";
  games: GameChoice[];
};
export type GetReport = {
  type: "report";
  seq?: number;
  id?: number;
};
export type GlossaryTerm = {
  id: string;
  name: string;
  meaning: string;
  forms: string;
  lesson: string;
};
export type HandOver = {
  type: "hand_over";
  player: number;
  seq: number;
  id?: number;
};
export type HandReview = {
  hand: number;
  hole: string[];
  result: string;
  decisions: Decision[];
  showdown: Point[];
};
export type HandView = {
  number: number;
  hole_cards: number;
  street: string;
  boards: string[][];
  pots: number[];
  pot: number;
  bomb_pot: boolean;
  over: boolean;
  wins: WinView[];
  rabbit: string[][];
};
export type HelpBackIn = {
  type: "help_back_in";
  member: number;
  seq?: number;
  id?: number;
};
export type Holder = {
  name: string;
  cards: OpenCard[];
};
export type Holds = {
  name: string;
  share: number;
};
export type ImportChoices = {
  answers?: Record<string, string>;
  names?: Record<string, number | string>;
  nights?: Record<string, boolean>;
  owed?: boolean;
};
export type ImportName = {
  key: string;
  name: string;
  who: number | string | null;
  like: (number | string)[];
  nights: number;
};
export type ImportNight = {
  key: string;
  date: string;
  title: string;
  unit: ClubUnit;
  results: ImportResult[];
  total: number;
  repeat: "same" | "similar" | null;
  notes: string[];
  included: boolean;
};
export type ImportOption = {
  value: string;
  label: string;
};
export type ImportPreview = {
  questions: ImportQuestion[];
  faults: string[];
  notes: string[];
  names: ImportName[];
  nights: ImportNight[];
  obstacle: string | null;
  club_nights: number;
};
export type ImportQuestion = {
  key: string;
  text: string;
  options: ImportOption[];
  answer: string | null;
};
export type ImportResult = {
  name: string;
  net: number;
};
export type KnockOut = {
  type: "knock_out";
  player: number;
  by?: number[];
  tied?: boolean;
  seq: number;
  id?: number;
};
export type Leave = {
  type: "leave";
  seq: number;
  id?: number;
  player?: number | null;
};
export type LedgerView = {
  instruction: string;
  asking: ActPrompt | AheadPrompt | ShowPrompt | RunItPrompt | GamePrompt | StartPrompt | WinnersPrompt | PayPrompt | ChopPrompt | null;
  undo: string;
  redo: string;
  unclaimed: number[];
  managed: ManagedSeat[];
  buy_in: BuyIn | null;
  loses: string[];
  keeps: string[];
  last_paid: number;
};
export type LessonStep = {
  teaching: string;
  exercise: Exercise;
};
export type LevelForm = {
  small: string;
  big: string;
  ante: string;
  length: number;
};
export type LevelView = {
  number: number;
  stakes: string;
  length: string;
};
export type LinkDevice = {
  type: "link_device";
  seq?: number;
  id?: number;
};
export type LobbyUpdate = {
  type: "view";
  view: LobbyView;
  log: LogLine[];
};
export type LobbyView = {
  seq: number;
  now: number;
  title: string;
  summary: string;
  notes: string[];
  real_chips: boolean;
  host: string;
  status: string;
  announcement: string;
  starts_at: number | null;
  paused: boolean;
  hand_for_hand: boolean;
  tables: number;
  tables_opened: number;
  table_size: number;
  chips: number;
  counted: boolean;
  bounty: number;
  places_paid: number;
  next_prize: number;
  next_prize_place: number;
  tournament: TournamentView;
  moves: MoveView[];
  deeds: DeedView[];
  you: Yours;
  room: RoomView | null;
};
export type LogLine = {
  id: number;
  at: number;
  kind: "action" | "chat" | "correction" | "deal" | "hand" | "table" | "win";
  text: string;
  name: string;
  cards: string[];
  concerns: number;
};
export type LuckReport = {
  tables: LuckTable[];
  nights: number | null;
  without_cards: number | null;
  progress: number | null;
};
export type LuckRow = {
  who: number;
  name: string;
  all_ins: number;
  net: number;
  expected: number;
  gap: number;
  chance: number | null;
  swings: Swing[];
};
export type LuckTable = {
  unit: Unit;
  big_blinds: boolean;
  players: LuckRow[];
};
export type ManagedSeat = {
  player: number;
  can: string[];
  buy_in: BuyIn | null;
  chips_coming: number;
  owes: number;
};
export type MarkPaid = {
  type: "mark_paid";
  payer: number;
  payee: number;
  amount: number | string;
  unit: string;
  note?: string;
  seq?: number;
  id?: number;
};
export type MemberNight = {
  night: number;
  date: string;
  title: string;
  unit: ClubUnit;
  net: number;
  place: number | null;
  entrants: number;
  points: number | null;
};
export type MemberPage = {
  member: ClubMember;
  joined: number;
  season: Season | null;
  totals: MemberTotal[];
  balances: ClubAmount[];
  nights: MemberNight[];
  notices: ClubNotice[];
};
export type MemberTotal = {
  unit: ClubUnit;
  standing: ClubStanding;
};
export type MergeMembers = {
  type: "merge_members";
  member: number;
  into: number;
  seq?: number;
  id?: number;
};
export type MoveInstead = {
  type: "move_instead";
  drawn: number;
  player: number;
  seq: number;
  id?: number;
};
export type MoveView = {
  at: number;
  player: number;
  name: string;
  origin: Place;
  to: Place;
};
export type Muck = {
  type: "muck";
  seq: number;
  id?: number;
};
export type NameWinners = {
  type: "name_winners";
  players: number[];
  seq: number;
  id?: number;
};
export type NetChange = {
  player: number;
  name: string;
  change: number;
};
export type NewClub = {
  title?: string;
  name?: string;
  approval?: boolean;
  zone?: string;
  device?: string;
  password?: string | null;
};
export type NewGame = {
  sit?: boolean;
  password?: string | null;
};
export type NightQuestion = {
  hand: number;
  kind: "call" | "showdown";
  title: string;
  exercise: Exercise;
};
export type NotMe = {
  type: "not_me";
  seq: number;
  id?: number;
};
export type Ok = {
  type: "ok";
  id: number;
  token?: string | null;
  amendment?: AmendmentView | null;
  report?: Report | null;
};
export type OpenCard = {
  card: string;
  salt: string;
};
export type OutGroup = {
  makes: string;
  cards: string[];
};
export type OutsideNight = {
  date: string;
  results: OutsideResult[];
  title: string;
  currency: string;
  cents: boolean;
  owed: boolean;
};
export type OutsideResult = {
  net: number | string;
  member: number | null;
  name: string;
  place: number | null;
};
export type Pause = {
  type: "pause";
  paused: boolean;
  seq: number;
  id?: number;
};
export type Pay = {
  type: "pay";
  seq: number;
  id?: number;
};
export type PayPrompt = {
  type: "pay";
  wins: WinView[];
};
export type PersonView = {
  player: number;
  name: string;
  has_played: boolean;
  has_device: boolean;
};
export type Ping = {
  type: "ping";
};
export type Place = {
  table: number;
  seat: number;
};
export type PlanNight = {
  type: "plan_night";
  starts: number;
  title?: string;
  minutes?: number;
  place?: string;
  note?: string;
  setup?: number | null;
  plan?: number | null;
  seq?: number;
  id?: number;
};
export type Point = {
  text: string;
  cards: string[];
  mistaken: boolean;
};
export type Pong = {
  type: "pong";
};
export type PostView = {
  seat: number;
  name: string;
  amount: number;
};
export type PotSum = {
  pot: number;
  unposted: number;
  call: number;
  raise_by: number;
  bet: number;
  to: number;
  allowed: number;
};
export type Prefer = {
  type: "prefer";
  straddle?: boolean | null;
  ask_to_show?: boolean | null;
  seq: number;
  id?: number;
};
export type Proof = {
  scheme: string;
  table: string;
  hand: number;
  seal: string;
  commitments: string[];
  seeds: Contribution[];
  hole_cards: number;
  players: Holder[];
  boards: OpenCard[][];
};
export type ProposeChop = {
  type: "propose_deal";
  method: "chips" | "icm";
  seq: number;
  id?: number;
};
export type RabbitHunt = {
  type: "rabbit_hunt";
  seq: number;
  id?: number;
};
export type Raise = {
  type: "raise";
  to: number | string;
  seq: number;
  id?: number;
};
export type ReEnter = {
  type: "re_enter";
  seq: number;
  id?: number;
  player?: number | null;
};
export type React = {
  type: "react";
  reaction: "good_game" | "good_luck" | "laugh" | "nice_hand" | "ouch" | "thanks" | "thinking" | "wow";
  seq: number;
  id?: number;
};
export type Reading = {
  equity: number;
  opponents: Suggested[];
};
export type Rebuy = {
  type: "rebuy";
  seq: number;
  id?: number;
  player?: number | null;
};
export type RecordNights = {
  type: "record_nights";
  nights: OutsideNight[];
  repeats?: boolean;
  seq?: number;
  id?: number;
};
export type Redo = {
  type: "redo";
  seq: number;
  id?: number;
};
export type Refused = {
  type: "refused";
  id: number;
  code: string;
  message: string;
  field?: string | null;
};
export type Register = {
  type: "register";
  name: string;
  seq: number;
  id?: number;
};
export type Reinstate = {
  type: "reinstate";
  member: number;
  seq?: number;
  id?: number;
};
export type RemoveMember = {
  type: "remove_member";
  member: number;
  seq?: number;
  id?: number;
};
export type RemovePlayer = {
  type: "remove_player";
  player: number;
  seq: number;
  id?: number;
};
export type Rename = {
  type: "rename";
  player: number;
  name: string;
  seq: number;
  id?: number;
};
export type RenameMember = {
  type: "rename_member";
  member: number;
  name: string;
  seq?: number;
  id?: number;
};
export type RenewInvitation = {
  type: "renew_invitation";
  seq?: number;
  id?: number;
};
export type RenewRecovery = {
  type: "renew_recovery";
  seq?: number;
  id?: number;
};
export type ReopenCashBook = {
  type: "reopen_cash_book";
  book: number;
  seq?: number;
  id?: number;
};
export type Report = {
  seq: number;
  title: string;
  started: boolean;
  finished: boolean;
  currency: string;
  decimals: number;
  chip_value: ChipValue | null;
  pool: number;
  bounty_pool: number;
  prizes: number[];
  chips: number;
  tables: TableReport[];
  standings: EntrantReport[];
  deeds: DeedView[];
};
export type RequestView = {
  player: number;
  name: string;
  buy_in: number;
};
export type RoomView = {
  taking_seats: boolean;
  starting_chips: Chip[];
  stacks_in_case: number | null;
  colour_ups: Record<number, Chip[]>;
  newcomer: number | null;
  uncredited: Uncredited | null;
};
export type RunItPrompt = {
  type: "run_it_twice";
};
export type RunItTwice = {
  type: "run_it_twice";
  agree: boolean;
  seq: number;
  id?: number;
};
export type Salts = {
  type: "salts";
  hand: number;
  salts: Record<string, string>;
};
export type SaveCashBook = {
  type: "save_cash_book";
  title?: string;
  date?: string | null;
  currency?: string;
  cents?: boolean;
  book?: number | null;
  seq?: number;
  id?: number;
};
export type SaveSeason = {
  type: "save_season";
  title: string;
  first: string;
  last?: string | null;
  formula?: Formula | null;
  season?: number | null;
  seq?: number;
  id?: number;
};
export type SaveSetup = {
  type: "save_setup";
  title: string;
  form: TableForm;
  many_tables?: boolean;
  setup?: number | null;
  seq?: number;
  id?: number;
};
export type SavedSetup = {
  id: number;
  title: string;
  form: TableForm;
  many_tables: boolean;
};
export type Sealed = {
  type: "sealed";
  hand: number;
  commitments: string[];
  pledges: string[];
  names: string[];
};
export type Season = {
  id: number;
  title: string;
  first: string;
  last: string | null;
  formula: Formula;
};
export type SeatLink = {
  type: "seat_link";
  player?: number | null;
  seq: number;
  id?: number;
};
export type SeatView = {
  seat: number;
  player: number;
  name: string;
  stack: number;
  bet: number;
  status: "all_in" | "folded" | "mucked" | "no_chips" | "playing" | "ready" | "sitting_out" | "waiting";
  cards: string[];
  shown: boolean;
  holding: string[];
  action: string;
  won: number;
  bot: boolean;
  host: boolean;
  connected: boolean;
  leaving: boolean;
  equity: number | null;
  doing: string;
};
export type SeatWanted = {
  buy_in?: number | string | null;
};
export type Seated = {
  player: number;
  name: string;
  seat: number;
  stack: number | null;
};
export type Seed = {
  type: "seed";
  id?: number;
  pledge?: string | null;
  seed?: string | null;
};
export type SeedsKept = {
  type: "seeds_kept";
  hand: number;
  kept: number[];
};
export type SetLevel = {
  type: "set_level";
  row: number;
  seq: number;
  id?: number;
};
export type SetTimeLeft = {
  type: "set_time_left";
  row: number;
  minutes: number;
  seq: number;
  id?: number;
};
export type SettleNight = {
  type: "settle_night";
  night: number;
  seq?: number;
  id?: number;
};
export type SheetRow = {
  player: number;
  name: string;
  bought_in: number;
  cashed_out: number;
  stack: number;
  net: number;
  seated: boolean;
};
export type Show = {
  type: "show";
  seq: number;
  id?: number;
};
export type ShowPrompt = {
  type: "show";
  can_win: boolean;
};
export type Sit = {
  type: "sit";
  name: string;
  buy_in?: number | string | null;
  seat?: number | null;
  seq: number;
  id?: number;
};
export type SitIn = {
  type: "sit_in";
  post?: boolean;
  seq: number;
  id?: number;
  player?: number | null;
};
export type SitOut = {
  type: "sit_out";
  seq: number;
  id?: number;
  player?: number | null;
};
export type Size = {
  label: string;
  to: number;
  percent: number;
};
export type Standing = {
  player: number;
  name: string;
  place: number | null;
  stack: number;
  paid: number;
  prize: number;
};
export type StartAt = {
  type: "start_at";
  at: number | null;
  seq: number;
  id?: number;
};
export type StartHand = {
  type: "start_hand";
  straddle?: number | null;
  game?: string | null;
  seq: number;
  id?: number;
};
export type StartPrompt = {
  type: "start_hand";
  number: number;
  button: number;
  posts: PostView[];
  bomb_pot: boolean;
  straddlers: number[];
  straddle: number;
  games: GameChoice[];
  chooser: number | null;
};
export type StartTournament = {
  type: "start_tournament";
  seq: number;
  id?: number;
};
export type StrikeNight = {
  type: "strike_night";
  night: number;
  struck?: boolean;
  seq?: number;
  id?: number;
};
export type Suggested = {
  name: string;
  reasons: string[];
  made: Holds[];
  draws: Holds[];
  examples: string[][];
};
export type Swing = {
  url: string;
  hand: number;
  net: number;
  expected: number;
};
export type TableForm = {
  kind: "ledger" | "online";
  title: string;
  games: string[];
  game_order: "dealers_choice" | "rotation";
  hands_per_game: number;
  limit: "fixed" | "no" | "pot";
  small: string;
  big: string;
  forced_bets: "antes" | "big_blind_ante" | "blinds" | "blinds_and_antes";
  ante: string;
  currency: string;
  min_buy_in: string;
  max_buy_in: string;
  seats: number;
  preset: string;
  rules: Record<string, string | number>;
  boise_high_qualifier: boolean;
  boise_low_qualifier: boolean;
  boise_unqualified: "high" | "split";
  boise_board: "1-1-1-1-1" | "3-1-1";
  clock: number;
  time_bank: number;
  straddles: "button" | "none" | "under_the_gun";
  run_it_twice: boolean;
  boards: number;
  bomb_ante: string;
  bomb_every: number;
  bomb_boards: number;
  approve_seats: boolean;
  spectator_chat: boolean;
  rabbit_hunt: boolean;
  tournament: TournamentForm | null;
};
export type TableInfo = {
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
  who_wins: string;
  big_blind: number;
  faces: Face[];
};
export type TableReport = {
  number: number;
  players: Seated[];
  url: string;
};
export type TakeBack = {
  type: "take_back";
  deed: number;
  seq: number;
  id?: number;
};
export type TakeHost = {
  type: "take_host";
  seq: number;
  id?: number;
};
export type TournamentForm = {
  stack: string;
  entry: string;
  currency: string;
  schedule: "deep" | "edited" | "evening" | "standard" | "turbo";
  by: "hands" | "time";
  minutes: number;
  players: number;
  antes: "all" | "big_blind" | "none";
  break_every: number;
  break_minutes: number;
  levels: LevelForm[];
  open_until: number;
  rebuys: boolean;
  add_on: string;
  prizes: string;
  re_entries: number;
  bounty: string;
  progressive: boolean;
  chips: Chip[];
};
export type TournamentView = {
  started: boolean;
  finished: boolean;
  levels: LevelView[];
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
  standings: Standing[];
  deal: ChopView | null;
  rebuy_until: number | null;
};
export type Uncredited = {
  deed: number;
  player: number;
  table: number;
};
export type Undo = {
  type: "undo";
  whole_hand?: boolean;
  seq: number;
  id?: number;
};
export type UndoPayment = {
  type: "undo_payment";
  posting: number;
  seq?: number;
  id?: number;
};
export type Unit = {
  currency: string;
  decimals: number;
};
export type UnitBalances = {
  unit: ClubUnit;
  balances: ClubBalance[];
  transfers: ClubTransfer[];
};
export type Unregister = {
  type: "unregister";
  seq: number;
  id?: number;
};
export type Update = {
  type: "view";
  view: View;
  log: LogLine[];
};
export type ValueChips = {
  type: "value_chips";
  chips?: number | string;
  money?: string;
  currency?: string;
  seq: number;
  id?: number;
};
export type View = {
  seq: number;
  now: number;
  table: TableInfo;
  seats: (SeatView | null)[];
  button: number | null;
  hand: HandView | null;
  turn: number[];
  clock: Deadline | null;
  status: string;
  you: You;
  sheet: SheetRow[];
  requests: RequestView[];
  ledger: LedgerView | null;
  tournament: TournamentView | null;
  unseated: PersonView[];
};
export type VoidHand = {
  type: "void_hand";
  seq: number;
  id?: number;
};
export type VoteChop = {
  type: "vote_deal";
  agree: boolean;
  seq: number;
  id?: number;
  player?: number | null;
};
export type WaitForSeat = {
  type: "wait_for_seat";
  game: string;
  waiting?: boolean;
  member?: number | null;
  seq?: number;
  id?: number;
};
export type WinView = {
  pot: number;
  board: number;
  half: "all" | "high" | "low";
  seat: number;
  name: string;
  amount: number;
  cards: string[];
  label: string;
  holding: string;
};
export type WinnersPrompt = {
  type: "winners";
  label: string;
  amount: number;
  question: string;
  half: "high" | "low" | "unqualified_high";
  players: number[];
  nobody: string | null;
};
export type You = {
  player: number | null;
  name: string;
  seat: number | null;
  host: boolean;
  prompt: ActPrompt | AheadPrompt | ShowPrompt | RunItPrompt | GamePrompt | StartPrompt | WinnersPrompt | PayPrompt | ChopPrompt | null;
  can: string[];
  buy_in: BuyIn | null;
  chips_coming: number;
  owes: number;
  requested: boolean;
  may_straddle: boolean;
  straddle: boolean;
  ask_to_show: boolean;
  may_coach: boolean;
  notices: string[];
  sizes: number[];
};
export type Yours = {
  player: number | null;
  name: string;
  host: boolean;
  status: "in" | "out" | "removed" | "watching";
  can: string[];
  seat: Place | null;
  moved_at: number | null;
  stack: number | null;
  rank: number | null;
  place: number | null;
  prize: number;
  head: number;
  bounties: number;
};
