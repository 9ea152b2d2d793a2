// The hash router: `#/NAME/PARAM` shows the page `ROUTES[NAME]`.

import { button } from "./components/controls.js";
import { byId, h, setChildren } from "./lib/dom.js";
import { t } from "./lib/i18n.js";
import { session } from "./lib/session.js";

/**
 * A page's `show` function. `signal` aborts when the visitor leaves the page.
 * @typedef {(root: HTMLElement, param: string, signal: AbortSignal) => Promise<void>} Page
 */

/**
 * A page's module is fetched on the first visit to it.
 * @type {Record<string, () => Promise<{show: Page}>>}
 */
const ROUTES = {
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

let pageController = new AbortController();

export async function renderRoute() {
  pageController.abort();
  document.title = t("appName");
  const { signal } = (pageController = new AbortController());
  const [name = "", ...rest] = location.hash.split("/").slice(1);
  const root = h("div.page");
  setChildren(byId("page"), root);
  try {
    const route = Object.hasOwn(ROUTES, name) ? ROUTES[name] : ROUTES[""];
    const page = await (session.suspended ? import("./pages/suspended.js") : route());
    await page.show(root, decodeURIComponent(rest.join("/")), signal);
  } catch (error) {
    const message = /** @type {Error} */ (error).message;
    setChildren(
      root,
      h("h1", null, message),
      button(t("tryAgain"), () => location.reload()),
    );
  }
}
