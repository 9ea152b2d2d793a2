// The service worker that shows pushes, and opens a game when its notification is tapped.
//
// It is apart from the app's own worker, whose new release must wait until every tab has closed
// and first downloads the whole app. This one controls no page, so it starts and updates at once.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// `tray.js` keeps the page's language and the ids of the waiting games here.
const CACHE = "push";
const STATE_URL = "/push-state";
const ASKS_PLAYER = ["your_move", "deadline_near", "invited"];
const LOCK_WAIT_MS = 2000;
const DEADLINE = { en: "Deadline: ", ja: "期限：" };

/** @typedef {{language: "en" | "ja", waiting: string[]}} State */
/** @typedef {Partial<import("../../../tests/web/api").components["schemas"]["NotificationView"]>} News */

// Pushes are handled in turn, because a phone that comes online gets several at once.
let handled = Promise.resolve();

worker.addEventListener("push", (event) => {
  const show = () => showPush(readPayload(event));
  event.waitUntil((handled = handled.then(show, show)));
});

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  const { game, type } = event.notification.data ?? {};
  // A player who was removed may no longer see the table.
  event.waitUntil(openGame(type === "removed_from_game" ? undefined : game));
});

/** @param {PushEvent} event @returns {News} */
function readPayload(event) {
  try {
    return event.data?.json() ?? {};
  } catch {
    return {};
  }
}

/** Every push is shown, whatever it holds, or Safari would end the subscription. @param {News} news */
async function showPush(news) {
  const { game, type, prompt, deadline } = news;
  const state = await readState();
  const tag = game ?? "dobon";
  const due = deadline && news.pace === "correspondence" && describeDeadline(deadline, state);
  const options = {
    body: [news.text, due].filter(Boolean).join("\n"),
    tag,
    renotify: true,
    lang: state.language,
    icon: "../app-icons/192.png",
    timestamp: Date.parse(news.at ?? "") || Date.now(),
    data: { game, type, prompt: prompt?.id, key: Math.random() },
  };
  await withTrayLock(async () => {
    await worker.registration.showNotification(news.title || "Dobon", options);
    // Safari does not replace a notification that has the same tag.
    for (const other of await worker.registration.getNotifications({ tag }))
      if (other.data?.key !== options.data.key) other.close();
  });
  // A tab that shows this game closes the notification again.
  for (const tab of await appTabs()) tab.postMessage({ type: "pushed" });
  await updateBadge(news, state);
}

/**
 * Chrome forgets a notification if a tab lists them while it is being shown, so both take a lock.
 * A frozen tab may hold it, and the push is then shown without it.
 * @param {() => Promise<void>} show
 */
function withTrayLock(show) {
  const signal = AbortSignal.timeout(LOCK_WAIT_MS);
  return navigator.locks.request("tray", { signal }, show).catch(show);
}

/** @param {string} deadline @param {State} state */
function describeDeadline(deadline, { language }) {
  // The browser's own variety of the language knows whether the day comes before the month.
  const locale = navigator.languages.find((tag) => tag.startsWith(language)) ?? language;
  const time = new Date(deadline).toLocaleString(locale, {
    weekday: "short",
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
  return DEADLINE[language] + time;
}

/** @returns {Promise<State>} */
async function readState() {
  const stored = await caches
    .match(STATE_URL, { cacheName: CACHE })
    .then((response) => response?.json())
    .catch(() => undefined);
  return stored ?? { language: navigator.language.startsWith("ja") ? "ja" : "en", waiting: [] };
}

/** Keeps the count on the app's icon while no page is open to do so. @param {News} news @param {State} state */
async function updateBadge({ game, type = "game_started" }, state) {
  const waiting = new Set(state.waiting);
  if (game && ASKS_PLAYER.includes(type)) waiting.add(game);
  if (game && ["game_ended", "removed_from_game"].includes(type)) waiting.delete(game);
  const cache = await caches.open(CACHE);
  await cache.put(STATE_URL, new Response(JSON.stringify({ ...state, waiting: [...waiting] })));
  // eslint-disable-next-line baseline/use-baseline
  await navigator.setAppBadge?.(waiting.size).catch(() => {});
}

/** The app's tabs, the one that last had the focus first. */
async function appTabs() {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  return tabs.filter(({ url }) => new URL(url).pathname === "/");
}

/** @param {string} [game] */
async function openGame(game) {
  const hash = game ? `#/game/${game}` : "#/";
  const tabs = await appTabs();
  const tab = tabs.find(({ url }) => url.endsWith(hash)) ?? tabs[0];
  if (!tab) return void (await worker.clients.openWindow(`/${hash}`));
  // Only the worker that controls a tab may navigate it, so the tab is asked to go there itself.
  tab.postMessage({ type: "open", hash });
  await tab.focus();
}
