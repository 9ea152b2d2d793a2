// The rules page. Its text is in `locales/rules.js`.

import { panel } from "../components/layout.js";
import { h, setChildren } from "../lib/dom.js";
import { getLanguage, t } from "../lib/i18n.js";
import rules from "../locales/rules.js";

/** @param {HTMLElement} root */
export async function show(root) {
  const panels = rules[getLanguage()].map(([title, items]) =>
    panel(
      title,
      h(
        "ul.prose",
        null,
        items.map((item) => h("li", null, item)),
      ),
    ),
  );
  setChildren(
    root,
    h("h1", null, t("rules")),
    h("a.button.primary", { href: "#/tutorial" }, t("startTutorial")),
    panels,
  );
}
