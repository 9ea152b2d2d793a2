// The home page: ways to start a game, invitations, the visitor's games and open tables.

import { renderCard } from "../components/cards.js";
import { button } from "../components/controls.js";
import { seatName } from "../components/event-text.js";
import { panel } from "../components/layout.js";
import { playNowButton } from "../components/start-game.js";
import { get, request } from "../lib/api.js";
import { h, setChildren } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { session } from "../lib/session.js";
import { sleep } from "../lib/sleep.js";

/** @type {import("../router.js").Page} */
export async function show(root, _, signal) {
  const lists = h("div.columns");
  setChildren(root, renderWelcome(), lists);
  for (; !signal.aborted; await sleep(10_000)) {
    if (!document.hidden)
      await refreshLists(lists).catch(() => setChildren(lists, h("p", null, t("reconnecting"))));
  }
}

function renderWelcome() {
  return h(
    "section.welcome.felt",
    null,
    h(
      "div.fan",
      { "aria-hidden": "true" },
      renderCard("2H"),
      "+",
      renderCard("4S"),
      "+",
      renderCard("6D"),
      "=",
      renderCard("QC"),
    ),
    h("h1", null, t("call.dobon")),
    h("p", null, t("tagline")),
    h("div.row", null, playNowButton("dobon"), playNowButton("den")),
    h("p.aside", null, t("againstBots")),
    h(
      "div.row",
      null,
      h("a.button", { href: "#/tutorial" }, t("startTutorial")),
      h("a.button", { href: "#/queue" }, t("quickMatch")),
      h("a.button", { href: "#/new" }, t("newTable")),
    ),
  );
}

/** @param {HTMLElement} lists */
async function refreshLists(lists) {
  const getIfLoggedIn = (/** @type {string} */ path) =>
    session.account ? get(path) : { results: [] };
  /** @type {[Api["InvitationPage"], Api["GamePage"], Api["GamePage"], Api["GamePage"]]} */
  const [invitations, myGames, openGames, runningGames] = await Promise.all([
    getIfLoggedIn("/me/invitations"),
    getIfLoggedIn("/me/games?limit=30"),
    get("/games?status=waiting&limit=20"),
    get("/games?status=playing&limit=5"),
  ]);
  const invitationItems = invitations.results.map(({ game, invited_by }) => {
    const decline = () =>
      request("DELETE", `/me/invitations/${game.id}`).then(() => refreshLists(lists));
    return h(
      "li",
      null,
      gameLink(game, t("invitedBy", { name: invited_by.username })),
      button(t("declineInvitation"), decline),
    );
  });
  /** @param {string} title @param {Game[]} games */
  const gamesPanel = (title, games) =>
    panel(
      title,
      games.length
        ? h(
            "ul.games",
            null,
            games.map((game) => h("li", null, gameLink(game))),
          )
        : t("emptyList"),
    );
  setChildren(
    lists,
    invitationItems.length > 0 && panel(t("invitations"), h("ul.games", null, invitationItems)),
    myGames.results.length > 0 && gamesPanel(t("myGames"), myGames.results),
    gamesPanel(t("openTables"), openGames.results),
    runningGames.results.length > 0 && gamesPanel(t("runningGames"), runningGames.results),
  );
}

/** @param {Game} game @param {string} [note] */
function gameLink(game, note) {
  const isMyMove =
    game.you && game.prompt?.waiting_on.includes(game.you.seat) && game.you.legal.length > 0;
  const names = game.seats.map((seat) => seatName(game, seat.seat)).join(", ");
  const seatCount = game.status === "waiting" ? ` (${game.seats.length}/${game.players})` : "";
  return h(
    "a",
    { href: `#/game/${game.id}`, "data-key": game.id },
    h("strong", null, `${t(`ruleset.${game.ruleset}`)} · ${t(`pace.${game.pace}`)}`),
    isMyMove
      ? h("span.badge.hot", null, t("yourMove"))
      : h("span.aside", null, note ?? t(`status.${game.status}`)),
    h("span.names", null, names + seatCount),
  );
}
