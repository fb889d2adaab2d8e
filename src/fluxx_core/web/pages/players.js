// Small things that stand for a player: their name in their colour, and how near they are to a goal.

import { h } from "./dom.js";
import { say } from "./words.js";

/**
 * The class that sets `--player`.
 * @param {Room} room
 * @param {string} name
 */
export function colourOf({ info }, name) {
  return `colour-${info.seats.find((seat) => seat.name === name)?.colour ?? "none"}`;
}

/**
 * @param {Room} room
 * @param {string} name
 */
export function playerName(room, name) {
  return h("bdi", { class: ["player", colourOf(room, name)] }, name);
}

/**
 * The labels beside a player's name, such as “bot” or “away”.
 * @param {Room} room
 * @param {string} name
 */
export function tagsOf({ info }, name) {
  const seat = info.seats.find((each) => each.name === name);
  return [
    name === info.you && say("tag.you"),
    seat?.isBot && say("tag.bot"),
    seat?.isPerson && !seat.isHere && say("tag.away"),
  ];
}

/**
 * A bar that shows how near a player is to a goal.
 * @param {Room} room
 * @param {Progress} progress
 * @param {Child} [details]
 */
export function nearness(room, { player, nearness: value }, details) {
  return h(
    "div",
    { class: ["nearness", colourOf(room, player)] },
    playerName(room, player),
    h("progress", { value, "aria-label": say("nearness", { name: player }) }),
    details,
  );
}

/** @param {Progress["parts"]} parts */
export function checklist(parts = []) {
  return h(
    "ul",
    { class: "parts" },
    parts.map(([isMet, text]) =>
      h("li", { class: isMet ? "met" : "unmet" }, `${isMet ? "✓" : "✗"} ${text}`),
    ),
  );
}
