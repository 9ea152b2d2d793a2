// What the game is, and the ways to start one.

import { cardFace } from "../../components/game/card.js";
import { icon } from "../../components/icons.js";
import { playNowButton } from "../../components/game/start-game.js";
import { h } from "../../lib/dom.js";
import { session } from "../../lib/session.js";
import { t } from "../../locales/lobby.js";

/** The stylesheet reduces this to its buttons for a player who has games. */
export function renderWelcome() {
  const example = h(
    "div.welcome-example",
    { role: "img", "aria-label": t("example") },
    h("div.welcome-hand", null, ["2H", "4S", "6D"].map(cardFace)),
    h("b", null, "="),
    h("div.welcome-call", null, cardFace("QC"), h("strong", null, t("call.dobon"))),
    h("p", null, t("example.hand"), h("b", null, "2 + 4 + 6")),
    h("p", null, t("example.card"), h("b", null, "12")),
  );
  const text = h(
    "div.welcome-text",
    null,
    h("h1", null, h("span", null, t("headline.1")), " ", h("span", null, t("headline.2"))),
    h("p.welcome-tagline", null, t("tagline")),
    h("div.welcome-buttons", null, playNowButton("dobon"), playNowButton("den", "on-cloth.large")),
    h("p.welcome-note", null, t("againstBots"), !session.token && [h("br"), t("noSignUp")]),
  );
  return h("section.welcome.cloth", null, example, text);
}

export function renderStartLinks() {
  return h(
    "div.start-links",
    null,
    startLink("#/tutorial", "bulb", t("startTutorial"), t("tutorialNote")),
    startLink("#/queue", "people", t("quickMatch"), t("quickMatchNote")),
    startLink("#/new", "plus", t("newTable"), t("newTableNote")),
  );
}

/**
 * @param {string} href @param {import("../../components/icons.js").IconName} iconName
 * @param {string} title @param {string} note
 */
function startLink(href, iconName, title, note) {
  const text = [h("strong", null, title), h("span.muted.small-text", null, note)];
  return h("a.panel", { href }, icon(iconName), h("span.row-text", null, text));
}
