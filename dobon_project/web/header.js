// The header of every page: navigation, and the language and theme buttons.

import { button } from "./components/controls.js";
import { byId, h, setChildren } from "./lib/dom.js";
import { getLanguage, setLanguage, t } from "./lib/i18n.js";
import { session } from "./lib/session.js";
import { toggleTheme } from "./lib/theme.js";
import { renderRoute } from "./router.js";

export function renderHeader() {
  const otherLanguage = getLanguage() === "ja" ? "en" : "ja";
  const toggleLanguage = () => (setLanguage(otherLanguage), renderHeader(), renderRoute());
  document.documentElement.lang = getLanguage();
  setChildren(
    byId("bar"),
    h("a.brand", { href: "#/" }, t("appName")),
    h(
      "nav",
      null,
      h("a", { href: "#/rules" }, t("rules")),
      h("a", { href: "#/boards" }, t("leaderboard")),
      h("a", { href: "#/account" }, t(session.account ? "account" : "logIn")),
      button(otherLanguage === "ja" ? "日本語" : "EN", toggleLanguage, "plain", {
        lang: otherLanguage,
        "data-key": "language",
      }),
      button("◐", toggleTheme, "plain", { "aria-label": t("toggleTheme") }),
    ),
  );
}
