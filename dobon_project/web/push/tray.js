// Closes the notifications that are out of date, and tells the push worker what the page knows.

import { inbox, isMyMove, openInvitations, refreshInbox, waitingIds } from "../inbox/store.js";
import { getLanguage } from "../lib/i18n.js";
import { openGameId } from "../lib/navigation.js";
import { findRegistration } from "./subscription.js";
import { isPushOn } from "./support.js";

/** The games to which this tab has seen an invitation. @type {Set<string>} */
const invitedTo = new Set();
let savedState = "";

export function tidyTray() {
  for (const { game } of inbox.invitations) invitedTo.add(game.id);
  if (isPushOn()) Promise.all([closeOutdated(), saveState()]).catch(() => {});
  else savedState = "";
}

async function closeOutdated() {
  const registration = await findRegistration();
  if (!registration) return;
  // The worker holds this lock while it shows a notification.
  const notifications = await navigator.locks.request("tray", () =>
    registration.getNotifications(),
  );
  for (const notification of notifications) if (isOutdated(notification.data)) notification.close();
}

/** A push can be newer than the inbox, and must then stay. @param {{game: string, type: string, prompt?: number}} data */
function isOutdated({ game: id, type, prompt = 0 }) {
  if (id === openGameId() && !document.hidden) return true;
  const game = inbox.games.get(id);
  if (type === "invited")
    return !!game?.you || (invitedTo.has(id) && !openInvitations().some((i) => i.game.id === id));
  if (type === "invitation_declined") return !!game && game.status !== "waiting";
  if (type === "others_resigned") return !!game?.outcome;
  if (!game || (type !== "your_move" && type !== "deadline_near")) return false;
  return !isMyMove(game) && (game.prompt?.id ?? Infinity) >= prompt;
}

/** A worker cannot read localStorage, so this goes in a cache. */
async function saveState() {
  const state = JSON.stringify({ language: getLanguage(), waiting: waitingIds() });
  if (!inbox.isLoaded || state === savedState) return;
  savedState = state;
  await (await caches.open("push")).put("/push-state", new Response(state));
}

for (const name of ["inbox-changed", "hashchange", "visibilitychange"])
  addEventListener(name, tidyTray);
navigator.serviceWorker?.addEventListener("message", ({ data }) => {
  if (data.type !== "pushed") return;
  savedState = ""; // the worker has changed it
  tidyTray();
  if (!document.hidden) refreshInbox(true).catch(() => {});
});
