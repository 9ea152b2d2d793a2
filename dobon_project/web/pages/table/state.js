// The table's state, and the requests that change it. `view.js` renders it.

import { tell } from "../../components/event-text.js";
import { notice } from "../../components/notices.js";
import { Refusal, get, post, postOnce, request } from "../../lib/api.js";
import { ensureAccount } from "../../lib/auth.js";
import { sleep } from "../../lib/sleep.js";

/** @typedef {(game: Game) => {advice: import("../../lib/dom.js").Child, moves: Move[]}} Coach */

/**
 * @typedef {object} Listener
 * @property {() => void} onChange Called whenever the table needs rendering again.
 * @property {(game: Game) => void} onGame Called when `game` is replaced, before `onChange`.
 * @property {() => void} onMove Called when the player makes a move, before `onChange`.
 * @property {() => void} onHint Called when a hint arrives, after `onChange`.
 */

// The second tap of a double tap must not land on whatever has replaced the first one's button.
const TAP_GUARD_MS = 400;

export class TableState {
  /** @type {string[]} */
  log = [];
  /** The plays of one card that differ only in the suit they name. @type {Move[]} */
  suitChoice = [];
  /** It is put away by any news. @type {Api["Hint"] | null} */
  hint = null;
  busy = false;
  #skippedPrompt = 0;
  #listener;

  /** @param {Game} game @param {Coach | undefined} coach @param {Listener} listener */
  constructor(game, coach, listener) {
    this.game = game;
    this.coach = coach;
    this.path = `/games/${game.id}`;
    this.#listener = listener;
  }

  /** The latest round whose result the player has put away. It outlasts a reload. */
  get dismissedRound() {
    return Number(localStorage.getItem(`seen:${this.game.id}`));
  }

  /** Nobody else is waiting, or could learn anything from how quickly the player answers. */
  get amongBots() {
    const { you, seats } = this.game;
    return seats.every((seat) =>
      seat.seat === you?.seat ? seat.status === "active" : seat.bot_level,
    );
  }

  get moves() {
    return this.coach?.(this.game).moves ?? this.game.you?.legal ?? [];
  }

  /** Returns the lines that the update adds to the log. @param {Api["Update"]} update */
  applyUpdate({ events, game }) {
    const lines = events.map((event) => tell(game, event)).filter(Boolean);
    this.log = [...this.log, ...lines].slice(-100);
    this.#show(game);
    return lines;
  }

  /** @param {number} round */
  dismissResult(round) {
    localStorage.setItem(`seen:${this.game.id}`, String(round));
    this.#listener.onChange();
  }

  /** @param {Move[]} plays */
  setSuitChoices(plays) {
    this.suitChoice = plays;
    this.#listener.onChange();
  }

  /** @param {Move} move */
  async move(move) {
    if (this.busy) return;
    this.busy = true;
    this.#listener.onMove();
    this.#listener.onChange();
    // The poll usually brings the same news with its events, which the animation needs.
    const [game] = await Promise.all([
      this.#attempt(postOnce(`${this.path}/moves`, move)),
      sleep(TAP_GUARD_MS),
    ]);
    this.busy = false;
    this.suitChoice = [];
    if (game) this.#show(game);
    else this.#listener.onChange();
  }

  /** @param {"join" | "leave" | "bots"} action */
  async ask(action) {
    await ensureAccount();
    this.#show(await post(`${this.path}/${action}`));
  }

  /** @param {Api["OrdersInput"]} body */
  async order(body) {
    this.#show(await request("PATCH", `${this.path}/orders`, { body }));
  }

  async askForHint() {
    const { seq } = this.game;
    const hint = await get(`${this.path}/hint`);
    if (seq !== this.game.seq) return;
    this.hint = hint;
    this.#listener.onChange();
    this.#listener.onHint();
  }

  /** @param {Game} game */
  #show(game) {
    if (game.seq > this.game.seq || (game.seq === this.game.seq && game.now >= this.game.now)) {
      if (game.prompt?.id !== this.game.prompt?.id) this.suitChoice = [];
      if (game.seq !== this.game.seq) this.hint = null;
      this.game = game;
      this.#listener.onGame(game);
    }
    this.#listener.onChange();
    this.#skipEmptyQuestion();
  }

  /** A window with nothing to call, or a draw that allows nothing more. It is tried only once. */
  #skipEmptyQuestion() {
    const [only, another] = this.moves.filter((move) => move.type !== "reach");
    if (!this.amongBots || another || (only?.type !== "decline" && only?.type !== "pass")) return;
    if (only.prompt === this.#skippedPrompt) return;
    this.#skippedPrompt = only.prompt;
    // The poll brings the outcome. If this fails, the button is still there.
    postOnce(`${this.path}/moves`, only).catch(() => {});
  }

  /** @param {Promise<Game>} reply */
  async #attempt(reply) {
    try {
      return await reply;
    } catch (error) {
      notice(/** @type {Error} */ (error).message);
      return error instanceof Refusal ? error.problem.game : undefined;
    }
  }
}
