// The list of this browser's tables, as the server says that they stand.

import { request } from "./api.js";
import { button, h } from "./dom.js";
import { recentTables, saveRecentTables } from "./storage.js";
import { listed, say } from "./words.js";

const MOST_FINISHED = 8; // an unfinished one stays until it is removed
const MOST_IN_A_REQUEST = 200;

/** “Your tables” on the first page. */
export class TableList {
  /** @type {Map<string, TableSummary> | null} null until the server has answered */
  #summaries = null;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.redraw = redraw;
  }

  async refresh() {
    const ids = recentTables().map((each) => each.id);
    /** @type {TableSummary[]} */
    const found = [];
    while (ids.length) {
      const reply = await request("/api/summaries", { ids: ids.splice(0, MOST_IN_A_REQUEST) });
      if (!reply.tables) return;
      found.push(...reply.tables);
    }
    this.#summaries = new Map(found.map((each) => [each.id, each]));
    const stale = recentTables()
      .filter((each) => this.#summaries?.get(each.id)?.status === "finished")
      .slice(MOST_FINISHED);
    this.#forget(stale.map((each) => each.id));
  }

  draw() {
    const rank = (/** @type {RecentTable} */ { id }) => {
      const status = this.#summaries?.get(id)?.status;
      return !status ? 2 : status === "finished" ? 1 : 0;
    };
    const tables = recentTables().sort((one, other) => rank(one) - rank(other));
    return (
      tables.length > 0 &&
      h(
        "nav",
        { class: "panel", "aria-label": say("recent") },
        h("h2", {}, say("recent")),
        h(
          "ul",
          { class: "recent" },
          tables.map((each) => this.#line(each)),
        ),
      )
    );
  }

  /** @param {RecentTable} table */
  #line({ id, title, you }) {
    const summary = this.#summaries?.get(id);
    const format = /** @type {const} */ ({ dateStyle: "medium", timeStyle: "short" });
    const { lang } = document.documentElement;
    const date = summary && new Date(1000 * summary.used).toLocaleString(lang, format);
    const state = summary ? stateOf(summary, you) : this.#summaries && say("list.missing");
    const forget = (/** @type {MouseEvent} */ event) => event.detail < 2 && this.#forget([id]);
    return h(
      "li",
      { class: [summary?.turn && summary.turn === you && "mine"], "data-key": id },
      h(
        "a",
        { href: `/t/${id}` },
        h("strong", {}, title),
        h("span", {}, [state, date].filter(Boolean).join(" · ")),
      ),
      button("✕", forget, { class: "quiet", "aria-label": say("list.forget", { title }) }),
    );
  }

  /** The seats stay, so their links still work. @param {string[]} ids */
  #forget(ids) {
    saveRecentTables(recentTables().filter((each) => !ids.includes(each.id)));
    this.redraw();
  }
}

/**
 * @param {TableSummary} summary
 * @param {string} [you]
 */
function stateOf({ status, turn, winners, players }, you) {
  if (status === "damaged") return say("list.damaged");
  if (you && !players.includes(you)) return say("list.unseated");
  if (turn) return turn === you ? say("yourTurn") : say("theirTurn", { name: turn });
  if (winners.length) return say("list.won", { names: listed(winners) });
  return say(status === "waiting" || status === "unopened" ? "lobby" : "over");
}
