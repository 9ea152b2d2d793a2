// The table's state, and the requests that change it.

import { ownSeat } from "../../components/game/view.js";
import { showNotice } from "../../components/notices.js";
import { ApiError, NetworkError, api } from "../../lib/api.js";
import { rememberCommitment } from "../../lib/commitments.js";
import { describeError } from "../../lib/errors.js";
import { waitFor } from "../../lib/taps/impatience.js";
import { t } from "../../locales/table.js";
import { EventHistory } from "./history.js";
import { RoundResults } from "./result/round-results.js";

/**
 * Gives a tutorial's instruction, and the only moves that the table then offers.
 * @typedef {(game: Game) => {instruction: Child, moves: Move[]}} Coach
 */

/** Fires "change" whenever the table needs updating, and "events" with each batch of new events. */
export class TableStore extends EventTarget {
  /** The move that has been sent and not yet answered. @type {Move | null} */
  pendingMove = null;
  /** @type {Api["Hint"] | null} */
  hint = null;
  /** False while the table catches up, when nothing is animated. */
  isLive = false;
  /** The device's clock may be wrong, so it only measures the time since `game.now`. */
  receivedAt = performance.now();
  /** True if the player has had a seat since the page opened, even if they have lost it. */
  hadSeat = false;
  #promptController = new AbortController();
  /** The last prompt that was answered for the player, and the last for which that failed. */
  #autoAnswer = { sent: 0, failed: 0 };

  /** @param {Game} game @param {AbortSignal} signal Aborts when the page is left. @param {Coach} [coach] */
  constructor(game, signal, coach) {
    super();
    this.game = game;
    this.signal = signal;
    this.coach = coach;
    this.path = { game_id: game.id };
    this.history = new EventHistory();
    this.results = new RoundResults(game, signal, () => this.notify());
  }

  start() {
    addEventListener("visibilitychange", () => this.notify(), { signal: this.signal });
    this.setGame(this.game);
  }

  /** Aborts when the open prompt is over. */
  get promptSignal() {
    return this.#promptController.signal;
  }

  /** False while the table waits for players, and if it closed before it was full. */
  get hasBegun() {
    return this.game.status !== "waiting" && this.game.outcome?.places.length !== 0;
  }

  /** True if the others have all resigned, and the player has not yet chosen to end the game. */
  get canEnd() {
    return Boolean(this.game.you?.can_end) && !this.game.ends_early;
  }

  get ownSeat() {
    return ownSeat(this.game);
  }

  /** True if the player is active and faces only bots, so nobody waits for or times an answer. */
  get isAloneWithBots() {
    const own = this.ownSeat;
    return own?.status === "active" && this.game.seats.every((s) => s === own || s.bot_level);
  }

  /** A bot answers for a player who is away, so the table asks nothing until they return. */
  get #legalMoves() {
    return this.ownSeat?.status === "away" ? [] : (this.game.you?.legal ?? []);
  }

  /** The moves that the table offers. */
  get moves() {
    const legal = this.#legalMoves.length
      ? (this.coach?.(this.game).moves ?? this.#legalMoves)
      : [];
    return this.automaticMove ? legal.filter(({ type }) => type === "reach") : legal;
  }

  /** True if the open prompt waits for the player to decide something. */
  get isAsked() {
    return this.#legalMoves.some(({ type }) => type !== "reach") && !this.automaticMove;
  }

  /**
   * The answer that is given for the player, who is then never shown the question. Among people
   * there is none in a round, as an instant answer would reveal the hand.
   */
  get automaticMove() {
    const { round, prompt } = this.game;
    const [move, alternative] = this.#legalMoves.filter(({ type }) => type !== "reach");
    if (!move || alternative || prompt?.id === this.#autoAnswer.failed) return null;
    // Before the first deal there is no result to read: whoever can see the table is ready.
    if (move.type === "ready") return round || document.hidden ? null : move;
    return this.isAloneWithBots && (move.type === "decline" || move.type === "pass") ? move : null;
  }

  /** @template {Move["type"]} T @param {T} type */
  findMove(type) {
    const move = this.moves.find((candidate) => candidate.type === type);
    return /** @type {Extract<Move, {type: T}> | undefined} */ (move);
  }

  /** @param {Api["Update"]} update @param {boolean} isPast */
  applyUpdate({ events, game }, isPast) {
    const lines = this.history.add(game, events);
    this.isLive = !isPast;
    this.setGame(game);
    this.isLive = true;
    if (!isPast && events.length)
      this.dispatchEvent(new CustomEvent("events", { detail: { events, lines } }));
  }

  /** Replies can arrive out of order, so an older `game` is ignored. @param {Game} game */
  setGame(game) {
    const current = this.game;
    if (game.seq > current.seq || (game.seq === current.seq && game.now >= current.now)) {
      if (game.prompt?.id !== current.prompt?.id) {
        this.#promptController.abort();
        this.#promptController = new AbortController();
        this.pendingMove = null;
      }
      if (game.seq !== current.seq) this.hint = null;
      [this.game, this.receivedAt] = [game, performance.now()];
      this.hadSeat ||= Boolean(game.you);
      this.results.update(game);
      rememberCommitment(game);
    }
    this.notify();
  }

  notify() {
    if (this.signal.aborted) return;
    this.dispatchEvent(new Event("change"));
    this.#answerAutomatically();
  }

  /** @param {Move} move */
  async sendMove(move) {
    if (this.pendingMove) return;
    this.pendingMove = move;
    this.notify();
    const game = await waitFor(this.#post(move)).catch((error) => {
      showNotice(error instanceof NetworkError ? t("moveUnanswered") : describeError(error));
      return gameIn(error);
    });
    if (this.pendingMove === move) this.pendingMove = null;
    if (game) this.setGame(game);
    else this.notify();
  }

  async returnToSeat() {
    this.setGame(await api.post("/games/{game_id}/join", { path: this.path }));
  }

  async resign() {
    this.setGame(await api.post("/games/{game_id}/leave", { path: this.path }));
  }

  async endEarly() {
    this.setGame(await api.post("/games/{game_id}/end", { path: this.path }));
  }

  /** @param {Api["OrdersInput"]} body */
  async changeOrders(body) {
    this.setGame(
      await api.patch("/games/{game_id}/orders", { path: this.path, body, retry: true }),
    );
  }

  async fetchHint() {
    const { seq } = this.game;
    const hint = await api.get("/games/{game_id}/hint", { path: this.path });
    if (seq === this.game.seq) this.hint = hint;
    this.notify();
  }

  #answerAutomatically() {
    const move = this.automaticMove;
    if (!move || move.prompt === this.#autoAnswer.sent) return;
    this.#autoAnswer.sent = move.prompt;
    this.#post(move)
      .catch((error) => {
        this.#autoAnswer.failed = move.prompt;
        return gameIn(error);
      })
      .then((game) => (game ? this.setGame(game) : this.notify()));
  }

  /** @param {Move} body */
  #post(body) {
    return api.post("/games/{game_id}/moves", { path: this.path, body, retry: true });
  }
}

/** A refused move comes with the current view. @param {unknown} error */
export function gameIn(error) {
  return error instanceof ApiError && "game" in error.problem ? error.problem.game : undefined;
}
