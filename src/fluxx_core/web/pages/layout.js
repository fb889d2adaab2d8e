// Choosing how large to draw cards, so that each part of the screen holds all of its own.
// A list names its forms from the roomiest to the tightest, and faces.css draws each form.

import { all } from "./dom.js";

const PHONE = matchMedia("(max-width: 760px), (max-height: 520px)"); // as in phone.css
const LEVELS = 4;

export function isPhone() {
  return PHONE.matches;
}

/** Gives each part the first level at which it need not scroll. The answers get their room first. */
export function fitParts() {
  for (const part of [".dock", ".centre", ".seats"].flatMap(all)) {
    const lists = /** @type {NodeListOf<HTMLElement>} */ (part.querySelectorAll("[data-forms]"));
    for (let level = 0; level < LEVELS; level++) {
      part.dataset.level = `${level}`;
      for (const list of lists) {
        const forms = list.dataset.forms?.split(" ") ?? [];
        list.dataset.form = forms[level] ?? forms.at(-1);
      }
      if (fits(part)) break;
    }
  }
}

/** On a phone, what follows the players may need scrolling. @param {HTMLElement} part */
function fits(part) {
  const players = isPhone() && part.querySelector(".players");
  return (players ? players.scrollHeight : part.scrollHeight) <= part.clientHeight + 1;
}
