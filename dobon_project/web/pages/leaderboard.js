// The leaderboard page.

import { checkbox, form, select } from "../components/controls.js";
import { enumSelect, rulesetField } from "../components/fields.js";
import { dataTable } from "../components/layout.js";
import { get } from "../lib/api.js";
import { h, setChildren } from "../lib/dom.js";
import { formatSigned } from "../lib/format.js";
import { t } from "../lib/i18n.js";
import { session } from "../lib/session.js";

/** @param {HTMLElement} root */
export async function show(root) {
  const resultsPanel = h("div.panel");

  /** @param {Record<string, string>} values */
  async function load({ ruleset, ...query }) {
    /** @type {Api["BoardPage"]} */
    const { results } = await get(`/leaderboards/${ruleset}?${new URLSearchParams(query)}`);
    const rows = results.map(({ rank, player, points, rating, games }) => {
      const playerLink = h("a", { href: `#/player/${player.id}` }, player.username);
      return [rank, playerLink, formatSigned(points), rating?.toFixed(1) ?? "–", games];
    });
    const headings = [t("place"), t("player"), t("points"), t("rating"), t("games")];
    setChildren(resultsPanel, rows.length ? dataTable(headings, rows) : t("emptyList"));
  }

  const orderField = select(t("orderBy"), "by", [
    ["points", t("points")],
    ["rating", t("rating")],
  ]);
  const fields = h(
    "div.fields",
    null,
    rulesetField(),
    enumSelect(t("period"), "period", ["all", "month"]),
    orderField,
  );
  const aroundMeField =
    session.account && checkbox(t("aroundMe"), "around", { value: session.account.id });
  setChildren(
    root,
    h("h1", null, t("leaderboard")),
    h("div.panel", null, form(t("show"), load, fields, aroundMeField)),
    resultsPanel,
  );
  await load({ ruleset: "dobon" });
}
