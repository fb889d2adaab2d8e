// The page of one table: it hears the server, keeps what it was told, and draws it.

import { board } from "./board.js";
import { designBar } from "./design.js";
import { dock } from "./dock.js";
import { all, button, h, morph } from "./dom.js";
import { fly, positions } from "./flights.js";
import { watchKeysAndPointer } from "./input.js";
import { Link, ask } from "./link.js";
import { keepsBorrowed, noteTable, recall, remember, secretFor } from "./memory.js";
import { header, story } from "./frame.js";
import { lobby } from "./people.js";
import { setServerTime, tick } from "./timers.js";
import { listed, say, speak, whyRefused } from "./words.js";

const MOST_SENTENCES = 400;
const NOTICE_TIME = 7000; // milliseconds

/**
 * @param {HTMLElement} page
 * @param {string} id
 */
export function showTable(page, id) {
  speak(recall("language") || navigator.language);
  morph(page, message(say("connecting")));
  new TablePage(page, id);
  watchKeysAndPointer();
  setInterval(tick, 100);
}

class TablePage {
  /** @type {Room | null} */
  room = null;
  /** @type {Sheet | null} */
  sheet = null;
  notice = "";
  noticeTimer = 0;
  isConnected = false;
  facesVersion = "";
  heard = Promise.resolve(); // news waits for the faces that earlier news is fetching

  /**
   * @param {HTMLElement} page
   * @param {string} id
   */
  constructor(page, id) {
    this.page = page;
    this.id = id;
    const greeting = () => ({
      secret: secretFor(id),
      language: recall("language"),
      designKey: recall("design"),
    });
    this.link = new Link(id, greeting, (news) => {
      this.heard = this.heard.then(() => this.hear(news)).catch(reportError);
    });
  }

  /** @param {News | null} news */
  async hear(news) {
    this.isConnected = news !== null;
    if (news?.type === "table") await this.seat(news);
    else if (news?.type === "refused") this.refused(news);
    else if (news?.type === "download") download(news.text);
    const room = this.room;
    if (!room) return;
    if (news?.type === "game") return this.act(room, news);
    if (news?.type === "scenarios") room.scenarios = news.names;
    if (news?.type === "reasons") room.reasons = news.reasons;
    this.draw();
  }

  /** @param {Seating} seating */
  async seat(seating) {
    if (this.room && this.room.seating.release !== seating.release) location.reload();
    const mayReplace = () => confirm(say("replaceSeat", { name: seating.you }));
    if (!keepsBorrowed(this.id, seating.you !== null, mayReplace)) return this.link.connect();
    const version = `${seating.language} ${seating.faces}`;
    let faces = this.room?.faces;
    if (version !== this.facesVersion || !faces) {
      const reply = await ask(`/api/tables/${this.id}/cards?language=${seating.language}`);
      if (!reply.cards) return void setTimeout(() => this.link.connect(), 1000);
      [faces, this.facesVersion] = [/** @type {Faces} */ (reply), version];
    }
    speak(seating.language);
    this.room = Object.assign(this.room ?? this.newRoom(), { seating, faces });
    const names = listed(seating.seats.map((seat) => seat.name));
    noteTable(this.id, seating.you && `${seating.deck}: ${names}`);
  }

  /**
   * @param {Room} room
   * @param {Scene} scene
   */
  act(room, scene) {
    const before = positions();
    const isNewQuestion = scene.question && scene.question.number !== room.scene?.question?.number;
    setServerTime(scene.now);
    room.scene = scene;
    room.question = scene.question;
    room.story = [...(scene.isRetold ? [] : room.story), ...scene.story];
    if (room.story.length > 2 * MOST_SENTENCES) room.story = room.story.slice(-MOST_SENTENCES);
    this.draw();
    if (isNewQuestion) all(".board .pickable")[0]?.scrollIntoView({ block: "nearest" });
    if (!scene.isRetold) fly(room, scene, before);
  }

  /** @param {Refusal} refusal */
  refused(refusal) {
    if (refusal.isFinal && refusal.reason !== "too_fast") {
      this.link.close();
      this.room = null;
      if (refusal.reason === "no_table") noteTable(this.id, null);
      morph(this.page, message(whyRefused(refusal)));
    } else if (this.room) {
      this.room.question = this.room.scene?.question ?? null;
      if (refusal.reason !== "stale") this.tell(whyRefused(refusal));
    }
  }

  /** @param {string} notice */
  tell(notice) {
    this.notice = notice;
    clearTimeout(this.noticeTimer);
    if (notice) this.noticeTimer = setTimeout(() => this.tell(""), NOTICE_TIME);
    this.draw();
  }

  /** @returns {Omit<Room, "seating" | "faces">} */
  newRoom() {
    return {
      ...{ id: this.id, scene: null, question: null, story: [], scenarios: null, reasons: null },
      send: (command, fields) => {
        if (!this.link.send({ do: command, ...fields })) this.tell(say("refused.offline"));
      },
      answer: (option) => {
        const room = this.room;
        if (!room?.question) return;
        const { number } = room.question;
        if (this.link.send({ do: "answer", epoch: room.scene?.epoch, number, option }, true)) {
          room.question = null;
        }
        room.open(null);
      },
      open: (sheet) => {
        this.sheet = sheet;
        this.tell("");
      },
      tell: (notice) => this.tell(notice),
      speak: (language) => {
        remember("language", language);
        this.link.connect();
      },
    };
  }

  draw() {
    const room = this.room;
    if (!room) return;
    const { seating, scene } = room;
    const sheet = this.sheet?.(room);
    const notice = h("p", { class: "notice", role: "alert" }, this.notice);
    const hadFocus = document.activeElement !== document.body;
    const logs = all(".story").filter(
      (it) => it.scrollHeight - it.scrollTop - it.clientHeight > 60,
    );
    document.title = `${room.question && room.question.kind !== "react" ? "● " : ""}${seating.deck}`;
    morph(
      this.page,
      h(
        "div",
        { class: ["room", !scene && "in-lobby"] },
        scene && button(say("skip"), focusTheQuestion, { class: "skip" }),
        header(room),
        h(
          "div",
          { class: "banners", role: "status" },
          !this.isConnected && h("p", { class: "banner lost" }, say("reconnecting")),
          seating.isDesign && h("p", { class: "banner" }, say("designBanner")),
          seating.failingBot &&
            h("p", { class: "banner lost" }, say("failingBot", { name: seating.failingBot })),
        ),
        seating.design && designBar(room, seating.design),
        h("main", {}, scene ? [board(room, scene), dock(room, scene)] : lobby(room)),
        scene &&
          h("aside", { "aria-label": say("story") }, h("h2", {}, say("story")), story(room, true)),
        !sheet && notice,
        h(
          "dialog",
          {
            "aria-label": sheet?.title,
            onclose: () => this.sheet && room.open(null),
            onclick: closeOutside,
          },
          sheet &&
            h(
              "div",
              { class: "sheet" },
              h(
                "div",
                { class: "sheet-top" },
                h("h2", {}, sheet.title),
                button("✕", () => room.open(null), { "aria-label": say("close"), class: "quiet" }),
              ),
              sheet.body,
              notice,
            ),
        ),
      ),
    );
    const dialog = /** @type {HTMLDialogElement} */ (this.page.querySelector("dialog"));
    if (!sheet) dialog.close();
    else if (!dialog.open) dialog.showModal();
    for (const log of all(".story")) if (!logs.includes(log)) log.scrollTop = log.scrollHeight;
    if (hadFocus && document.activeElement === document.body) all(".prompt")[0]?.focus();
    tick();
  }
}

function focusTheQuestion() {
  (all(".dock .pickable, .pickable, .dock .option")[0] ?? all(".prompt")[0]).focus();
}

/** @param {MouseEvent} event */
function closeOutside(event) {
  if (event.target instanceof HTMLDialogElement) event.target.close();
}

/** @param {string} text */
function message(text) {
  return h(
    "main",
    { class: "home", "data-key": "message" },
    h("h1", {}, say("title")),
    h("p", { role: "status" }, text),
    h("a", { href: "/" }, say("home")),
  );
}

/** @param {string} text */
function download(text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/yaml" }));
  h("a", { href, download: "game.yaml" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}
