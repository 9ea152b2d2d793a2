// The player's games and invitations. Each tab keeps a copy, and tells the others what it learns.
//
// Each change fires "inbox-changed" on the window. Its `detail` lists the news in the change.

import { ownSeat } from "../components/game/view.js";
import { api, hasCode, nextCursor } from "../lib/api.js";
import { session } from "../lib/session.js";
import { isTutorial } from "../pages/tutorial/identify.js";

/** @typedef {{kind: "started" | "turn" | "invited" | "ended", game: Game, host?: Api["Player"]}} GameNews */
/**
 * News that no change to the player's games shows, and so comes from a notification.
 * @typedef {object} NotifiedNews
 * @property {"invitation_declined" | "removed_from_game" | "others_resigned" | "game_ended"} kind
 * @property {{id: string}} game
 * @property {Api["NotificationView"]} notification
 */
/** @typedef {GameNews | NotifiedNews} News */
/** @typedef {{games: Game[], removed?: string[], invitations?: Api["InvitationView"][], news?: News[], isQuiet?: boolean}} Change */

const channel = new BroadcastChannel("inbox");
const empty = () => ({
  account: session.account?.id,
  /** A game that is over stays, so that a late reply cannot reopen it. @type {Map<string, Game>} */
  games: new Map(),
  /** @type {Api["InvitationView"][]} */
  invitations: [],
  /** @type {string | null | undefined} */
  since: undefined,
  isLoaded: false,
  /** How far the server's clock is ahead of this device's, in milliseconds. */
  clockOffset: 0,
});

export let inbox = empty();

/** @param {Game} [game] */
export const isMyMove = (game) =>
  !!game?.you?.legal.some(({ type }) => type !== "reach") && ownSeat(game)?.status === "active";

export const openGames = () =>
  [...inbox.games.values()].filter((game) => game.you && !game.outcome && !isTutorial(game));

export const openInvitations = () =>
  inbox.invitations.filter(({ game }) => !inbox.games.get(game.id)?.you);

/** The ids of the games that wait for a move or for the answer to an invitation. */
export const waitingIds = () =>
  [...openGames().filter(isMyMove), ...openInvitations().map(({ game }) => game)].map((g) => g.id);

/** @param {Change} change */
function apply({ games, removed = [], invitations, news = [], isQuiet }) {
  for (const id of removed) inbox.games.delete(id);
  for (const game of games) {
    const old = inbox.games.get(game.id);
    if (old && old.seq > game.seq) continue;
    inbox.games.set(game.id, game);
    const isFollowed = old?.status === "playing" && ownSeat(game)?.status !== "resigned";
    if (game.outcome && isFollowed && game.pace !== "live") news.push({ kind: "ended", game });
    if (!game.you || game.status !== "playing" || isTutorial(game)) continue;
    const hasCompany = game.seats.filter(({ player }) => player).length > 1;
    if (old?.status !== "playing" && hasCompany) news.push({ kind: "started", game });
    else if (isMyMove(game) && !isMyMove(old)) news.push({ kind: "turn", game });
  }
  for (const { game, invited_by: host } of invitations ?? [])
    if (!inbox.invitations.some((old) => old.game.id === game.id))
      news.push({ kind: "invited", game, host });
  inbox.invitations = invitations ?? inbox.invitations;
  // What the first load finds is not news, and nor is the reply to the player's own action.
  const detail = inbox.isLoaded && !isQuiet ? news : [];
  dispatchEvent(new CustomEvent("inbox-changed", { detail }));
}

/** @param {Change} change */
function publish(change) {
  if (change.games[0]) inbox.clockOffset = Date.parse(change.games[0].now) - Date.now();
  channel.postMessage({ account: inbox.account, change });
  apply(change);
}

/** Passes a notification on to every tab, if it is news that the games will not show. @param {Api["NotificationView"]} notification */
export function publishNotification(notification) {
  const { type: kind, game: id, seat } = notification;
  const isNews =
    kind === "invitation_declined" ||
    kind === "removed_from_game" ||
    kind === "others_resigned" ||
    (kind === "game_ended" && seat === null); // an organiser's table
  if (isNews) publish({ games: [], news: [{ kind, game: { id }, notification }] });
}

/** Loads run in turn, and those that are asked for during one are merged into the next. */
let queue = { running: Promise.resolve(), isNextQueued: false, withInvitations: false };

/** @param {boolean} [withInvitations] Without it, they are fetched only if there are some. */
export function refreshInbox(withInvitations = false) {
  queue.withInvitations ||= withInvitations;
  if (queue.isNextQueued) return queue.running;
  queue.isNextQueued = true;
  const next = () => {
    const wanted = queue.withInvitations || !inbox.isLoaded || inbox.invitations.length > 0;
    queue.isNextQueued = queue.withInvitations = false;
    return load(wanted).catch((error) => {
      queue.withInvitations ||= wanted;
      throw error;
    });
  };
  return (queue.running = queue.running.then(next, next));
}

/** @param {boolean} withInvitations */
async function load(withInvitations) {
  const loading = inbox;
  if (!loading.account) return;
  // Holding a seat is not an event, so a sync would miss it.
  const hasTables = openGames().some(({ status }) => status === "waiting");
  const [{ sync, ...change }, invitations, tables] = await Promise.all([
    listGames(loading.since),
    withInvitations ? api.get("/me/invitations", { query: { limit: 200 } }) : undefined,
    hasTables ? api.get("/me/games", { query: { status: "waiting", limit: 100 } }) : undefined,
  ]);
  if (loading !== inbox) return; // the reply came after a logout
  const isQuiet = !inbox.isLoaded;
  Object.assign(inbox, { since: sync, isLoaded: true });
  const left = new Set(change.removed);
  change.games.push(...(tables?.results ?? []).filter(({ id }) => !left.has(id)));
  publish({ ...change, invitations: invitations?.results, isQuiet });
}

/**
 * Lists what has changed, or with no `since` every open game.
 * @param {string | null} [since] @returns {Promise<Change & {sync?: string | null}>}
 */
async function listGames(since) {
  const known = openGames().map(({ id }) => id);
  const query = { limit: 15, since: since ?? undefined };
  try {
    let page = await api.get("/me/games", { query });
    const { results: games, sync, removed } = page;
    // Games that are over come last, so the first of them ends a full list.
    while (page.next && (since || !games.at(-1)?.outcome)) {
      page = await api.get("/me/games", { query: { ...query, cursor: nextCursor(page) } });
      games.push(...page.results);
    }
    const unlisted = known.filter((id) => !games.some((game) => game.id === id));
    return { games, sync, removed: since ? removed : unlisted };
  } catch (error) {
    if (since && hasCode(error, "invalid")) return listGames(); // the cursor is too old
    throw error;
  }
}

channel.addEventListener("message", ({ data }) => {
  if (data.account === inbox.account) apply(data.change);
});

addEventListener("game-received", (event) => {
  const { game, isAction } = /** @type {CustomEvent<{game: Game, isAction: boolean}>} */ (event)
    .detail;
  const old = inbox.games.get(game.id);
  const isNewer = old && (game.seq > old.seq || game.held_seats !== old.held_seats);
  if (old ? isNewer : game.you) publish({ games: [game], isQuiet: isAction });
});

addEventListener("session-changed", () => {
  if (inbox.account === session.account?.id) return;
  inbox = empty();
  apply({ games: [] });
});
