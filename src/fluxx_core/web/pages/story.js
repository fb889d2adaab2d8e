// The story: sentences with players in their colours, cards that can be touched, and dice.

import { faceOf } from "./cards.js";
import { button, h } from "./dom.js";
import { playerName } from "./players.js";
import { say } from "./words.js";

const DEEDS = ["played", "reacted", "power_used", "timed_out"]; // what a turn is chiefly about
const SIDES = 6; // a higher roll is drawn as a number

/**
 * @param {Room} room
 * @param {number} most how many of the latest sentences
 * @param {boolean} isLive read out as it grows
 */
export function story(room, most, isLive) {
  return h(
    "div",
    { class: "story", role: isLive ? "log" : "group", tabindex: 0, "aria-label": say("story") },
    room.story.slice(-most).map((each) => sentence(room, each)),
  );
}

/** @type {Sheet} */
export function storySheet(room) {
  return { title: say("story"), body: story(room, Infinity, false) };
}

/** For a small screen: the latest deed, and the latest of what came of it. @param {Room} room */
export function ticker(room) {
  const deed = room.story.findLastIndex((each) => DEEDS.includes(each.kind));
  const later = room.story.slice(deed + 1);
  const turn = later.findIndex((each) => each.kind === "turn_started");
  const ofTheDeed = turn < 0 || deed < 0 ? later : later.slice(0, turn);
  const result = ofTheDeed.findLast((each) => each.dice) ?? ofTheDeed.at(-1);
  const lines = [room.story[deed], result].flatMap((each) => (each ? sentence(room, each) : []));
  return h(
    "div",
    { class: "ticker" },
    h("div", { class: "latest", "aria-hidden": "true" }, lines),
    button(say("story"), () => room.open(storySheet), { class: "quiet" }),
  );
}

/**
 * @param {Room} room
 * @param {Sentence} told
 */
export function sentence(room, told) {
  /** @type {Map<string, () => Child>} */
  const marks = new Map(room.info.seats.map(({ name }) => [name, () => playerName(room, name)]));
  // A card goes by its printed name or by today's, which wins if two cards could be meant.
  for (const faces of [{ ...room, snapshot: null }, room]) {
    for (const id of told.cards ?? []) {
      const { name } = faceOf(faces, { id });
      const onclick = () => room.read({ id });
      marks.set(name, () => h("span", { class: "named", "data-card": id, onclick }, name));
    }
  }
  const names = [...marks.keys()].sort((one, other) => other.length - one.length);
  const escaped = names.map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
  const pattern = new RegExp(`(?<![\\p{L}\\p{N}])(${escaped.join("|")})(?![\\p{L}\\p{N}])`, "u");
  const parts = names.length ? told.text.split(pattern) : [told.text];
  return h(
    "p",
    { class: `told-${told.kind}`, "data-key": told.number },
    dice(told),
    parts.map((part, place) => (place % 2 ? marks.get(part)?.() : part)),
  );
}

/** The dice that a sentence tells of. @param {Sentence | undefined} told */
export function dice(told) {
  return (told?.dice ?? []).map((side) => {
    const count = Number(side);
    const pips = count <= SIDES && Array.from({ length: count }, () => h("i"));
    return h("span", { class: ["die", `side-${side}`], "aria-hidden": "true" }, pips || side);
  });
}
