// Getting a table or a seat onto another device: links, QR codes, and asking for a seat back.

import { request } from "./api.js";
import { button, field, form, h, select } from "./dom.js";
import { loadValue, newSecret, saveValue } from "./storage.js";
import { say } from "./words.js";

/** The QR code of its `link`, which the server works out. */
class QrCode extends HTMLElement {
  static observedAttributes = ["link"];
  #canvas = this.attachShadow({ mode: "open" }).appendChild(h("canvas"));
  #shown = "";

  attributeChangedCallback() {
    this.connectedCallback();
  }

  async connectedCallback() {
    const link = this.getAttribute("link") ?? "";
    if (!this.isConnected || link === this.#shown) return;
    this.#shown = link;
    /** @type {{rows?: number[][]}} */
    const { rows } = await request("/api/qr", { link });
    if (!rows || link !== this.#shown) return;
    const pixels = rows.flat().flatMap((isDark) => [...Array(3).fill(isDark ? 0 : 255), 255]);
    Object.assign(this.#canvas, { width: rows.length, height: rows.length });
    Object.assign(this.#canvas.style, { display: "block", width: "100%" });
    const image = new ImageData(new Uint8ClampedArray(pixels), rows.length);
    this.#canvas.getContext("2d")?.putImageData(image, 0, 0);
  }
}
customElements.define("qr-code", QrCode);

/** @type {string} the key of the link to the viewer's seat that this page has made */
let seatKey = "";

/** @param {Room} room */
export function invitation(room) {
  const command = room.info.openingCommand;
  return [
    sharedLink(room, say("invite"), addressOf(room)),
    command && h("p", { class: "small" }, say("onlyHere"), " ", h("code", {}, command)),
  ];
}

/** The viewer's link to their own seat, and the button that withdraws it. @param {Room} room */
export function seatLink(room) {
  const { hasLink, devices } = room.info;
  const offer = () => room.send("offer_seat", { key: (seatKey = newSecret()) });
  return [
    h(
      "div",
      { class: "buttons", "data-key": "devices" },
      button(say("otherDevice"), offer),
      (hasLink || devices > 1) && withdrawButton(room),
    ),
    hasLink && seatKey && sharedLink(room, say("seatLink"), `${addressOf(room)}#seat=${seatKey}`),
  ];
}

/** For a visitor who has a seat here on another device. @param {Room} room */
export function seatRequestForm(room) {
  const { seats, wanted } = room.info;
  /** @type {[string, string][]} */
  const people = seats.filter((seat) => seat.isPerson).map(({ name }) => [name, name]);
  if (wanted) return h("p", { role: "status" }, say("asked", { name: wanted[0], code: wanted[1] }));
  return (
    people.length > 0 &&
    h(
      "details",
      {},
      h("summary", {}, say("hadASeat")),
      form(
        (values) => room.send("ask_for_seat", values),
        { class: "inline" },
        field(say("whichSeat"), select("name", people)),
        h("button", {}, say("askForSeat")),
      ),
    )
  );
}

/** News of the viewer's seat, and the requests that they may grant. @param {Room} room */
export function deviceBanners(room) {
  const { devices, requests } = room.info;
  const key = `devices.${room.id}`;
  const acknowledge = () => {
    saveValue(key, `${devices}`);
    room.read(null);
  };
  const known = Number(loadValue(key));
  if (known === 0 || devices < known) saveValue(key, `${devices}`);
  /** @type {(key: string, text: string, ...buttons: Child[]) => Element} */
  const banner = (name, text, ...buttons) =>
    h("div", { class: "banner news", "data-key": name }, h("p", {}, text), buttons);
  return [
    room.seatNews &&
      banner(
        "seat",
        room.seatNews,
        button(say("ok"), () => {
          room.seatNews = "";
          room.read(null);
        }),
      ),
    known > 0 &&
      devices > known &&
      banner("devices", say("moreDevices"), button(say("ok"), acknowledge), withdrawButton(room)),
    requests.map(([name, code]) =>
      banner(
        `${name} ${code}`,
        say("request", { name, code }),
        button(say("handOver"), () => room.send("hand_over", { name, code, on: true })),
        button(say("refuse"), () => room.send("hand_over", { name, code, on: false })),
      ),
    ),
  ];
}

/** @param {Room} room */
function withdrawButton(room) {
  return button(say("withdraw"), () => room.send("withdraw_seat"), { "data-key": "withdraw" });
}

/** The table's address, as other devices can open it. @param {Room} room */
function addressOf({ info, id }) {
  const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  return `${(isLocal && info.address) || location.origin}/t/${id}`;
}

/**
 * A link with a button that copies it, and its QR code if a phone could open it.
 * @param {Room} room
 * @param {string} label
 * @param {string} link
 */
function sharedLink(room, label, link) {
  const copy = async (/** @type {Event} */ event) => {
    /** @type {Element} */ (event.target).parentElement?.querySelector("input")?.select();
    // A page that came over plain HTTP from another machine has no `clipboard`.
    if (navigator.clipboard) await navigator.clipboard.writeText(link);
    else document.execCommand("copy");
    room.notify(say("copied"));
  };
  const code = new QrCode();
  Object.assign(code, { role: "img", ariaLabel: say("qrCode") });
  code.setAttribute("link", link);
  return h(
    "div",
    { class: "shared", "data-key": label },
    h(
      "div",
      { class: "inline" },
      field(label, h("input", { readonly: true, value: link })),
      h("button", { type: "button", onclick: copy }, say("copy")),
    ),
    !room.info.openingCommand && code,
  );
}
