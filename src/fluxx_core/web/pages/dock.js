// The panel that always stays in sight: the question, its options, and the viewer's own cards.

import { cardsOnTheBoard } from "./board.js";
import { card, row } from "./cards.js";
import { button, h } from "./dom.js";
import { outcomeText } from "./header.js";
import { seatForm } from "./seats.js";
import { countdown } from "./countdown.js";
import { listed, say } from "./words.js";

/**
 * @param {Room} room
 * @param {GameSnapshot} snapshot
 */
export function dock(room, snapshot) {
  const { info, question } = room;
  const me = snapshot.players.find((player) => player.name === snapshot.viewer);
  const seat = info.seats.find((each) => each.name === info.you);
  const hand = me?.hand ?? [];
  const isAsked = Boolean(question && !question.isFormality);
  const deadline =
    me && Object.hasOwn(snapshot.deadlines, me.name) ? snapshot.deadlines[me.name] : undefined;
  return h(
    "section",
    {
      class: ["dock", isAsked && "asked", snapshot.outcome && "over"],
      "aria-label": say("options"),
      "data-question": question && `${snapshot.epoch}.${question.number}`,
    },
    h("p", { class: "latest narrow-only", "aria-hidden": "true" }, room.story.at(-1)?.text),
    h(
      "div",
      { class: "asking" },
      h("p", { class: "prompt", role: "status", tabindex: -1 }, prompt(room, snapshot)),
      h(
        "div",
        { class: "buttons" },
        countdown(deadline),
        question &&
          optionsWithoutACard(question).map(({ option, label }) =>
            h(
              "button",
              {
                type: "button",
                class: ["option", isAsked && "primary"],
                "data-key": option,
                "data-option": option,
                onclick: (/** @type {MouseEvent} */ event) =>
                  event.detail < 2 && room.answer(option),
              },
              label,
            ),
          ),
        question?.kind === "react" &&
          isAsked &&
          deadline &&
          button(say("hold"), () => room.send("hold", { on: true }), { "data-key": "hold" }),
        snapshot.canUndo &&
          !seat?.isBot &&
          button(say("undo"), () => room.send("undo"), { class: "quiet" }),
        seat?.isBot && button(say("comeBack"), () => room.send("come_back"), { class: "primary" }),
        snapshot.outcome &&
          seat &&
          button(say("again"), () => room.send("begin", { games: info.games }), {
            class: "primary",
            "data-key": "again",
          }),
      ),
      !seat && seatForm(room),
    ),
    question && tray(room, snapshot, question),
    me &&
      h(
        "div",
        { class: ["hand", hand.length > 4 && "several", hand.length > 7 && "many"] },
        row(room, say("hand"), ["hand", me.name], hand),
        hand.length === 0 && h("p", { class: "small" }, say("emptyHand")),
      ),
  );
}

/**
 * The sentence that says what is asked of the viewer, or who is awaited.
 * @param {Room} room
 * @param {GameSnapshot} snapshot
 */
function prompt({ info }, snapshot) {
  const seat = info.seats.find((each) => each.name === info.you);
  const question = snapshot.question;
  if (snapshot.outcome) return outcomeText(snapshot);
  if (seat?.isBot) return say("standingIn");
  if (question && !question.isFormality) {
    const isAnothers = snapshot.viewer !== info.you;
    return (isAnothers ? `${say("playingAs", { name: snapshot.viewer })}. ` : "") + question.prompt;
  }
  const waiting = snapshot.isReacting
    ? say("reacting")
    : say("waitingFor", { names: listed(snapshot.waitingFor) });
  if (snapshot.viewer) return question && !snapshot.isReacting ? question.prompt : waiting;
  if (!seat) return `${say("watching")} ${waiting}`;
  return say(snapshot.joining.includes(seat.name) ? "seatedSoon" : "nextGame");
}

/** @param {Choice} choice */
function isACard({ option, card: id }) {
  return option.startsWith("hidden:") || (id !== null && !option.startsWith("use:"));
}

/** @param {Question} question */
function optionsWithoutACard({ options, isBeforeTheDraw }) {
  const declining = isBeforeTheDraw ? 0 : 1e10; // "Draw" is the usual answer, so it comes first
  const rank = (/** @type {Choice} */ { option }) =>
    /^-?\d+$/.test(option) ? Number(option) : ["pass", "done"].includes(option) ? declining : 1e9;
  return options.filter((each) => !isACard(each)).sort((one, other) => rank(one) - rank(other));
}

/**
 * The cards on offer that lie nowhere in sight, such as the discards or another's hand.
 * @param {Room} room
 * @param {GameSnapshot} snapshot
 * @param {Question} question
 */
function tray(room, snapshot, question) {
  const shown = new Set(cardsOnTheBoard(snapshot).map((each) => each.handle));
  const others = question.options.filter(
    (each) => isACard(each) && !(each.handle && shown.has(each.handle)),
  );
  return (
    others.length > 0 &&
    h(
      "ul",
      { class: "cards tray", "aria-label": question.prompt },
      others.map((each) => card(room, { id: each.card }, null, [], each)),
    )
  );
}
