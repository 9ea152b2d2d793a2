// The table's state, and the requests that change it. `view.js` renders it.

import { describeEvent } from "../../components/event-text.js";
import { showNotice } from "../../components/notices.js";
import { ApiError, get, post, postIdempotent, request } from "../../lib/api.js";
import { ensureAccount } from "../../lib/auth.js";
import { sleep } from "../../lib/sleep.js";

/**
 * Returns the instruction to show, and the only moves that the table then offers.
 * @typedef {(game: Game) => {instruction: import("../../lib/dom.js").Child, moves: Move[]}} Tutorial
 */

/**
 * @typedef {object} TableListener
 * @property {() => void} onChange Called whenever the table needs rendering again.
 * @property {(game: Game) => void} onGame Called when `game` is replaced, before `onChange`.
 * @property {() => void} onMove Called when the player makes a move, before `onChange`.
 * @property {() => void} onHint Called when a hint arrives, after `onChange`.
 */

// Further moves are ignored for this long, or a double tap would also hit the next prompt's button.
const DOUBLE_TAP_MS = 400;

export class TableState {
  /** @type {string[]} */
  log = [];
  /** While the player picks a suit: the chosen card's plays, one for each suit. @type {Move[]} */
  suitChoices = [];
  /** The hint is cleared by any new event. @type {Api["Hint"] | null} */
  hint = null;
  busy = false;
  #autoAnsweredPromptId = 0;
  #listener;

  /** @param {Game} game @param {Tutorial | undefined} tutorial @param {TableListener} listener */
  constructor(game, tutorial, listener) {
    this.game = game;
    this.tutorial = tutorial;
    this.path = `/games/${game.id}`;
    this.#listener = listener;
  }

  /** The last round whose result the player dismissed. It is stored so as to survive a reload. */
  get dismissedRound() {
    return Number(localStorage.getItem(`seen:${this.game.id}`));
  }

  /** True if the player is active and faces only bots, so nobody waits for or times an answer. */
  get aloneWithBots() {
    const { you, seats } = this.game;
    return seats.every((seat) =>
      seat.seat === you?.seat ? seat.status === "active" : seat.bot_level,
    );
  }

  get availableMoves() {
    return this.tutorial?.(this.game).moves ?? this.game.you?.legal ?? [];
  }

  /** Returns the lines that the update adds to the log. @param {Api["Update"]} update */
  applyUpdate({ events, game }) {
    const lines = events.map((event) => describeEvent(game, event)).filter(Boolean);
    this.log = [...this.log, ...lines].slice(-100);
    this.#setGame(game);
    return lines;
  }

  /** @param {number} round */
  dismissResult(round) {
    localStorage.setItem(`seen:${this.game.id}`, String(round));
    this.#listener.onChange();
  }

  /** @param {Move[]} plays */
  setSuitChoices(plays) {
    this.suitChoices = plays;
    this.#listener.onChange();
  }

  /** @param {Move} move */
  async sendMove(move) {
    if (this.busy) return;
    this.busy = true;
    this.#listener.onMove();
    this.#listener.onChange();
    // The poll usually delivers this move during the delay, with the events that animate it.
    const [game] = await Promise.all([
      this.#gameAfterMove(postIdempotent(`${this.path}/moves`, move)),
      sleep(DOUBLE_TAP_MS),
    ]);
    this.busy = false;
    this.suitChoices = [];
    if (game) this.#setGame(game);
    else this.#listener.onChange();
  }

  /** @param {"join" | "leave" | "bots"} action */
  async changeSeating(action) {
    await ensureAccount();
    this.#setGame(await post(`${this.path}/${action}`));
  }

  /** @param {Api["OrdersInput"]} body */
  async updateOrders(body) {
    this.#setGame(await request("PATCH", `${this.path}/orders`, { body }));
  }

  async fetchHint() {
    const { seq } = this.game;
    const hint = await get(`${this.path}/hint`);
    if (seq !== this.game.seq) return;
    this.hint = hint;
    this.#listener.onChange();
    this.#listener.onHint();
  }

  /** Responses can arrive out of order, so an older `game` is ignored. @param {Game} game */
  #setGame(game) {
    if (game.seq > this.game.seq || (game.seq === this.game.seq && game.now >= this.game.now)) {
      if (game.prompt?.id !== this.game.prompt?.id) this.suitChoices = [];
      if (game.seq !== this.game.seq) this.hint = null;
      this.game = game;
      this.#listener.onGame(game);
    }
    this.#listener.onChange();
    this.#autoAnswerPrompt();
  }

  /** Against bots only, declines or passes if there is no other choice. A prompt gets one try. */
  #autoAnswerPrompt() {
    const [move, otherMove] = this.availableMoves.filter(({ type }) => type !== "reach");
    if (!this.aloneWithBots || otherMove || (move?.type !== "decline" && move?.type !== "pass"))
      return;
    if (move.prompt === this.#autoAnsweredPromptId) return;
    this.#autoAnsweredPromptId = move.prompt;
    // The poll delivers the result. If the request fails, the player can still press the button.
    postIdempotent(`${this.path}/moves`, move).catch(() => {});
  }

  /**
   * Shows a failed move's error. A rejection may carry the current game, which is then returned.
   * @param {Promise<Game>} response
   */
  async #gameAfterMove(response) {
    try {
      return await response;
    } catch (error) {
      showNotice(/** @type {Error} */ (error).message);
      return error instanceof ApiError ? error.problem.game : undefined;
    }
  }
}
