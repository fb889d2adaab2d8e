// Telling a finger from a mouse, the keys, and a large copy of the card under the pointer or focus.

import { CardFace, all, h, screenFace } from "./dom.js";

const STEPS = new Map([
  ["ArrowRight", 1],
  ["ArrowDown", 1],
  ["ArrowLeft", -1],
  ["ArrowUp", -1],
]);

let pointerType = "mouse"; // of the latest press; not every browser gives a click its own

/** @param {MouseEvent} click */
export function isByTouch(click) {
  return click.detail > 0 && pointerType !== "mouse";
}

/** @param {(id: string) => string} htmlOf a card's, by its id */
export function watchKeysAndPointer(htmlOf) {
  const preview = h("div", { class: "peek", "data-form": "large" });
  document.getElementById("air")?.append(preview);
  const show = (/** @type {Event} */ event) => {
    const target = event.target instanceof HTMLElement ? event.target : null;
    const isMeant =
      event instanceof PointerEvent
        ? event.pointerType === "mouse"
        : target?.matches(":focus-visible");
    const face = target?.closest("main .card, .stack")?.querySelector("card-face");
    const named = target?.matches(".named") && target.dataset.card;
    const html = face instanceof CardFace ? face.html : named && htmlOf(named);
    preview.replaceChildren(isMeant && html ? screenFace(html) : "");
    preview.classList.toggle("beside", Boolean(named));
  };
  addEventListener("pointerover", show);
  addEventListener("focusin", show);
  addEventListener("pointerdown", (event) => (pointerType = event.pointerType));
  addEventListener("click", () => preview.replaceChildren());
  addEventListener("keydown", onKeyDown);
}

/** The arrows go round the answers, or along a row of cards. @param {KeyboardEvent} event */
function onKeyDown(event) {
  const focused = document.activeElement;
  const isPlain = !(event.ctrlKey || event.metaKey || event.altKey);
  if (
    !isPlain ||
    !(focused instanceof HTMLElement) ||
    focused.closest("input, select, .story, .reasons") ||
    focused.matches(".centre, .seats")
  )
    return;
  if (event.key.toLowerCase() === "z" && focused.matches(".face")) {
    focused.dispatchEvent(new Event("contextmenu"));
  }
  const step = STEPS.get(event.key);
  if (!step) return;
  const row = focused.matches(".pickable") ? null : focused.closest(".cards");
  const isInADialog = focused.closest("dialog, .reader") !== null;
  const ring = row ? all(".face").filter((it) => row.contains(it)) : isInADialog ? [] : answers();
  if (ring.length) {
    event.preventDefault();
    const place = ring.indexOf(focused);
    ring.at(place < 0 ? Math.min(0, step) : (place + step) % ring.length)?.focus();
  }
}

/** The dock's cards on offer, and then its buttons. */
export function answers() {
  const offers = all(".offers .pickable");
  return [...(offers.length ? offers : all(".hand .pickable")), ...all(".answers button")];
}
