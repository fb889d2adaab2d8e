// What the server says of this browser's cards, and what it offers to make them from.

import { request } from "./api.js";
import { Phrasebook } from "./phrasebook.js";

const CHECK_DELAY = 250; // milliseconds without a change, before a check
const RETRY_TIME = 800;

/** Keeps the verdicts up to date with the cards, the deck and the language. */
export class Checker {
  /** @type {Phrasebook | null} */
  book = null;
  /** @type {Map<string, Verdict>} by the cards' keys */
  verdicts = new Map();
  /** @type {ApiError | null} */
  error = null;
  text = ""; // of the cards that were checked last
  #offered = "";
  #checked = "";
  #timer = 0;
  #running = Promise.resolve();

  /**
   * @param {() => {deck: string, language: string}} choices
   * @param {() => KeptCard[]} cards those to check
   * @param {() => void} redraw
   */
  constructor(choices, cards, redraw) {
    this.choices = choices;
    this.cards = cards;
    this.redraw = redraw;
  }

  /** Whether the verdicts are on the cards as they are now. */
  get isFresh() {
    return this.#checked === this.#question();
  }

  checkSoon(wait = CHECK_DELAY) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#check(), wait);
  }

  /** Checks, and waits for its turn if the server finds that too soon. */
  async checkNow() {
    await this.#check();
    while (this.error?.reason === "too_fast") {
      await new Promise((resolve) => setTimeout(resolve, RETRY_TIME));
      await this.#check();
    }
  }

  /**
   * The words that can stand at the end of `before`, in the script of the card with that key.
   * @param {string} key
   * @param {string} before
   * @param {string} after
   * @returns {Promise<[word: string, meaning: string][] | undefined>}
   */
  async completions(key, before, after) {
    const sound = [...this.verdicts].filter(([other, it]) => other !== key && it.cards.length);
    const lines = before.split("\n");
    const reply = await request("/api/complete", {
      deck: this.choices().deck,
      cards: [...sound.map(([, verdict]) => verdict.script), before + after],
      line: lines.length,
      column: [...lines[lines.length - 1]].length + 1,
    });
    return reply.words;
  }

  /** One check runs at a time, so that no late reply replaces a newer one. */
  #check() {
    this.#running = this.#running.then(async () => {
      this.error = (await this.#fetchOffer()) ?? (await this.#fetchVerdicts()) ?? null;
      if (["too_fast", "offline"].includes(this.error?.reason ?? "")) this.checkSoon(RETRY_TIME);
      else if (this.error) this.verdicts.clear();
      this.redraw();
    });
    return this.#running;
  }

  /** @returns {Promise<ApiError | undefined>} */
  async #fetchOffer() {
    const choices = this.choices();
    if (this.#offered === JSON.stringify(choices)) return;
    const reply = await request("/api/offer", choices);
    if (reply.type === "refused") return reply;
    const own = () => [...this.verdicts.values()].flatMap((each) => each.cards);
    [this.book, this.#offered] = [new Phrasebook(reply, own), JSON.stringify(choices)];
  }

  /** @returns {Promise<ApiError | undefined>} */
  async #fetchVerdicts() {
    if (this.isFresh) return;
    const [question, kept] = [this.#question(), this.cards()];
    const cards = kept.map((each) => this.book?.toSend(each.card));
    this.#checked = "";
    const reply = await request("/api/check", { ...this.choices(), cards });
    if (reply.type === "refused") return reply;
    this.verdicts = new Map(kept.map((each, place) => [each.key, reply.verdicts[place]]));
    [this.text, this.#checked] = [reply.text, question];
  }

  #question() {
    return JSON.stringify([this.choices(), this.cards().map((each) => [each.key, each.card])]);
  }
}
