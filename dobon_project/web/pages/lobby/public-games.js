// Other people's games on the home page: open tables and games to watch, under one set of filters.

import { button, iconButton } from "../../components/buttons.js";
import { playerLabel, playerName } from "../../components/game/names.js";
import { icon } from "../../components/icons.js";
import { PagedList } from "../../components/paged-list.js";
import { api } from "../../lib/api.js";
import { h, setChildren } from "../../lib/dom.js";
import { setQuery } from "../../lib/navigation.js";
import { t } from "../../locales/lobby.js";
import { gameRow, listPanel } from "./game-row.js";

/** @typedef {Pick<NonNullable<Operation<"get", "/games">["parameters"]["query"]>, "ruleset" | "pace" | "players" | "host">} Filters */

const limit = 6;

/** @param {URLSearchParams} address The filters live in it, so that Back from a table keeps them. */
export function publicGames(address) {
  const selects = [
    filterSelect("ruleset", ["dobon", "den"], (value) => t(`ruleset.${value}`)),
    filterSelect("pace", ["live", "correspondence"], (value) => t(`pace.${value}`)),
    filterSelect("players", [2, 3, 4, 5, 6, 7, 8], (count) => t("playerCount", { count })),
  ];
  for (const select of selects) select.value = address.get(select.name) ?? "";
  for (const select of selects) select.value ||= ""; // an address can hold anything
  let host = address.get("host") ?? "";

  /** @returns {Filters} */
  function filters() {
    const entries = [...selects.map(({ name, value }) => [name, value]), ["host", host]];
    return Object.fromEntries(entries.filter(([, value]) => value));
  }

  const empty = h("span");
  const open = new PagedList({
    load: (cursor) => load({ ...filters(), joinable: true, one_per_host: !host, cursor }),
    key: (game) => `${game.id} ${!host}`,
    row: (game) => (host ? gameRow(game) : rowWithHost(game, showHost)),
    empty,
  });
  const running = new PagedList({
    load: (cursor) => load({ ...filters(), host: undefined, status: "playing", cursor }),
    filter: (game) => !game.you,
    key: (game) => game.id,
    row: gameRow,
    onChange: (games) => (runningPanel.hidden = !games.length),
  });
  const hostLine = h("div.lobby-host", { tabindex: -1 });
  const bar = h("div.lobby-filters", { onchange: applyFilters }, selects);
  const runningPanel = listPanel(t("runningGames"), running);
  runningPanel.hidden = true;

  function describeFilters() {
    const name = playerLabel({ username: host });
    const clear = button([icon("close"), t("allHosts")], () => showHost(""), "quiet.small");
    setChildren(hostLine, host && [h("p.truncate", null, t.nodes("tablesOf", { name })), clear]);
    setChildren(empty, t(Object.keys(filters()).length ? "noSuchTables" : "noOpenTables"));
  }

  function applyFilters() {
    setQuery(/** @type {Record<string, string>} */ (filters()));
    describeFilters();
    return Promise.all([open.restart(), running.restart()]);
  }

  /** @param {string} username */
  async function showHost(username) {
    host = username;
    await applyFilters();
    (host ? hostLine : selects[0]).focus();
  }

  describeFilters();
  const openPanel = listPanel(t("openTables"), bar, hostLine, open);
  return {
    element: h("div.columns", null, openPanel, runningPanel),
    refresh: () => Promise.all([open.refresh(), running.refresh()]),
  };
}

/** @param {Operation<"get", "/games">["parameters"]["query"]} query */
function load(query) {
  return api.get("/games", { query: { ...query, limit } });
}

/**
 * @template {string | number} T
 * @param {"ruleset" | "pace" | "players"} name @param {T[]} values @param {(value: T) => string} labelOf
 */
function filterSelect(name, values, labelOf) {
  const any = h("option", { value: "" }, t(`any.${name}`));
  const options = values.map((value) => h("option", { value }, labelOf(value)));
  return h("select", { name, "aria-label": t(`filter.${name}`) }, any, options);
}

/** Only each host's newest table is listed, so its row leads to the others. @param {Game} game @param {(username: string) => unknown} showHost */
function rowWithHost(game, showHost) {
  const row = gameRow(game);
  const host = game.seats.find(({ player }) => player?.id === game.host)?.player;
  if (host) {
    const label = t("allTablesOf", { name: playerName(host) });
    row.element.append(iconButton("list", label, () => showHost(host.username)));
  }
  return row;
}
