// What a newcomer needs: how to play, and the rules in force in words.

import { addedCardsButton } from "./added-cards.js";
import { cardItems, cardList } from "./cards.js";
import { button, h } from "./dom.js";
import { loadValue, saveValue } from "./storage.js";
import { say } from "./words.js";

const HINTED_TURNS = 6;
const STEPS = /** @type {const} */ ([
  ["turn", "🔄"],
  ["keeper", "🍪"],
  ["goal", "🏆"],
  ["rule", "📜"],
  ["action", "🎬"],
  ["creeper", "😈"],
  ["surprise", "⚡"],
  ["touch", "👆"],
]);

export function howToPlay() {
  const step = (/** @type {typeof STEPS[number]} */ [key, sign]) =>
    h(
      "li",
      {},
      h("span", { class: `fluxx-${key}`, "aria-hidden": "true" }, sign),
      h("p", {}, h("strong", {}, say(`help.${key}`)), " ", say(`help.${key}.text`)),
    );
  return h("ul", { class: "how-to" }, STEPS.map(step));
}

/** @type {Sheet} */
export function helpSheet() {
  saveValue("knowsTheGame", "yes");
  return {
    title: say("help"),
    body: [howToPlay(), h("p", { class: "small" }, say("keys"))],
  };
}

/** An offer of help as a game begins, until it has been taken or dismissed. @param {Room} room */
export function firstGameHint(room) {
  const dismiss = () => {
    saveValue("knowsTheGame", "yes");
    room.read(null);
  };
  return (
    !loadValue("knowsTheGame") &&
    (room.snapshot?.turn ?? 0) <= HINTED_TURNS &&
    h(
      "div",
      { class: "hint" },
      h("p", {}, say("hint")),
      button(say("hint.more"), () => room.open(helpSheet)),
      button(say("hint.done"), dismiss, { class: "quiet" }),
    )
  );
}

/** @type {Sheet} */
export function rulesSheet(room) {
  const snapshot = /** @type {GameSnapshot} */ (room.snapshot);
  const { players, viewer, active, rules, goals } = snapshot;
  const player = players.find((each) => each.name === (viewer ?? active));
  const { draws = null, handLimit = null, keeperLimit = null } = player ?? {};
  const facts = [
    say("draws", { count: draws ?? say("all") }),
    viewer === active && say("playsLeft", { count: snapshot.playsLeft }),
    handLimit !== null && say("handLimit", { count: handLimit }),
    keeperLimit !== null && say("keeperLimit", { count: keeperLimit }),
    snapshot.reversed && say("reversed"),
    ...snapshot.values,
  ];
  const body = [
    h(
      "ul",
      { class: "chips" },
      facts.map((text) => text && h("li", {}, text)),
    ),
    cardList(say("rules"), "line", null, cardItems(room, [...goals, ...rules])),
    addedCardsButton(room),
  ];
  return { title: say("rulesInForce"), body };
}
