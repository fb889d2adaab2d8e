// The card maker's fields for what is only printed on a card: its type, name, emoji and text.

import { field, h, select } from "./dom.js";
import { has, say } from "./words.js";

/** @typedef {import("./phrasebook.js").Phrasebook} Phrasebook */

const TYPES = /** @type {const} */ ([
  ...["keeper", "goal", "rule", "action", "creeper", "surprise", "ungoal"],
]);
const EMOJI =
  `🫖 🍕 🍦 🧀 🍎 ☕ 🐈 🐕 🦊 🐙 🦄 🐉 🌳 🌻 🌈 ⭐ 🔥 ❄️ ⚡ 🌊 🏠 🚲 ⛵ 🛸 🎸 ⚽ 📚 🔑 💎 👑 🧲 🎩
  🎁 🏆 🎯 🎲 📜 ⚖️ 🔄 🤝 ✋ 🛑 💣 👻 🤧 😈 🤖 💀`.split(/\s+/);
const MOST_COPIES = 5;

/**
 * @param {Phrasebook} book
 * @param {Form} form
 * @param {(type: string) => void} pick
 */
export function typePicker(book, { printed }, pick) {
  const own = book.deckCards.filter((each) => each.type[0] !== each.like);
  const types = new Map([
    ...TYPES.map((type) => /** @type {[string, string]} */ ([type, say(`type.${type}`)])),
    ...own.map((each) => each.type),
  ]);
  const meaning = `type.${book.like(printed.type)}.text`;
  return h(
    "fieldset",
    { class: "types" },
    h("legend", {}, say("maker.type")),
    [...types].map(([type, words]) =>
      choice("type", words, type === printed.type, () => pick(type), `fluxx-${book.like(type)}`),
    ),
    has(meaning) && h("p", { class: "small" }, say(meaning)),
  );
}

/**
 * The fields that come before a card's sentences, and those that come after.
 * @param {Phrasebook} book
 * @param {Form} form
 * @param {(key: keyof Printed, value: unknown) => void} set
 */
export function printedFields(book, { printed }, set) {
  /** @type {(key: "name" | "emoji" | "text", maxlength: number) => Record<string, unknown>} */
  const typed = (key, maxlength) => ({
    name: key,
    maxlength,
    autocomplete: "off",
    "data-bound": true,
    oninput: (/** @type {Event} */ event) => set(key, valueOf(event)),
  });
  const name = h("input", { ...typed("name", 60), value: printed.name });
  const emoji = h("input", { ...typed("emoji", 32), value: printed.emoji ?? "" });
  const text = h(
    "textarea",
    { ...typed("text", 2000), rows: 2, placeholder: say("maker.textHint") },
    printed.text,
  );
  const copies = printed.copies ?? 1;
  const counts = Array.from({ length: Math.max(MOST_COPIES, copies) }, (_, each) => each + 1);
  const copyCount = select(
    "copies",
    counts.map((each) => [each, `${each}`]),
    copies,
    {
      "data-bound": true,
      onchange: (/** @type {Event} */ event) => set("copies", Number(valueOf(event))),
    },
  );
  return [
    [
      h(
        "div",
        { class: "naming" },
        field(say("maker.name"), name),
        field(say("maker.emoji"), emoji),
      ),
      h(
        "div",
        { class: "emoji", role: "radiogroup", "aria-label": say("maker.pickEmoji") },
        EMOJI.map((each) =>
          choice("picture", each, each === printed.emoji, () => set("emoji", each)),
        ),
      ),
      tagPicker(book, printed, set),
    ],
    h(
      "div",
      { class: "naming", "data-key": "text" },
      field(say("maker.text"), text),
      field(say("maker.copies"), copyCount),
    ),
  ];
}

/**
 * @param {Phrasebook} book
 * @param {Printed} printed
 * @param {(key: "tags", value: string[]) => void} set
 */
function tagPicker(book, { type, tags = [] }, set) {
  const tick = (/** @type {string[]} */ [tag, word]) => {
    const others = tags.filter((each) => each !== tag);
    const onchange = () => set("tags", tags.includes(tag) ? others : [...others, tag]);
    const box = { type: "checkbox", checked: tags.includes(tag), "data-bound": true, onchange };
    return h("label", { class: "tick", "data-key": tag }, h("input", box), word);
  };
  return (
    ["keeper", "creeper"].includes(book.like(type)) &&
    book.tags().length > 0 &&
    h(
      "fieldset",
      { class: "sorts" },
      h("legend", {}, say("maker.tags")),
      book.tags().sort().map(tick),
    )
  );
}

/**
 * A radio button that is drawn as its label.
 * @param {string} name
 * @param {string} label
 * @param {boolean} checked
 * @param {() => void} onchange
 * @param {string} [kind]
 */
function choice(name, label, checked, onchange, kind) {
  const radio = h("input", { type: "radio", name, checked, onchange, "data-bound": true });
  return h("label", { class: ["choice", kind] }, radio, label);
}

/** @param {Event} event */
function valueOf({ target }) {
  return /** @type {HTMLInputElement} */ (target).value;
}
