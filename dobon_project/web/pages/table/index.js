// The table page.

import { api } from "../../lib/api.js";
import { setChildren } from "../../lib/dom.js";
import { sleep } from "../../lib/sleep.js";
import { WaitingRoom } from "./waiting-room.js";

/** @type {Page} */
export async function show(root, { param: game_id, signal }) {
  const room = new WaitingRoom((/** @type {Game} */ game) => room.update(game));
  setChildren(root, room);
  for (; !signal.aborted; await sleep(1000, signal))
    room.update(await api.get("/games/{game_id}", { path: { game_id } }));
}
