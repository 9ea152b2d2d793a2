// The line that says what the game is waiting for, and for how long.

import { seatName } from "../../../components/game/names.js";
import { announce } from "../../../components/notices.js";
import { h, setChildren, updateChildren } from "../../../lib/dom.js";
import { formatList, isolate } from "../../../lib/format.js";
import { t } from "../../../locales/table.js";
import { CountdownTimer } from "./countdown.js";
import { renderHint } from "./hint.js";

/** @typedef {import("../store.js").TableStore} TableStore */

const NOTE_MS = 4000;
const NAME_LETTERS = 14;

export class PromptLine extends HTMLElement {
  text = "";
  #store;
  #countdown;
  #label = h("span.prompt-text");
  #note = h("p.prompt-note", { hidden: true });
  #hint = h("div.prompt-note.hint", { role: "status" });
  #noteTimer = 0;

  /** @param {TableStore} store */
  constructor(store) {
    super();
    this.#store = store;
    this.#countdown = new CountdownTimer(store);
    this.tabIndex = -1;
    this.append(h("div.prompt", null, this.#label, this.#countdown), this.#hint, this.#note);
  }

  update() {
    const text = describePrompt(this.#store);
    if (text !== this.text || this.#store.pendingMove) this.#note.hidden = true;
    this.text = text;
    updateChildren(this.#label, text);
    this.classList.toggle("silent", !text);
    this.classList.toggle("asked", this.#store.isAsked || ownAnswer(this.#store) === "claim");
    this.#countdown.update();
    const { game, hint } = this.#store;
    updateChildren(this.#hint, hint && renderHint(game, hint));
  }

  /** Covers the line with a note for a moment. @param {Child} note */
  showNote(note) {
    setChildren(this.#note, note);
    this.#note.hidden = false;
    announce(this.#note.textContent ?? "");
    clearTimeout(this.#noteTimer);
    this.#noteTimer = setTimeout(() => (this.#note.hidden = true), NOTE_MS);
  }
}

/** The player's answer in this window, from the moment that it is sent. @param {TableStore} store */
function ownAnswer({ game, pendingMove }) {
  return game.you?.answer ?? pendingMove?.type;
}

/** A long name would push the question onto further lines. @param {string} name */
function shorten(name) {
  const letters = [...name];
  return letters.length > NAME_LETTERS ? `${letters.slice(0, NAME_LETTERS - 2).join("")}…` : name;
}

/** @param {TableStore} store */
function describePrompt(store) {
  const { game, isAsked, automaticMove } = store;
  const { prompt, round } = game;
  const isBetweenRounds = prompt?.kind === "break" && round; // the result then says what is next
  if (!prompt || automaticMove || isBetweenRounds) return "";
  const answer = ownAnswer(store);
  const names = (/** @type {number[]} */ seats) =>
    formatList(seats.map((seat) => isolate(shorten(seatName(game, seat))))).join("");
  const name = names(prompt.waiting_on);
  if (answer === "claim")
    return t(prompt.kind === "counter" ? "called.counter" : "called", { name });
  if (answer === "counter") return t("ending.counter");
  if (isAsked && answer !== "decline") {
    const canAct = game.you?.legal.some(({ type }) => ["claim", "counter", "play"].includes(type));
    const params = { name: names(prompt.callers), count: round?.penalty ?? 0 };
    if (game.you?.draw_bursts) return t("ask.drawBursts");
    if (prompt.kind === "turn" && round?.penalty) return t("ask.penalty", params);
    if (prompt.kind === "drawn" && store.findMove("claim")) return t("ask.selfDraw");
    return prompt.kind === "break"
      ? t("ask.break")
      : t(canAct ? `ask.${prompt.kind}` : `forced.${prompt.kind}`, params);
  }
  if (!prompt.deadline) {
    const isOnVacation = game.seats[prompt.waiting_on[0]]?.status === "vacation";
    return isOnVacation ? t("waiting.vacation", { name }) : t("waiting.paused");
  }
  if (answer === "decline") return t("declined");
  if (prompt.waiting_on.some((seat) => seat === game.you?.seat)) return t("waiting.standIn");
  if (prompt.kind === "break" && name) return t("waiting.ready", { name });
  return t(`waiting.${prompt.kind}`, { name });
}

customElements.define("prompt-line", PromptLine);
