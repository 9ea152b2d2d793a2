import { api } from "../../../lib/api.js";
import { sleep } from "../../../lib/timers.js";
import { GameMarks } from "../game-marks.js";

const RETRY_MS = 2000;

const readRounds = new GameMarks("resultsRead");

/** The results of a game's rounds, and how many of them the player has read. */
export class RoundResults {
  /** @type {Api["Result"][]} */
  all = [];
  #isLoading = false;
  #gameId;
  #signal;
  #onChange;

  /** @param {Game} game @param {AbortSignal} signal @param {() => void} onChange */
  constructor(game, signal, onChange) {
    this.#signal = signal;
    this.#gameId = game.id;
    this.#onChange = onChange;
    // In a game that is new to this browser, only the latest result can count as unread. In a
    // finished game it does so for a correspondence player, whose orders may have ended the round.
    const played = game.last_result?.round ?? 0;
    const mayBeUnread = !game.outcome || (game.you && game.pace === "correspondence");
    const assumedRead = mayBeUnread ? Math.max(0, played - 1) : played;
    this.readRound = readRounds.get(game.id) ?? assumedRead;
    if (game.you && !game.outcome) readRounds.set(this.#gameId, this.readRound);
  }

  /** A view has only the last result, so any that are missing are fetched. @param {Game} game */
  update({ id, last_result }) {
    if (!last_result || last_result.round <= this.all.length) return;
    if (last_result.round === this.all.length + 1) this.all = [...this.all, last_result];
    else if (!this.#isLoading) this.#load(id);
  }

  /** @param {number} round */
  markRead(round) {
    this.readRound = Math.max(this.readRound, round);
    readRounds.set(this.#gameId, this.readRound);
    this.#onChange();
  }

  /** @param {string} game_id */
  async #load(game_id) {
    this.#isLoading = true;
    const request = { path: { game_id }, query: { limit: 200 } }; // a game has at most 100 rounds
    while (this.#isLoading && !this.#signal.aborted) {
      try {
        this.all = (await api.get("/games/{game_id}/rounds", request)).results;
        this.#isLoading = false;
      } catch {
        await sleep(RETRY_MS, this.#signal);
      }
    }
    this.#onChange();
  }
}
