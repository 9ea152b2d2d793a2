// The games behind the standings, each with its scores.

import { playerLabel } from "../../../components/game/names.js";
import { icon } from "../../../components/icons.js";
import { PagedList } from "../../../components/paged-list.js";
import { h, updateChildren } from "../../../lib/dom.js";
import { formatDateTime } from "../../../lib/format.js";
import { renderPoints } from "../../standings/figures.js";

const GAMES_PER_PAGE = 5;

/** @param {import("./index.js").LoadResults} load */
export function recentGames(load) {
  return new PagedList({
    load: (cursor) => load({ cursor, limit: GAMES_PER_PAGE }),
    key: ({ game }) => game,
    row: ({ game }) => {
      const link = h("a.game-link", { href: `#/game/${game}` });
      return {
        element: h("li", null, link),
        update: (result) => updateChildren(link, renderResult(result)),
      };
    },
  });
}

/** A game's name, or else when it ended. @param {Api["ClubResult"]} result */
export function resultTitle({ name, at }) {
  const time = formatDateTime(at);
  return name
    ? [h("strong", null, h("bdi", null, name)), h("span.muted.small-text", null, time)]
    : [h("strong", null, time)];
}

/** @param {Api["ClubResult"]} result */
function renderResult(result) {
  const scores = [...result.scores]
    .sort((a, b) => a.place - b.place)
    .map(({ player, points }) =>
      h(
        "span",
        null,
        h("span.truncate", null, playerLabel(player)),
        " ",
        renderPoints(points),
        " ",
      ),
    );
  const title = h("span.club-result-title", null, resultTitle(result));
  return [h("span.row-text", null, title, h("span.club-scores", null, scores)), icon("forward")];
}
