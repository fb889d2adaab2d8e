// The cards that this browser keeps. Each change reads them afresh, as another tab may have added one.

import { request } from "./api.js";
import { download } from "./dom.js";
import { loadValue, newSecret, saveValue } from "./storage.js";

const MOST_UNDONE = 30;
const MOST_BYTES = 48_000; // of a file, as in limits.py
const TYPING_PAUSE = 1500; // milliseconds, after which more typing is a change of its own

let lastTyped = { field: "", at: 0 };

/** @returns {KeptCard[]} */
export function keptCards() {
  return JSON.parse(loadValue("made") || "[]");
}

/** @param {Form | string} card */
export function newKeptCard(card) {
  return { key: newSecret().slice(0, 12), card, isIn: true };
}

/** Stores a card, in place of the one with its key. @param {KeptCard} kept */
export function keep(kept) {
  const cards = keptCards();
  const place = cards.findIndex((each) => each.key === kept.key);
  cards[place < 0 ? cards.length : place] = kept;
  saveValue("made", JSON.stringify(cards));
}

export function forgetDeleted() {
  for (const each of keptCards()) if (each.isDeleted) saveEarlier(each, []);
  saveValue("made", JSON.stringify(keptCards().filter((each) => !each.isDeleted)));
}

/**
 * Stores a change of a card, which can be undone, also after a reload.
 * @param {KeptCard} kept
 * @param {Form | string} card
 * @param {string} [field] that was typed into: letters that follow each other are one change
 */
export function change(kept, card, field = "") {
  const [before, after] = [JSON.stringify(kept.card), JSON.stringify(card)];
  if (before === after) return;
  const goesOn = field && field === lastTyped.field && Date.now() < lastTyped.at + TYPING_PAUSE;
  const isALetter = Math.abs(after.length - before.length) <= 2;
  if (!(goesOn && isALetter)) saveEarlier(kept, [...earlierVersions(kept), kept.card]);
  lastTyped = { field: isALetter ? field : "", at: Date.now() };
  keep({ ...kept, card });
}

/** @param {KeptCard} kept */
export function undo(kept) {
  const versions = earlierVersions(kept);
  keep({ ...kept, card: versions.pop() ?? kept.card });
  saveEarlier(kept, versions);
  lastTyped.field = "";
}

/**
 * @param {KeptCard} kept
 * @returns {(Form | string)[]}
 */
export function earlierVersions({ key }) {
  return JSON.parse(loadValue(`earlier.${key}`) || "[]");
}

/**
 * @param {KeptCard} kept
 * @param {(Form | string)[]} versions
 */
function saveEarlier({ key }, versions) {
  saveValue(`earlier.${key}`, JSON.stringify(versions.slice(-MOST_UNDONE)));
}

/**
 * A key of a card, as far as one can tell without the server.
 * @param {Form | string} card
 * @param {"id" | "name" | "emoji"} key
 */
export function printed(card, key) {
  if (typeof card !== "string") return card.printed[key] ?? "";
  return card.match(`\\b${key}["']?: *["']?([^\\n",}]*?)["']? *(?:[\\n,}]|$)`)?.[1] ?? "";
}

/**
 * Keeps the cards of a zipped pack or a card file. It replaces none: one with the same id is only
 * left out of games. Returns how many the file has.
 * @param {Blob} file
 * @param {boolean} isIn whether they join the next game
 * @param {Map<string, Verdict>} [verdicts] which tell the scripts of the cards that are kept
 * @returns {Promise<number | ApiError>}
 */
export async function loadCards(file, isIn, verdicts) {
  if (file.size > MOST_BYTES) return { type: "refused", reason: "too_long", most: MOST_BYTES };
  const reply = await request("/api/unpack", { file: await base64Of(file) });
  if (reply.type === "refused") return reply;
  const before = keptCards();
  for (const script of /** @type {string[]} */ (reply.scripts)) {
    const id = printed(script, "id");
    const rivals = before.filter((each) => id && printed(each.card, "id") === id);
    if (isIn) for (const each of rivals) keep({ ...each, isIn: false });
    const same = before.find((each) => (verdicts?.get(each.key)?.script ?? each.card) === script);
    if (same) keep({ ...same, isIn: isIn || same.isIn, isDeleted: false });
    else keep({ ...newKeptCard(script), isIn });
  }
  return reply.scripts.length;
}

/** Adds the cards that release 2 kept as one text. That text stays as it is. */
export async function loadEarlierRelease() {
  const text = loadValue("cards");
  if (!text || text === loadValue("cardsLoaded")) return;
  const result = await loadCards(new Blob([text]), false);
  if (typeof result !== "number") {
    if (["offline", "too_fast"].includes(result.reason)) return;
    keep({ ...newKeptCard(text), isIn: false });
  }
  saveValue("cardsLoaded", text);
}

/**
 * @param {string} deck
 * @param {(Form | string)[]} cards
 * @returns {Promise<ApiError | void>}
 */
export async function downloadPack(deck, cards) {
  const reply = await request("/api/pack", { deck, cards });
  if (reply.type === "refused") return reply;
  const bytes = Uint8Array.from(atob(reply.file), (letter) => letter.charCodeAt(0));
  download("my_cards.zip", new Blob([bytes], { type: "application/zip" }));
}

/**
 * @param {Blob} file
 * @returns {Promise<string>}
 */
function base64Of(file) {
  const reader = new FileReader();
  reader.readAsDataURL(file);
  return new Promise((resolve) => {
    reader.onloadend = () => resolve(String(reader.result ?? "").split(",")[1] ?? "");
  });
}
