// A club's standings, plot and recent games, for the ruleset and the season that are chosen.

import { button } from "../../../components/buttons.js";
import { icon } from "../../../components/icons.js";
import { panel } from "../../../components/layout.js";
import { showNotice } from "../../../components/notices.js";
import { api } from "../../../lib/api.js";
import { h, setChildren, setState } from "../../../lib/dom.js";
import { describeError } from "../../../lib/errors.js";
import { saveFile } from "../../account/download.js";
import { listPanel } from "../../lobby/game-row.js";
import { t } from "../messages.js";
import { loadAll } from "../requests.js";
import { Filters } from "./filters.js";
import { recentGames } from "./recent-games.js";
import { StandingsTable } from "./table.js";
import { TotalsPlot } from "./totals-plot.js";

/** @typedef {import("../store.js").ClubStore} ClubStore */
/** @typedef {import("./filters.js").Scope} Scope */

/** @param {ClubStore} store @param {URLSearchParams} query */
export function renderStandings(store, query) {
  const filters = new Filters(store, query, () =>
    refresh().catch((error) => showNotice(describeError(error))),
  );
  const table = new StandingsTable();
  const csvButton = button([icon("download"), t("downloadCsv")], download, "quiet.small");
  const history = h("div.stack");
  const element = h(
    "div.stack.club-standings",
    null,
    panel(t("standings"), filters.element, table.element, csvButton),
    history,
  );
  /** @type {Board | undefined} */
  let latest;

  /** What is shown stays until all that replaces it has arrived. */
  async function refresh() {
    const { scope } = filters;
    if (JSON.stringify(scope) !== JSON.stringify(latest?.scope)) {
      latest = new Board(store.path, scope);
      setState(element, "aria-busy", true);
    }
    const board = /** @type {Board} */ (latest);
    const rows = await board.refresh();
    if (board !== latest) return;
    setState(element, "aria-busy", false);
    table.update(rows, store.members);
    csvButton.hidden = history.hidden = !rows.length;
    if (!history.contains(board.panels[0])) setChildren(history, board.panels);
  }

  async function download() {
    const name = [store.club.name, t(`ruleset.${filters.scope.ruleset}`), filters.period].join(
      " - ",
    );
    const request = { path: store.path, query: filters.scope };
    saveFile(await api.get("/clubs/{club_id}/standings.csv", request), `${name}.csv`);
  }

  store.watch(() => filters.update().then(refresh));
  return element;
}

/** The standings of one scope, and the panels that show how they came about. */
class Board {
  #loadRows;
  #plot;
  #games;
  /** The rows for which the plot and the games were last fetched. */
  #shown = "[]";

  /** @param {ClubStore["path"]} path @param {Scope} scope */
  constructor(path, scope) {
    /** @type {LoadResults} */
    const loadResults = (page) =>
      api.get("/clubs/{club_id}/results", { path, query: { ...scope, ...page } });
    this.scope = scope;
    this.#loadRows = () =>
      loadAll((page) =>
        api.get("/clubs/{club_id}/standings", { path, query: { ...scope, ...page } }),
      );
    this.#plot = new TotalsPlot(loadResults);
    this.#games = recentGames(loadResults);
    this.panels = [panel(t("plot"), this.#plot), listPanel(t("recentGames"), this.#games)];
  }

  async refresh() {
    const rows = await this.#loadRows();
    // Every game that counts changes the rows, so the results are fetched only when those differ.
    if (JSON.stringify(rows) !== this.#shown)
      await Promise.all([this.#plot.refresh(), this.#games.refresh()]);
    this.#shown = JSON.stringify(rows);
    return rows;
  }
}

/** @typedef {(page: {cursor?: string, limit: number}) => Promise<Api["ClubResultPage"]>} LoadResults */
