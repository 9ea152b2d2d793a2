// The table page: polls the game and hands each update to the view.

import { h, setChildren } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { pollGame } from "./poll.js";
import { TableView } from "./view.js";

/**
 * @param {HTMLElement} root
 * @param {string} id
 * @param {AbortSignal} signal
 * @param {import("./state.js").Tutorial} [tutorial]
 */
export async function showTable(root, id, signal, tutorial) {
  const connectionStatus = h("div.link", { role: "status" });
  setChildren(root, connectionStatus);
  root.classList.add("wide");
  /** @type {TableView | undefined} */
  let view;
  const countdownTimer = setInterval(() => view?.countdown.tick(), 100);
  signal.addEventListener("abort", () => clearInterval(countdownTimer));
  await pollGame(
    `/games/${encodeURIComponent(id)}`,
    signal,
    (update, caughtUp) =>
      (view ??= new TableView(root, update.game, tutorial)).applyUpdate(update, caughtUp),
    (connected) => setChildren(connectionStatus, !connected && h("p", null, t("reconnecting"))),
  );
}

/** @type {import("../../router.js").Page} */
export const show = showTable;
