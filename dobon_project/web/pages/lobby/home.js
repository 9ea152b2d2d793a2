// The home page: the player's own games, ways to start one, and other people's tables.

import { panel } from "../../components/layout.js";
import { PagedList } from "../../components/paged-list.js";
import { api } from "../../lib/api.js";
import { h, setChildren } from "../../lib/dom.js";
import { session } from "../../lib/session.js";
import { t } from "../../locales/lobby.js";
import { isTutorial } from "../tutorial/identify.js";
import { gameRow, invitationRow } from "./game-row.js";
import { guestNotice } from "./guest-notice.js";
import { renderStartLinks, renderWelcome } from "./welcome.js";

const POLL_MS = 10_000;
const limit = 6;

/** @param {HTMLElement} root @param {PageRoute} route */
export async function show(root, { signal }) {
  /** @type {PagedList<Api["InvitationView"]>} */
  const invitations = new PagedList({
    load: (cursor) => api.get("/me/invitations", { query: { limit, cursor } }),
    key: ({ game }) => game.id,
    row: (invitation) => invitationRow(invitation, () => invitations.refresh()),
    onChange: arrange,
  });
  const mine = gameList(loadUnfinished, (game) => !game.outcome && !isTutorial(game), arrange);
  const finished = gameList(loadMine, (game) => !!game.outcome && !isTutorial(game), arrange);
  const open = gameList(publicGames("waiting"), (game) => !game.you, arrange, t("noOpenTables"));
  const running = gameList(publicGames("playing"), (game) => !game.you, arrange);

  // The panels that are shown only while their lists have something in them.
  const panels = {
    invitations: listPanel(t("invitations"), invitations),
    mine: listPanel(t("myGames"), mine),
    finished: listPanel(t("finishedGames"), finished),
    running: listPanel(t("runningGames"), running),
  };
  const notice = guestNotice();
  const own = h("div.stack.home-own", null, panels.invitations, panels.mine, notice);

  function arrange() {
    panels.invitations.hidden = !invitations.items.length;
    panels.mine.hidden = !mine.items.length;
    panels.finished.hidden = !finished.items.length;
    panels.running.hidden = !running.items.length;
    own.hidden = panels.invitations.hidden && panels.mine.hidden;
    notice.hidden = panels.mine.hidden || !session.account?.guest;
    root.classList.toggle("home-returning", !own.hidden || !panels.finished.hidden);
  }

  const ownLists = session.token ? [invitations, mine, finished] : [];
  const allLists = [...ownLists, open, running];

  /** Reaching the finished games can take many pages, so they are fetched only when one is added. */
  async function poll() {
    if (document.hidden) return;
    const before = mine.items;
    await refresh(allLists.filter((list) => list !== finished));
    if (before.some(({ id }) => !mine.items.some((game) => game.id === id))) finished.refresh();
  }

  // The page waits for the player's own games, which would push the buttons down if they came late.
  arrange();
  refresh([open, running]);
  const finishedLoaded = session.token ? finished.refresh() : undefined;
  await refresh(ownLists.filter((list) => list !== finished));
  // With nothing else of the player's, finished games decide whether the welcome is shown in full.
  if (own.hidden) await finishedLoaded;
  if (signal.aborted) return;
  const tables = h("div.columns", null, listPanel(t("openTables"), open), panels.running);
  const start = h("div.stack.home-start", null, renderWelcome(), renderStartLinks(), tables);
  setChildren(root, own, start, panels.finished);
  const timer = setInterval(poll, POLL_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  document.addEventListener("visibilitychange", poll, { signal });
}

/** @param {{refresh: () => Promise<void>}[]} lists */
function refresh(lists) {
  return Promise.all(lists.map((list) => list.refresh()));
}

/**
 * @param {(cursor?: string) => Promise<Api["GamePage"]>} load @param {(game: Game) => boolean} filter
 * @param {() => void} onChange @param {string} [empty]
 */
function gameList(load, filter, onChange, empty) {
  return new PagedList({ load, filter, onChange, empty, key: (game) => game.id, row: gameRow });
}

/** @param {string} title @param {HTMLElement} list */
function listPanel(title, list) {
  const element = panel(title, list);
  element.classList.add("game-list");
  return element;
}

/** @param {Game["status"]} status @returns {(cursor?: string) => Promise<Api["GamePage"]>} */
function publicGames(status) {
  return (cursor) => api.get("/games", { query: { status, limit, cursor } });
}

/** @param {string} [cursor] */
function loadMine(cursor) {
  return api.get("/me/games", { query: { limit, cursor } });
}

/** Finished games come last, so the first of them ends this list. @param {string} [cursor] */
async function loadUnfinished(cursor) {
  const page = await loadMine(cursor);
  return page.results.at(-1)?.outcome ? { ...page, next: null } : page;
}
