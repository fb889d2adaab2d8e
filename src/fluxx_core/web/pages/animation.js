// Animating moves. A copy of a card flies above the page, while the card is hidden until it lands.

import { faceOf } from "./cards.js";
import { CardFace, all, h, screenFace } from "./dom.js";
import { dice } from "./story.js";

const FLIGHT_TIME = 520; // milliseconds
const MOST_FLIGHTS = 24;
const MOST_BACKS = 4; // for one move of unseen cards

/** @typedef {{element: HTMLElement, box: DOMRect, id: string, place: string, html: string}} Position */
/** @typedef {{html: string, from?: DOMRect, to?: DOMRect, order: number, lands?: HTMLElement, isShown?: boolean}} Flight */

/** @returns {Map<string, Position>} by handle */
export function positions() {
  return new Map(
    all("main [data-handle]").map((element) => {
      const face = element.querySelector("card-face");
      return [
        element.dataset.handle ?? "",
        {
          element,
          box: (face ?? element).getBoundingClientRect(),
          id: element.dataset.card ?? "",
          place: element.closest("[data-place]")?.getAttribute("data-place") ?? "",
          html: face instanceof CardFace ? face.html : "",
        },
      ];
    }),
  );
}

/**
 * @param {Room} room
 * @param {GameSnapshot} snapshot
 * @param {Map<string, Position>} before
 */
export function animateMoves(room, snapshot, before) {
  if (isStill()) return;
  const after = positions();
  for (const [handle, now] of after) {
    const then = before.get(handle);
    if (then?.place === now.place) slide(now.element, then.box, now.box);
  }
  const flights = planFlights(room, snapshot, before, after).sort(
    (one, other) => one.order - other.order,
  );
  const gap = Math.min(160, 700 / flights.length);
  let delay = 0;
  for (const flight of flights.slice(0, MOST_FLIGHTS)) {
    startFlight(flight, delay);
    delay += flight.isShown ? FLIGHT_TIME : gap;
  }
}

/** Throws the dice of a sentence onto the board. @param {Sentence | undefined} told */
export function rollDice(told) {
  if (!told || isStill()) return;
  const thrown = h("div", { class: "thrown" }, dice(told));
  document.getElementById("air")?.append(thrown);
  const frames = [
    { rotate: "-400deg", scale: 0.2, easing: "ease-out" },
    { rotate: "0deg", scale: 1, offset: 0.35 },
    { rotate: "0deg", scale: 1, opacity: 1, offset: 0.85 },
    { rotate: "0deg", scale: 1, opacity: 0 },
  ];
  thrown.animate(frames, 3 * FLIGHT_TIME).onfinish = () => thrown.remove();
}

function isStill() {
  return document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * Matches the server's moves with the cards that changed place on the page.
 * @param {Room} room
 * @param {GameSnapshot} snapshot
 * @param {Map<string, Position>} before
 * @param {Map<string, Position>} after
 * @returns {Flight[]}
 */
function planFlights(room, { moves, viewer, chance }, before, after) {
  const departed = [...before].filter(([handle, then]) => after.get(handle)?.place !== then.place);
  const arrived = [...after].filter(([handle, now]) => before.get(handle)?.place !== now.place);
  const take = (
    /** @type {[string, Position][]} */ some,
    /** @type {(it: [string, Position]) => boolean} */ fits,
  ) => {
    const place = some.findIndex(fits);
    return place < 0 ? undefined : some.splice(place, 1)[0];
  };
  const followed = new Set();
  /** @type {Flight[]} */
  const flights = [];
  moves.forEach((move, order) => {
    for (const id of move.cards.filter((each) => !followed.has(each))) {
      const own = moves.filter((each) => each.cards.includes(id));
      const end = take(arrived, ([, it]) => it.id === id);
      const start =
        take(departed, ([handle]) => handle === end?.[0]) ??
        take(departed, ([, it]) => it.id === id);
      flights.push({
        html: end?.[1].html ?? faceOf(room, { id }).html,
        from: start?.[1].box ?? boxAtPlace(move.from),
        to: end?.[1].box ?? boxAtPlace(own[own.length - 1].to),
        lands: end?.[1].element,
        isShown: !chance && own.some((each) => each.to[0] === "running" && each.by !== viewer),
        order,
      });
    }
    for (const id of move.cards) followed.add(id);
    for (let back = 0; back < Math.min(MOST_BACKS, move.count - move.cards.length); back++) {
      flights.push({
        html: room.faces.back,
        from: boxAtPlace(move.from),
        to: boxAtPlace(move.to),
        order,
      });
    }
  });
  for (const [handle, { html, box, element }] of arrived) {
    flights.push({
      html,
      from: before.get(handle)?.box,
      to: box,
      lands: element,
      order: moves.length,
    });
  }
  return flights;
}

/** @param {Place} place */
function boxAtPlace(place) {
  const name = JSON.stringify(place);
  return all("main [data-place]")
    .find((each) => each.dataset.place === name)
    ?.getBoundingClientRect();
}

/**
 * Animates one flight. Another player's play pauses in the middle, large enough to read.
 * @param {Flight} flight
 * @param {number} delay
 */
function startFlight({ html, from, to, lands, isShown }, delay) {
  const board = all(".board")[0]?.getBoundingClientRect();
  if (!from?.width || !to?.width || !board) return;
  const at = (/** @type {DOMRect} */ box, /** @type {number} */ offset, scale = 1) => ({
    translate: `calc(${box.x + box.width / 2}px - 50%) calc(${box.y + box.height / 2}px - 50%)`,
    scale,
    opacity: 1,
    offset,
    easing: "ease-in-out",
  });
  const frames = isShown
    ? [at(from, 0, 0.2), at(board, 0.2), at(board, 0.78), at(to, 1, 0.2)]
    : [at(from, 0), at(to, 1)];
  const duration = isShown ? 2.4 * FLIGHT_TIME : FLIGHT_TIME;
  const form = isShown ? "large" : "tile";
  const ghost = h("div", { class: "ghost", "data-form": form }, screenFace(html));
  document.getElementById("air")?.append(ghost);
  ghost.animate(frames, { duration, delay }).onfinish = () => ghost.remove();
  lands?.animate({ opacity: [0, 0] }, delay + duration);
}

/**
 * @param {HTMLElement} element
 * @param {DOMRect} from
 * @param {DOMRect} to
 */
function slide(element, from, to) {
  if (from.x !== to.x && from.y === to.y) {
    element.animate(
      { translate: [`${from.x - to.x}px`, "0px"] },
      { duration: 260, easing: "ease-out" },
    );
  }
}
