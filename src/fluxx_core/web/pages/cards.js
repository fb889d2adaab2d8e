// A card on the table. A touch shows it large, and a second one picks it if it is on offer.

import { h, screenFace } from "./dom.js";
import { isByTouch } from "./input.js";
import { listed, say } from "./words.js";

/**
 * The face to show for a card: its own, a changed one, the printed one, or the back.
 * @param {Room} room
 * @param {Card} data
 * @returns {Face}
 */
export function faceOf({ snapshot, faces }, { id, face }) {
  const back = { name: say("hiddenCard"), type: "", html: faces.back };
  const own = (/** @type {Record<string, Face>} */ some) =>
    id !== null && Object.hasOwn(some, id) ? some[id] : undefined;
  return face ?? own(snapshot?.changedFaces ?? {}) ?? own(faces.cards) ?? back;
}

/**
 * A list of cards. Cards that fly to or from its place go by `data-place`.
 * @param {string} label
 * @param {string} forms see layout.js
 * @param {Place | null} place
 * @param {Child} items
 */
export function cardList(label, forms, place, items) {
  return h(
    "ul",
    {
      class: "cards",
      "aria-label": label,
      "data-forms": forms,
      "data-form": forms.split(" ")[0],
      "data-place": place && JSON.stringify(place),
    },
    items,
  );
}

/**
 * The cards of one place, each with those that are attached to it.
 * @param {Room} room
 * @param {Card[]} cards
 * @param {number} [size] of the pile, if it has unseen cards too
 */
export function cardItems(room, cards, size = cards.length) {
  const hidden = size - cards.length;
  const items = cards.map((each, place) => {
    const attached = cards.filter((other) => other.host === place);
    if (each.host !== undefined) return null;
    if (!attached.length) return card(room, each);
    const note = say("attachedTo", faceOf(room, each));
    const together = [card(room, each), attached.map((other) => card(room, other, { note }))];
    return h("li", { class: "joined", "data-key": `on ${each.handle}` }, h("ul", {}, together));
  });
  return [items, hidden > 0 && card(room, { id: null, notes: hidden > 1 ? [`× ${hidden}`] : [] })];
}

/**
 * One card, with its button and notes.
 * @param {Room} room
 * @param {Card} data
 * @param {{note?: string, isCopy?: boolean, caption?: Child}} [extras] a `note` is only read out;
 *   a copy shows a card that lies elsewhere
 */
export function card(room, data, { note, isCopy, caption } = {}) {
  const { picking } = room;
  const face = faceOf(room, data);
  const offer = picking.offerOf(data);
  const isSelected = Boolean(offer && picking.selected.includes(offer.key));
  const notes = notesOn(data);
  const words = [offer?.choice.owner ? offer.choice.label : face.name, face.type, note, ...notes];
  const label = [...words, textOf(face), !offer && data.whyNot].filter(Boolean).join(", ");
  return h(
    "li",
    {
      class: [
        "card",
        data.isDown && "down",
        data.isOff && "off",
        isSelected && "selected",
        isSelected && picking.isSeveral && "ticked",
      ],
      "data-key": data.handle ?? offer?.key ?? data.id,
      "data-handle": !isCopy && data.handle,
      "data-card": data.id,
    },
    screenFace(face.html),
    h("button", {
      type: "button",
      class: ["face", offer && "pickable"],
      "data-option": offer?.choice.option,
      "aria-label": offer ? `${verbFor(room)}: ${label}` : label,
      "aria-pressed": offer && picking.isSeveral && `${isSelected}`,
      "aria-disabled": offer && !picking.isReady && "true",
      onclick: (/** @type {MouseEvent} */ event) => press(room, data, event),
      oncontextmenu: (/** @type {Event} */ event) => {
        event.preventDefault();
        room.read(data);
      },
    }),
    (notes.length > 0 || caption) &&
      h("span", { class: "notes", "aria-hidden": "true" }, caption, " ", notes.join(" · ")),
  );
}

/**
 * A mouse and the keys show a card before they press it, so they need no second press.
 * @param {Room} room
 * @param {Card} data
 * @param {MouseEvent} event
 */
function press(room, data, event) {
  const { picking } = room;
  const offer = picking.offerOf(data);
  const isTouch = isByTouch(event);
  if (!offer) return room.read(data);
  if (!picking.isReady) return isTouch && room.read(data);
  const isSelected = picking.selected.includes(offer.key);
  if (picking.isSeveral || (isTouch && !isSelected)) {
    picking.toggle(offer);
    return room.read(isTouch && !isSelected ? data : null);
  }
  // The second half of a double click would fall on whichever card has moved up.
  return (isTouch || event.detail < 2) && room.answer(offer.choice.option);
}

/** @param {Card} data */
export function notesOn(data) {
  return [
    data.isDown ? say("faceDown") : data.isOff ? say("turnedOff") : "",
    data.countsFor ? say("countsFor", { names: listed(data.countsFor) || "—" }) : "",
    ...(data.notes ?? []),
  ].filter(Boolean);
}

/** What picking a card is called in this question. @param {Room} room */
export function verbFor({ picking }) {
  const kind = picking.question?.kind;
  if (picking.question?.isALimit) return say(picking.isKeeping ? "keep" : "discard");
  return say(kind === "turn" || kind === "react" ? "play" : "pick");
}

/** @type {WeakMap<Face, string>} */
const texts = new WeakMap();

/** The card's words, for a screen reader. @param {Face} face */
export function textOf(face) {
  if (!texts.has(face)) {
    const element = screenFace(face.html);
    element.connectedCallback();
    const parts = [...element.querySelectorAll(".numbers, .needs, .text, .tags")];
    texts.set(face, parts.map((each) => each.textContent).join(" "));
  }
  return texts.get(face);
}
