// The top of a returning player's home page: what waits for them, and then their other games.

import { button } from "../../../components/buttons.js";
import { ownSeat } from "../../../components/game/view.js";
import { inbox, isMyMove, openGames, openInvitations, refreshInbox } from "../../../inbox/store.js";
import { unseenEnds } from "../../../inbox/unseen-ends.js";
import { h, updateChildren } from "../../../lib/dom.js";
import { describeError } from "../../../lib/errors.js";
import { KeyedList } from "../../../lib/keyed-list.js";
import { session } from "../../../lib/session.js";
import { t } from "../../../locales/inbox.js";
import { pushOffer } from "../../../push/offer.js";
import { gameRow, listPanel } from "../game-row.js";
import { guestNotice } from "../guest-notice.js";
import { invitationRow } from "./invitation-row.js";
import { ownGameRow } from "./row.js";
import { waitingRequest } from "./waiting-request.js";

const PAGE_SIZE = 6;
const TICK_MS = 1000;

/**
 * Fills `element`, which is hidden while the player has no open game, invitation or request.
 * @param {HTMLElement} element @param {AbortSignal} signal
 * @param {(hasGameEnded: boolean) => void} onChange
 * @returns {() => Promise<void>} Fetches what has changed.
 */
export function showOwnGames(element, signal, onChange) {
  const waiting = listed(t("waitingGames"), (game) => game.id, ownGameRow, Infinity);
  const invitations = listed(t("invitations"), ({ game }) => game.id, invitationRow, PAGE_SIZE);
  const ended = listed(t("justEnded"), (/** @type {Game} */ game) => game.id, gameRow, PAGE_SIZE);
  const others = listed(t("myGames"), (game) => game.id, ownGameRow, PAGE_SIZE);
  const [notice, status] = [guestNotice(), h("p.muted", { role: "status", hidden: true })];
  const offer = pushOffer();
  const request = waitingRequest(update);
  element.append(
    waiting.panel,
    invitations.panel,
    ended.panel,
    request.element,
    offer.element,
    others.panel,
    status,
    notice,
  );
  /** @type {Game[]} */
  let games = [];
  let isFirstRefresh = true;

  function update() {
    const [before, focused] = [games, element.querySelector("a:focus")];
    games = openGames().sort(byUrgency);
    waiting.show(games.filter(needsPlayer));
    invitations.show(openInvitations());
    ended.show(unseenEnds());
    others.show(games.filter((game) => !needsPlayer(game)));
    const isQueued = !request.element.hidden;
    element.hidden = !isQueued && ![games, openInvitations(), unseenEnds()].flat().length;
    notice.hidden = !games.length || !session.account?.guest;
    offer.update(isQueued || games.some(({ pace }) => pace === "correspondence"));
    // A game that moves to another panel gets a new row.
    if (focused && !focused.isConnected) {
      const link = element.querySelector(`a[href="${focused.getAttribute("href")}"]`);
      if (link instanceof HTMLElement) link.focus({ preventScroll: true });
    }
    onChange(before.some(({ id }) => !games.some((game) => game.id === id)));
  }

  async function refresh() {
    // Asking keeps a request from lapsing, so a live one that its tab has left is not asked for again.
    const asksQueue = isFirstRefresh || !request.element.hidden;
    isFirstRefresh = false;
    const loads = [refreshInbox(), asksQueue && request.refresh()];
    const failure = await Promise.all(loads).then(() => "", describeError);
    updateChildren(status, failure);
    status.hidden = !failure;
  }

  if (inbox.isLoaded) update();
  for (const name of ["inbox-changed", "push-changed"]) addEventListener(name, update, { signal });
  const timer = setInterval(
    () => (signal.aborted ? clearInterval(timer) : document.hidden || update()),
    TICK_MS,
  );
  return refresh;
}

/** A game in which a bot has the player's seat counts too, unless it has only bots. @param {Game} game */
function needsPlayer(game) {
  const people = game.seats.filter(({ player }) => player).length;
  const isMissed = people > 1 || game.pace === "correspondence";
  return isMyMove(game) || (ownSeat(game)?.status === "away" && isMissed);
}

/** The player's moves come first, then games in play, each by deadline. @param {Game} a @param {Game} b */
function byUrgency(a, b) {
  const group = (/** @type {Game} */ game) => (isMyMove(game) ? 0 : game.prompt ? 1 : 2);
  const deadline = (/** @type {Game} */ game) => Date.parse(game.prompt?.deadline ?? "9999");
  return group(a) - group(b) || deadline(a) - deadline(b);
}

/**
 * A panel that is hidden while it is empty, and shows `pageSize` more rows on request.
 * @template T
 * @param {string} title @param {(item: T) => string} keyOf
 * @param {(item: T) => import("../../../lib/keyed-list.js").Row<T>} createRow @param {number} pageSize
 */
function listed(title, keyOf, createRow, pageSize) {
  const list = h("ul.rows");
  const rows = new KeyedList(list, keyOf, createRow);
  let [all, limit] = [/** @type {T[]} */ ([]), pageSize];
  const more = button(t("showMore"), () => ((limit += pageSize), show(all)), "quiet");
  const panel = listPanel(title, list, more);
  /** @param {T[]} items */
  function show(items) {
    all = items;
    rows.update(items.slice(0, limit));
    panel.toggleAttribute("hidden", !items.length);
    more.toggleAttribute("hidden", items.length <= limit);
  }
  return { panel, show };
}
