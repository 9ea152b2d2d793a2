// What covers the table after a round: its result, and at the end the standings.

import { button, linkButton } from "../../../components/buttons.js";
import { seatLabel } from "../../../components/game/names.js";
import { h, setChildren, setState, updateChildren } from "../../../lib/dom.js";
import { formatList } from "../../../lib/format.js";
import { guardScreen } from "../../../lib/taps/guard.js";
import { t } from "../../../locales/result.js";
import { CoachPanel } from "../board/coach-panel.js";
import { CountdownTimer } from "../board/countdown.js";
import { dropConfetti } from "../effects/confetti.js";
import { renderResult } from "./round-summary.js";
import { renderStandings } from "./standings.js";

/** @typedef {import("../store.js").TableStore} TableStore */

export class ResultScreen extends HTMLElement {
  #store;
  #banners;
  #coach;
  #countdown;
  #finalActions;
  #hasAskedForEnding = false;
  /** @type {import("./ending/index.js").GameEnding | undefined} */
  #ending;
  /** @type {Api["Result"] | Api["Outcome"] | null | undefined} */
  #shown;
  #shownKey = "";
  /** The last round whose result has had to give way to play. */
  #overtakenRound = 0;
  #content = h("div.result-content", { tabindex: 0, role: "group", "aria-label": t("result") });
  #status = h("span");
  #continueButton = button(t("continue"), () => this.#continue(), "primary.large");

  /**
   * @param {TableStore} store @param {{isBusy: boolean}} banners A result waits for them.
   * @param {HTMLElement[]} extraButtons
   */
  constructor(store, banners, extraButtons) {
    super();
    this.#store = store;
    this.#banners = banners;
    this.#coach = new CoachPanel(store);
    this.#countdown = new CountdownTimer(store, (time) =>
      store.game.prompt?.kind === "break" ? t("nextDeal", { time }) : time,
    );
    this.#finalActions = h(
      "div.dialog-actions",
      null,
      linkButton(t("replay"), `#/replay/${store.game.id}`, "large"),
    );
    const status = h("p.result-status", { role: "status" }, this.#status);
    const wait = h("div.result-wait", null, status, this.#countdown);
    const footer = h("footer", null, this.#coach, wait, this.#continueButton, this.#finalActions);
    footer.append(...extraButtons);
    this.append(h("div.result-card", null, this.#content, footer));
  }

  update() {
    const store = this.#store;
    const { game } = store;
    const result = this.#chooseResult();
    this.#shown = result === null ? game.outcome : result;
    if (game.outcome && !store.coach && !this.#hasAskedForEnding) this.#loadEnding();
    this.hidden = !this.#shown || this.#banners.isBusy;
    if (this.hidden) return;
    const key = result ? `round ${result.round}` : "standings";
    if (key !== this.#shownKey) this.#showContent(key);

    const isBreak = game.prompt?.kind === "break" && result?.round === game.round?.number;
    this.#continueButton.hidden = !result || (isBreak && !store.findMove("ready"));
    setState(this.#continueButton, "aria-busy", store.pendingMove?.type === "ready");
    this.#finalActions.hidden = Boolean(result || store.coach);
    updateChildren(this.#status, describeWait(store, isBreak));
    this.#ending?.update(result ? null : this.#content);
    this.#coach.update();
    this.#countdown.update();
  }

  /** The content takes the focus, so that a repeated Enter cannot dismiss a result unread. */
  takeFocus() {
    this.#content.focus({ preventScroll: true });
  }

  /**
   * A result stays for the whole break. An unread one stays longer where there was no time to read
   * it: in correspondence, at the end, and with no break until a live clock runs for the player.
   * @returns {Api["Result"] | null | undefined} Null for none, or undefined while it is being fetched.
   */
  #chooseResult() {
    const { game, results, isAsked } = this.#store;
    const last = game.last_result;
    if (!last) return null;
    const isUnread = last.round > results.readRound;
    if (isUnread && game.you && game.pace === "correspondence")
      return results.all[results.readRound];
    if (game.outcome) return isUnread ? last : null;
    if (last.round === game.round?.number) return last;
    if (isAsked || game.break_seconds || !game.you) this.#overtakenRound = last.round;
    return isUnread && last.round > this.#overtakenRound ? last : null;
  }

  /** @param {string} key */
  #showContent(key) {
    const [{ game, isLive, ownSeat }, shown] = [this.#store, this.#shown];
    if (!shown) return;
    this.#shownKey = key;
    const content = "round" in shown ? renderResult(game, shown) : renderStandings(game, shown);
    // A bot's round is not the player's own win or loss.
    if ("round" in shown && ownSeat?.status === "resigned") markPlayedOut(content);
    setChildren(this.#content, content);
    this.#content.scrollTop = 0;
    guardScreen(this);
    if (this.contains(document.activeElement)) this.takeFocus();
    if (isLive && content.matches(".won")) dropConfetti(this);
  }

  #continue() {
    const [store, result] = [this.#store, this.#shown];
    if (!result || !("round" in result)) return;
    const ready = result.round === store.game.round?.number && store.findMove("ready");
    store.results.markRead(result.round);
    if (ready) store.sendMove(ready);
  }

  async #loadEnding() {
    this.#hasAskedForEnding = true;
    try {
      const { GameEnding, stylesLoaded } = await import("./ending/index.js");
      await stylesLoaded;
      this.#ending = new GameEnding(this.#store, this.#finalActions);
      this.#continueButton.before(this.#ending);
      this.#store.notify();
    } catch {
      // Only a reload fetches a module that failed, or the modules of a newer release.
      this.#finalActions.before(h("p.help", null, t("needsReload")));
    }
  }
}

/** @param {HTMLElement} result */
function markPlayedOut(result) {
  result.classList.remove("won", "lost");
  result.querySelector(".result-explanation")?.prepend(h("p.help", null, t("playedOut")));
}

/** @param {TableStore} store @param {boolean} isBreak */
function describeWait({ game, isAsked }, isBreak) {
  const { prompt, round } = game;
  if (!prompt) return "";
  if (!isBreak) return t(isAsked ? "yourMove" : "nextRoundBegun", { round: round?.number ?? 0 });
  if (isAsked) return "";
  if (!prompt.waiting_on.length) return prompt.deadline ? "" : t("paused");
  return t.nodes("waitingFor", {
    name: formatList(prompt.waiting_on.map((seat) => seatLabel(game, seat))),
  });
}

customElements.define("result-screen", ResultScreen);
