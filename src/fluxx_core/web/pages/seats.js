// Who sits at the table: the waiting room before the first game, and a dialog during one.

import { addedCardsButton } from "./added-cards.js";
import { alertSettings } from "./alerts.js";
import { invitation, seatLink, seatRequestForm } from "./devices.js";
import { button, field, form, h, select } from "./dom.js";
import { nameInput } from "./home.js";
import { playerName, tagsOf } from "./players.js";
import { saveValue } from "./storage.js";
import { languages, say } from "./words.js";

/** @param {Room} room */
export function waitingRoom(room) {
  const { you, host, games, seats } = room.info;
  const begin = () => room.send("begin", { games });
  return h(
    "div",
    { class: "waiting-room panel" },
    h("h2", {}, say("lobby")),
    !you && [seatForm(room), seatRequestForm(room)],
    invitation(room),
    seatList(room),
    addedCardsButton(room),
    you && (you === host || seats.some((each) => each.name === host && !each.isHere))
      ? button(say("begin"), begin, { class: "primary large", disabled: seats.length < 2 })
      : host && h("p", { role: "status" }, say("hostBegins", { name: host })),
    personalSettings(room),
  );
}

/**
 * The dialog “Players”.
 * @type {Sheet}
 */
export function seatsSheet(room) {
  const body = [
    seatList(room),
    addedCardsButton(room),
    announceForm(room),
    personalSettings(room),
    invitation(room),
  ];
  return { title: say("people"), body };
}

/** @param {Room} room */
export function seatForm(room) {
  const { seats, size } = room.info;
  const sit = (/** @type {Record<string, string>} */ { name }) => {
    saveValue("name", name.trim());
    room.send("sit", { name: name.trim() || `${say("someone")} ${seats.length + 1}` });
  };
  if (seats.length >= size) return h("p", { class: "small" }, say("refused.full"));
  return form(
    sit,
    { class: "inline" },
    field(say("name"), nameInput()),
    h("button", { class: "primary" }, say("sit")),
  );
}

/** @param {Room} room */
function seatList(room) {
  const { seats, size, you, host, games, watchers } = room.info;
  const isHost = you !== null && you === host;
  const line = (/** @type {Seat} */ { name, isBot, isPerson, isHere }) =>
    h(
      "li",
      { "data-key": name },
      playerName(room, name),
      h(
        "span",
        { class: "tags" },
        [...tagsOf(room, name), name === host && say("tag.host")].filter(Boolean).join(" · "),
      ),
      games > 0 &&
        you &&
        !isBot &&
        (isHost || name === you || !isHere) &&
        button(say("standIn"), () => room.send("stand_in", { name }), { "data-key": "bot" }),
      isHost &&
        name !== you &&
        button(say("remove"), (event) => {
          // The second half of a double click would fall on the seat that has moved up.
          if (event.detail > 1) return;
          const isMissed = isPerson || games > 0;
          if (!isMissed || confirm(say("removeSure", { name }))) room.send("remove", { name });
        }),
    );
  return [
    h("ul", { class: "seat-list" }, seats.map(line)),
    h(
      "div",
      { class: "buttons" },
      isHost && seats.length < size && button(say("addBot"), () => room.send("add_bot")),
      h(
        "span",
        { class: "small" },
        say("freeSeats", { count: Math.max(0, size - seats.length) }),
        watchers > 0 && ` · ${say("watchers", { count: watchers })}`,
      ),
    ),
  ];
}

/** @param {Room} room */
function announceForm(room) {
  const { info, snapshot } = room;
  return (
    snapshot?.viewer &&
    !snapshot.outcome &&
    info.events.length > 0 &&
    form(
      (values) => {
        if (room.send("announce", values)) room.open(null);
      },
      { class: "inline" },
      field(say("event"), select("event", info.events)),
      field(
        say("about"),
        select(
          "player",
          snapshot.players.map(({ name }) => [name, name]),
          snapshot.active,
        ),
      ),
      h("button", {}, say("announce")),
    )
  );
}

/** @param {Room} room */
function personalSettings(room) {
  const { you, language, languages: others } = room.info;
  const onchange = (/** @type {Event} */ event) =>
    room.setLanguage(/** @type {HTMLSelectElement} */ (event.target).value);
  const leave = () => {
    if (room.snapshot?.viewer && !room.snapshot.outcome && !confirm(say("leaveSure"))) return;
    if (room.send("leave")) room.open(null);
  };
  return [
    h(
      "div",
      { class: "inline", "data-key": "more" },
      field(say("language"), select("language", languages(others), language, { onchange })),
      you && button(say("leave"), leave),
    ),
    you && [alertSettings(room), seatLink(room)],
  ];
}
