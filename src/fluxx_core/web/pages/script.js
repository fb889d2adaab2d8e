// A card's script in a text area, with its mistakes underlined and the next word on offer.

import { messageOf } from "./diagnostics.js";
import { all, button, h } from "./dom.js";
import { say } from "./words.js";

const PAUSE = 120; // milliseconds at one word, before the server is asked about it

/** @typedef {[word: string, meaning: string]} Completion */

/** “Edit as script”. A copy of the text lies over the text area, and bears the marks and the list. */
export class ScriptEditor {
  /** @type {{around: string, words: Completion[]}} for one word, by the text around it */
  #known = { around: "", words: [] };
  /** @type {{text: string, caret: number} | null} as they were when the list opened */
  #open = null;
  #active = -1;

  /**
   * @param {(before: string, after: string) => Promise<Completion[] | undefined>} complete
   * @param {(text: string) => void} change
   * @param {() => void} redraw
   */
  constructor(complete, change, redraw) {
    this.complete = complete;
    this.change = change;
    this.redraw = redraw;
  }

  /**
   * @param {string} text
   * @param {Verdict | undefined} verdict
   * @param {boolean} isReady false while the server has yet to write the sentences' script
   */
  draw(text, verdict, isReady) {
    if (this.#open?.text !== text) this.#open = null;
    const words = this.#words();
    const area = h(
      "textarea",
      {
        "aria-label": say("maker.script"),
        lang: "en",
        readonly: !isReady,
        "data-bound": true,
        spellcheck: "false",
        autocapitalize: "off",
        autocorrect: "off",
        "aria-autocomplete": "list",
        "aria-controls": words.length > 0 && "completions",
        "aria-activedescendant": words[this.#active] && `completion-${this.#active}`,
        oninput: (/** @type {InputEvent} */ event) => this.#onInput(event),
        onkeydown: (/** @type {KeyboardEvent} */ event) => this.#onKey(event),
        onclick: () => this.#close(),
        onblur: () => this.#close(),
      },
      text,
    );
    const found = isAbout(verdict, text) ? (verdict?.diagnostics ?? []) : [];
    const upToTheCaret = h("span", { "aria-hidden": "true" }, text.slice(0, this.#open?.caret));
    return [
      h(
        "div",
        { class: "script-editor" },
        area,
        h("pre", { "aria-hidden": "true" }, marked(text, found)),
        words.length > 0 && h("pre", { class: "over" }, upToTheCaret, this.#list(words)),
      ),
      h("p", { class: "small" }, say("maker.scriptHelp")),
    ];
  }

  /**
   * A diagnostic, with a button that goes to its place, and one for its fix.
   * @param {Diagnostic} found
   * @param {Verdict} verdict
   */
  lineFor(found, verdict) {
    const { fix } = found;
    const goThere = () => {
      textArea().focus();
      textArea().setSelectionRange(...spanOf(textArea().value, found));
    };
    const mend = () => {
      const text = textArea().value;
      if (fix && isAbout(verdict, text)) this.#replace(fix.text, ...spanOf(text, fix));
    };
    return [
      button(say("line", found), goThere, { class: "quiet" }),
      messageOf(found),
      fix && button(say("maker.fix"), mend, { class: "fix" }),
    ];
  }

  /** @param {Completion[]} words */
  #list(words) {
    const option = (/** @type {Completion} */ [word, meaning], /** @type {number} */ place) =>
      h(
        "li",
        {
          role: "option",
          id: `completion-${place}`,
          onclick: () => this.#accept(word),
          "aria-selected": `${place === this.#active}`,
        },
        word,
        h("small", {}, meaning.replaceAll("`", "")),
      );
    const keepTheFocus = (/** @type {Event} */ event) => event.preventDefault();
    return h(
      "ul",
      {
        id: "completions",
        role: "listbox",
        "aria-label": say("maker.completions"),
        lang: "en",
        tabindex: 0,
        onmousedown: keepTheFocus,
      },
      words.map(option),
    );
  }

  /** Those that begin with what has been typed of the word at the caret. */
  #words() {
    if (!this.#open) return [];
    const { typed, around } = wordAt(this.#open.text, this.#open.caret);
    const words = this.#known.around === around ? this.#known.words : [];
    const fitting = words.filter(([word]) => word.startsWith(typed));
    return fitting.length === 1 && fitting[0][0] === typed ? [] : fitting;
  }

  /** @param {InputEvent} event */
  #onInput({ inputType }) {
    const { value, selectionStart: caret } = textArea();
    if (inputType === "insertLineBreak") {
      const earlier = value.slice(0, caret - 1);
      const above = earlier.slice(earlier.lastIndexOf("\n") + 1);
      const indent = above.replace(/[^ -].*/, "").replaceAll("-", " ");
      return this.#replace(indent + (above.endsWith("|") ? "  " : ""), caret, caret);
    }
    this.change(value);
    if (/^insert(Text|CompositionText)|^deleteContentBackward/.test(inputType)) this.#offer();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const [{ key }, words] = [event, this.#words()];
    const chosen = key === "Enter" ? words[this.#active] : words[Math.max(0, this.#active)];
    if (key === " " && event.ctrlKey) this.#offer();
    else if (!words.length || event.isComposing) return;
    else if (key === "Escape") this.#close();
    else if (key === "ArrowDown") this.#activate((this.#active + 1) % words.length);
    else if (key === "ArrowUp" && this.#active >= 0) this.#activate(this.#active - 1);
    else if (chosen && (key === "Enter" || (key === "Tab" && !event.shiftKey)))
      this.#accept(chosen[0]);
    else return void (/^(Arrow|Home|End|Page)/.test(key) && this.#close());
    event.preventDefault();
  }

  /** Opens the list. The server is asked once for each word. */
  async #offer() {
    const { value: text, selectionStart: caret } = textArea();
    const { start, end, around } = wordAt(text, caret);
    [this.#open, this.#active] = [{ text, caret }, -1];
    if (this.#known.around !== around) {
      const known = (this.#known = { around, words: /** @type {Completion[]} */ ([]) });
      await new Promise((resolve) => setTimeout(resolve, PAUSE));
      if (known !== this.#known) return;
      const words = await this.complete(text.slice(0, start), text.slice(end));
      Object.assign(known, words ? { words } : { around: "" });
    }
    this.#activate(this.#active);
  }

  /** @param {number} place */
  #activate(place) {
    this.#active = place;
    this.redraw();
    all(place < 0 ? "#completions" : `#completion-${place}`)[0]?.scrollIntoView({
      block: "nearest",
    });
  }

  #close() {
    if (!this.#open) return;
    this.#open = null;
    setTimeout(this.redraw); // the focus is also lost in the middle of a redraw
  }

  /** @param {string} word */
  #accept(word) {
    const { start, end } = wordAt(textArea().value, textArea().selectionStart);
    this.#open = null;
    this.#replace(word, start, end);
    if (word.endsWith(" ")) this.#offer();
  }

  /**
   * @param {string} text
   * @param {number} start
   * @param {number} end
   */
  #replace(text, start, end) {
    textArea().focus();
    textArea().setRangeText(text, start, end, "end");
    this.change(textArea().value);
  }
}

/**
 * Whether the server's findings are about this very text, and not an earlier one.
 * @param {Verdict | undefined} verdict
 * @param {string} text
 */
export function isAbout(verdict, text) {
  return verdict?.script.trimEnd() === text.trimEnd();
}

/**
 * The word at the caret. `around` is all the other text, as a key for its completions.
 * @param {string} text
 * @param {number} caret
 */
function wordAt(text, caret) {
  const start = text.slice(0, caret).search(/\w*$/);
  const end = caret + text.slice(caret).search(/\W|$/);
  const around = JSON.stringify([text.slice(0, start), text.slice(end)]);
  return { start, end, around, typed: text.slice(start, caret) };
}

/**
 * The text, with a `<mark>` for each diagnostic.
 * @param {string} text
 * @param {Diagnostic[]} found
 */
function marked(text, found) {
  let reached = 0;
  const parts = found.map((each) => {
    const [start, end] = spanOf(text, each).map((offset) => Math.max(reached, offset));
    const before = text.slice(reached, start);
    reached = Math.max(end, start + 1);
    return [before, h("mark", { class: each.severity }, text.slice(start, reached))];
  });
  return [parts, `${text.slice(reached)}\n`];
}

/**
 * The offsets in JavaScript's units, which count an emoji as two.
 * @param {string} text
 * @param {Span} span
 * @returns {[number, number]}
 */
function spanOf(text, span) {
  const lines = text.split("\n");
  const offset = (/** @type {number} */ line, /** @type {number} */ column) => {
    const start = [...(lines[line - 1] ?? "")].slice(0, column - 1).join("");
    return [...lines.slice(0, line - 1), start].join("\n").length;
  };
  return [offset(span.line, span.column), offset(span.end_line, span.end_column)];
}

function textArea() {
  return /** @type {HTMLTextAreaElement} */ (all(".script-editor textarea")[0]);
}
