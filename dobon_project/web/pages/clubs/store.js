// The club whose page is open, kept up to date while the tab is visible.

import { ApiError, NetworkError } from "../../lib/api.js";
import { reloadPage } from "../../lib/navigation.js";
import { pollWhileVisible } from "../../lib/timers.js";
import { findClub, loadMembers } from "./requests.js";

const POLL_MS = 10_000;

export class ClubStore {
  /** @type {((club: Api["ClubView"]) => unknown)[]} */
  #watchers = [];
  #queue = Promise.resolve();

  /** @param {Api["ClubView"]} club @param {Api["Member"][]} members @param {AbortSignal} signal */
  constructor(club, members, signal) {
    this.club = club;
    this.members = members;
    this.signal = signal;
    this.path = { club_id: club.id };
  }

  get isOrganiser() {
    return this.club.role === "organiser";
  }

  /** @param {(club: Api["ClubView"]) => unknown} watcher Is called at the start, and after each refresh. */
  watch(watcher) {
    this.#watchers.push(watcher);
  }

  /** Resolves when every watcher has shown the club. */
  async start() {
    await this.#notify();
    pollWhileVisible(() => this.refresh(), POLL_MS, this.signal);
  }

  /**
   * Waits for a request that changes the club, and shows the club as it then is. A refusal often
   * means that the page was out of date, so that refreshes it too.
   * @param {Promise<unknown>} request
   */
  async change(request) {
    await request.finally(() => this.refresh());
  }

  /** Refreshes run in turn, so that an older reply never replaces a newer one. */
  refresh() {
    return (this.#queue = this.#queue.then(() => this.#load()).catch(awaitNextPoll));
  }

  async #load() {
    if (this.signal.aborted) return;
    const club = await findClub(this.club.id);
    if (this.signal.aborted) return;
    // Someone who has been removed, or has another role, is offered different things.
    if (club?.role !== this.club.role) return reloadPage();
    [this.club, this.members] = [club, await loadMembers(club.id)];
    if (!this.signal.aborted) await this.#notify();
  }

  #notify() {
    return Promise.all(this.#watchers.map((watcher) => watcher(this.club)));
  }
}

/** A refresh that fails leaves the page as it is. @param {unknown} error */
function awaitNextPoll(error) {
  if (!(error instanceof NetworkError || error instanceof ApiError)) console.error(error);
}
