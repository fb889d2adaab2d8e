// The first page: playing at once, or making a table.

import { button, field, form, h, morph, select, valuesOf } from "./dom.js";
import { request } from "./api.js";
import { howToPlay } from "./help.js";
import { OwnCards } from "./own-cards.js";
import { TableList } from "./recent.js";
import { newSecret, loadValue, saveValue } from "./storage.js";
import { languages, say, setLanguage, errorText } from "./words.js";

const CLOCKS = [15, 30, 60, 120, 300]; // seconds, for each question
const CHANCES = [3, 4, 6, 10, 20]; // seconds, to react
const USUAL_CHANCE = 4;
const RETRY_TIME = 2000; // milliseconds, while the server does not answer

/**
 * @param {HTMLElement} page
 * @param {() => void} route shows the page that the address names
 */
export async function showHome(page, route) {
  let language = loadValue("language") || (navigator.language.startsWith("cs") ? "cs" : "en");
  /** @type {DeckListing[]} */
  let decks = [];
  /** @type {[kind: string, label: string][]} */
  let ownBots = [];
  let [isDesigner, isBusy, notice] = [false, false, ""];
  const chosen = () => {
    const element = page.querySelector("form");
    return element ? valuesOf(element) : {};
  };
  const own = new OwnCards(() => ({ deck: chosen().deck, language }), draw);
  const tables = new TableList(draw);

  async function listDecks() {
    const reply = await request("/api/decks", { language, designKey: loadValue("design") });
    setLanguage(language);
    if (reply.type === "refused") return refused(reply);
    ({ decks, ownBots, isDesigner } = reply);
    notice = "";
    draw();
    await Promise.all([own.refresh(), tables.refresh()]);
  }

  /** @param {ApiError} error */
  function refused(error) {
    notice = errorText(error);
    if (error.reason === "offline") setTimeout(listDecks, RETRY_TIME);
    draw();
  }

  function dismiss() {
    if (!notice || notice === say("refused.offline")) return;
    notice = "";
    setTimeout(draw); // after the click has done its own work
  }

  /** @param {boolean} start at once, against bots */
  async function make(start) {
    const values = chosen();
    const [secret, size] = [newSecret(), Number(values.size)];
    const bots = Number(values.bots) || (start ? 2 : 0);
    if (isBusy) return;
    isBusy = true;
    const cards = await own.text();
    const meta = decks.find((each) => each.key === values.deck)?.meta ?? [];
    const isTicked = (/** @type {MetaRule} */ rule) => `meta.${rule.id}` in values;
    const plan = {
      deck: values.deck,
      bot: values.bot,
      cards,
      language,
      secret,
      start,
      size,
      switched: meta.filter((rule) => rule.isOn !== isTicked(rule)).map((rule) => rule.id),
      name: values.name.trim() || say("someone"),
      bots: Math.min(bots, size - 1),
      clock: Number(values.clock),
      chance: Number(values.chance),
      isDesign: "isDesign" in values,
      designKey: loadValue("design"),
    };
    const reply = typeof cards === "string" ? await request("/api/tables", plan) : cards;
    isBusy = false;
    if (reply.type === "refused") return refused(reply);
    saveValue("name", values.name.trim());
    saveValue(`seat.${reply.id}`, secret);
    history.pushState(null, "", `/t/${reply.id}`);
    route();
  }

  /** @returns {[string, string][]} */
  function botKinds() {
    const usual = /** @type {const} */ (["random", "greedy", "mcts"]);
    return [
      ...ownBots,
      ...usual.map((kind) => /** @type {[string, string]} */ ([kind, say(`bot.${kind}`)])),
    ];
  }

  /** A reload comes back to the deck, since the card that is open may be made for it. */
  function changeDeck() {
    history.replaceState({ ...history.state, deck: chosen().deck }, "");
    own.refresh();
  }

  function draw() {
    if (location.pathname !== "/") return;
    const values = chosen();
    const deck =
      decks.find((each) => each.key === (values.deck ?? history.state?.deck)) ?? decks[0];
    document.title = say("title");
    morph(
      page,
      h(
        "main",
        { class: "home", onclick: dismiss },
        h(
          "header",
          {},
          h("img", { src: "/pages/icon.svg", alt: "", width: 112, height: 112 }),
          h("h1", {}, say("title")),
          h("p", {}, say("tagline")),
        ),
        tables.draw(),
        deck &&
          form(
            () => make(false),
            { onchange: draw },
            h(
              "section",
              { class: "panel" },
              h(
                "div",
                { class: "fields" },
                field(say("name"), nameInput()),
                field(
                  say("deck"),
                  select(
                    "deck",
                    decks.map((each) => [each.key, say("deckSize", each)]),
                    deck.key,
                    { onchange: changeDeck },
                  ),
                ),
                field(
                  say("language"),
                  select("language", languages(deck.languages), language, {
                    onchange: () => {
                      saveValue("language", (language = chosen().language));
                      listDecks();
                    },
                  }),
                ),
              ),
              metaRules(deck),
              isDesigner &&
                h(
                  "label",
                  { class: "tick" },
                  h("input", { type: "checkbox", name: "isDesign", checked: true }),
                  say("asDesigner"),
                ),
              button(say("playNow"), () => make(true), { class: "primary large" }),
            ),
            own.draw(),
            h(
              "section",
              { class: "panel" },
              h("h2", {}, say("withFriends")),
              h(
                "div",
                { class: "fields" },
                field(say("seats"), select("size", numbers(2, 12), 6)),
                field(say("bots"), select("bots", numbers(0, Number(values.size ?? 6) - 1), 0)),
                field(say("botKind"), select("bot", botKinds(), "greedy")),
                field(say("clock"), select("clock", [[0, say("noClock")], ...seconds(CLOCKS)])),
                field(say("chance"), select("chance", seconds(CHANCES), USUAL_CHANCE)),
              ),
              h("button", { class: "large" }, say("makeTable")),
            ),
          ),
        h("p", { class: "notice", role: "alert" }, notice),
        h("section", { class: "panel" }, h("h2", {}, say("help")), howToPlay()),
        h("p", { class: "small" }, say("unofficial")),
        deck && own.maker.draw(),
      ),
    );
    own.maker.show();
  }

  addEventListener("pageshow", (event) => event.persisted && listDecks());
  await listDecks();
}

/** @param {DeckListing} deck */
function metaRules({ key, meta }) {
  const tick = (/** @type {MetaRule} */ { id, name, text, isOn }) =>
    h(
      "label",
      { class: "tick" },
      h("input", { type: "checkbox", name: `meta.${id}`, checked: isOn }),
      h("span", {}, name, " ", h("span", { class: "small" }, text)),
    );
  return (
    meta.length > 0 &&
    h(
      "fieldset",
      { class: "meta-rules", "data-key": key },
      h("legend", { class: "small" }, say("metaRules")),
      meta.map(tick),
    )
  );
}

export function nameInput() {
  return h("input", {
    name: "name",
    value: loadValue("name"),
    placeholder: say("someone"),
    maxlength: 24,
    autocomplete: "nickname",
  });
}

/**
 * @param {number[]} counts
 * @returns {[number, string][]}
 */
function seconds(counts) {
  return counts.map((count) => [count, say("seconds", { count })]);
}

/**
 * @param {number} least
 * @param {number} most
 * @returns {[number, string][]}
 */
function numbers(least, most) {
  return Array.from({ length: most - least + 1 }, (_, each) => [least + each, `${least + each}`]);
}
