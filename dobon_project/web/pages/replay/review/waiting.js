// Asks for a review until it is ready, and meanwhile shows how far it has got.

import { button, linkButton } from "../../../components/buttons.js";
import { messagePage } from "../../../components/layout.js";
import { api, hasCode, NetworkError } from "../../../lib/api.js";
import { h, setChildren, updateChildren } from "../../../lib/dom.js";
import { describeError } from "../../../lib/errors.js";
import { reloadPage } from "../../../lib/navigation.js";
import { sleep } from "../../../lib/timers.js";
import { t } from "./messages.js";

const POLL_MS = 1000;
const POLLS_BEFORE_SLOW = 8;

/**
 * @param {HTMLElement} root @param {Game} game @param {AbortSignal} signal
 * @returns {Promise<Api["GameReview"] | void>} Nothing if it is refused, or the page is left.
 */
export async function waitForReview(root, game, signal) {
  const replay = linkButton(t("replay"), `#/replay/${game.id}`);
  const [status, note] = [h("span", { role: "status" }), h("p.help", { role: "status" })];
  const progress = h("progress.review-progress", { "aria-label": t("working.title") });
  for (let polls = 0; !signal.aborted; polls++) {
    try {
      const reply = await api.get("/games/{game_id}/review", { path: { game_id: game.id } });
      if ("decisions" in reply) return reply;
      const { rounds_done, rounds } = reply;
      const round = Math.min(rounds_done + 1, rounds);
      updateChildren(status, rounds > 1 && t("working.round", { round, rounds }));
      updateChildren(note, polls >= POLLS_BEFORE_SLOW && t("working.slow"));
      if (rounds > 1) Object.assign(progress, { max: rounds, value: rounds_done });
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof NetworkError)) return setChildren(root, renderFailure(error, replay));
      updateChildren(note, describeError(error));
    }
    if (!polls && !signal.aborted) {
      const page = messagePage(t("working.title"), status, replay);
      page.lastElementChild?.before(progress, note);
      setChildren(root, page);
    }
    await sleep(POLL_MS, signal);
  }
}

/** @param {unknown} error @param {HTMLElement} replay */
function renderFailure(error, replay) {
  const text = hasCode(error, "review_failed") ? t("failed.text") : describeError(error);
  return messagePage(t("failed.title"), text, button(t("tryAgain"), reloadPage, "primary"), replay);
}
