// One card, large enough to read, over the board. The question and its answers stay in reach.

import { faceOf, notesOn, textOf, verbFor } from "./cards.js";
import { explain } from "./design.js";
import { answerButton } from "./dock.js";
import { button, h, screenFace } from "./dom.js";
import { cardsIn } from "./picking.js";
import { checklist, nearness } from "./players.js";
import { say } from "./words.js";

/**
 * @param {Room} room
 * @param {GameSnapshot} snapshot
 * @param {Card} touched the card as it was when it was touched
 */
export function reader(room, snapshot, touched) {
  const { picking } = room;
  const now = cardsIn(snapshot).find(([each]) => each.handle && each.handle === touched.handle);
  const data = now?.[0] ?? touched;
  const { id } = data;
  const face = faceOf(room, data);
  const offer = picking.isSeveral ? undefined : picking.offerOf(data);
  const powers = (picking.question?.options ?? []).filter(
    (each) => each.option.startsWith("use:") && each.card === id,
  );
  const progress = snapshot.progress.filter((each) => each.goal === data.handle);
  return h(
    "section",
    { class: "reader", role: "dialog", "aria-label": face.name, tabindex: -1 },
    h(
      "div",
      { role: "img", "aria-label": `${face.type}. ${textOf(face)}`, "data-form": "large" },
      screenFace(face.html),
    ),
    button("✕", () => room.read(null), { class: "close", "aria-label": say("close") }),
    h(
      "div",
      { class: "details" },
      !offer && data.whyNot && h("p", { class: "why-not" }, data.whyNot),
      notesOn(data).map((note) => h("p", {}, note)),
      progress.map((each) => nearness(room, each, each.parts && checklist(each.parts))),
    ),
    h(
      "div",
      { class: "buttons" },
      offer && answerButton(room, `${verbFor(room)}: ${face.name}`, offer.choice.option),
      powers.map((each) => answerButton(room, each.label, each.option)),
      room.info.design && id && button(say("design.why"), () => explain(room, id)),
    ),
  );
}
