// The bar at the top, and which page the address names.

import { loadAccount, session } from "./lib/api.js";
import { button } from "./components/controls.js";
import { byId, fill, h, sleep } from "./lib/dom.js";
import { language, setLanguage, t } from "./lib/i18n.js";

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

async function route() {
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

function drawBar() {
  const other = language() === "ja" ? "en" : "ja";
  const switchLanguage = () => (setLanguage(other), drawBar(), route());
  document.documentElement.lang = language();
  fill(
    byId("bar"),
    h("a.brand", { href: "#/" }, t("dobon")),
    h(
      "nav",
      null,
      h("a", { href: "#/rules" }, t("rules")),
      h("a", { href: "#/boards" }, t("boards")),
      h("a", { href: "#/account" }, t(session.account ? "account" : "logIn")),
      button(other === "ja" ? "日本語" : "EN", switchLanguage, "plain", {
        lang: other,
        "data-key": "language",
      }),
      button("◐", switchTheme, "plain", { "aria-label": t("theme") }),
    ),
  );
}

function switchTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  localStorage.setItem(
    "theme",
    (localStorage.getItem("theme") ?? system) === "dark" ? "light" : "dark",
  );
  applyTheme();
}

function applyTheme() {
  document.documentElement.style.colorScheme = localStorage.getItem("theme") ?? "";
}

addEventListener("session", drawBar);
addEventListener(
  "hashchange",
  () => (byId("page").focus({ preventScroll: true }), scrollTo(0, 0), route()),
);
applyTheme();
drawBar();
// No page is shown until it is known who is here, or a guest could sign up as someone new.
while (await loadAccount().catch(() => localStorage.getItem("token"))) {
  fill(byId("page"), h("div.link", { role: "status" }, h("p", null, t("reconnecting"))));
  await sleep(1000);
}
route();
