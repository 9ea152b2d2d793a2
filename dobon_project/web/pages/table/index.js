// The table page: follows a game, and shows its waiting room or its table.

import { announce, clearNotice } from "../../components/notices.js";
import { api, hasCode } from "../../lib/api.js";
import { h, setChildren, updateChildren } from "../../lib/dom.js";
import { session } from "../../lib/session.js";
import { t } from "../../locales/table.js";
import { isTutorial } from "../tutorial/identify.js";
import { followGame } from "./follow.js";
import { GameTable } from "./game-table.js";
import { TableStore } from "./store.js";

/** @param {HTMLElement} root @param {PageRoute} route */
export async function show(root, { param: game_id, query, signal }) {
  const code = query.get("code");
  // The game's requests also stop when an error takes its place on the page.
  const controller = new AbortController();
  signal.addEventListener("abort", () => controller.abort());
  /** @type {TableStore | undefined} */
  let store;
  try {
    const game = await fetchGame(game_id, code);
    const tutorial = isTutorial(game) ? await import("../tutorial/coach.js") : undefined;
    store = new TableStore(game, controller.signal, tutorial?.coach);
    const extras = game.pace === "live" ? undefined : await import("./correspondence/index.js");
    const room = store.hasBegun ? undefined : await import("./room/waiting-room.js");
    await extras?.stylesLoaded;
    const waitingRoom = await room?.loadWaitingRoom(store, extras?.roomPart(store));
    if (!signal.aborted) await showGame(root, store, extras, waitingRoom);
  } catch (error) {
    controller.abort();
    if (!hasCode(error, "not_found", "not_admitted") || signal.aborted) throw error;
    const { showNoAccess } = await import("./room/no-access.js");
    await showNoAccess(root, { game_id, code, hadSeat: Boolean(store?.hadSeat) }, signal);
  }
}

/** A link's code admits an account to a private game. @param {string} game_id @param {string | null} code */
function fetchGame(game_id, code) {
  const path = { game_id };
  return api.get("/games/{game_id}", { path }).catch((error) => {
    if (!code || !session.token || !hasCode(error, "not_found")) throw error;
    return api.post("/games/{game_id}/access", { path, body: { invite_code: code } });
  });
}

/**
 * @param {HTMLElement} root @param {TableStore} store
 * @param {typeof import("./correspondence/index.js")} [extras]
 * @param {import("./game-table.js").Part} [waitingRoom] Given unless the game has begun.
 */
function showGame(root, store, extras, waitingRoom) {
  const { signal } = store;
  const connectionStatus = h("div.connection-status", { role: "status" });
  /** @type {GameTable | undefined} */
  let table;
  function update() {
    const view =
      waitingRoom && !store.hasBegun
        ? waitingRoom
        : (table ??= new GameTable(store, extras?.tableParts(store)));
    if (view.parentNode !== root) {
      root.classList.toggle("full-screen", view === table);
      setChildren(root, view, connectionStatus);
    }
    view.update();
  }
  store.addEventListener("change", update, { signal });
  // What the table says is about this game alone.
  signal.addEventListener("abort", () => (clearNotice(), announce("")));
  store.start();
  return followGame(
    store.game,
    signal,
    (update, isPast) => store.applyUpdate(update, isPast),
    (isConnected) =>
      updateChildren(connectionStatus, !isConnected && h("p", null, t("reconnecting"))),
  );
}
