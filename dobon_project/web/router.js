// The router: the address `#/NAME/PARAM?QUERY` shows the page `ROUTES[NAME]`.

import { button, linkButton } from "./components/buttons.js";
import { closeDialogs } from "./components/dialogs.js";
import { messagePage, setTitle } from "./components/layout.js";
import { hasCode } from "./lib/api.js";
import { h, setChildren } from "./lib/dom.js";
import { describeError } from "./lib/errors.js";
import { currentAddress, rememberDestination } from "./lib/navigation.js";
import { session } from "./lib/session.js";
import { loadStyles } from "./lib/styles.js";
import { t } from "./locales/common.js";

/**
 * A page's `signal` aborts when the page is left or shown afresh.
 * @typedef {{param: string, query: URLSearchParams, signal: AbortSignal}} PageRoute
 */

/**
 * A page's module is fetched on the first visit to it.
 * @type {Record<string, () => Promise<{show: (root: HTMLElement, route: PageRoute) => unknown}>>}
 */
const ROUTES = {
  "": () => import("./pages/lobby/home.js"),
  account: () => import("./pages/account/index.js"),
  authorize: () => import("./pages/connect/authorize.js"),
  boards: () => import("./pages/standings/leaderboard.js"),
  club: () => import("./pages/clubs/club.js"),
  clubs: () => import("./pages/clubs/index.js"),
  device: () => import("./pages/connect/device.js"),
  game: () => import("./pages/table/index.js"),
  login: () => import("./pages/login/log-in.js"),
  new: () => import("./pages/lobby/new-table.js"),
  player: () => import("./pages/standings/player.js"),
  queue: () => import("./pages/lobby/queue.js"),
  replay: () => import("./pages/replay/index.js"),
  reset: () => import("./pages/login/reset.js"),
  review: () => import("./pages/replay/review/index.js"),
  rules: () => import("./pages/rules/index.js"),
  signin: () => import("./pages/login/providers/callback.js"),
  signup: () => import("./pages/login/sign-up.js"),
  tutorial: () => import("./pages/tutorial/index.js"),
  verify: () => import("./pages/login/verify.js"),
};

/** The style sheets that `app.css` leaves out, and the pages that need each. */
const STYLES = {
  "pages/account/account.css": [
    ...["account", "authorize", "device"],
    ...["login", "reset", "signin", "signup", "verify"],
  ],
  "pages/connect/connect.css": ["authorize", "device"],
  "pages/replay/replay.css": ["replay", "review"],
  "pages/replay/review/review.css": ["review"],
  "pages/standings/standings.css": ["boards", "club", "player"],
  "pages/clubs/clubs.css": ["club", "clubs"],
};

let pageController = new AbortController();

/** @param {HTMLElement} main */
export async function showRoute(main) {
  pageController.abort();
  const { signal } = (pageController = new AbortController());
  const { name, param, query } = currentAddress();
  const root = h("div.page");
  closeDialogs();
  rememberDestination();
  setTitle();
  setChildren(main, root);
  if (!Object.hasOwn(ROUTES, name)) return showMissing(root);
  try {
    const sheets = Object.entries(STYLES).filter(([, pages]) => pages.includes(name));
    const [page] = await Promise.all([
      session.suspended ? import("./pages/suspended.js") : ROUTES[name](),
      ...sheets.map(([path]) => loadStyles(path)),
    ]);
    if (!signal.aborted) await page.show(root, { param: decodeURIComponent(param), query, signal });
  } catch (error) {
    if (signal.aborted) return;
    root.className = "page";
    if (error instanceof URIError || hasCode(error, "not_found")) return showMissing(root);
    // Only a reload fetches a module that failed, or the modules of a newer release.
    const retry = button(t("tryAgain"), () => location.reload(), "primary");
    addEventListener("online", () => location.reload(), { signal });
    setChildren(root, messagePage(t("page.failed"), describeError(error), retry));
  }
}

/** @param {HTMLElement} root */
function showMissing(root) {
  const home = linkButton(t("home"), "#/", "primary");
  setChildren(root, messagePage(t("page.missing"), t("page.missingNote"), home));
}
