// Follows a request in the queue until it is matched or ends.
//
// A live game's clock runs from its start, so a live request stands only while its page is in view.
// It is withdrawn when the page is left, closed or hidden, and made again if the player is soon back.

import { showNotice } from "../../../components/notices.js";
import { NetworkError } from "../../../lib/api.js";
import { ensureAccount } from "../../../lib/auth.js";
import { describeError } from "../../../lib/errors.js";
import { currentAddress } from "../../../lib/navigation.js";
import { session } from "../../../lib/session.js";
import { sleep } from "../../../lib/timers.js";
import { t } from "./messages.js";
import { LAPSE_SECONDS, enterQueue, leaveQueue, pollQueue, readQueue } from "./request.js";

/** @typedef {import("./request.js").Wish} Wish */
/**
 * @typedef {object} SearchView
 * @property {(request: import("./request.js").Waiting) => void} showWaiting
 * @property {(state: "paused" | "unreachable") => void} showStalled
 * @property {(reason?: string, wish?: Wish) => void} showEnded
 */

const POLL_MS = { live: 1000, correspondence: 5000 };
const RESUME_WITHIN_MS = 30_000;
// The withdrawal by a page that has just been reloaded, or by another tab, must arrive first.
const RESUME_DELAY_MS = 500;
const STORAGE_KEY = "pausedSearch";

export class Search {
  /** What the server is, or may be, looking for. @type {Wish | undefined} */
  #wish;
  /** The login that made the request, which may have ended by the time that it is withdrawn. */
  #login = { ...session };
  #step = new AbortController();
  #view;
  #page;

  /** @param {SearchView} view @param {AbortSignal} signal The page's. */
  constructor(view, signal) {
    this.#view = view;
    this.#page = signal;
    signal.addEventListener("abort", () => (this.#pause(), this.#step.abort()));
    addEventListener("pagehide", () => this.#pause(), { signal });
    const onVisibility = () => (document.hidden ? this.#pause() : this.#resume());
    document.addEventListener("visibilitychange", onVisibility, { signal });
  }

  /** Takes up a search that is under way, or was paused. Returns the id of an earlier match that is still in play. */
  async open() {
    if (!this.#login.token) return null;
    if (this.#findPaused()) return (await this.#resume(), null);
    const step = this.#nextStep();
    const reply = await readQueue(this.#login.token);
    const isUnwatched = document.hidden && reply.request?.pace === "live";
    if (reply.request && !step.aborted && !isUnwatched) this.#follow(reply, step);
    return reply.game;
  }

  /** @param {Wish} wish */
  async start(wish) {
    await ensureAccount();
    if (this.#page.aborted) return;
    const step = this.#nextStep();
    [this.#wish, this.#login] = [wish, { ...session }];
    if (document.hidden && wish.pace === "live") return this.#pause();
    try {
      const reply = await enterQueue(wish, this.#login.token);
      if (!step.aborted) this.#follow(reply, step);
    } catch (error) {
      if (step.aborted) return;
      this.#wish = undefined;
      // The request may have arrived, though no reply did.
      if (error instanceof NetworkError && wish.pace === "live") this.#withdraw();
      throw error;
    }
  }

  async cancel() {
    sessionStorage.removeItem(STORAGE_KEY);
    if (this.#wish?.pace === "correspondence") {
      const { game } = await leaveQueue(this.#login.token);
      if (!this.#page.aborted) this.#end(game);
      return;
    }
    // Offline too, a live search is over at once: with no polls its request lapses.
    this.#end(null);
    this.#withdraw();
  }

  /** Abandons whatever the search was waiting for, and returns the signal of what it does next. */
  #nextStep() {
    this.#step.abort();
    return (this.#step = new AbortController()).signal;
  }

  /** Polling also keeps the request from lapsing. @param {Api["QueueStatus"]} first @param {AbortSignal} step */
  async #follow(first, step) {
    /** @type {Api["QueueStatus"] | null} */
    let reply = first;
    let answeredAt = Date.now();
    while (!step.aborted) {
      if (reply && !reply.request) {
        const isLate = Date.now() - answeredAt > LAPSE_SECONDS * 1000;
        const hasLapsed = isLate && this.#wish?.pace === "live";
        const game = reply.game ?? reply.last_game; // a game can be over at its deal
        return this.#end(game, t(hasLapsed ? "ended.lapsed" : "ended.elsewhere"));
      }
      if (reply?.request) {
        [this.#wish, answeredAt] = [reply.request, Date.now()];
        this.#view.showWaiting(reply.request);
        // Another device has replaced a correspondence request, and keeps its own from lapsing.
        if (document.hidden && reply.request.pace === "live") return this.#end(null);
      } else this.#view.showStalled("unreachable");
      await sleep(POLL_MS[this.#wish?.pace ?? "live"], step);
      if (!step.aborted) reply = await pollQueue(this.#login.token).catch(() => null);
    }
  }

  /** @param {string | null} game @param {string} [reason] @param {Wish} [wish] */
  #end(game, reason, wish = this.#wish) {
    this.#step.abort();
    this.#wish = undefined;
    if (game) goToGame(game);
    else this.#view.showEnded(reason, wish);
  }

  #pause() {
    const wish = this.#wish;
    if (wish?.pace !== "live") return;
    this.#step.abort();
    this.#wish = undefined;
    this.#withdraw();
    if (currentAddress().name !== "queue") return showNotice(t("ended.left"));
    const paused = { wish, at: Date.now(), account: this.#login.account?.id };
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(paused));
    this.#view.showStalled("paused");
  }

  async #resume() {
    const paused = this.#findPaused();
    if (!paused || document.hidden) return;
    const step = this.#nextStep();
    await sleep(RESUME_DELAY_MS, step);
    const reply = await readQueue(this.#login.token).catch(() => null);
    if (step.aborted || document.hidden) return;
    sessionStorage.removeItem(STORAGE_KEY);
    if (reply?.request) return void this.#follow(reply, step);
    if (!reply || reply.game || Date.now() - paused.at > RESUME_WITHIN_MS)
      return this.#end(reply?.game ?? null, t("ended.left"), paused.wish);
    await this.start(paused.wish).catch((error) =>
      this.#end(null, describeError(error), paused.wish),
    );
  }

  /** @returns {{wish: Wish, at: number} | undefined} */
  #findPaused() {
    const paused = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "null");
    return paused && paused.account === session.account?.id ? paused : undefined;
  }

  /** If this fails, the request lapses, and the inbox announces a game that began before that. */
  async #withdraw() {
    const { token } = this.#login;
    const reply = await leaveQueue(token).catch(() => null);
    if (reply?.game && token === session.token) goToGame(reply.game);
  }
}

/** Back from the game does not return to the search. @param {string} id */
function goToGame(id) {
  sessionStorage.removeItem(STORAGE_KEY);
  if (currentAddress().name === "queue") location.replace(`#/game/${id}`);
  else location.hash = `/game/${id}`;
}
