// A club's first page: its tables, its standings and its rules.

import { linkButton } from "../../components/buttons.js";
import { describeHouseRules } from "../../components/game/house-rules.js";
import { panel } from "../../components/layout.js";
import { PagedList } from "../../components/paged-list.js";
import { openInvitations } from "../../inbox/store.js";
import { api } from "../../lib/api.js";
import { h, updateChildren } from "../../lib/dom.js";
import { session } from "../../lib/session.js";
import { gameRow, listPanel } from "../lobby/game-row.js";
import { inviteLinkPanel } from "./invite-link.js";
import { t } from "./messages.js";
import { renderStandings } from "./standings/index.js";

/** @typedef {import("./store.js").ClubStore} ClubStore */

const TABLES_PER_PAGE = 5;

/** @param {ClubStore} store @param {URLSearchParams} query */
export function render(store, query) {
  const isAlone = store.isOrganiser && store.club.members === 1;
  const tables = [tablesPanel(store, "waiting"), tablesPanel(store, "playing")];
  return h(
    "div.club-overview",
    null,
    h("div.stack.club-tables", null, isAlone && inviteLinkPanel(store), tables),
    renderStandings(store, query),
    h("div.stack", null, rulesPanel(store), session.account?.guest && renderGuestNotice()),
  );
}

/** The panel is shown only while it has a table in it. @param {ClubStore} store @param {"waiting" | "playing"} status */
function tablesPanel(store, status) {
  /** @type {PagedList<Game>} */
  const list = new PagedList({
    load: (cursor) =>
      api.get("/clubs/{club_id}/games", {
        path: store.path,
        query: { status, cursor, limit: TABLES_PER_PAGE },
      }),
    key: ({ id }) => id,
    row: (game) => gameRow(game, (game) => ({ status: renderOffer(game) })),
    onChange: (games) => (element.hidden = !games.length),
  });
  const element = listPanel(t(`tables.${status}`), list);
  store.watch(() => list.refresh());
  return element;
}

/** What the viewer can do at a table. @param {Game} game */
function renderOffer({ id, you, status, players, seats, held_seats }) {
  if (you) return h("span.badge.green", null, t("tables.seated"));
  if (status === "playing") return h("span.badge", null, t("tables.watch"));
  if (openInvitations().some(({ game }) => game.id === id))
    return h("span.badge.gold", null, t("tables.invited"));
  return seats.length + held_seats < players && h("span.badge.gold", null, t("tables.join"));
}

/** @param {ClubStore} store */
function rulesPanel(store) {
  const content = h("div.stack");
  store.watch(async ({ settings }) => {
    const { ruleset, pace, players, rounds } = settings;
    const game = t(`ruleset.${ruleset}`);
    const facts = [
      game,
      t(`pace.${pace}`),
      t("playerCount", { count: players }),
      t("roundCount", { count: rounds }),
    ];
    const rules = (await describeHouseRules(settings)).map((sentence) => h("li", null, sentence));
    updateChildren(
      content,
      h("p.muted", null, facts.join(" · ")),
      rules.length ? h("ul.house-rules", null, rules) : h("p", null, t("standardRules", { game })),
    );
  });
  return panel(t("houseRules"), content);
}

function renderGuestNotice() {
  return h(
    "div.callout.guest-notice",
    null,
    h("p.small-text", null, t("guest.warning")),
    linkButton(t("signUp"), "#/signup", "small"),
  );
}
