// The review's first screen: luck and skill, and the decisions that mattered most.

import { icon } from "../../../components/icons.js";
import { h } from "../../../lib/dom.js";
import { formatSigned, formatTenths } from "../../../lib/format.js";
import { t } from "./messages.js";
import { explain } from "./sentences.js";
import { renderGrade } from "./verdict.js";

/**
 * @param {Game} game @param {Api["GameReview"]} review
 * @param {(decision: Api["Decision"]) => void} goTo
 */
export function renderOverview(game, { summary, decisions, key_decisions }, goTo) {
  const { points, loss, absent_loss, luck } = summary;
  const figures = [
    [t("givenUp"), formatTenths(-loss)],
    ...(absent_loss ? [[t("whileAway"), formatTenths(-absent_loss)]] : []),
    [t("luck"), formatTenths(luck)],
    [t("score"), formatSigned(points)],
  ].map(([name, value]) => h("div", null, h("dt", null, name), h("dd.number", null, value)));
  const rows = key_decisions
    .flatMap((seq) => decisions.find((decision) => decision.seq === seq) ?? [])
    .map((decision) => h("li", null, renderKeyDecision(game, decision, goTo)));
  return h(
    "section.review-overview",
    null,
    h("h2", null, t("luckAndSkill")),
    h("dl", null, figures),
    h("p", null, describeTally(summary)),
    rows.length > 0 && [h("h3", null, t("matteredMost")), h("ol", null, rows)],
    h("p.help", null, t("method")),
  );
}

/** @param {Api["ReviewSummary"]} summary */
export function describeTally({ decisions, mistakes }) {
  if (!decisions) return t("tally.noChoice");
  const counts = { count: mistakes, decisions: t("decisions", { count: decisions }) };
  return t(mistakes ? "tally" : "tally.none", counts);
}

/** @param {Game} game @param {Api["Decision"]} decision @param {(decision: Api["Decision"]) => void} goTo */
function renderKeyDecision(game, decision, goTo) {
  const round = game.rounds > 1 && t("roundNumber", { round: decision.round });
  return h(
    "button",
    { type: "button", onclick: () => goTo(decision) },
    h(
      "span.review-text",
      null,
      h("span.review-grade", null, renderGrade(decision), " ", h("span.muted", null, round)),
      h("span", null, explain(game, decision)),
    ),
    icon("forward"),
  );
}
