// Errors and warnings, as the library words them.

import { h } from "./dom.js";

/**
 * @param {Diagnostic[]} found
 * @param {(each: Diagnostic) => Child} [words]
 */
export function diagnostics(found, words = inAFile) {
  return (
    found.length > 0 &&
    h(
      "ul",
      { class: "diagnostics" },
      found.map((each) => h("li", { class: each.severity }, words(each))),
    )
  );
}

/** @param {Diagnostic} found */
export function messageOf({ message, hint }) {
  return h("span", { lang: "en" }, ` ${message}`, hint && h("em", {}, ` (${hint})`));
}

/** @param {Diagnostic} found */
function inAFile(found) {
  return [h("code", {}, `${found.file}:${found.line}:${found.column}`), messageOf(found)];
}
