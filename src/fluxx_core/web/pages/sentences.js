// A card's sentences: their blanks, the steps under them, and the list to add one from.

import { all, button, h, select } from "./dom.js";
import { BLANK } from "./phrasebook.js";
import { say } from "./words.js";

/** @typedef {number[]} Path the places of the sentences that lead to a list of steps */

/** The part of the card maker that says what the card does. */
export class SentenceEditor {
  /** @type {string | null} the path of the list that is being added to */
  #adding = null;

  /**
   * @param {(edit: (form: Form) => void) => void} edit
   * @param {() => void} redraw
   */
  constructor(edit, redraw) {
    this.edit = edit;
    this.redraw = redraw;
  }

  /**
   * @param {import("./phrasebook.js").Phrasebook} book
   * @param {Form} form
   * @param {Path} path
   * @param {string[]} places
   * @returns {Child}
   */
  draw(book, form, path = [], places = [book.like(form.printed.type)]) {
    const list = listAt(form, path);
    const shown = list.filter((each) => path.length || book.suits(each, form));
    const item = (/** @type {Filled} */ sentence, /** @type {number} */ row) => {
      const [template, place] = [book.templateOf(sentence), list.indexOf(sentence)];
      const around = path.length ? places : ["step", `${places[0]} step`];
      const here = [...path, place];
      return h(
        "li",
        { "data-key": `${place} ${sentence.id}` },
        h(
          "div",
          { class: "sentence", "data-path": `${here}`, tabindex: -1 },
          template
            ? h("p", {}, wordsOf(template, sentence, this.#blank(book, sentence, here, places)))
            : h("p", {}, h("code", { lang: "en" }, pieceText(sentence.piece))),
          row > 0 && this.#moveButton(path, place, list.indexOf(shown[row - 1])),
          this.#removeButton(path, place),
        ),
        template?.hasSteps && this.draw(book, form, here, [...around, ...template.gives]),
      );
    };
    return h(
      "div",
      { class: ["sentences", path.length > 0 && "steps"] },
      h("ul", {}, shown.map(item)),
      this.#adder(book, form, path, places, shown),
    );
  }

  closeList() {
    this.#adding = null;
  }

  /**
   * @param {import("./phrasebook.js").Phrasebook} book
   * @param {Filled} sentence
   * @param {Path} path
   * @param {string[]} places
   */
  #blank(book, sentence, path, places) {
    return (/** @type {string} */ name, /** @type {string} */ value) => {
      const options = book.options(name, places);
      const words = options.find((each) => each.script === value)?.words;
      /** @type {[string, string][]} */
      const pairs = options.map((each) => [each.script, each.words]);
      const onchange = (/** @type {Event} */ { target }) =>
        this.edit((form) => {
          const { blanks = {} } = listAt(form, path.slice(0, -1))[path[path.length - 1]];
          blanks[name] = /** @type {HTMLSelectElement} */ (target).value;
        });
      const label = book.templateOf(sentence)?.words.replace(BLANK, "…").replace(PLURAL, "$1");
      // The words are drawn apart from the control, which could not wrap them.
      return h(
        "span",
        { class: "blank" },
        h("span", { "aria-hidden": "true" }, words ?? value),
        select(name, words ? pairs : [[value, value], ...pairs], value, {
          onchange,
          "aria-label": label,
          "data-bound": true,
        }),
      );
    };
  }

  /**
   * @param {Path} path
   * @param {number} place
   * @param {number} above
   */
  #moveButton(path, place, above) {
    const move = () => {
      this.#change(path, (list) => list.splice(above, 0, ...list.splice(place, 1)));
      focus(`[data-path="${[...path, above]}"]`);
    };
    return button("↑", move, { class: "quiet", "aria-label": say("maker.up"), "data-key": "up" });
  }

  /**
   * @param {Path} path
   * @param {number} place
   */
  #removeButton(path, place) {
    const remove = (/** @type {MouseEvent} */ event) => {
      if (event.detail > 1) return; // it would fall on the sentence that has moved up
      this.#change(path, (list) => list.splice(place, 1));
      focus(`[data-adds="${path}"]`);
    };
    return button("✕", remove, { class: "quiet", "aria-label": say("maker.remove") });
  }

  /**
   * A button that opens the list of sentences, and that list.
   * @param {import("./phrasebook.js").Phrasebook} book
   * @param {Form} form
   * @param {Path} path
   * @param {string[]} places
   * @param {Filled[]} shown
   */
  #adder(book, form, path, places, shown) {
    const [offered, isOpen] = [book.offered(places, shown), this.#adding === `${path}`];
    const toggle = () => {
      this.#adding = isOpen ? null : `${path}`;
      this.redraw();
      all(`[data-adds="${path}"]`)[0].scrollIntoView({ block: isOpen ? "nearest" : "start" });
    };
    const choice = (/** @type {Template} */ template) => {
      const sentence = book.filled(template, places, form);
      const add = () => {
        const here = [...path, listAt(form, path).length];
        this.#change(path, (list) => list.push(sentence));
        focus(template.hasSteps ? `[data-adds="${here}"]` : `[data-path="${here}"]`);
      };
      const blank = (/** @type {string} */ name, /** @type {string} */ value) =>
        h("b", {}, book.options(name, places).find((it) => it.script === value)?.words ?? value);
      return button(h("p", {}, wordsOf(template, sentence, blank)), add);
    };
    const onkeydown = (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== "Escape" || !isOpen) return;
      event.preventDefault();
      toggle();
      focus(`[data-adds="${path}"]`);
    };
    const groups = [...new Set(offered.map((each) => each.group))].map((group) => [
      h("h4", {}, group),
      offered.filter((each) => each.group === group).map(choice),
    ]);
    const isGoal = ["goal", "ungoal"].includes(places[0]);
    return (
      offered.length > 0 &&
      h(
        "div",
        { class: "adder", onkeydown },
        button(
          say(path.length ? "maker.addStep" : isGoal ? "maker.addNeed" : "maker.add"),
          toggle,
          {
            class: ["add", path.length > 0 && !shown.length && !isOpen && "primary"],
            "aria-expanded": `${isOpen}`,
            "data-adds": `${path}`,
          },
        ),
        isOpen && h("div", { class: "choices" }, groups),
      )
    );
  }

  /**
   * @param {Path} path
   * @param {(list: Filled[]) => unknown} edit
   */
  #change(path, edit) {
    this.closeList();
    this.edit((form) => edit(listAt(form, path)));
  }
}

const PLURAL = /\[(?:[^\]|]*\|)*([^\]|]*)\]/g;

/**
 * A sentence's words, with each noun in the form for the number before it.
 * @param {Template} template
 * @param {Filled} sentence
 * @param {(name: string, value: string) => Child} blank
 */
function wordsOf(template, { blanks = {} }, blank) {
  let number = 0;
  return template.words.split(BLANK).map((part, place) => {
    if (place % 2) {
      number = Number(blanks[part]);
      return blank(part, blanks[part]);
    }
    return part.replace(PLURAL, (written, last) => {
      const forms = written.slice(1, -1).split("|");
      return number === 1 ? forms[0] : number >= 2 && number <= 4 ? forms[1] : last;
    });
  });
}

/**
 * Script that no sentence says, on lines of its own.
 * @param {unknown} piece
 * @returns {string}
 */
function pieceText(piece) {
  if (Array.isArray(piece)) return piece.map(pieceText).join("\n");
  if (!piece || typeof piece !== "object") return String(piece).trim();
  const lines = Object.entries(piece).map(([key, value]) => {
    const text = pieceText(value);
    return text.includes("\n") ? `${key}:\n${text.replace(/^/gm, "  ")}` : `${key}: ${text}`;
  });
  return lines.join("\n");
}

/**
 * @param {Form} form
 * @param {Path} path
 */
function listAt(form, path) {
  return path.reduce((list, place) => list[place].steps ?? [], form.sentences);
}

/** @param {string} selector */
function focus(selector) {
  all(selector)[0]?.focus();
}
