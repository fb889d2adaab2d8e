// Which sentences, and which words for their blanks, can stand where. See maker/sentences.yaml.

import { say } from "./words.js";

export const BLANK = /\{(\w+)\}/g;

/** The sentences that a server offers, with the cards that their blanks can name. */
export class Phrasebook {
  /**
   * @param {{sentences: Template[], blanks: Record<string, BlankOption[]>, cards: CardSummary[]}} offer
   * @param {() => CardSummary[]} ownCards
   */
  constructor({ sentences, blanks, cards }, ownCards) {
    this.templates = new Map(sentences.map((each) => [each.id, each]));
    this.blanks = blanks;
    this.deckCards = cards;
    this.ownCards = ownCards;
  }

  get cards() {
    return [...this.ownCards().reverse(), ...this.deckCards];
  }

  /** The built-in type that a type is like. @param {string} type */
  like(type) {
    return this.deckCards.find((each) => each.type[0] === type)?.like ?? type;
  }

  /** @param {Filled} sentence */
  templateOf({ id }) {
    return this.templates.get(id ?? "");
  }

  /**
   * Whether a card of its type can have the sentence. It keeps the others, for when that changes.
   * @param {Filled} sentence
   * @param {Form} form
   */
  suits(sentence, form) {
    return this.templateOf(sentence)?.places.includes(this.like(form.printed.type)) ?? true;
  }

  /** @param {Form | string} card */
  toSend(card) {
    if (typeof card === "string") return card;
    return {
      printed: { ...card.printed, name: card.printed.name.trim() || say("maker.unnamed") },
      sentences: card.sentences.filter((each) => this.suits(each, card)),
    };
  }

  /**
   * The sentences that could be added beside some others.
   * @param {string[]} places
   * @param {Filled[]} beside
   */
  offered(places, beside) {
    const taken = beside.flatMap(
      (each) => this.templateOf(each)?.onlyKey ?? Object.keys(each.piece ?? {}),
    );
    return [...this.templates.values()].filter(
      (each) =>
        this.#fits(each, places) &&
        !taken.includes(each.onlyKey ?? "") &&
        blanksOf(each).every((blank) => this.options(blank, places).length > 0),
    );
  }

  /**
   * @param {string} blank
   * @param {string[]} places
   * @returns {BlankOption[]}
   */
  options(blank, places) {
    const list = blank.replace(/\d$/, "");
    if (list in this.blanks) return this.blanks[list].filter((each) => this.#fits(each, places));
    const cards = this.cards
      .filter((each) => ["keeper", "creeper"].includes(each.like))
      .map(({ id, emoji, name }) => [id, `${emoji} ${name}`.trim()]);
    const tags = this.tags().map(([tag, word]) => [
      tag,
      list === "tag" ? word : say("maker.anyOf", { word }),
    ]);
    const pairs = [...(list === "tag" ? [] : cards), ...(list === "card" ? [] : tags)];
    return pairs.map(([script, words]) => ({ script, words, places: [] }));
  }

  /** The tags of Keepers and Creepers, each with its word. */
  tags() {
    const cards = this.cards.filter((each) => ["keeper", "creeper"].includes(each.like));
    return [...new Map(cards.flatMap((each) => each.tags))];
  }

  /**
   * A sentence with its first values. It names no card that the form names already.
   * @param {Template} template
   * @param {string[]} places
   * @param {Form} form
   * @returns {Filled}
   */
  filled(template, places, form) {
    const { printed, sentences } = /** @type {Form} */ (this.toSend(form));
    const named = [printed.id, ...sentences.flatMap((each) => Object.values(each.blanks ?? {}))];
    const blanks = blanksOf(template).map((blank) => {
      const scripts = this.options(blank, places).map((each) => each.script);
      const unnamed = blank in this.blanks ? undefined : scripts.find((it) => !named.includes(it));
      named.push(unnamed ?? "");
      return [blank, template.starts[blank] ?? unnamed ?? scripts[0]];
    });
    return { id: template.id, blanks: Object.fromEntries(blanks), steps: [] };
  }

  /**
   * @param {BlankOption | Template} it
   * @param {string[]} places
   */
  #fits(it, places) {
    const lacksCreepers = () => !this.cards.some((each) => each.like === "creeper");
    if (it.script.includes("creeper") && lacksCreepers()) return false;
    return !it.places.length || it.places.some((place) => places.includes(place));
  }
}

/** @param {Template} template */
function blanksOf(template) {
  return [...template.words.matchAll(BLANK)].map((found) => found[1]);
}
