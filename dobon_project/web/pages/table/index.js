// The table page: polls the game and hands each update to the view.

import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { follow } from "./poll.js";
import { TableView } from "./view.js";

/** @param {HTMLElement} root @param {string} id @param {AbortSignal} left @param {import("./state.js").Coach} [coach] */
export async function showTable(root, id, left, coach) {
  const link = h("div.link", { role: "status" });
  fill(root, link);
  root.classList.add("wide");
  /** @type {TableView | undefined} */
  let view;
  const ticking = setInterval(() => view?.countdown.tick(), 100);
  left.addEventListener("abort", () => clearInterval(ticking));
  await follow(
    `/games/${encodeURIComponent(id)}`,
    left,
    (update, live) => (view ??= new TableView(root, update.game, coach)).receive(update, live),
    (connected) => fill(link, !connected && h("p", null, t("reconnecting"))),
  );
}

/** @type {import("../../router.js").Page} */
export const show = showTable;
