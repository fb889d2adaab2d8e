// Drawing a table's page from its parts, and keeping the focus and the scrolling where they belong.

import { callThePlayer } from "./alerts.js";
import { board } from "./board.js";
import { updateCountdowns } from "./countdown.js";
import { designBar } from "./design.js";
import { dock, isAsked } from "./dock.js";
import { all, button, h, morph } from "./dom.js";
import { banners, header } from "./header.js";
import { answers } from "./input.js";
import { fitParts, isPhone } from "./layout.js";
import { reader } from "./reader.js";
import { waitingRoom } from "./seats.js";
import { story, ticker } from "./story.js";
import { say } from "./words.js";

const SENTENCES_BESIDE = 120;
const SENTENCES_UNSEEN = 20; // on a phone, only a screen reader follows the whole story

/** @type {Element | null} what had the focus before a card was shown large */
let beforeReading = null;

/**
 * @param {HTMLElement} page
 * @param {Room} room
 */
export function drawRoom(page, room) {
  const { info, snapshot } = room;
  const sheet = room.sheet?.(room);
  const notice = h("p", { class: "notice", role: "alert" }, room.notice);
  const [focused, wasReading] = [document.activeElement, all(".reader").length > 0];
  const scrolledBack = all(".story").filter(
    (it) => it.scrollHeight - it.scrollTop - it.clientHeight > 60,
  );
  morph(
    page,
    h(
      "div",
      { class: ["room", !snapshot && "before-game"] },
      snapshot && button(say("skip"), focusTheQuestion, { class: "skip" }),
      header(room),
      banners(room),
      info.design && designBar(room, info.design),
      h("main", {}, snapshot ? game(room, snapshot) : waitingRoom(room)),
      snapshot &&
        h(
          "aside",
          { "aria-label": say("story") },
          h("h2", {}, say("story")),
          story(room, isPhone() ? SENTENCES_UNSEEN : SENTENCES_BESIDE, true),
        ),
      !sheet && notice,
      h(
        "dialog",
        {
          "aria-label": sheet?.title,
          onclose: () => room.sheet && room.open(null),
          onclick: closeOutside,
        },
        sheet && h("div", { class: "sheet" }, sheetTop(room, sheet.title), notice, sheet.body),
      ),
    ),
  );
  const dialog = /** @type {HTMLDialogElement} */ (page.querySelector("dialog"));
  if (!sheet) dialog.close();
  else if (!dialog.open) dialog.showModal();
  fitParts();
  for (const log of all(".story")) {
    if (!scrolledBack.includes(log)) log.scrollTop = log.scrollHeight;
  }
  if (room.reading && !wasReading) {
    beforeReading = focused;
    all(".reader")[0]?.focus({ preventScroll: true });
  } else if (focused !== document.body && document.activeElement === document.body) {
    const canReturn = wasReading && room.picking.question && beforeReading?.isConnected;
    const target = canReturn ? /** @type {HTMLElement} */ (beforeReading) : all(".prompt")[0];
    target?.focus({ preventScroll: true });
  }
  updateCountdowns();
  callThePlayer(room);
}

/**
 * @param {Room} room
 * @param {GameSnapshot} snapshot
 */
function game(room, snapshot) {
  return [
    h(
      "div",
      { class: "board" },
      board(room, snapshot),
      isPhone() && ticker(room),
      room.reading && h("div", { class: "over-board" }, reader(room, snapshot, room.reading)),
    ),
    dock(room, snapshot),
  ];
}

/**
 * A dialog's title, and the question that waits behind it.
 * @param {Room} room
 * @param {string} title
 */
function sheetTop(room, title) {
  const { snapshot } = room;
  const close = () => room.open(null);
  return h(
    "div",
    { class: "sheet-top" },
    h("h2", {}, title),
    button("✕", close, { "aria-label": say("close"), class: "quiet" }),
    snapshot &&
      isAsked(snapshot) &&
      button(`‹ ${snapshot.question?.prompt}`, close, { class: "primary waiting" }),
  );
}

function focusTheQuestion() {
  (answers()[0] ?? all(".prompt")[0]).focus();
}

/** @param {MouseEvent} event */
function closeOutside(event) {
  if (event.target instanceof HTMLDialogElement) event.target.close();
}

/**
 * A page with one message, in place of a table.
 * @param {HTMLElement} page
 * @param {string} text
 */
export function drawStatus(page, text) {
  morph(
    page,
    h(
      "main",
      { class: "home", "data-key": "message" },
      h("h1", {}, say("title")),
      h("p", { role: "status" }, text),
      h("a", { href: "/" }, say("home")),
    ),
  );
}
