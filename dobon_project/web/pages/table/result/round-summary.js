// A round's result: how it ended, why it paid what it did, and everyone's hand.

import { avatar } from "../../../components/game/avatar.js";
import { cardName } from "../../../components/game/card-text.js";
import { cardFace } from "../../../components/game/card.js";
import { resultTitle, roundTitle } from "../../../components/game/event-text.js";
import { seatFace, seatLabel } from "../../../components/game/names.js";
import { h } from "../../../lib/dom.js";
import { formatSigned } from "../../../lib/format.js";
import { t } from "../../../locales/result.js";
import { decidingCard, explainResult } from "./explanation.js";

/** @param {Game} game @param {Api["Result"]} result */
export function renderResult(game, result) {
  const own = game.you ? result.points[game.you.seat] : 0;
  const mood = own > 0 ? "won" : own < 0 ? "lost" : "neutral";
  const seats = [...result.points.keys()].sort((a, b) => result.points[b] - result.points[a]);
  return h(
    `section.result.${mood}`,
    null,
    h(
      "header",
      null,
      cardFace(decidingCard(result)),
      h(
        "div",
        null,
        h("p", null, roundTitle(result.round, game.rounds)),
        h("h2", null, resultTitle(game, result)),
      ),
      own !== 0 &&
        h(
          "p.result-own",
          null,
          h("span", null, t(own > 0 ? "youWin" : "youPay")),
          " ",
          h("b.number", null, Math.abs(own)),
        ),
    ),
    h("div.result-explanation", null, explainResult(game, result)),
    h(
      "ul.result-rows",
      null,
      seats.map((seat) => renderSeat(game, result, seat)),
    ),
  );
}

/** Points in the colour of a gain or a loss. @param {number} points */
export function renderPoints(points) {
  const colour = points > 0 ? "positive" : points < 0 ? "negative" : "muted";
  return h(`span.points.number.${colour}`, null, formatSigned(points));
}

/** @param {Game} game @param {Api["Result"]} result @param {number} seat */
function renderSeat(game, { hands, points }, seat) {
  const label = hands[seat].map(cardName).join(", ");
  return h(
    `li.${seat === game.you?.seat ? "own" : ""}`,
    null,
    avatar(...seatFace(game, seat)),
    h("span.result-name.truncate", null, seatLabel(game, seat)),
    h(
      "span.result-hand",
      label ? { role: "img", "aria-label": label } : null,
      hands[seat].map((code) => cardFace(code)),
    ),
    renderPoints(points[seat]),
  );
}
