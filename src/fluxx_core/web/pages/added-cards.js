// The cards that a table's maker has added, for everyone at the table to read and to keep.

import { textOf } from "./cards.js";
import { button, h, screenFace } from "./dom.js";
import { downloadPack, loadCards } from "./kept-cards.js";
import { errorText, say } from "./words.js";

/** @param {Room} room */
export function addedCardsButton(room) {
  const count = room.faces.made?.cards.length;
  return Boolean(count) && button(say("added.open", { count }), () => room.open(addedCardsSheet));
}

/** @type {Sheet} */
function addedCardsSheet(room) {
  const { deck = "", text = "", cards = [] } = room.faces.made ?? {};
  const line = (/** @type {{id: string, readBack: string}} */ { id, readBack }) => {
    const face = room.faces.cards[id];
    const label = `${face.name}, ${face.type}. ${textOf(face)}`;
    // Its maker's own text may say something else than the card does.
    const isOwnText = !textOf(face)?.includes(readBack);
    return h(
      "li",
      {},
      h("div", { role: "img", "aria-label": label, "data-form": "line" }, screenFace(face.html)),
      isOwnText &&
        h("p", { class: "small" }, say("maker.readBack"), " ", h("span", { lang: "en" }, readBack)),
    );
  };
  const save = async () => {
    const error = await downloadPack(deck, [text]);
    if (error) room.notify(errorText(error));
  };
  const keep = async () => {
    const result = await loadCards(new Blob([text]), false);
    room.notify(typeof result === "number" ? say("added.kept") : errorText(result));
  };
  return {
    title: say("added"),
    body: [
      h("ul", { class: "added" }, cards.map(line)),
      h(
        "div",
        { class: "buttons" },
        button(say("added.keep"), keep),
        button(say("own.download"), save),
      ),
    ],
  };
}
