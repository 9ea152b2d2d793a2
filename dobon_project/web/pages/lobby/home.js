// The home page: the player's own games, ways to start one, other people's tables, and past games.

import { PagedList } from "../../components/paged-list.js";
import { api } from "../../lib/api.js";
import { h, setChildren } from "../../lib/dom.js";
import { session } from "../../lib/session.js";
import { pollWhileVisible } from "../../lib/timers.js";
import { t } from "../../locales/lobby.js";
import { isTutorial } from "../tutorial/identify.js";
import { gameRow, listPanel } from "./game-row.js";
import { publicGames } from "./public-games.js";
import { renderStartLinks, renderWelcome } from "./welcome.js";

const POLL_MS = 10_000;

/** @param {HTMLElement} root @param {PageRoute} route */
export async function show(root, { query, signal }) {
  const own = h("div.stack.home-own", { hidden: true });
  const lobby = publicGames(query);
  const finished = new PagedList({
    load: (cursor) => api.get("/me/games", { query: { limit: 6, cursor } }),
    filter: (game) => !!game.outcome && !isTutorial(game),
    key: (game) => game.id,
    row: gameRow,
    onChange: arrange,
  });
  const finishedPanel = listPanel(t("finishedGames"), finished);

  function arrange() {
    finishedPanel.hidden = !finished.items.length;
    root.classList.toggle("home-returning", !own.hidden || !finishedPanel.hidden);
  }

  /** Reaching the finished games can take many pages, so they are fetched only when one is added. @param {boolean} hasGameEnded */
  function onOwnChange(hasGameEnded) {
    if (hasGameEnded) finished.refresh();
    arrange();
  }

  arrange();
  lobby.refresh();
  const finishedLoaded = session.account && finished.refresh();
  const ownGames = session.account && (await import("./own-games/index.js"));
  const refreshOwn = ownGames?.showOwnGames(own, signal, onOwnChange);
  // The page waits for the player's own games, which would push the buttons down if they came late.
  await refreshOwn?.();
  // With nothing else of the player's, finished games decide whether the welcome is shown in full.
  if (own.hidden) await finishedLoaded;
  if (signal.aborted) return;
  const start = h("div.stack.home-start", null, renderWelcome(), renderStartLinks());
  setChildren(root, own, h("div.stack.home-find", null, start, lobby.element), finishedPanel);
  pollWhileVisible(() => Promise.all([lobby.refresh(), refreshOwn?.()]), POLL_MS, signal);
}
