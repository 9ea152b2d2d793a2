// Keeps the inbox current on every page, and shows its count. One tab holds the stream for all.

import { setTitlePart } from "../components/layout.js";
import { NetworkError } from "../lib/api.js";
import { holdsConnection, shareConnection } from "../lib/connection.js";
import { openGameId } from "../lib/navigation.js";
import { session } from "../lib/session.js";
import { inbox, publishNotification, refreshInbox, waitingIds } from "./store.js";
import { followNotifications } from "./stream.js";
import "./unseen-ends.js";

const POLL_MS = 10_000;
const RETRY_MS = 3000;
const HIDDEN_POLLS = 3; // a hidden tab skips all but one in this many

/** The token that is being followed, and the controller that aborts when its login ends. */
let [token, login] = ["", new AbortController()];
let [stream, polls, retry] = [new AbortController(), 0, 0];
const holdsStream = () => holdsConnection("stream");
const waitingElsewhere = () => waitingIds().filter((id) => id !== openGameId()).length;

function refresh(withInvitations = false) {
  refreshInbox(withInvitations).catch((error) => {
    clearTimeout(retry);
    if (error instanceof NetworkError && navigator.onLine) retry = setTimeout(refresh, RETRY_MS);
  });
}

function connect() {
  stream.abort();
  stream = new AbortController();
  if (!token || !holdsStream() || !navigator.onLine) return;
  followNotifications((news) => {
    if (news) publishNotification(news);
    if (!news || news.type === "invited") refresh(true);
    else if (news.game !== openGameId()) refresh(); // the table itself fetches the open game
  }, stream.signal);
}

function followSession() {
  const current = (session.account && session.token) ?? "";
  if (current === token) return;
  login.abort();
  stream.abort();
  [token, login] = [current, new AbortController()];
  if (!token) return localStorage.removeItem("front");
  shareConnection(() => (connect(), shareFront()), login.signal, "stream");
  refresh();
}

function showCount() {
  const count = waitingElsewhere();
  setTitlePart("count", count ? `(${count}) ` : "");
  dispatchEvent(new CustomEvent("waiting-counted", { detail: count }));
  if (inbox.account && !inbox.isLoaded) return; // the icon keeps the count that a push gave it
  // eslint-disable-next-line baseline/use-baseline
  navigator.setAppBadge?.(waitingIds().length).catch(() => {});
}

/** Tells the other tabs what the player sees: a game's id, "page", or "" if no tab is visible. */
function shareFront() {
  if (holdsStream()) localStorage.setItem("front", document.hidden ? "" : openGameId() || "page");
}

addEventListener("inbox-changed", (event) => {
  showCount();
  const news = /** @type {CustomEvent<import("./store.js").News[]>} */ (event).detail.filter(
    ({ game }) => game.id !== openGameId(),
  );
  if (news.length) import("./notice.js").then(({ showNews }) => showNews(news)).catch(() => {});
});
addEventListener("hashchange", () => (showCount(), shareFront()));
addEventListener("storage", ({ key }) => key === "front" && shareFront());
// The connection of a phone that has slept may be dead.
addEventListener("visibilitychange", () => (shareFront(), document.hidden || connect()));
for (const name of ["online", "offline"]) addEventListener(name, connect);
addEventListener("session-changed", followSession);
addEventListener("blocks-changed", () => refresh()); // a block ends invitations and frees seats
// The stream says nothing of a move or an answer made on another device.
setInterval(() => {
  const isDue = !document.hidden || ++polls % HIDDEN_POLLS === 0;
  if (isDue && holdsStream() && navigator.onLine && waitingElsewhere()) refresh();
}, POLL_MS);

followSession();
