import { card } from "../components/cards.js";
import { button } from "../components/controls.js";
import { seatName } from "../components/event-text.js";
import { panel } from "../components/layout.js";
import { playNow } from "../components/start-game.js";
import { get, request } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { session } from "../lib/session.js";
import { sleep } from "../lib/sleep.js";

/** @type {import("../router.js").Page} */
export async function show(root, _, left) {
  const lists = h("div.columns");
  fill(root, welcome(), lists);
  for (; !left.aborted; await sleep(10_000)) {
    if (!document.hidden)
      await refresh(lists).catch(() => fill(lists, h("p", null, t("reconnecting"))));
  }
}

function welcome() {
  return h(
    "section.welcome.felt",
    null,
    h(
      "div.fan",
      { "aria-hidden": "true" },
      card("2H"),
      "+",
      card("4S"),
      "+",
      card("6D"),
      "=",
      card("QC"),
    ),
    h("h1", null, t("call.dobon")),
    h("p", null, t("tagline")),
    h("div.row", null, playNow("dobon"), playNow("den")),
    h("p.aside", null, t("againstBots")),
    h(
      "div.row",
      null,
      h("a.button", { href: "#/tutorial" }, t("tutorial")),
      h("a.button", { href: "#/queue" }, t("quickMatch")),
      h("a.button", { href: "#/new" }, t("newTable")),
    ),
  );
}

/** @param {HTMLElement} lists */
async function refresh(lists) {
  const own = (/** @type {string} */ path) => (session.account ? get(path) : { results: [] });
  /** @type {[Api["InvitationPage"], Api["GamePage"], Api["GamePage"], Api["GamePage"]]} */
  const [invitations, mine, open, running] = await Promise.all([
    own("/me/invitations"),
    own("/me/games?limit=30"),
    get("/games?status=waiting&limit=20"),
    get("/games?status=playing&limit=5"),
  ]);
  const invited = invitations.results.map(({ game, invited_by }) => {
    const decline = () =>
      request("DELETE", `/me/invitations/${game.id}`).then(() => refresh(lists));
    return h(
      "li",
      null,
      link(game, t("invitedBy", { name: invited_by.username })),
      button(t("decline"), decline),
    );
  });
  /** @param {string} title @param {Game[]} games */
  const list = (title, games) =>
    panel(
      title,
      games.length
        ? h(
            "ul.games",
            null,
            games.map((game) => h("li", null, link(game))),
          )
        : t("nothingHere"),
    );
  fill(
    lists,
    invited.length > 0 && panel(t("invitations"), h("ul.games", null, invited)),
    mine.results.length > 0 && list(t("myGames"), mine.results),
    list(t("lobby"), open.results),
    running.results.length > 0 && list(t("watchable"), running.results),
  );
}

/** @param {Game} game @param {string} [note] */
function link(game, note) {
  const myMove =
    game.you && game.prompt?.waiting_on.includes(game.you.seat) && game.you.legal.length > 0;
  const names = game.seats.map((seat) => seatName(game, seat.seat)).join(", ");
  const count = game.status === "waiting" ? ` (${game.seats.length}/${game.players})` : "";
  return h(
    "a",
    { href: `#/game/${game.id}`, "data-key": game.id },
    h("strong", null, `${t(`ruleset.${game.ruleset}`)} · ${t(`pace.${game.pace}`)}`),
    myMove
      ? h("span.badge.hot", null, t("yourMove"))
      : h("span.aside", null, note ?? t(`status.${game.status}`)),
    h("span.names", null, names + count),
  );
}
