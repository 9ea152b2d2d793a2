// The header of every page: navigation, and the language and theme buttons.

import { button } from "./components/controls.js";
import { byId, fill, h } from "./lib/dom.js";
import { language, setLanguage, t } from "./lib/i18n.js";
import { session } from "./lib/session.js";
import { switchTheme } from "./lib/theme.js";
import { route } from "./router.js";

export function drawBar() {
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
