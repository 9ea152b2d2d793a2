// Shows the page that the URL's hash names.

import { button } from "./components/controls.js";
import { byId, fill, h } from "./lib/dom.js";
import { t } from "./lib/i18n.js";

/** @typedef {(root: HTMLElement, argument: string, left: AbortSignal) => Promise<void>} Page */

/** Each is fetched when it is first visited. @type {Record<string, () => Promise<{show: Page}>>} */
const PAGES = {
  "": () => import("./pages/home.js"),
  account: () => import("./pages/account.js"),
  boards: () => import("./pages/leaderboard.js"),
  game: () => import("./pages/table/index.js"),
  new: () => import("./pages/new-table.js"),
  player: () => import("./pages/player.js"),
  queue: () => import("./pages/queue.js"),
  replay: () => import("./pages/replay/index.js"),
  rules: () => import("./pages/rules.js"),
  tutorial: () => import("./pages/tutorial.js"),
};

let visit = new AbortController();

export async function route() {
  visit.abort();
  document.title = t("dobon");
  const { signal } = (visit = new AbortController());
  const [name = "", ...rest] = location.hash.split("/").slice(1);
  const root = h("div.page");
  fill(byId("page"), root);
  try {
    const page = await (Object.hasOwn(PAGES, name) ? PAGES[name] : PAGES[""])();
    await page.show(root, decodeURIComponent(rest.join("/")), signal);
  } catch (error) {
    const reason = /** @type {Error} */ (error).message;
    fill(
      root,
      h("h1", null, reason),
      button(t("tryAgain"), () => location.reload()),
    );
  }
}
