// All that lies on the table. The goal and the rules stay in sight, and the seats take what is left.

import { cardItems, cardList, faceOf } from "./cards.js";
import { countdown } from "./countdown.js";
import { button, h, screenFace } from "./dom.js";
import { firstGameHint, rulesSheet } from "./help.js";
import { isPhone } from "./layout.js";
import { cardsIn } from "./picking.js";
import { checklist, colourOf, nearness, playerName, tagsOf } from "./players.js";
import { listed, say } from "./words.js";

const MOST_CONTENDERS = 3; // players who are named beside a goal

/**
 * @param {Room} room
 * @param {GameSnapshot} snapshot
 */
export function board(room, snapshot) {
  const own = Math.max(
    0,
    snapshot.players.findIndex((player) => player.name === snapshot.viewer),
  );
  const players = [...snapshot.players.slice(own), ...snapshot.players.slice(0, own)];
  return [
    h(
      "section",
      { class: "centre", "aria-label": say("centre"), tabindex: 0 },
      !isPhone() && stacks(room, snapshot),
      goals(room, snapshot),
      rules(room, snapshot),
    ),
    h(
      "section",
      { class: "seats", "aria-label": say("tables"), tabindex: 0 },
      h(
        "div",
        { class: "players" },
        players.map((player) => seat(room, snapshot, player)),
      ),
      h(
        "div",
        { class: "extras" },
        extras(room, snapshot),
        isPhone() && stacks(room, snapshot),
        snapshot.joining.length > 0 &&
          h("p", { class: "small" }, say("joining", { names: listed(snapshot.joining) })),
      ),
      firstGameHint(room),
    ),
  ];
}

/**
 * The draw pile and the discards.
 * @param {Room} room
 * @param {GameSnapshot} snapshot
 */
function stacks(room, { drawPile, discards }) {
  const top = discards.length ? faceOf(room, { id: discards[0] }).html : "";
  /** @type {(zone: string, title: string, size: number, html: string, sheet: Sheet) => Element} */
  const stack = (zone, title, size, html, sheet) =>
    button(
      [
        h("span", { class: "top", "data-form": "tile" }, size > 0 && screenFace(html)),
        h("span", { class: "title" }, title, " ", h("b", { class: "size" }, `${size}`)),
      ],
      () => room.open(sheet),
      { class: "stack", "data-key": zone, "data-place": JSON.stringify([zone, null]) },
    );
  return h(
    "div",
    { class: "stacks" },
    stack("draw_pile", say("drawPile"), drawPile.size, room.faces.back, drawPileSheet),
    stack("discards", say("discards"), discards.length, top, discardsSheet),
  );
}

/**
 * Cards in a dialog, with their texts.
 * @param {Room} room
 * @param {string} label
 * @param {(string | null)[]} ids
 * @param {number} [size]
 */
export function spread(room, label, ids, size) {
  const cards = ids.map((id) => ({ id }));
  return cardList(label, "full", null, cardItems(room, cards, size));
}

/** @type {Sheet} */
function drawPileSheet(room) {
  const { size, cards } = /** @type {GameSnapshot} */ (room.snapshot).drawPile;
  const ids = cards.map((each) => each.id);
  return { title: say("drawPile"), body: spread(room, say("drawPile"), ids, size) };
}

/** @type {Sheet} */
function discardsSheet(room) {
  const { discards, outOfGame } = /** @type {GameSnapshot} */ (room.snapshot);
  const body = [
    spread(room, say("discards"), discards),
    outOfGame.length > 0 && [
      h("h3", {}, say("outOfGame")),
      spread(room, say("outOfGame"), outOfGame),
    ],
  ];
  return { title: say("discards"), body };
}

/**
 * @param {Room} room
 * @param {GameSnapshot} snapshot
 */
function goals(room, snapshot) {
  const forms = isPhone() ? "line line chip tiny" : "line line line chip";
  const withNearest = (/** @type {Card} */ goal) => {
    const near = snapshot.progress.filter((each) => each.goal === goal.handle && each.nearness > 0);
    near.sort((one, other) => other.nearness - one.nearness);
    return h(
      "div",
      { class: "goal", "data-key": goal.handle },
      cardList(say("goal"), forms, null, cardItems(room, [goal])),
      near.length > 0 &&
        h(
          "div",
          { class: "nearest" },
          near.slice(0, MOST_CONTENDERS).map((each) => nearness(room, each)),
        ),
    );
  };
  return h(
    "div",
    { class: "goals", "data-place": JSON.stringify(["goals", null]) },
    h("h2", {}, say("goal")),
    snapshot.goals.map(withNearest),
    snapshot.goals.length === 0 && h("p", { class: "gap" }, say("noGoal")),
  );
}

/**
 * @param {Room} room
 * @param {GameSnapshot} snapshot
 */
function rules(room, snapshot) {
  const forms = isPhone() ? "line chip chip tiny" : "line brief chip chip";
  const facts = [snapshot.reversed && say("reversed"), ...snapshot.values];
  const inWords = button(`${say(isPhone() ? "rules" : "inWords")} ›`, () => room.open(rulesSheet), {
    class: "in-words",
  });
  return h(
    "div",
    { class: "rules" },
    h("h2", {}, say("rules")),
    cardList(
      say("rules"),
      forms,
      ["rules", null],
      [
        h("li", { class: "more" }, inWords),
        cardItems(room, snapshot.rules),
        facts.map((text) => text && h("li", { class: "fact" }, text)),
      ],
    ),
  );
}

/**
 * The areas that only some decks use: shared piles, lasting effects, and cards set aside.
 * @param {Room} room
 * @param {GameSnapshot} snapshot
 */
function extras(room, snapshot) {
  const shown = new Set(cardsIn(snapshot).map(([each]) => each.handle));
  const running = snapshot.running.filter(
    (each) => !shown.has(each.handle) && each.id !== room.picking.question?.card,
  );
  const lasting = snapshot.lasting.map(({ card: id, player }) => ({ id, notes: [player] }));
  return [
    snapshot.piles.filter((each) => !each.owner).map((each) => pile(room, each)),
    lasting.length > 0 && area(room, say("lasting"), null, lasting),
    running.length > 0 && area(room, say("running"), ["running", null], running),
    snapshot.aside.map(({ owner, cards, size }) =>
      area(room, say("aside", { name: owner }), ["aside", owner], cards, size),
    ),
  ];
}

/**
 * A titled list of cards.
 * @param {Room} room
 * @param {string} title
 * @param {Place | null} place
 * @param {Card[]} cards
 * @param {number} [size]
 */
function area(room, title, place, cards, size) {
  return h(
    "div",
    { class: "area", "data-key": title },
    h("h3", {}, title),
    cardList(title, isPhone() ? "chip" : "tile chip", place, cardItems(room, cards, size)),
  );
}

/**
 * @param {Room} room
 * @param {Pile} data
 */
function pile(room, { zone, name, owner, on, size, cards }) {
  const title = on ? say("pileOn", faceOf(room, { id: on })) : name;
  return (size > 0 || !owner) && area(room, title, [zone, owner], cards, size);
}

/**
 * One player's name, table and known cards.
 * @param {Room} room
 * @param {GameSnapshot} snapshot
 * @param {Player} player
 */
function seat(room, snapshot, player) {
  const { name } = player;
  const isMine = name === snapshot.viewer;
  const seen = snapshot.hands && Object.hasOwn(snapshot.hands, name) && snapshot.hands[name];
  const known = isMine ? [] : seen || player.hand;
  const progress = snapshot.progress.filter(
    (each) =>
      each.player === name &&
      each.nearness > 0 &&
      snapshot.goals.some((goal) => goal.handle === each.goal),
  );
  const tags = [
    ...tagsOf(room, name),
    snapshot.waitingFor.includes(name) && name !== snapshot.active && say("tag.asked"),
    snapshot.leaving.includes(name) && say("tag.leaving"),
    player.isEliminated && say("tag.eliminated"),
    player.partners.length > 0 && say("partners", { names: listed(player.partners) }),
    ...player.values,
  ];
  const isActive = snapshot.outcome
    ? snapshot.outcome.winners.includes(name)
    : name === snapshot.active;
  const held = {
    class: "held",
    "aria-label": say("inHand", { count: player.handSize }),
    title: say("inHand", { count: player.handSize }),
    "data-place": !isMine && JSON.stringify(["hand", name]),
  };
  return h(
    "div",
    {
      class: ["seat", colourOf(room, name), isActive && "active", player.isEliminated && "out"],
      "data-key": name,
    },
    h(
      "div",
      { class: "who" },
      h("h2", {}, playerName(room, name)),
      isMine
        ? button(`${player.handSize}`, () => room.open(handSheet), held)
        : h("span", { ...held, role: "img" }, `${player.handSize}`),
      h("span", { class: "tags" }, tags.filter(Boolean).join(" · ")),
      !isMine && Object.hasOwn(snapshot.deadlines, name) && countdown(snapshot.deadlines[name]),
    ),
    cardList(
      say("tableOf", player),
      isPhone() ? "chip chip icon" : "tile chip chip icon",
      ["table", name],
      cardItems(room, player.table),
    ),
    progress.map((each) => checklist(each.parts)),
    snapshot.piles.filter((each) => each.owner === name).map((each) => pile(room, each)),
    known.length > 0 && area(room, say("handOf", player), ["hand", name], known),
  );
}

/** The viewer's hand, for when a large question leaves it no room. @type {Sheet} */
function handSheet(room) {
  const { players, viewer } = /** @type {GameSnapshot} */ (room.snapshot);
  const hand = players.find((player) => player.name === viewer)?.hand ?? [];
  return { title: say("hand"), body: cardList(say("hand"), "full", null, cardItems(room, hand)) };
}
