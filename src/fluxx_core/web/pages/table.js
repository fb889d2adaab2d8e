// The page of one table: it keeps what the server sends, and does what its parts ask for.

import { prepareSound } from "./alerts.js";
import { animateMoves, positions, rollDice } from "./animation.js";
import { TableSocket, request } from "./api.js";
import { faceOf } from "./cards.js";
import { setServerTime, updateCountdowns } from "./countdown.js";
import { reportSheet } from "./design.js";
import { isShown } from "./dock.js";
import { all, download } from "./dom.js";
import { Holding } from "./holding.js";
import { watchKeysAndPointer } from "./input.js";
import { Picking } from "./picking.js";
import { drawRoom, drawStatus } from "./room.js";
import { loadValue, recentTables, saveRecentTables, saveValue, secretFor } from "./storage.js";
import { errorText, listed, say, setLanguage } from "./words.js";

const MOST_SENTENCES = 400;
const NOTICE_TIME = 7000; // milliseconds

/**
 * @param {HTMLElement} page
 * @param {string} id
 * @param {string | null} seatKey from a link to a seat
 */
export function showTable(page, id, seatKey) {
  setLanguage(loadValue("language") || navigator.language);
  drawStatus(page, say(id ? "connecting" : "refused.no_table"));
  if (!id) return;
  new TablePage(page, id, seatKey);
  prepareSound();
  setInterval(updateCountdowns, 100);
}

/** The state of the page, and its socket. */
class TablePage {
  /** @type {Room | null} */
  room = null;
  holding = new Holding(() => this.draw());
  noticeTimer = 0;
  readyTimer = 0;
  facesVersion = "";
  sentences = 0; // how many have come
  isLeaving = false;
  received = Promise.resolve(); // a message waits while an earlier one fetches the cards' faces

  /**
   * @param {HTMLElement} page
   * @param {string} id
   * @param {string | null} seatKey
   */
  constructor(page, id, seatKey) {
    this.page = page;
    this.id = id;
    this.seatKey = seatKey;
    const greeting = () => ({
      secret: secretFor(id),
      language: loadValue("language"),
      designKey: loadValue("design"),
    });
    this.socket = new TableSocket(id, greeting, (message) => {
      this.received = this.received.then(() => this.receive(message)).catch(reportError);
    });
    watchKeysAndPointer((card) => (this.room ? faceOf(this.room, { id: card }).html : ""));
    addEventListener("resize", () => this.draw());
    addEventListener("keydown", ({ key }) => key === "Escape" && this.stopReading());
    addEventListener("click", (event) => {
      const path = event.composedPath().filter((each) => each instanceof Element);
      if (!path.some((each) => each.matches(".reader, button, .named"))) this.stopReading();
    });
  }

  /** @param {ServerMessage | null} message null when the connection is lost */
  async receive(message) {
    if (message?.type === "table") await this.receiveTable(message);
    else if (message?.type === "refused") this.receiveError(message);
    else if (message?.type === "download") download("game.yaml", new Blob([message.text]));
    const room = this.room;
    if (!room) return;
    if (message && room.notice === say("refused.offline")) room.notice = "";
    room.isConnected = message !== null;
    if (message?.type === "game") return this.receiveGame(room, message);
    if (message?.type === "scenarios") room.scenarios = message.names;
    if (message?.type === "report") room.open(reportSheet(message.text));
    if (message?.type === "reasons") room.reasons = message.reasons;
    this.draw();
  }

  /** @param {TableInfo} info */
  async receiveTable(info) {
    if (this.room && this.room.info.release !== info.release) location.reload();
    // The server's owner has opened the link for others, but keeps their seats at their own address.
    if (info.home && !info.you && !this.seatKey && !this.room) {
      return location.replace(info.home + location.pathname);
    }
    if (this.seatKey) this.socket.send({ do: "claim_seat", key: this.seatKey });
    this.seatKey = null;
    const version = `${info.language} ${info.faces}`;
    let faces = this.room?.faces;
    if (version !== this.facesVersion || !faces) {
      const reply = await request(`/api/tables/${this.id}/cards?language=${info.language}`);
      if (!reply.cards) return void setTimeout(() => this.socket.connect(), 1000);
      [faces, this.facesVersion] = [/** @type {Faces} */ (reply), version];
    }
    setLanguage(info.language);
    const before = this.room?.info;
    this.room = Object.assign(this.room ?? this.newRoom(), { info, faces });
    this.followSeat(this.room, before);
  }

  /**
   * Keeps the list of tables up to date, and says so if the seat is gone or was refused.
   * @param {Room} room
   * @param {TableInfo} [before]
   */
  followSeat(room, before) {
    const { you, seats, deck, wanted } = room.info;
    const others = recentTables().filter((each) => each.id !== this.id);
    const was = before ? before.you : recentTables().find((each) => each.id === this.id)?.you;
    if (you) {
      const title = `${deck}: ${listed(seats.map((seat) => seat.name))}`;
      saveRecentTables([{ id: this.id, title, you }, ...others]);
      room.seatNews = "";
    } else if (was) {
      saveRecentTables(others);
      const isWithdrawn = seats.some((seat) => seat.name === was);
      if (!this.isLeaving) room.seatNews = say(isWithdrawn ? "withdrawn" : "removed");
      this.isLeaving = false;
    } else if (before?.wanted && !wanted) room.seatNews = say("notHandedOver");
  }

  /**
   * @param {Room} room
   * @param {GameSnapshot} snapshot
   */
  receiveGame(room, snapshot) {
    const [before, wasActive] = [positions(), room.snapshot?.active];
    const told = snapshot.story.map((each) => ({ ...each, number: this.sentences++ }));
    setServerTime(snapshot.now);
    room.snapshot = snapshot;
    room.story = [...(snapshot.isRetold ? [] : room.story), ...told].slice(-MOST_SENTENCES);
    this.followQuestion(room, snapshot);
    this.draw();
    if (snapshot.active !== wasActive) all(".seat.active")[0]?.scrollIntoView({ block: "nearest" });
    if (snapshot.isRetold) return;
    animateMoves(room, snapshot, before);
    rollDice(told.findLast((each) => each.dice));
  }

  /**
   * @param {Room} room
   * @param {GameSnapshot} snapshot
   */
  followQuestion({ picking }, snapshot) {
    picking.follow(isShown(snapshot) ? snapshot : { ...snapshot, question: null });
    clearTimeout(this.readyTimer);
    const wait = picking.readyAt - performance.now();
    if (wait > 0) this.readyTimer = setTimeout(() => this.draw(), wait + 20);
  }

  /** @param {ApiError} error */
  receiveError(error) {
    if (error.isFinal && error.reason !== "too_fast") {
      this.socket.close();
      this.room = null;
      drawStatus(this.page, errorText(error));
    } else if (this.room) {
      if (this.room.snapshot) this.followQuestion(this.room, this.room.snapshot);
      if (error.reason !== "stale") this.notify(errorText(error));
    }
  }

  /** @param {string} notice */
  notify(notice) {
    if (this.room) this.room.notice = notice;
    clearTimeout(this.noticeTimer);
    if (notice) this.noticeTimer = setTimeout(() => this.notify(""), NOTICE_TIME);
    this.draw();
  }

  stopReading() {
    if (this.room?.reading) this.room.read(null);
  }

  /** @returns {Omit<Room, "info" | "faces">} */
  newRoom() {
    const picking = new Picking();
    /** @type {(change: Partial<Room>) => void} */
    const update = (change) => {
      Object.assign(this.room ?? {}, change);
      this.draw();
    };
    /** @type {Room["send"]} */
    const send = (command, fields) => {
      const isSent = this.socket.send({ do: command, ...fields });
      if (isSent) this.isLeaving = command === "leave";
      else this.notify(say("refused.offline"));
      return isSent;
    };
    return {
      id: this.id,
      snapshot: null,
      story: [],
      scenarios: null,
      reasons: null,
      picking,
      send,
      sheet: null,
      reading: null,
      notice: "",
      seatNews: "",
      isConnected: true,
      answer: (option) => {
        if (!picking.isReady) return;
        const question = { epoch: this.room?.snapshot?.epoch, number: picking.question?.number };
        const answer = typeof option === "string" ? { option } : { options: option };
        if (!send("answer", { ...question, ...answer })) return;
        picking.noteAnswer();
        update({ sheet: null, reading: null, notice: "" });
      },
      hold: () => {
        this.holding.wait();
        this.draw();
      },
      open: (sheet) => update({ sheet, reading: null, notice: "" }),
      read: (reading) => {
        const key = reading && picking.offerOf(reading)?.key;
        if (!picking.isSeveral) picking.selected = picking.selected.filter((it) => it === key);
        update({ reading, sheet: reading ? null : this.room?.sheet });
      },
      notify: (notice) => this.notify(notice),
      setLanguage: (language) => {
        saveValue("language", language);
        this.socket.connect();
      },
    };
  }

  draw() {
    const room = this.room;
    if (!room) return;
    const chance = (room.picking.question && room.snapshot?.chance) ?? null;
    this.holding.follow(chance, Boolean(room.sheet ?? room.reading), (on) =>
      this.socket.send({ do: "hold", on }),
    );
    drawRoom(this.page, room);
  }
}
