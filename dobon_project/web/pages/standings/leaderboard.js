// The ranking.

import { avatar } from "../../components/game/avatar.js";
import { linkButton } from "../../components/buttons.js";
import { choiceField, switchField } from "../../components/fields.js";
import { icon } from "../../components/icons.js";
import { pageHeading } from "../../components/layout.js";
import { playerLabel } from "../../components/game/names.js";
import { PagedList } from "../../components/paged-list.js";
import { api, hasCode } from "../../lib/api.js";
import { h, setChildren, setState } from "../../lib/dom.js";
import { formatSigned, joinSentences } from "../../lib/format.js";
import { setQuery } from "../../lib/navigation.js";
import { session } from "../../lib/session.js";
import { t } from "../../locales/standings.js";
import { formatRating, renderPoints } from "./figures.js";
import { RULESETS, oneOf, rulesetFilter } from "./filters.js";

const PERIODS = /** @type {const} */ (["all", "month"]);
const ORDERS = /** @type {const} */ (["points", "rating"]);
// A page around the player is short, so that their own row is in sight.
const [PAGE_SIZE, PAGE_SIZE_AROUND] = [25, 7];

/** @typedef {ReturnType<typeof readFilters>} Filters */

/** @param {HTMLElement} root @param {PageRoute} route */
export async function show(root, { query }) {
  const initial = readFilters(query);
  const form = h(
    "form.ranking-filters",
    null,
    rulesetFilter(initial.ruleset),
    choiceField(
      t("period"),
      "period",
      PERIODS.map((value) => [value, t(`period.${value}`)]),
      initial.period,
    ),
    choiceField(
      t("orderBy"),
      "by",
      ORDERS.map((value) => [value, t(value)]),
      initial.by,
    ),
    session.account && switchField(t("aroundMe"), "around", { checked: initial.aroundMe }),
  );
  const board = h("div.stack.ranking-board");
  /** @type {Filters} */
  let latest;

  /** The old rows stay until the new ones have arrived. @param {Filters} filters */
  async function load(filters) {
    latest = filters;
    setState(board, "aria-busy", true);
    const panels = await renderBoard(filters);
    if (filters !== latest) return;
    setState(board, "aria-busy", false);
    setChildren(board, panels);
  }
  form.addEventListener("change", () => {
    const data = new FormData(form);
    const { aroundMe, ...filters } = readFilters(data);
    setQuery(aroundMe ? { ...filters, around: "me" } : filters);
    load(readFilters(data));
  });

  root.classList.add("medium");
  const footnote = h(
    "p.muted.small-text",
    null,
    joinSentences([t("ratingNote"), t("provisionalNote")]),
  );
  const heading = pageHeading(t("ranking"), t("rankingNote"));
  await load(initial);
  setChildren(root, heading, form, board, footnote);
}

/** @param {URLSearchParams | FormData} values */
function readFilters(values) {
  return {
    ruleset: oneOf(RULESETS, values.get("ruleset")),
    period: oneOf(PERIODS, values.get("period")),
    by: oneOf(ORDERS, values.get("by")),
    aroundMe: values.has("around") && Boolean(session.account),
  };
}

/**
 * A few lucky games can give a high rating, so by rating the provisional ones follow the rest, unplaced.
 * @param {Filters} filters
 */
async function renderBoard(filters) {
  const { ruleset, period, by, aroundMe } = filters;
  const empty = h("div");
  const placed = boardList(filters, by === "rating" ? false : undefined, empty);
  const unplaced = by === "rating" ? boardList(filters, true, "") : undefined;
  await Promise.all([placed.refresh(), unplaced?.refresh()]);
  const isOwnPlaced = aroundMe && placed.items.length > 0;
  if (!unplaced?.items.length || isOwnPlaced) {
    empty.append(renderEmpty(t(`empty.${aroundMe ? "around" : period}`), ruleset));
    return [h("section.panel.place-list", null, placed)];
  }
  empty.append(t(aroundMe ? "empty.ownProvisional" : "empty.established"));
  return [
    h("section.panel.place-list", null, placed),
    h("section.panel.place-list", null, h("h2", null, t("provisionalRatings")), unplaced),
  ];
}

/**
 * @param {Filters} filters
 * @param {boolean | undefined} provisional Keeps only the ratings that are, or are not, provisional.
 * @param {Child} empty
 */
function boardList({ ruleset, period, by, aroundMe }, provisional, empty) {
  /** @param {string | undefined} cursor */
  function load(cursor) {
    const around = aroundMe && !cursor ? session.account?.id : undefined;
    const limit = around ? PAGE_SIZE_AROUND : PAGE_SIZE;
    const query = { period, by, provisional, around, cursor, limit };
    return api.get("/leaderboards/{ruleset}", { path: { ruleset }, query }).catch((error) => {
      if (hasCode(error, "not_found")) return { results: [], next: null }; // the player is not on it
      throw error;
    });
  }
  return new PagedList({
    load,
    key: ({ player }) => player.id,
    row: (row) => ({ element: renderRow(row, by) }),
    empty,
  });
}

/** @param {Api["BoardRow"]} row @param {Filters["by"]} by */
function renderRow({ rank, player, points, rating, provisional, games }, by) {
  const isMe = player.id === session.account?.id;
  const isUnplaced = by === "rating" && provisional;
  const other =
    by === "points"
      ? rating !== null &&
        t(provisional ? "withProvisional" : "withRating", { rating: formatRating(rating) })
      : t("withPoints", { points: formatSigned(points) });
  const details = [t("gameCount", { count: games }), other].filter(Boolean).join(" · ");
  const name = h("strong.truncate", null, playerLabel(player));
  const place = { "data-rank": rank, role: "img", "aria-label": t("rank", { rank }) };
  const link = h(
    "a.place-row",
    { href: `#/player/${player.id}` },
    !isUnplaced && h("span.place-number.number", place, rank),
    avatar(player.id),
    h(
      "span.row-text",
      null,
      h("span.place-name", null, name, isMe && h("span.badge.gold", null, t("you"))),
      h("span.muted.small-text", null, details),
    ),
    h(
      "b.number",
      null,
      by === "points" ? renderPoints(points) : formatRating(rating),
      isUnplaced && h("small.provisional-mark", null, t("provisional")),
    ),
  );
  return h("li", { "aria-current": isMe && "true" }, link);
}

/** @param {string} text @param {Game["ruleset"]} ruleset */
function renderEmpty(text, ruleset) {
  const link =
    session.account && !session.account.guest
      ? linkButton(t("playRanked"), `#/queue?ranked=${ruleset}`, "primary")
      : linkButton(t("signUpForRanked"), "#/signup", "primary");
  return h("div.place-list-empty", null, icon("trophy"), h("p", null, text), link);
}
