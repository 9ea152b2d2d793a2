// The rows of the home page's lists.

import { avatar } from "../../components/game/avatar.js";
import { iconButton } from "../../components/buttons.js";
import { confirmAction } from "../../components/dialogs.js";
import { roundTitle } from "../../components/game/event-text.js";
import { playerName, seatFace, seatLabel } from "../../components/game/names.js";
import { api, hasCode } from "../../lib/api.js";
import { h, updateChildren } from "../../lib/dom.js";
import { formatList, formatSigned } from "../../lib/format.js";
import { t } from "../../locales/lobby.js";

const MAX_FACES = 4;

/** @param {Game} game @returns {import("../../lib/keyed-list.js").Row<Game>} */
export function gameRow({ id }) {
  const link = h("a.game-link", { href: `#/game/${id}` });
  return {
    element: h("li", null, link),
    update(game) {
      const names = formatList(otherSeats(game).map((seat) => seatLabel(game, seat)));
      updateChildren(link, ...summary(game, names.length ? names : t("nobodyYet"), badge(game)));
    },
  };
}

/**
 * @param {Api["InvitationView"]} invitation @param {() => Promise<void>} onDeclined
 * @returns {import("../../lib/keyed-list.js").Row<Api["InvitationView"]>}
 */
export function invitationRow({ game: { id, ruleset }, invited_by }, onDeclined) {
  const host = () => h("bdi", null, playerName(invited_by));
  async function decline() {
    const text = t.nodes("decline.text", { name: host(), game: t(`ruleset.${ruleset}`) });
    if (!(await confirmAction({ title: t("decline.title"), text, confirm: t("decline") }))) return;
    await api.delete("/me/invitations/{game_id}", { path: { game_id: id } }).catch((error) => {
      // Another tab, or a request whose reply was lost, may have declined it already.
      if (!hasCode(error, "not_found")) throw error;
    });
    await onDeclined();
  }
  const link = h("a.game-link", { href: `#/game/${id}` });
  return {
    element: h("li", null, link, iconButton("close", t("decline"), decline)),
    update(invitation) {
      const title = t.nodes("invitedBy", { name: host() });
      const status = h("span.badge.gold", null, t("view"));
      updateChildren(link, ...summary(invitation.game, title, status));
    },
  };
}

/** Everyone but the viewer, people before bots. @param {Game} game */
function otherSeats({ seats, you }) {
  return seats
    .filter(({ seat }) => seat !== you?.seat)
    .sort((a, b) => Number(!a.player) - Number(!b.player))
    .map(({ seat }) => seat);
}

/** @param {Game} game @param {Child} title @param {Child} status */
function summary(game, title, status) {
  const others = otherSeats(game);
  const shown = others.length ? others.slice(0, MAX_FACES) : game.seats.map(({ seat }) => seat);
  const faces = shown.map((seat) => avatar(...seatFace(game, seat)));
  const facts = [
    t(`ruleset.${game.ruleset}`),
    game.ranked && t("ranked"),
    game.practice && t("practice"),
    game.pace === "correspondence" && t("pace.correspondence"),
    progress(game),
  ];
  return [
    h("span.game-faces", { "data-count": faces.length }, faces),
    h(
      "span.row-text",
      null,
      h("span.game-title", null, h("strong.truncate", null, title), status),
      h("span.muted.small-text", null, facts.filter(Boolean).join(" · ")),
    ),
  ];
}

/** @param {Game} game */
function progress({ status, players, seats, round, rounds }) {
  if (status === "waiting") return t("freeSeats", { count: players - seats.length });
  if (status === "playing") return roundTitle(round?.number ?? 1, rounds);
  return t(`status.${status}`);
}

/** What the game means for the viewer, if anything. @param {Game} game */
function badge({ you, seats, prompt, outcome, last_result }) {
  const seat = seats.find(({ seat }) => seat === you?.seat);
  if (!you || !seat) return null;
  if (outcome && last_result) {
    const hasWon = outcome.winners.includes(you.seat);
    const score = formatSigned(seat.score);
    if (hasWon) return h("span.badge.green", null, `${t("won")} ${score}`);
    const place =
      outcome.winners.length > 0 && t("places").split(" ")[outcome.places[you.seat] - 1];
    return h("span.badge", null, place && `${place} `, score);
  }
  if (seat.status !== "active") return h("span.badge", null, t(`status.${seat.status}`));
  const isMyMove = prompt?.waiting_on.includes(you.seat) && you.legal.length > 0;
  return isMyMove && h("span.badge.gold", null, t("yourMove"));
}
