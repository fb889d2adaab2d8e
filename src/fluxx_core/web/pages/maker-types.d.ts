// The card maker's data: see maker/sentences.py and maker/checking.py.

/** A card that this browser keeps, as sentences or as YAML. Stored ones must go on opening. */
interface KeptCard {
  key: string;
  card: Form | string;
  isIn: boolean; // whether it joins the next game
  isNew?: boolean;
  isDeleted?: boolean;
}

interface Form {
  printed: Printed;
  sentences: Filled[];
}
interface Printed {
  id: string;
  type: string;
  name: string;
  emoji?: string;
  text?: string;
  tags?: string[];
  copies?: number;
}

/** A sentence with its blanks filled; or a piece of a card that no sentence says. */
interface Filled {
  id?: string;
  blanks?: Record<string, string>;
  steps?: Filled[];
  piece?: object | string;
}

/** One way to fill a blank. */
interface BlankOption {
  script: string;
  words: string;
  places: string[]; // where it is offered, if not everywhere
}

/** A sentence with blanks. */
interface Template extends BlankOption {
  id: string;
  group: string;
  gives: string[]; // more places, for the steps under it
  starts: Record<string, string>;
  hasSteps: boolean;
  onlyKey: string | null; // the key that it fills, if a card has room for only one such sentence
  isWeak: boolean;
}

interface CardSummary {
  id: string;
  name: string;
  emoji: string;
  like: string; // its built-in type
  type: [type: string, words: string];
  tags: [tag: string, word: string][];
  form: Form;
}
interface MadeCard extends CardSummary {
  face: Face;
  readBack: string;
}

/** What the server says of one kept card. It has `cards` once it has no errors. */
interface Verdict {
  script: string;
  diagnostics: Diagnostic[];
  cards: MadeCard[];
}
