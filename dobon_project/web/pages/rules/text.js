// The illustrated rules of Dobon or Den, for the rules page and the table's dialog.

import { h } from "../../lib/dom.js";
import { formatList } from "../../lib/format.js";
import { t } from "../../locales/rules.js";
import { cardName } from "../../components/game/card-text.js";
import { cardFace } from "../../components/game/card.js";

/** @typedef {keyof typeof t.messages} Key */

/** Returns the standard rules, with headings from h2 down. @param {Game["ruleset"]} [ruleset] */
export function renderRules(ruleset = "dobon") {
  return h("div.rules", null, ruleset === "den" ? denRules() : dobonRules());
}

// prettier-ignore
function dobonRules() {
  return [
    section("aim", ["aim.dobon", "aim.game"], callFigure(t("call.dobon"))),
    section("deal", ["deal.text", "deal.values"], valuesFigure(26)),
    section("turn", ["turn.dobon", "turn.lastCard"], turnFigure("KS 7H 8D X1")),
    section("special", ["special.text"], cardList([
      ["2H", t("dobon.2")],
      ["X1", t("dobon.joker")],
      ["3S", t("dobon.3")],
      ["9D", t("dobon.9")],
      ["8C", t("dobon.8")],
    ])),
    section("waits", ["waits.dobon", "waits.limits"], waitList([
      ["2H 4S 6D", [12], "2 + 4 + 6"],
      ["2H 6D", [3, 4, 8, 12], "6÷2, 6−2, 6+2, 6×2"],
      ["5S 5H 4C", [], t("tooHigh", { sum: 14 })],
      ["3D 4C", [], t("barred")],
    ])),
    section("reach", ["reach.text", "reach.lapses"], reachFigure()),
    section("calls", ["calls.pause", "calls.asked"], termList([
      ["call.dobon", "calls.dobon"],
      ["ending.counter", "calls.counter"],
      ["onJoker", "calls.joker"],
      ["ending.tenho", "calls.tenho"],
    ])),
    section("scoring", ["scoring.text"], [
      callFigure(t("scoring.example")),
      termList([
        ["ending.counter", "scoring.counter"],
        ["ending.tenho", "scoring.tenho"],
        ["ending.burst", "scoring.burst"],
        ["ending.exhausted", "exhausted.dobon"],
      ]),
    ]),
  ];
}

// prettier-ignore
function denRules() {
  return [
    section("aim", ["aim.den", "aim.game"], callFigure(t("call.den"))),
    section("deal", ["deal.text", "deal.values"], valuesFigure(0)),
    section("turn", ["turn.den", "turn.lastCard"], turnFigure("KS 7H X1")),
    section("special", ["special.text"], cardList([
      ["2H", t("den.2")],
      ["8C", t("den.8")],
      ["X1", t("den.joker")],
    ])),
    section("waits", ["waits.den"], waitList([
      ["2H 3S 5D", [10], "2 + 3 + 5"],
      ["X1 7C", [7], "0 + 7"],
      ["5S 5H 4C", [], t("tooHigh", { sum: 14 })],
    ])),
    section("calls", ["calls.pause"], termList([
      ["call.den", "calls.den"],
      ["ending.self_draw", "calls.selfDraw"],
    ])),
    section("scoring", ["scoring.text"], [
      callFigure(t("scoring.example")),
      termList([
        ["ending.self_draw", "scoring.selfDraw"],
        ["ending.exhausted", "exhausted.den"],
      ]),
    ]),
  ];
}

/** @param {Key} title @param {Key[]} paragraphs @param {Child} illustration */
function section(title, paragraphs, illustration) {
  const text = paragraphs.map((key) => h("p", null, t(key)));
  return h(
    "section",
    null,
    h("div.stack", null, h("h2", null, t(title)), text),
    h("div.stack", null, illustration),
  );
}

/** @param {string} codes Separated by spaces. */
function cards(codes) {
  const hand = codes.split(" ");
  const attributes = { role: "img", "aria-label": hand.map(cardName).join(", ") };
  return h("span.rules-cards", attributes, hand.map(cardFace));
}

/** @param {string} codes @param {Child} label */
const labelled = (codes, label) => h("div", null, cards(codes), h("span", null, label));

/** @param {Child} content @param {Child} [caption] */
function figure(content, caption) {
  const row = h("div.rules-figure-row", null, content);
  return h("figure.rules-figure.cloth", null, row, caption && h("figcaption", null, caption));
}

/** @param {string} caption */
function callFigure(caption) {
  return figure(
    [labelled("2H 4S 6D", "2 + 4 + 6"), h("b", null, "="), labelled("QC", 12)],
    caption,
  );
}

/** @param {number} jokerValue */
function valuesFigure(jokerValue) {
  const values = Object.entries({ AS: 1, JD: 11, QH: 12, KC: 13, X1: jokerValue });
  return figure(values.map(([code, value]) => labelled(code, value)));
}

/** @param {string} playable */
function turnFigure(playable) {
  return figure([labelled("7S", t("tableCard")), labelled(playable, t("playable"))]);
}

function reachFigure() {
  const badge = h("span.badge.red", null, t("reach"));
  return figure(labelled("AS 2H 4C", t("waitsOn", { numbers: 7 })), badge);
}

/** @param {[codes: string, text: Child][]} rows */
function cardList(rows) {
  const items = rows.map(([codes, text]) => h("li", null, cards(codes), h("p", null, text)));
  return h("ul.rules-list", null, items);
}

/** @param {[codes: string, waits: number[], reason: string][]} examples */
function waitList(examples) {
  const list = cardList(
    examples.map(([codes, waits, reason]) => {
      const numbers = formatList(waits.map(String)).join("");
      const verdict = waits.length ? t("waitsOn", { numbers }) : t("noWait");
      return [codes, [h("b", null, verdict), " ", h("span.muted.small-text", null, reason)]];
    }),
  );
  list.classList.add("rules-waits");
  return list;
}

/** @param {[term: Key, text: Key][]} rows */
function termList(rows) {
  const items = rows.map(([term, text]) =>
    h("div", null, h("dt", null, t(term)), h("dd", null, t(text))),
  );
  return h("dl.rules-terms", null, items);
}
