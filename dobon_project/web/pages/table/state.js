// The table's state, and the requests that change it. `view.js` renders it.

import { describeEvent } from "../../components/event-text.js";
import { showNotice } from "../../components/notices.js";
import { ApiError, get, post, postIdempotent, request } from "../../lib/api.js";
import { ensureAccount } from "../../lib/auth.js";
import { sleep } from "../../lib/sleep.js";

/** @typedef {(game: Game) => {instruction: import("../../lib/dom.js").Child, moves: Move[]}} Tutorial */

/**
 * @typedef {object} TableListener
 * @property {() => void} onChange Called whenever the table needs rendering again.
 * @property {(game: Game) => void} onGame Called when `game` is replaced, before `onChange`.
 * @property {() => void} onMove Called when the player makes a move, before `onChange`.
 * @property {() => void} onHint Called when a hint arrives, after `onChange`.
 */

// The second tap of a double tap must not land on whatever has replaced the first one's button.
const DOUBLE_TAP_MS = 400;

export class TableState {
  /** @type {string[]} */
  log = [];
  /** The plays of one card that differ only in the suit they name. @type {Move[]} */
  suitChoices = [];
  /** It is put away by any news. @type {Api["Hint"] | null} */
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

  /** The latest round whose result the player has put away. It outlasts a reload. */
  get dismissedRound() {
    return Number(localStorage.getItem(`seen:${this.game.id}`));
  }

  /** Nobody else is waiting, or could learn anything from how quickly the player answers. */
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
    // The poll usually brings the same news with its events, which the animation needs.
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

  /** @param {Game} game */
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

  /** A window with nothing to call, or a draw that allows nothing more. It is tried only once. */
  #autoAnswerPrompt() {
    const [move, otherMove] = this.availableMoves.filter(({ type }) => type !== "reach");
    if (!this.aloneWithBots || otherMove || (move?.type !== "decline" && move?.type !== "pass"))
      return;
    if (move.prompt === this.#autoAnsweredPromptId) return;
    this.#autoAnsweredPromptId = move.prompt;
    // The poll brings the outcome. If this fails, the button is still there.
    postIdempotent(`${this.path}/moves`, move).catch(() => {});
  }

  /** @param {Promise<Game>} response */
  async #gameAfterMove(response) {
    try {
      return await response;
    } catch (error) {
      showNotice(/** @type {Error} */ (error).message);
      return error instanceof ApiError ? error.problem.game : undefined;
    }
  }
}
