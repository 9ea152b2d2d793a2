import { checkbox, form, select } from "../components/controls.js";
import { among, rulesetField } from "../components/fields.js";
import { grid } from "../components/layout.js";
import { get } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { signed } from "../lib/format.js";
import { t } from "../lib/i18n.js";
import { session } from "../lib/session.js";

/** @param {HTMLElement} root */
export async function show(root) {
  const board = h("div.panel");

  /** @param {Record<string, string>} values */
  async function load({ ruleset, ...query }) {
    /** @type {Api["BoardPage"]} */
    const { results } = await get(`/leaderboards/${ruleset}?${new URLSearchParams(query)}`);
    const rows = results.map(({ rank, player, points, rating, games }) => {
      const name = h("a", { href: `#/player/${player.id}` }, player.username);
      return [rank, name, signed(points), rating?.toFixed(1) ?? "–", games];
    });
    const headings = [t("place"), t("player"), t("points"), t("rating"), t("games")];
    fill(board, rows.length ? grid(headings, rows) : t("nothingHere"));
  }

  const order = select(t("orderBy"), "by", [
    ["points", t("points")],
    ["rating", t("rating")],
  ]);
  const fields = h(
    "div.fields",
    null,
    rulesetField(),
    among(t("period"), "period", ["all", "month"]),
    order,
  );
  const around =
    session.account && checkbox(t("aroundMe"), "around", { value: session.account.id });
  fill(
    root,
    h("h1", null, t("boards")),
    h("div.panel", null, form(t("show"), load, fields, around)),
    board,
  );
  await load({ ruleset: "dobon" });
}
