// The rows of the home page's lists.

import { avatar } from "../../components/game/avatar.js";
import { roundTitle } from "../../components/game/event-text.js";
import { seatFace, seatLabel } from "../../components/game/names.js";
import { ownSeat } from "../../components/game/view.js";
import { icon } from "../../components/icons.js";
import { panel } from "../../components/layout.js";
import { h, updateChildren } from "../../lib/dom.js";
import { formatList, formatSigned } from "../../lib/format.js";
import { t } from "../../locales/lobby.js";

/** What a row shows besides the game's facts. @typedef {{people?: Child, seating?: string | false, status?: Child, footer?: Child}} Extras */

const MAX_FACES = 4;

/** @param {string} title @param {Child[]} list */
export function listPanel(title, ...list) {
  const element = panel(title, ...list);
  element.classList.add("game-list");
  return element;
}

/** @param {Game} game @param {(game: Game) => Extras} [describe] */
export function gameRow({ id }, describe = (game) => ({ status: outcomeBadge(game) })) {
  const link = h("a.game-link", { href: `#/game/${id}` });
  return {
    element: h("li", null, link),
    update: (/** @type {Game} */ game) => updateChildren(link, ...summary(game, describe(game))),
  };
}

/** Everyone but the viewer, people before bots. @param {Game} game */
function otherSeats({ seats, you }) {
  return seats
    .filter(({ seat }) => seat !== you?.seat)
    .sort((a, b) => Number(!a.player) - Number(!b.player))
    .map(({ seat }) => seat);
}

/** A game's name, if it has one, takes the first line. @param {Game} game @param {Extras} extras */
function summary(game, { people, seating, status, footer }) {
  const others = otherSeats(game);
  people ??= others.length
    ? formatList(others.map((seat) => seatLabel(game, seat)))
    : t(game.seats.length ? "nobodyYet" : "nobodySeated");
  const title = game.name ? h("bdi", null, game.name) : people;
  const facts = [
    t(`ruleset.${game.ruleset}`),
    game.ranked && t("ranked"),
    game.practice && t("practice"),
    game.pace === "correspondence" && t("pace.correspondence"),
    ...(seating ? [seating] : progress(game)),
  ];
  const clubMark = game.club && [h("span.badge.green.club-mark", null, t("clubGame")), " "];
  return [
    faces(game, others),
    h(
      "span.row-text",
      null,
      h("span.game-title", null, h("strong.truncate", null, title), status),
      game.name && h("span.truncate.small-text", null, people),
      h("span.game-facts.muted.small-text", null, clubMark, listFacts(facts)),
      footer,
    ),
  ];
}

/** A line breaks between two facts rather than inside one. @param {(string | false)[]} facts */
function listFacts(facts) {
  return facts
    .filter(Boolean)
    .flatMap((fact, index, all) =>
      index < all.length - 1 ? [h("span", null, `${fact} ·`), " "] : h("span", null, fact),
    );
}

/** @param {Game} game @param {number[]} others */
function faces(game, others) {
  const shown = others.length ? others.slice(0, MAX_FACES) : game.seats.map(({ seat }) => seat);
  if (!shown.length) return h("span.game-faces.no-faces", null, icon("people"));
  const avatars = shown.map((seat) => avatar(...seatFace(game, seat)));
  return h("span.game-faces", { "data-count": shown.length }, avatars);
}

/** @param {Game} game */
function progress({ status, players, seats, held_seats, round, rounds }) {
  if (status === "playing") return [roundTitle(round?.number ?? 1, rounds)];
  if (status !== "waiting") return [t(`status.${status}`)];
  const free = players - seats.length - held_seats;
  return [
    free > 0 && t("freeSeats", { count: free }),
    held_seats > 0 && t("heldSeats", { count: held_seats }),
  ];
}

/** The viewer's place and score in a game that is over. @param {Game} game */
function outcomeBadge(game) {
  const { you, outcome, last_result } = game;
  const seat = ownSeat(game);
  if (!you || !seat || !outcome || !last_result) return null;
  const score = formatSigned(seat.score);
  if (outcome.winners.includes(you.seat))
    return h("span.badge.green", null, `${t("won")} ${score}`);
  const place = outcome.winners.length > 0 && t("places").split(" ")[outcome.places[you.seat] - 1];
  return h("span.badge", null, place && `${place} `, score);
}
