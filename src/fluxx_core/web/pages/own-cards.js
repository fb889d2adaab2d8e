// The first page's list of this browser's cards: which join the next game, and their pack.

import { Checker } from "./checker.js";
import { diagnostics, messageOf } from "./diagnostics.js";
import { all, button, h, screenFace } from "./dom.js";
import { faultsOf, inPlainWords, troubleText } from "./faults.js";
import * as kept from "./kept-cards.js";
import { CardMaker } from "./maker.js";
import { errorText, say } from "./words.js";

/** “Your own cards”, with the card maker that it opens. */
export class OwnCards {
  #news = "";

  /**
   * @param {() => {deck: string, language: string}} choices
   * @param {() => void} redraw
   */
  constructor(choices, redraw) {
    this.choices = choices;
    this.redraw = redraw;
    /** @type {Checker} */
    this.checker = new Checker(choices, () => this.#toCheck(), redraw);
    this.maker = new CardMaker(this.checker, redraw);
    addEventListener("storage", () => this.refresh());
  }

  /** Call this when the deck or the language has changed. */
  async refresh() {
    if (location.pathname !== "/") return;
    await kept.loadEarlierRelease();
    this.redraw();
    if (this.#toCheck().length) this.checker.checkSoon(0);
  }

  /**
   * The YAML of the cards that join the next game.
   * @returns {Promise<string | ApiError>}
   */
  async text() {
    if (!ticked().length) return "";
    await this.checker.checkNow();
    return this.checker.error ?? this.checker.text;
  }

  draw() {
    const [cards, { error }] = [kept.keptCards(), this.checker];
    const deleted = cards.filter((each) => each.isDeleted);
    const notice = (error && ticked().length > 0 && troubleText(error)) || this.#news;
    return h(
      "section",
      { class: "panel own-cards", "data-key": "own" },
      h("h2", {}, say("own")),
      h("p", { class: "small" }, say(cards.length > deleted.length ? "own.ticked" : "own.none")),
      h(
        "ul",
        { class: "kept" },
        cards.map((each) => !each.isDeleted && this.#line(each)),
      ),
      h(
        "div",
        { class: "buttons" },
        button(say("own.new"), () => this.maker.openNew(), { "data-key": "new" }),
        ticked().length > 0 && button(say("own.download"), () => this.#download()),
        button(say("own.load"), () => all("[type=file]")[0].click(), { "data-key": "load" }),
        h("input", {
          type: "file",
          hidden: true,
          accept: ".zip,.yaml,.yml",
          onchange: (/** @type {Event} */ event) => this.#load(event),
        }),
      ),
      h("p", { class: "notice", role: "status" }, notice),
      deleted.length > 0 && this.#bin(deleted),
    );
  }

  /** @param {KeptCard} each */
  #line(each) {
    const { book, verdicts } = this.checker;
    const verdict = each.isIn ? verdicts.get(each.key) : undefined;
    const form = typeof each.card === "string" ? undefined : each.card;
    const found = verdict && book ? faultsOf(book, verdict, form).slice(0, 1) : [];
    const title = titleOf(each);
    return h(
      "li",
      { class: "tick", "data-key": each.key },
      h("input", {
        type: "checkbox",
        checked: each.isIn,
        "data-bound": true,
        "aria-label": title,
        onchange: () => this.#keep({ ...each, isIn: !each.isIn }),
      }),
      h(
        "div",
        { "data-form": "line" },
        verdict?.cards.length ? verdict.cards.map((it) => screenFace(it.face.html)) : title,
        diagnostics(found, form || verdict?.cards.length ? inPlainWords : messageOf),
      ),
      button(say("own.edit"), () => this.maker.open(each), {
        "aria-label": `${say("own.edit")}: ${title}`,
      }),
    );
  }

  /** @param {KeptCard[]} deleted */
  #bin(deleted) {
    const restore = (/** @type {KeptCard} */ each) =>
      button(say("own.restore", { name: titleOf(each) }), () =>
        this.#keep({ ...each, isDeleted: false }),
      );
    const empty = () => {
      if (confirm(say("own.emptySure", { count: deleted.length }))) kept.forgetDeleted();
      this.redraw();
    };
    return h(
      "details",
      {},
      h("summary", {}, say("own.deleted", { count: deleted.length })),
      h(
        "div",
        { class: "buttons" },
        deleted.map(restore),
        button(say("own.empty"), empty, { class: "quiet" }),
      ),
    );
  }

  /** @param {KeptCard} card */
  #keep(card) {
    kept.keep(card);
    this.#tell("");
  }

  async #download() {
    await this.checker.checkNow();
    const cards = ticked().map(({ card }) => this.checker.book?.toSend(card) ?? card);
    const error = await kept.downloadPack(this.choices().deck, cards);
    this.#tell(error ? errorText(error) : "");
  }

  /** @param {Event} event */
  async #load(event) {
    const input = /** @type {HTMLInputElement} */ (event.target);
    if (!input.files?.length) return;
    const result = await kept.loadCards(input.files[0], true, this.checker.verdicts);
    input.value = "";
    this.#tell(
      typeof result === "number" ? say("own.loaded", { count: result }) : errorText(result),
    );
  }

  /** @param {string} news */
  #tell(news) {
    this.#news = news;
    this.checker.checkSoon(0);
    this.redraw();
  }

  /** Those that are ticked, and the one that is open. */
  #toCheck() {
    const open = this.maker.kept;
    const cards = ticked();
    return open && !cards.some((each) => each.key === open.key) ? [...cards, open] : cards;
  }
}

function ticked() {
  return kept.keptCards().filter((each) => each.isIn && !each.isDeleted);
}

/** @param {KeptCard} each */
function titleOf({ card }) {
  return `${kept.printed(card, "emoji")} ${kept.printed(card, "name") || say("maker.unnamed")}`.trim();
}
