// What the server sends: see snapshots.py and rooms.py.

type Child = Node | string | false | null | undefined | Child[];

/** A card's name, type in words, and HTML. */
interface Face {
  name: string;
  type: string;
  html: string;
}
interface Faces {
  back: string;
  cards: Record<string, Face>;
  made: { deck: string; text: string; cards: { id: string; readBack: string }[] } | null;
}

interface MetaRule {
  id: string;
  name: string;
  text: string;
  isOn: boolean;
}
interface DeckListing {
  key: string;
  name: string;
  size: number;
  languages: string[];
  meta: MetaRule[];
}

interface Card {
  id: string | null;
  handle?: string | null;
  whyNot?: string;
  isDown?: boolean;
  isOff?: boolean;
  host?: number;
  face?: Face;
  notes?: string[];
  countsFor?: string[];
}

interface Player {
  name: string;
  hand: Card[];
  handSize: number;
  table: Card[];
  draws: number | null;
  plays: number | null;
  handLimit: number | null;
  keeperLimit: number | null;
  values: string[];
  isEliminated: boolean;
  partners: string[];
}

interface Pile {
  zone: string;
  name: string;
  owner: string | null;
  on: string | null;
  size: number;
  cards: Card[];
}

/** How near a player is to a goal. */
interface Progress {
  goal: string;
  player: string;
  nearness: number;
  parts?: [boolean | null, string][];
}

/** One option of a question. */
interface Choice {
  option: string;
  label: string;
  card: string | null;
  handle: string | null;
  zone: string | null;
  owner: string | null;
}

interface Question {
  isFormality: boolean; // the server answers it by itself
  isALimit: boolean;
  isBeforeTheDraw: boolean;
  number: number;
  kind: string;
  card: string | null;
  prompt: string;
  picks: [fewest: number, most: number];
  picked: (string | null)[];
  options: Choice[];
}

/** Something that can be picked: a card, or else a word, a player or a power. */
interface Offer {
  key: string;
  choice: Choice;
  card: Card | null;
}

/** The viewer's chance to react. Everyone who is asked has one, whatever they hold. */
interface Chance {
  isHeld: boolean;
  isDecisive: boolean; // the game could end, so it waits for everyone
}

type Place = [zone: string, owner: string | null];
/** Cards that moved, to be animated. */
interface Move {
  from: Place;
  to: Place;
  cards: string[];
  count: number;
  by: string;
}
interface Sentence {
  kind: string;
  text: string;
  cards?: string[];
  dice?: string[];
  number?: number; // given by the page
}

/** The game as one viewer may see it. */
interface GameSnapshot {
  type: "game";
  now: number;
  epoch: number; // grows whenever questions are numbered anew
  viewer: string | null;
  turn: number;
  active: string;
  drawn: number | null;
  playsLeft: number;
  reversed: boolean;
  players: Player[];
  rules: Card[];
  goals: Card[];
  drawPile: { size: number; cards: Card[] };
  discards: string[];
  outOfGame: string[];
  running: Card[];
  piles: Pile[];
  aside: { owner: string; size: number; cards: Card[] }[];
  lasting: { card: string; player: string }[];
  values: string[];
  progress: Progress[];
  changedFaces: Record<string, Face>; // by id, of cards whose words are not as printed
  question: Question | null;
  waitingFor: string[];
  isReacting: boolean;
  joining: string[];
  leaving: string[];
  canUndo: boolean;
  outcome: { kind: string; winners: string[] } | null;
  decidedBy: string[];
  chance: Chance | null;
  deadlines: Record<string, [from: number, to: number]>;
  hands?: Record<string, Card[]>;
  isRetold: boolean; // `story` replaces the story so far, instead of adding to it
  story: Sentence[];
  moves: Move[];
}

interface Span {
  line: number;
  column: number;
  end_line: number;
  end_column: number;
}
interface Diagnostic extends Span {
  file: string;
  severity: string;
  code: string;
  message: string;
  hint: string | null;
  fix: (Span & { text: string }) | null;
}

interface Seat {
  name: string;
  isBot: boolean;
  isPerson: boolean;
  isHere: boolean;
  colour: number;
}

type SeatRequest = [name: string, code: string];

/** A table as this browser remembers it. */
interface RecentTable {
  id: string;
  title: string;
  you?: string;
}
interface TableSummary {
  id: string;
  status: string;
  used: number;
  players: string[];
  turn: string | null;
  winners: string[];
}

/** A table's settings and seats. */
interface TableInfo {
  type: "table";
  release: string;
  address: string | null;
  deck: string;
  language: string;
  languages: string[];
  faces: string; // changes whenever the faces must be fetched again
  events: [name: string, words: string][];
  size: number;
  clock: number;
  pace: number;
  isDesign: boolean;
  failingBot: string | null;
  games: number;
  you: string | null;
  devices: number; // on which the viewer's seat is open
  hasLink: boolean; // whether a link would open it on one more
  wanted: SeatRequest | null; // the viewer's own
  requests: SeatRequest[]; // those that the viewer may grant
  home?: string | null; // the address at which the server's own machine keeps its seats
  openingCommand?: string; // which would let other machines in
  host: string | null;
  seats: Seat[];
  watchers: number;
  design?: {
    diagnostics: Diagnostic[];
    hasChanges: boolean;
    /** The pack or the scenario that the game came from, if its files are no longer there. */
    lost: string | null;
    canStepBack: boolean;
    botsWait: boolean;
    seesAll: boolean;
  };
}

/** A refused request. `errorText` words it. */
interface ApiError {
  type: "refused";
  reason: string;
  most?: number;
  isFinal?: boolean;
}

type ServerMessage =
  | TableInfo
  | GameSnapshot
  | ApiError
  | { type: "scenarios"; names: string[] }
  | { type: "reasons"; reasons: Sentence[] }
  | { type: "report"; text: string }
  | { type: "download"; text: string };

/** What a dialog shows. It is drawn anew whenever the table changes. */
type Sheet = (room: Room) => { title: string; body: Child };

/** All that the parts of the table's page draw from, and what they can ask for. */
interface Room {
  id: string;
  info: TableInfo;
  snapshot: GameSnapshot | null;
  faces: Faces;
  story: Sentence[];
  scenarios: string[] | null;
  reasons: Sentence[] | null;
  picking: import("./picking.js").Picking;
  sheet: Sheet | null;
  reading: Card | null; // the card that is shown large
  notice: string;
  seatNews: string; // what has become of the viewer's seat
  isConnected: boolean;
  send(command: string, fields?: object): boolean;
  answer(option: string | string[]): void;
  hold(): void;
  open(sheet: Sheet | null): void;
  read(card: Card | null): void;
  notify(notice: string): void;
  setLanguage(language: string): void;
}

declare const trustedTypes:
  | {
      createPolicy(
        name: string,
        rules: { createHTML(html: string): string },
      ): { createHTML(html: string): string };
    }
  | undefined;
