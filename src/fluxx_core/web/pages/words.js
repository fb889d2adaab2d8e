// The pages' own words. Cards, questions and the story come from the server.

import { CS } from "./words-cs.js";
import { EN } from "./words-en.js";

/** @typedef {keyof typeof EN} Key */

/** @type {Record<Key, string>} */
let words = EN;

/** @param {string} code */
export function setLanguage(code) {
  const isCzech = code.split("-")[0] === "cs";
  words = isCzech ? CS : EN;
  document.documentElement.lang = isCzech ? "cs" : "en";
}

/**
 * The text for a key in the page's language, with its `{values}` filled in.
 * @param {Key} key
 * @param {object} [values]
 */
export function say(key, values = {}) {
  return words[key].replace(/\{(\w+)\}/g, (_, name) => String(Reflect.get(values, name) ?? ""));
}

/**
 * @param {string} key
 * @returns {key is Key}
 */
export function has(key) {
  return key in EN;
}

/** @param {ApiError} error */
export function errorText(error) {
  const key = `refused.${error.reason}`;
  return say(has(key) ? key : "refused.malformed", error);
}

/** @param {string[]} names */
export function listed(names) {
  return new Intl.ListFormat(document.documentElement.lang).format(names);
}

/**
 * The languages on offer, each with its name in that language.
 * @param {string[]} others those of a deck
 * @returns {[string, string][]}
 */
export function languages(others) {
  return [...new Set(["en", "cs", ...others])].map((code) => {
    try {
      const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
      return [code, name[0].toUpperCase() + name.slice(1)];
    } catch {
      return [code, code];
    }
  });
}
