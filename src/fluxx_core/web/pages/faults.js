// What is wrong with a card, in words for someone who sees no script.

import { messageOf } from "./diagnostics.js";
import { errorText, has, say } from "./words.js";

/** @typedef {import("./phrasebook.js").Phrasebook} Phrasebook */

const NEVER = ["W305", "W307", "W308", "W309", "W312"]; // warnings that a line does nothing

/**
 * @param {Phrasebook} book
 * @param {Filled} sentence
 * @returns {boolean}
 */
export function isUnfinished(book, sentence) {
  const { steps = [] } = sentence;
  const isEmpty = Boolean(book.templateOf(sentence)?.hasSteps) && !steps.length;
  return isEmpty || steps.some((each) => isUnfinished(book, each));
}

/**
 * The server's diagnostics, and what only the sentences show.
 * @param {Phrasebook} book
 * @param {Verdict} verdict
 * @param {Form} [form]
 * @returns {Diagnostic[]}
 */
export function faultsOf(book, verdict, form) {
  const sentences = form?.sentences.filter((each) => book.suits(each, form)) ?? [];
  const isWeak = sentences.length > 0 && sentences.every((each) => book.templateOf(each)?.isWeak);
  const code = sentences.some((each) => isUnfinished(book, each)) ? "unfinished" : isWeak && "weak";
  if (!code) return verdict.diagnostics;
  const others = verdict.diagnostics.filter((each) => !["W420", "W424"].includes(each.code));
  return [/** @type {Diagnostic} */ ({ severity: "warning", code }), ...others];
}

/** A diagnostic for someone who sees no script. @param {Diagnostic} found */
export function inPlainWords(found) {
  const key = `fault.${NEVER.includes(found.code) ? "never" : found.code}`;
  return has(key) ? say(key) : messageOf(found);
}

/** @param {ApiError} error */
export function troubleText(error) {
  return error.reason !== "too_fast" && errorText(error);
}
