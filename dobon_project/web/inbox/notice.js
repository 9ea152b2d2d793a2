// The notice of a turn, an invitation, a game's start or end, or other news of a game, which links to it.

import { iconButton } from "../components/buttons.js";
import { playerName, seatName } from "../components/game/names.js";
import { ownSeat } from "../components/game/view.js";
import { icon } from "../components/icons.js";
import { setTitlePart } from "../components/layout.js";
import { announce } from "../components/notices.js";
import { h, setChildren, topDialog } from "../lib/dom.js";
import { formatList, isolate, joinSentences } from "../lib/format.js";
import { openGameId } from "../lib/navigation.js";
import { guard } from "../lib/taps/guard.js";
import { t } from "../locales/inbox.js";
import { inbox, isMyMove, openInvitations } from "./store.js";

/** @typedef {import("./store.js").News} News */

const SHOWN_MS = 10_000;
const FADE_MS = 500; // a tap that is on its way still lands on the notice, not on what it covered
// The turn that comes with one of these is the lesser news, and does not replace it.
const OUTRANK_TURN = ["started", "others_resigned"];

/** The news of each game that is still to be shown, oldest first. @type {Map<string, News>} */
const pending = new Map();
const element = h("aside.inbox-notice");
/** What the element shows. */
let shown = "";
let timer = 0;

/** @param {News[]} items */
export function showNews(items) {
  // The player has seen it in the visible tab.
  if (document.hidden && localStorage.getItem("front")) return;
  for (const news of items) {
    const isLesser =
      news.kind === "turn" && OUTRANK_TURN.includes(pending.get(news.game.id)?.kind ?? "");
    if (!isLesser) pending.set(news.game.id, news);
  }
  update();
  const live = items.find((news) => isUrgent(news) && pending.has(news.game.id));
  const game = live && inbox.games.get(live.game.id);
  if (game) chime(game).catch(() => {});
}

/** A live game's clock is running, so its notice comes first and does not time out. @param {News} news */
const isUrgent = ({ kind, game }) =>
  (kind === "turn" || OUTRANK_TURN.includes(kind)) && inbox.games.get(game.id)?.pace === "live";

/** It sounds only if the player has turned the table's sound on. @param {Game} game */
async function chime(game) {
  (await import("../pages/table/effects/sound.js")).playSounds([], game, true);
}

/** @param {News} news */
function isCurrent(news) {
  const { id } = news.game;
  if (id === openGameId() || id === localStorage.getItem("front")) return false;
  if ("notification" in news)
    return (
      news.notification.recipient.id === inbox.account &&
      !(news.kind === "others_resigned" && inbox.games.get(id)?.outcome)
    );
  if (news.kind === "invited") return openInvitations().some(({ game }) => game.id === id);
  if (news.kind === "ended") return inbox.games.has(id);
  const game = inbox.games.get(id);
  if (game?.status !== "playing" || ownSeat(game)?.status === "resigned") return false;
  if (isMyMove(news.game) && !isMyMove(game)) return false;
  news.game = game;
  return true;
}

function update() {
  for (const [id, news] of pending) if (!isCurrent(news)) pending.delete(id);
  const all = [...pending.values()];
  const news = all.findLast(isUrgent) ?? all.at(-1);
  const [title, detail] = news ? describe(news) : [];
  setTitlePart("news", title && document.hidden ? `${title} · ` : "");
  if (news) place();
  const state = news ? [news.game.id, title, detail, document.hidden].join() : "";
  if (state === shown) return;
  shown = state;
  clearTimeout(timer);
  element.classList.toggle("leaving", !news);
  if (!news) return void (timer = setTimeout(() => element.remove(), FADE_MS));

  // A player who was removed may no longer see the table.
  const isRemoval = news.kind === "removed_from_game";
  const href = isRemoval ? "#/" : `#/game/${news.game.id}`;
  const text = [h("strong.truncate", null, title), h("span.truncate.small-text", null, detail)];
  setChildren(
    element,
    h(
      "a",
      { href, onclick: () => isRemoval && dismiss() },
      h("span.row-text", null, text),
      icon("forward"),
    ),
    iconButton("close", t("notice.dismiss"), dismiss),
  );
  element.setAttribute("aria-label", t("notice.label"));
  announce(joinSentences([`${title}:`, detail ?? ""]));
  if (!document.hidden && !isUrgent(news)) timer = setTimeout(dismiss, SHOWN_MS);
}

/** Nothing outside a modal dialog can be tapped, so the notice goes into one that is open. */
function place() {
  const dialog = topDialog();
  if (element.parentNode === (dialog ?? document.body)) return;
  if (dialog) dialog.append(element);
  else document.querySelector("main")?.before(element);
  guard(element);
}

function dismiss() {
  if (element.contains(document.activeElement))
    document.querySelector("main")?.focus({ preventScroll: true });
  pending.clear();
  update();
}

/** @param {{name?: string | null, ruleset?: string | null}} game */
const titleOf = ({ name, ruleset }) =>
  name ? isolate(name) : t(ruleset === "den" ? "ruleset.den" : "ruleset.dobon");

/** @param {string[]} names */
const listNames = (names) => formatList(names.map(isolate)).join("");

/** @param {News} news */
const describe = (news) => ("notification" in news ? describeNotified(news) : describeGame(news));

/** @param {import("./store.js").NotifiedNews} news */
function describeNotified({ kind, notification }) {
  const { by, seats = [], seat: own, outcome } = notification;
  const game = titleOf(notification);
  const winners = seats.flatMap(
    ({ seat, player }) => (outcome?.winners.includes(seat) && player) || [],
  );
  if (winners.length)
    return [
      t(`notice.${kind}`),
      t("notice.wonBy", { game, names: listNames(winners.map(playerName)) }),
    ];
  const others = seats.flatMap(({ seat, player }) => (seat !== own && player) || []);
  const names = listNames((by ? [by] : others).map(playerName));
  const detail = names ? t(by ? "notice.by" : "notice.with", { game, names }) : game;
  return [t(`notice.${kind}`), detail];
}

/** @param {import("./store.js").GameNews} news */
function describeGame({ kind, game, host }) {
  const others = game.seats
    .filter(({ seat }) => seat !== game.you?.seat)
    .sort((a, b) => Number(!a.player) - Number(!b.player));
  const names = host ? [playerName(host)] : others.map(({ seat }) => seatName(game, seat));
  const params = { game: titleOf(game), names: listNames(names) };
  // At a table, "your move" would seem to be about that table.
  const title = kind === "turn" && openGameId() ? t("notice.elsewhere") : t(`notice.${kind}`);
  return [title, t(host ? "notice.from" : "notice.with", params)];
}

for (const name of ["inbox-changed", "hashchange", "visibilitychange", "language-changed"])
  addEventListener(name, update);
addEventListener("close", update, true);
addEventListener("storage", ({ key }) => key === "front" && update());
