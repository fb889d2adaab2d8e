// The designer's tools.

import { diagnostics } from "./diagnostics.js";
import { button, field, form, h, select } from "./dom.js";
import { say } from "./words.js";

/**
 * @param {Room} room
 * @param {NonNullable<TableInfo["design"]>} design
 */
export function designBar(room, design) {
  const errors = design.diagnostics.filter((each) => each.severity === "error");
  const warnings = design.diagnostics.filter((each) => each.severity !== "error");
  /** @type {(label: string, isOn: boolean, command: string) => Element} */
  const toggle = (label, isOn, command) =>
    button(label, () => room.send(command, { on: !isOn }), {
      "aria-pressed": `${isOn}`,
      "data-key": command,
    });
  const openScenarios = () => {
    room.scenarios = null;
    room.send("list_scenarios");
    room.open(scenarioSheet);
  };
  const showWarnings = () =>
    room.open(({ info }) => ({
      title: say("design"),
      body: diagnostics(info.design?.diagnostics ?? []),
    }));
  return h(
    "section",
    { class: "design", "aria-label": say("design") },
    h(
      "div",
      { class: "buttons" },
      room.snapshot && [
        button(say("design.why"), () => explain(room)),
        button(say("design.stepBack"), () => room.send("step_back"), {
          disabled: !design.canStepBack,
        }),
        button(`${say("design.give")}…`, () => room.open(giveSheet)),
        toggle(say("design.seeAll"), design.seesAll, "see_all"),
        toggle(say("design.playBots"), design.botsWait, "play_the_bots"),
        button(say("design.download"), () => room.send("download")),
      ],
      button(`${say("design.scenario")}…`, openScenarios, { "data-key": "scenarios" }),
      warnings.length > 0 &&
        button(say("design.warnings", { count: warnings.length }), showWarnings, {
          class: "warning",
        }),
    ),
    h(
      "div",
      { class: "news", role: "status" },
      errors.length > 0 &&
        h(
          "div",
          { class: "faults", tabindex: 0 },
          h("p", {}, say("design.errors")),
          diagnostics(errors),
        ),
      design.lost &&
        h("div", { class: "faults" }, h("p", {}, say("design.lost", { name: design.lost }))),
      design.hasChanges &&
        !errors.length &&
        h(
          "p",
          { class: "changed" },
          say("design.changed"),
          " ",
          button(say("design.takeChanges"), () => room.send("take_changes"), { class: "primary" }),
        ),
    ),
  );
}

/** @type {Sheet} */
function giveSheet(room) {
  /** @type {[string, string][]} */
  const cards = Object.entries(room.faces.cards).map(([id, face]) => [
    id,
    `${face.name} (${face.type})`,
  ]);
  const players = room.snapshot?.players ?? [];
  const give = (/** @type {object} */ values) => {
    room.send("give", values);
    room.open(null);
  };
  const body = form(
    give,
    { class: "inline" },
    field(
      say("design.card"),
      select(
        "card",
        cards.sort((one, other) => one[1].localeCompare(other[1])),
      ),
    ),
    field(
      say("about"),
      select(
        "player",
        players.map(({ name }) => [name, name]),
        room.snapshot?.viewer ?? "",
      ),
    ),
    h("button", { class: "primary" }, say("design.give")),
  );
  return { title: say("design.give"), body };
}

/** @type {Sheet} */
function scenarioSheet(room) {
  const names = room.scenarios;
  const start = (/** @type {Record<string, string>} */ { number }) => {
    room.send("start_scenario", { number: Number(number), name: names?.[Number(number)] });
    room.open(null);
  };
  const body = !names?.length
    ? h("p", {}, names ? say("design.noScenarios") : "…")
    : form(
        start,
        { class: "inline" },
        field(
          say("design.scenario"),
          select(
            "number",
            names.map((name, number) => [number, name]),
          ),
        ),
        h("button", { class: "primary" }, say("design.start")),
      );
  return { title: say("design.scenario"), body };
}

/**
 * What is wrong with a scenario, as `fluxx test` prints it.
 * @param {string} text
 * @returns {Sheet}
 */
export function reportSheet(text) {
  const title = say("design.faultyScenario");
  const attributes = { class: "reasons report", lang: "en", tabindex: 0, role: "group" };
  return () => ({ title, body: h("div", { ...attributes, "aria-label": title }, text) });
}

/**
 * Opens the explanation of what happened.
 * @param {Room} room
 * @param {string} [card] by default, all cards, since the last answer
 */
export function explain(room, card = "") {
  room.reasons = null;
  room.send("explain", { card });
  room.open(({ reasons }) => ({
    title: say("design.why"),
    body: h(
      "div",
      { class: "reasons", lang: "en", tabindex: 0, role: "group", "aria-label": say("design.why") },
      reasons ? reasons.map(({ kind, text }) => h("p", { class: `reason-${kind}` }, text)) : "…",
    ),
  }));
}
