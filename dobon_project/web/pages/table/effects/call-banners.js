// Announces a reach, a call and a counter across the table, one after another.

import { avatar } from "../../../components/game/avatar.js";
import { resultTitle } from "../../../components/game/event-text.js";
import { seatFace, seatLabel } from "../../../components/game/names.js";
import { h } from "../../../lib/dom.js";
import { formatList } from "../../../lib/format.js";
import { sleep } from "../../../lib/timers.js";
import { t } from "../../../locales/table.js";

const CARD_FLIGHT_MS = 350; // a banner waits for the card that it is about
const BANNER_MS = 1200; // as long as its animation in the stylesheet

export class CallBanners extends HTMLElement {
  #queue = Promise.resolve();
  #waiting = 0;
  #onIdle;

  /** @param {() => void} onIdle Called when the last banner has gone. */
  constructor(onIdle) {
    super();
    this.#onIdle = onIdle;
    this.setAttribute("aria-hidden", "true"); // the log's lines are announced instead
  }

  get isBusy() {
    return this.#waiting > 0;
  }

  /** @param {Game} before @param {Game} after */
  showChanges(before, after) {
    const isSameRound = after.round?.number === before.round?.number;
    for (const { seat, reach } of after.seats) {
      if (reach && !(isSameRound && before.seats[seat]?.reach)) this.#showReach(seat);
    }
    const call = t(`call.${after.ruleset}`);
    const wasCalled = Boolean(before.prompt?.callers.length);
    if (after.prompt?.callers.length && !wasCalled)
      this.#enqueue(after, after.prompt.callers, call, "claim");

    const result = after.last_result;
    if (!result || result.round === before.last_result?.round || !isSameRound) return;
    const payers = [...new Set(result.payments.map(({ from }) => from))];
    if (result.kind === "counter" && !wasCalled) this.#enqueue(after, payers, call, "claim");
    if (result.kind === "claim" && wasCalled) return;
    this.#enqueue(
      after,
      result.kind === "burst" ? payers : result.winners,
      resultTitle(after, result),
      result.kind,
    );
  }

  /** Reach is common and play goes on, so it is shown at the seat and covers no card. @param {number} seat */
  #showReach(seat) {
    const callout = h("span.reach-callout", { "aria-hidden": "true" }, t("reach.callout"));
    this.parentElement?.querySelector(`[data-seat="${seat}"]`)?.append(callout);
    setTimeout(() => callout.remove(), BANNER_MS);
  }

  /** @param {Game} game @param {number[]} seats @param {string} word @param {string} kind */
  #enqueue(game, seats, word, kind) {
    const banner = h(
      `div.call-banner.${kind}`,
      null,
      seats.slice(0, 2).map((seat) => avatar(...seatFace(game, seat))),
      h(
        "div",
        null,
        h("span.truncate", null, formatList(seats.map((seat) => seatLabel(game, seat)))),
        h("strong", null, word),
      ),
    );
    const delay = this.#waiting++ ? 0 : CARD_FLIGHT_MS;
    this.#queue = this.#queue.then(async () => {
      await sleep(delay);
      this.append(banner);
      await sleep(BANNER_MS);
      banner.remove();
      if (!--this.#waiting) this.#onIdle();
    });
  }
}

customElements.define("call-banners", CallBanners);
