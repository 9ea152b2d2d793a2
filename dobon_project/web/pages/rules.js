import { panel } from "../components/layout.js";
import { fill, h } from "../lib/dom.js";
import { language, t } from "../lib/i18n.js";
import rules from "../locales/rules.js";

/** @param {HTMLElement} root */
export async function show(root) {
  const parts = rules[language()].map(([title, points]) =>
    panel(
      title,
      h(
        "ul.prose",
        null,
        points.map((point) => h("li", null, point)),
      ),
    ),
  );
  fill(
    root,
    h("h1", null, t("rules")),
    h("a.button.primary", { href: "#/tutorial" }, t("tutorial")),
    parts,
  );
}
