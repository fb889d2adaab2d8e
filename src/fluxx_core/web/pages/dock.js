// The panel that always stays in sight: the question, all of its answers, and the viewer's hand.

import { card, cardItems, cardList, faceOf, verbFor } from "./cards.js";
import { countdown } from "./countdown.js";
import { seatRequestForm } from "./devices.js";
import { button, h } from "./dom.js";
import { isPhone } from "./layout.js";
import { declines } from "./picking.js";
import { checklist, colourOf, playerName } from "./players.js";
import { seatForm } from "./seats.js";
import { dice, sentence } from "./story.js";
import { listed, say } from "./words.js";

const MOST_UNSORTED = 12; // cards on offer; more go by type and name

/**
 * Whether the viewer has to answer, which they need not for most formalities.
 * @param {GameSnapshot} snapshot
 */
export function isAsked({ question, chance }) {
  return question !== null && (chance !== null || !question.isFormality);
}

/**
 * Whether the viewer's question is on the page. A lone person's empty chance to react is not.
 * @param {GameSnapshot} snapshot
 */
export function isShown({ chance, isReacting }) {
  return chance !== null || !isReacting;
}

/**
 * @param {Room} room
 * @param {GameSnapshot} snapshot
 */
export function dock(room, snapshot) {
  const { info, picking } = room;
  const { question, chance, viewer } = snapshot;
  const hand = snapshot.players.find((player) => player.name === viewer)?.hand;
  const cards = picking.offers.flatMap((each) => each.card ?? []);
  const isOfTheHand = !chance && cards.length > 0 && cards.every((each) => hand?.includes(each));
  const givesWay = chance || (cards.length > 0 && !isOfTheHand);
  const deadline = viewer !== null && Object.hasOwn(snapshot.deadlines, viewer);
  const answers = h("div", { class: "answers" }, buttons(room, snapshot));
  return h(
    "section",
    {
      class: [
        "dock",
        isAsked(snapshot) && "asked",
        chance && "chance",
        snapshot.outcome && "over",
        picking.isKeeping && "keeping",
      ],
      "aria-label": say("options"),
      "data-question": picking.question && `${snapshot.epoch}.${picking.question.number}`,
    },
    h(
      "div",
      { class: "asking" },
      chance && dice(room.story.at(-1)),
      h(
        "p",
        { class: "prompt", role: "status", tabindex: -1 },
        prompt(room, snapshot),
        chance?.isDecisive && h("strong", {}, ` ${say("decisive")}`),
      ),
      deadline && isAsked(snapshot) && countdown(snapshot.deadlines[viewer]),
    ),
    snapshot.outcome && ending(room, snapshot),
    question && isShown(snapshot) && !isOfTheHand && offers(room, snapshot, question),
    !picking.isSeveral && answers,
    !info.you && [seatForm(room), seatRequestForm(room)],
    hand &&
      !snapshot.outcome &&
      h(
        "div",
        { class: "hand" },
        cardList(
          say("hand"),
          givesWay ? (isPhone() ? "tile chip none" : "tile tile chip none") : "full tile chip tiny",
          ["hand", viewer],
          cardItems(room, hand),
        ),
        hand.length === 0 && h("p", { class: "small" }, say("emptyHand")),
      ),
    picking.isSeveral && answers,
  );
}

/**
 * A button that answers. It is off for a moment after the question has changed.
 * @param {Room} room
 * @param {Child} label
 * @param {string | string[] | null} option null if it cannot answer yet
 * @param {Record<string, unknown>} [attributes]
 */
export function answerButton(room, label, option, attributes = {}) {
  const onclick = (/** @type {MouseEvent} */ event) =>
    option !== null && event.detail < 2 && room.answer(option);
  const isOff = option === null || !room.picking.isReady;
  return h(
    "button",
    { type: "button", class: "primary", "aria-disabled": isOff && "true", onclick, ...attributes },
    label,
  );
}

/**
 * The sentence that says what is asked of the viewer, or who is awaited.
 * @param {Room} room
 * @param {GameSnapshot} snapshot
 */
function prompt({ info, picking }, snapshot) {
  const seat = info.seats.find((each) => each.name === info.you);
  const { question, waitingFor } = snapshot;
  if (snapshot.outcome) return outcomeText(snapshot);
  if (seat?.isBot) return say("standingIn");
  if (question && isAsked(snapshot)) {
    const isAnothers = snapshot.viewer !== info.you;
    const [fewest, most] = picking.range;
    const keeping = say("keepPrompt", { count: fewest === most ? most : `${fewest}–${most}` });
    return [
      isAnothers && `${say("playingAs", { name: snapshot.viewer })}. `,
      picking.isKeeping ? keeping : question.prompt,
    ];
  }
  const waiting = waitingFor.length
    ? say("waitingFor", { names: listed(waitingFor) })
    : say("reacting");
  if (snapshot.viewer) return question && !snapshot.isReacting ? question.prompt : waiting;
  if (!seat) return `${say("watching")} ${waiting}`;
  return say(snapshot.joining.includes(seat.name) ? "seatedSoon" : "nextGame");
}

/** @param {GameSnapshot} snapshot */
function outcomeText({ outcome, viewer }) {
  const winners = outcome?.winners ?? [];
  if (viewer && winners.includes(viewer)) return say("youWin");
  const kind = outcome?.kind;
  if (kind === "too_long" || kind === "too_large" || kind === "loop") return say(`over.${kind}`);
  if (!winners.length) return say("over");
  return say(winners.length > 1 ? "wonTogether" : "won", { names: listed(winners) });
}

/**
 * Why the game ended: the last things that happened, the cards that decided it, and how they were met.
 * @param {Room} room
 * @param {GameSnapshot} snapshot
 */
function ending(room, snapshot) {
  const { outcome, decidedBy, goals, progress } = snapshot;
  const met = goals.filter((goal) => goal.id && decidedBy.includes(goal.id));
  const parts = progress.filter(
    (each) => each.player === outcome?.winners[0] && met.some((it) => it.handle === each.goal),
  );
  return h(
    "div",
    { class: "ending" },
    room.story.at(-1)?.kind === "game_ended" &&
      room.story.slice(-2).map((each) => sentence(room, each)),
    cardList(
      say("decidedBy"),
      "line line chip",
      null,
      decidedBy.map((id) => card(room, { id })),
    ),
    parts.map((each) => checklist(each.parts)),
  );
}

/**
 * The cards on offer, wherever they lie, after the card that the question is about.
 * @param {Room} room
 * @param {GameSnapshot} snapshot
 * @param {Question} question
 */
function offers(room, { chance }, question) {
  const { picking } = room;
  const owners = new Set(picking.offers.filter((it) => it.card).map((it) => it.choice.owner));
  const nameOf = (/** @type {Offer} */ { card: data }) => {
    const { type, name } = faceOf(room, data ?? { id: null });
    return `${type} ${name}`;
  };
  const sorted = [...picking.offers];
  if (sorted.length > MOST_UNSORTED && owners.size === 1) {
    sorted.sort((one, other) => nameOf(one).localeCompare(nameOf(other)));
  }
  const items = sorted.map(({ card: data, key, choice: { owner, zone } }) => {
    const isAnotherCopy = !picking.isSeveral && !key.endsWith(" 0");
    const isOwned = owner !== null && (owners.size > 1 || zone === "table");
    const caption = isOwned && playerName(room, owner);
    return data && !isAnotherCopy && card(room, data, { isCopy: true, caption });
  });
  const isAboutACard = question.card !== null && (chance || !items.some(Boolean));
  const forms = chance ? "line line line tile" : "full tile chip tiny";
  return h(
    "div",
    { class: "offers" },
    isAboutACard &&
      cardList(
        say("running"),
        "line line line chip",
        null,
        card(room, { id: question.card }, { isCopy: true }),
      ),
    items.some(Boolean) && cardList(question.prompt, forms, null, items),
  );
}

/**
 * @param {Room} room
 * @param {GameSnapshot} snapshot
 */
function buttons(room, snapshot) {
  const { info, picking } = room;
  const { question, chance } = snapshot;
  const seat = info.seats.find((each) => each.name === info.you);
  const absent = info.seats.filter(
    (each) => seat && !each.isBot && !each.isHere && snapshot.waitingFor.includes(each.name),
  );
  return [
    question && isShown(snapshot) && optionButtons(room, question),
    picking.isSeveral && selectionButtons(room),
    chance &&
      !chance.isDecisive &&
      info.seats.filter((each) => !each.isBot).length > 1 &&
      button(say("hold"), () => room.hold(), {
        "data-key": "hold",
        "aria-pressed": `${chance.isHeld}`,
      }),
    snapshot.canUndo &&
      !seat?.isBot &&
      button(say("undo"), () => room.send("undo"), { class: "quiet" }),
    absent.map(({ name }) =>
      button(say("standInFor", { name }), () => room.send("stand_in", { name }), {
        "data-key": `for ${name}`,
      }),
    ),
    seat?.isBot && button(say("comeBack"), () => room.send("come_back"), { class: "primary" }),
    snapshot.outcome &&
      seat &&
      button(say("again"), () => room.send("begin", { games: info.games }), {
        class: "primary",
        "data-key": "again",
      }),
  ];
}

/**
 * A button for each option that is no card.
 * @param {Room} room
 * @param {Question} question
 */
function optionButtons(room, { options, isBeforeTheDraw }) {
  const { picking } = room;
  const declining = isBeforeTheDraw ? -Infinity : Infinity; // "Draw" is the usual answer
  const rank = (/** @type {Choice} */ choice) =>
    declines(choice) ? declining : /^-?\d+$/.test(choice.option) ? Number(choice.option) : 1e9;
  const wordy = picking.offers.filter((each) => !each.card);
  const choices = [...wordy.map((each) => each.choice), ...options.filter(declines)];
  return choices
    .sort((one, other) => rank(one) - rank(other))
    .map((choice) => {
      const { option, label } = choice;
      const player = option.startsWith("player:") && option.slice("player:".length);
      const attributes = {
        class: ["option", player ? colourOf(room, player) : "primary"],
        "data-key": option,
        "data-option": option,
      };
      if (!picking.isSeveral) return answerButton(room, label, option, attributes);
      const offer = wordy.find((each) => each.choice === choice);
      if (!offer) return null; // an empty selection declines
      const toggle = () => {
        picking.toggle(offer);
        room.read(null);
      };
      const isPressed = `${picking.selected.includes(offer.key)}`;
      return button(label, toggle, { ...attributes, class: "option", "aria-pressed": isPressed });
    });
}

/** The buttons that confirm a selection, and that switch to keeping. @param {Room} room */
function selectionButtons(room) {
  const { picking } = room;
  const counts = { verb: verbFor(room), count: picking.selected.length, most: picking.range[1] };
  const isDeclining = picking.options?.length === 0 && !picking.isKeeping;
  const switchKeeping = () => {
    picking.switchKeeping();
    room.read(null);
  };
  return [
    answerButton(room, say(isDeclining ? "pickNone" : "confirm", counts), picking.options, {
      "data-key": "confirm",
    }),
    picking.canKeep &&
      button(say(picking.isKeeping ? "pickToDiscard" : "pickToKeep"), switchKeeping, {
        "data-key": "keeping",
      }),
  ];
}
