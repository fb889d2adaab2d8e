// The bar above the board, with whose turn it is, and the banners under it.

import { deviceBanners } from "./devices.js";
import { button, h } from "./dom.js";
import { helpSheet } from "./help.js";
import { isPhone } from "./layout.js";
import { colourOf } from "./players.js";
import { seatsSheet } from "./seats.js";
import { storySheet } from "./story.js";
import { say } from "./words.js";

/** @param {Room} room */
export function header(room) {
  const { info, snapshot } = room;
  /** @type {(sign: string, label: string, sheet: Sheet, kind?: string) => Element} */
  const opener = (sign, label, sheet, kind) =>
    button(isPhone() ? sign : label, () => room.open(sheet), { "aria-label": label, class: kind });
  return h(
    "header",
    { class: "bar" },
    h("a", { href: "/", "aria-label": say("home") }, h("img", { src: "/pages/icon.svg", alt: "" })),
    h("h1", {}, info.deck),
    snapshot && turn(room, snapshot),
    h(
      "div",
      { class: "buttons" },
      snapshot && !isPhone() && opener("", say("story"), storySheet, "without-aside"),
      opener("?", say("help"), helpSheet),
      snapshot && opener("☰", say("people"), seatsSheet),
    ),
  );
}

/** @param {Room} room */
export function banners(room) {
  const { isDesign, failingBot } = room.info;
  return h(
    "div",
    { class: "banners", role: "status" },
    !room.isConnected && h("p", { class: "banner lost" }, say("reconnecting")),
    isDesign && h("p", { class: "banner" }, say("designBanner")),
    failingBot && h("p", { class: "banner lost" }, say("failingBot", { name: failingBot })),
    deviceBanners(room),
  );
}

/**
 * Whose turn it is, and how far it has got.
 * @param {Room} room
 * @param {GameSnapshot} snapshot
 */
function turn(room, { outcome, active, viewer, drawn, playsLeft }) {
  if (outcome) return h("p", { class: "turn" }, h("strong", {}, say("over")));
  const isMine = active === viewer;
  return h(
    "p",
    { class: ["turn", colourOf(room, active), isMine && "mine"] },
    h("strong", {}, h("bdi", {}, isMine ? say("yourTurn") : say("theirTurn", { name: active }))),
    h("span", {}, say("turnCounts", { drawn: drawn ?? say("all"), left: playsLeft })),
  );
}
