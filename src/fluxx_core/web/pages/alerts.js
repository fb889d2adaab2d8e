// Calling a player who looks elsewhere: a sound, and a mark in the tab's title.

import { h } from "./dom.js";
import { loadValue, saveValue } from "./storage.js";
import { say } from "./words.js";

const NOTES = [659, 880]; // in hertz
const NOTE_TIME = 0.14; // seconds

/** @type {AudioContext | undefined} */
let audio;
let lastCall = ""; // the turn in which the sound last played

/** A browser lets a page make sounds only after a touch or a key. */
export function prepareSound() {
  const start = () => {
    if (loadValue("sound") !== "off") (audio ??= new AudioContext()).resume();
  };
  addEventListener("pointerup", start);
  addEventListener("keydown", start);
}

/** @param {Room} room */
export function callThePlayer({ info, snapshot }) {
  const seat = info.seats.find((each) => each.name === info.you);
  const isAlone = info.seats.filter((each) => !each.isBot).length < 2;
  // Among people, an ordinary chance to react is too frequent for a call.
  const isNeeded = snapshot?.chance
    ? snapshot.chance.isDecisive || isAlone
    : Boolean(snapshot?.question) && !snapshot?.isReacting;
  const isCalled = isNeeded && !seat?.isBot;
  const isMarked = isCalled && loadValue("mark") !== "off";
  document.title = isMarked ? `● ${say("yourMove")} · ${info.deck}` : info.deck;
  const turn = `${snapshot?.epoch} ${snapshot?.turn}`;
  if (isCalled && turn !== lastCall && loadValue("sound") !== "off") chime();
  if (isCalled) lastCall = turn;
}

function chime() {
  if (audio?.state !== "running") return;
  for (const [place, frequency] of NOTES.entries()) {
    const start = audio.currentTime + place * NOTE_TIME;
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + 0.5);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.5);
  }
}

/** @param {Room} room */
export function alertSettings(room) {
  return /** @type {const} */ (["sound", "mark"]).map((name) => {
    const onchange = (/** @type {Event} */ event) => {
      saveValue(name, /** @type {HTMLInputElement} */ (event.target).checked ? "on" : "off");
      callThePlayer(room);
    };
    const box = h("input", { type: "checkbox", checked: loadValue(name) !== "off", onchange });
    return h("label", { class: "tick", "data-key": name }, box, say(`alert.${name}`));
  });
}
