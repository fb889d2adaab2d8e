// The card maker: a dialog that draws one card as it is made, from sentences or as script.

import { diagnostics } from "./diagnostics.js";
import { all, button, cardFace, field, h, screenFace, select } from "./dom.js";
import { faultsOf, inPlainWords, isUnfinished, troubleText } from "./faults.js";
import { change, earlierVersions, keep, keptCards, newKeptCard, undo } from "./kept-cards.js";
import { printedFields, typePicker } from "./printed.js";
import { ScriptEditor, isAbout } from "./script.js";
import { SentenceEditor } from "./sentences.js";
import { isStored } from "./storage.js";
import { say } from "./words.js";

/** @typedef {import("./phrasebook.js").Phrasebook} Phrasebook */

/** The sentence that a card of each type starts with, and the step under it. */
const FIRST_SENTENCES = new Map([
  ["action", ["effect"]],
  ["goal", ["needs"]],
  ["ungoal", ["needs"]],
  ["surprise", ["react_to_play", "cancel"]],
]);

/** The dialog. Every change is stored at once, so closing it loses nothing. */
export class CardMaker {
  /** @type {KeptCard | null} a new card is stored only at its first change */
  #opened = keptCards().find((each) => each.key === history.state?.card) ?? null;
  /** @type {boolean | null} null until the visitor has chosen */
  #isScript = null;
  /** @type {MadeCard[]} shown while a mistake keeps the card from being drawn */
  #lastDrawn = [];

  /**
   * @param {import("./checker.js").Checker} checker
   * @param {() => void} redraw
   */
  constructor(checker, redraw) {
    this.checker = checker;
    this.redraw = redraw;
    this.sentences = new SentenceEditor((edit) => this.#editForm(edit), redraw);
    this.script = new ScriptEditor(
      (before, after) => checker.completions(this.#opened?.key ?? "", before, after),
      (text) => this.#typeScript(text),
      redraw,
    );
  }

  /** The card that is open. */
  get kept() {
    return keptCards().find((each) => each.key === this.#opened?.key) ?? this.#opened;
  }

  /** @param {KeptCard | null} kept */
  open(kept) {
    for (const each of keptCards()) if (each.isNew) keep({ ...each, isNew: false });
    [this.#opened, this.#isScript, this.#lastDrawn] = [kept, null, []];
    this.sentences.closeList();
    history.replaceState({ ...history.state, card: kept?.key }, "");
    this.checker.checkSoon(0);
    this.redraw();
    all(".maker")[0]?.scrollTo(0, 0);
  }

  /** @param {Form} [form] to start from */
  openNew(form) {
    const card = structuredClone(form) ?? { printed: { ...UNNAMED }, sentences: [] };
    this.open({ ...newKeptCard(card), isNew: true });
    const kept = /** @type {KeptCard} */ (this.#opened);
    card.printed.id = this.#freeId(card.printed.name, kept);
    if (form) keep(kept);
  }

  draw() {
    const { kept } = this;
    const { book } = this.checker;
    const top = kept && [
      h("h2", {}, say("maker")),
      button(say("maker.undo"), () => this.#store(() => undo(kept)), {
        class: "quiet",
        "aria-disabled": `${!earlierVersions(kept).length}`,
      }),
      button(say("maker.done"), () => this.open(null), { class: "primary" }),
    ];
    return h(
      "dialog",
      { class: "maker", "aria-label": say("maker"), onclose: () => this.kept && this.open(null) },
      kept && [
        h("div", { class: "maker-top" }, top),
        book ? this.#body(kept, book) : h("p", { role: "status" }, say("connecting")),
      ],
    );
  }

  /** Opens or closes the dialog that `draw` has made. */
  show() {
    const dialog = /** @type {HTMLDialogElement | undefined} */ (all(".maker")[0]);
    if (!this.kept) dialog?.close();
    else if (!dialog?.open) dialog?.showModal();
  }

  /**
   * @param {KeptCard} kept
   * @param {Phrasebook} book
   */
  #body(kept, book) {
    const verdict = this.checker.verdicts.get(kept.key);
    const form = this.#formOf(kept);
    // Sentences have no place for comments.
    const needsScript = typeof kept.card === "string" && (!form || /(^|\s)#/.test(kept.card));
    const isScript = (this.#isScript ?? needsScript) || !form;
    const text = typeof kept.card === "string" ? kept.card : (verdict?.script ?? "");
    const isReady = typeof kept.card === "string" || this.checker.isFresh;
    const switchTo = (/** @type {boolean} */ wantsScript) => {
      this.#isScript = wantsScript;
      this.redraw();
    };
    if (verdict?.cards.length) this.#lastDrawn = verdict.cards;
    return h(
      "div",
      { class: "maker-body" },
      this.#preview(verdict),
      h(
        "div",
        { class: "maker-form" },
        isScript
          ? [this.script.draw(text, verdict, isReady), this.#verdict(verdict)]
          : this.#fields(kept, form, book, verdict),
        h(
          "div",
          { class: "buttons" },
          button(
            say(isScript ? "maker.asSentences" : "maker.asScript"),
            () => switchTo(!isScript),
            {
              disabled: !form,
            },
          ),
          button(say("maker.delete"), () => this.#delete(kept), { class: "quiet" }),
        ),
      ),
    );
  }

  /**
   * @param {KeptCard} kept
   * @param {Form} form
   * @param {Phrasebook} book
   * @param {Verdict} [verdict]
   */
  #fields(kept, form, book, verdict) {
    const like = book.like(form.printed.type);
    const heading = like === "goal" || like === "ungoal" ? like : "other";
    /** @type {(key: keyof Printed, value: unknown) => void} */
    const set = (key, value) =>
      this.#editForm(({ printed }) => {
        Object.assign(printed, { [key]: value });
        if (key === "name" && kept.isNew) printed.id = this.#freeId(printed.name, kept);
      }, key);
    const [first, last] = printedFields(book, form, set);
    return [
      kept.isNew && this.#startingPoints(kept, form, book),
      typePicker(book, form, (type) => this.#editForm((edited) => retype(book, edited, type))),
      first,
      h(
        "section",
        { class: "does" },
        h("h3", {}, say(`maker.does.${heading}`)),
        this.sentences.draw(book, form),
      ),
      this.#verdict(verdict, form),
      last,
    ];
  }

  /**
   * @param {KeptCard} kept
   * @param {Form} own
   * @param {Phrasebook} book
   */
  #startingPoints(kept, own, { cards }) {
    const label = (/** @type {CardSummary} */ it) => `${it.type[1]}: ${it.name}`;
    const sorted = cards
      .filter((each) => each.id !== own.printed.id)
      .sort((one, other) => label(one).localeCompare(label(other)));
    const start = () => {
      const { value } = /** @type {HTMLSelectElement} */ (all(".maker [name=start]")[0]);
      const { name, form } = sorted[Number(value)];
      const { type, emoji, tags } = form.printed;
      // Its text is left out, or it would go on saying what the original does.
      const printed = { id: this.#freeId(name, kept), type, name, emoji, tags };
      this.#store(() => change(kept, { printed, sentences: form.sentences }));
      all(".start-from")[0].removeAttribute("open");
      all(".maker [name=name]")[0]?.focus();
    };
    /** @type {[number, string][]} */
    const options = sorted.map((each, place) => [place, label(each)]);
    return h(
      "details",
      { class: "start-from" },
      h("summary", {}, say("maker.startFrom")),
      h(
        "div",
        { class: "inline" },
        field(say("design.card"), select("start", options)),
        button(say("maker.copy"), start),
      ),
    );
  }

  /** The card as printed, or on a phone as a strip. @param {Verdict} [verdict] */
  #preview(verdict) {
    const cards = this.#lastDrawn.map(({ face, name }) =>
      h(
        "div",
        { role: "img", "aria-label": name, "data-form": "line" },
        cardFace(face.html),
        screenFace(face.html),
      ),
    );
    return h("div", { class: ["preview", !verdict?.cards.length && "stale"] }, cards);
  }

  /**
   * What the card does, and what is wrong with it.
   * @param {Verdict | undefined} verdict
   * @param {Form} [form] if its sentences are shown
   */
  #verdict(verdict, form) {
    const { book, error } = this.checker;
    const problem = !isStored("made") ? say("maker.notStored") : error && troubleText(error);
    const found = verdict && book ? faultsOf(book, verdict, form) : [];
    const makeGoal = () => {
      const needs = {
        id: "needs",
        blanks: { kind: form?.printed.id ?? verdict?.cards[0].id ?? "" },
      };
      if (this.kept) keep({ ...this.kept, isIn: true });
      this.openNew({ printed: { ...UNNAMED, type: "goal" }, sentences: [needs] });
    };
    const words = (/** @type {Diagnostic} */ each) => [
      form ? inPlainWords(each) : verdict && this.script.lineFor(each, verdict),
      each.code === "W404" && button(say("maker.makeGoal"), makeGoal, { class: "fix" }),
    ];
    return h(
      "div",
      { class: "verdict", role: "status", "aria-busy": `${!this.checker.isFresh && !problem}` },
      problem && h("p", { class: "notice" }, problem),
      verdict?.cards.map(({ readBack }) =>
        h(
          "p",
          {},
          h("strong", {}, say("maker.readBack")),
          " ",
          h("span", { lang: "en" }, readBack),
        ),
      ),
      diagnostics(found, words),
      Boolean(verdict?.cards.length) &&
        !found.length &&
        h("p", { class: "ready" }, say("maker.ready")),
    );
  }

  /** The card as sentences. A script has them once it has been found sound. @param {KeptCard} kept */
  #formOf({ key, card }) {
    if (typeof card !== "string") return card;
    const verdict = this.checker.verdicts.get(key);
    return isAbout(verdict, card) && verdict?.cards.length === 1 ? verdict.cards[0].form : null;
  }

  /**
   * @param {(form: Form) => void} edit
   * @param {string} [typedInto]
   */
  #editForm(edit, typedInto) {
    const { kept } = this;
    const form = kept && structuredClone(this.#formOf(kept));
    if (!kept || !form) return;
    edit(form);
    this.#store(() => change(kept, form, typedInto));
  }

  /** @param {string} text */
  #typeScript(text) {
    const { kept } = this;
    this.#isScript = true;
    if (kept) this.#store(() => change(kept, text, "script"));
  }

  /** @param {() => void} write */
  #store(write) {
    write();
    this.checker.checkSoon();
    this.redraw();
  }

  /** @param {KeptCard} kept */
  #delete(kept) {
    if (keptCards().some((each) => each.key === kept.key)) keep({ ...kept, isDeleted: true });
    this.open(null);
  }

  /**
   * An id that says the name. It follows that only while the card is new, as others may then use it.
   * @param {string} name
   * @param {KeptCard} kept
   */
  #freeId(name, { key }) {
    const words = name
      .normalize("NFD")
      .replace(/\p{M}/gu, "")
      .toLowerCase()
      .match(/[a-z0-9]+/g);
    const stem = `my_${(words ?? ["card"]).join("_").slice(0, 30)}`;
    const others = keptCards().filter((each) => each.key !== key);
    const taken = [
      ...others.flatMap(({ card }) =>
        typeof card === "string" ? card.split(/\W+/) : card.printed.id,
      ),
      ...(this.checker.book?.deckCards.map((each) => each.id) ?? []),
    ];
    let [id, number] = [stem, 1];
    while (taken.includes(id)) id = `${stem}_${++number}`;
    return id;
  }
}

/** @type {Printed} */
const UNNAMED = { id: "", type: "keeper", name: "" };

/**
 * Gives a card another type, and a first sentence if none of its own suits that.
 * @param {Phrasebook} book
 * @param {Form} form
 * @param {string} type
 */
function retype(book, form, type) {
  form.printed.type = type;
  form.sentences = form.sentences.filter((each) => !isUnfinished(book, each) || each.steps?.length);
  if (form.sentences.some((each) => book.suits(each, form))) return;
  let list = form.sentences;
  for (const id of FIRST_SENTENCES.get(book.like(type)) ?? []) {
    const template = /** @type {Template} */ (book.templateOf({ id }));
    const sentence = book.filled(template, template.places, form);
    if (Object.values(sentence.blanks ?? {}).some((value) => !value)) return;
    list.push(sentence);
    list = sentence.steps ?? [];
  }
}
