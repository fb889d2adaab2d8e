// A card's script in a text area, with its mistakes underlined in place.

import { messageOf } from "./diagnostics.js";
import { all, button, h } from "./dom.js";
import { say } from "./words.js";

/** “Edit as script”. A copy of the text lies over the text area, and bears the marks. */
export class ScriptEditor {
  /**
   * @param {import("./checker.js").Checker} checker
   * @param {(text: string) => void} change
   * @param {() => void} redraw
   */
  constructor(checker, change, redraw) {
    this.checker = checker;
    this.change = change;
    this.redraw = redraw;
  }

  /**
   * @param {string} text
   * @param {Verdict | undefined} verdict
   * @param {boolean} isReady false while the server has yet to write the sentences' script
   */
  draw(text, verdict, isReady) {
    const found = verdict?.script.trimEnd() === text.trimEnd() ? verdict.diagnostics : [];
    const area = h(
      "textarea",
      {
        ...{
          "aria-label": say("maker.script"),
          lang: "en",
          readonly: !isReady,
          "data-bound": true,
        },
        ...{ spellcheck: "false", autocapitalize: "off", autocorrect: "off" },
        oninput: () => this.change(textArea().value),
      },
      text,
    );
    return h(
      "div",
      { class: "script-editor" },
      area,
      h("pre", { "aria-hidden": "true" }, marked(text, found)),
    );
  }

  /** A diagnostic, with a button that goes to its place. @param {Diagnostic} found */
  lineFor(found) {
    const goThere = () => {
      textArea().focus();
      textArea().setSelectionRange(...spanOf(textArea().value, found));
    };
    return [button(say("line", found), goThere, { class: "quiet" }), messageOf(found)];
  }
}

/**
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
