// The standings table. Members who have not played yet follow those who have, at zero.

import { avatar } from "../../../components/game/avatar.js";
import { playerLabel } from "../../../components/game/names.js";
import { h, setState, updateChildren } from "../../../lib/dom.js";
import { KeyedList } from "../../../lib/keyed-list.js";
import { renderPoints } from "../../standings/figures.js";
import { isMe } from "../labels.js";
import { t } from "../messages.js";

/** @typedef {Omit<Api["ClubRow"], "rank" | "rating" | "provisional"> & {rank: number | null}} Row */

const COLUMNS = /** @type {const} */ (["rank", "player", "games", "won", "points"]);

export class StandingsTable {
  #body = h("tbody");
  #rows = new KeyedList(this.#body, (/** @type {Row} */ { player }) => player.id, createRow);
  #empty = h("p.muted", null, t("standings.empty"));

  constructor() {
    const headings = COLUMNS.map((column) =>
      h("th", { scope: "col" }, h("span", null, t(`column.${column}`))),
    );
    const head = h("thead", null, h("tr", null, headings));
    const table = h("table.club-table", { "aria-label": t("standings") }, head, this.#body);
    this.element = h("div.stack", null, table, this.#empty);
  }

  /** @param {Api["ClubRow"][]} standings @param {Api["Member"][]} members */
  update(standings, members) {
    const played = new Set(standings.map(({ player }) => player.id));
    const others = members
      .filter(({ player }) => !played.has(player.id))
      .map(({ player }) => ({
        rank: null,
        player,
        points: 0,
        games: 0,
        games_won: 0,
        member: true,
      }));
    this.#rows.update([...standings, ...others]);
    this.#empty.hidden = standings.length > 0;
  }
}

/** @param {Row} row */
function createRow({ player }) {
  const element = h("tr");
  setState(element, "aria-current", isMe(player));
  return { element, update: (/** @type {Row} */ row) => updateChildren(element, renderCells(row)) };
}

/** @param {Row} row */
function renderCells({ rank, player, points, games, games_won, member }) {
  const name = h(
    "span.row-text",
    null,
    h("a.truncate", { href: `#/player/${player.id}` }, playerLabel(player)),
    !member && h("span.muted", null, t("formerMember")),
  );
  return [
    h("td", null, h("span.place-number", { "data-rank": rank }, rank ?? "–")),
    h("th", { scope: "row" }, h("span.club-player", null, avatar(player.id), name)),
    h("td.number", null, games),
    h("td.number", null, games_won),
    h("td", null, h("b", null, renderPoints(points))),
  ];
}
