// The replay page: steps through a finished game with every hand face up. `?move=N` is the position.

import { button, linkButton } from "../../components/buttons.js";
import { icon } from "../../components/icons.js";
import { messagePage, setTitle } from "../../components/layout.js";
import { api, hasCode } from "../../lib/api.js";
import { h, setChildren, updateChildren } from "../../lib/dom.js";
import { setQuery } from "../../lib/navigation.js";
import { session } from "../../lib/session.js";
import { t } from "../../locales/replay.js";
import { renderResult } from "../table/result/round-summary.js";
import { renderStandings } from "../table/result/standings.js";
import { ReplayBoard } from "./board.js";
import { ReplayControls } from "./controls.js";
import { buildFrames } from "./frames.js";
import { openShuffleReport } from "./shuffle-report.js";

// Safari limits how often a page may change its address, and a held key would exceed that.
const SAVE_DELAY_MS = 300;

/** @param {HTMLElement} root @param {PageRoute} route */
export async function show(root, { param: game_id, query, signal }) {
  const path = { game_id };
  const game = await api.get("/games/{game_id}", { path }).catch((error) => {
    const mayBePrivate = hasCode(error, "not_found") && (session.account?.guest ?? true);
    if (!mayBePrivate) throw error;
  });
  if (signal.aborted) return;
  if (!game?.outcome || !game.round) return setChildren(root, renderNoReplay(game));

  // An export's results have no payments, and a game has at most 100 rounds.
  const [gameExport, { results }] = await Promise.all([
    api.get("/games/{game_id}/export", { path, signal }),
    api.get("/games/{game_id}/rounds", { path, query: { limit: 100 } }),
  ]);
  if (signal.aborted) return;

  const frames = buildFrames(game, gameExport);
  const stage = createStage(game, results);
  const caption = h("p.replay-caption", { role: "status" });
  let saveTimer = 0;
  /** @param {number} position */
  function showFrame(position) {
    stage.update(frames[position]);
    updateChildren(caption, frames[position].text);
    clearTimeout(saveTimer);
    saveTimer = setTimeout(
      () => signal.aborted || setQuery({ move: `${position}` }),
      SAVE_DELAY_MS,
    );
  }
  const controls = new ReplayControls(frames, showFrame, signal);
  const bar = renderBar(game, gameExport, signal);
  setTitle(t("replay"));
  root.classList.add("full-screen");
  setChildren(root, h("div.replay.cloth", null, bar, stage.element, caption, controls));
  controls.goTo(Number(query.get("move")) || 0);
}

/** Shows a frame as the table, a round's result, or the standings. @param {Game} game @param {Api["Result"][]} results */
function createStage(game, results) {
  const board = new ReplayBoard(game);
  const summary = h("div.replay-summary");
  const attributes = { tabindex: 0, role: "group", "aria-label": t("replay") };
  const element = h("div.replay-stage", attributes, board, summary);

  /** @param {import("./frames.js").Frame} frame */
  function update(frame) {
    const { event, round } = frame;
    const content =
      (event.type === "round_ended" && renderResult(game, results[round - 1])) ||
      (event.type === "game_ended" && renderStandings(game, event.outcome));
    [board.hidden, summary.hidden] = [Boolean(content), !content];
    updateChildren(summary, content);
    board.update(frame);
  }
  return { element, update };
}

/** @param {Game} game @param {Api["Export"]} gameExport @param {AbortSignal} signal */
function renderBar(game, gameExport, signal) {
  const file = URL.createObjectURL(new Blob([JSON.stringify(gameExport)]));
  signal.addEventListener("abort", () => URL.revokeObjectURL(file));
  /** @param {"back" | "download"} name @param {string} label @param {Record<string, string>} link */
  const iconLink = (name, label, link) =>
    h("a.button.icon-button", { ...link, "aria-label": label, title: label }, icon(name));
  const title = h("bdi", null, game.name || t(`ruleset.${game.ruleset}`));
  return h(
    "header.replay-bar",
    null,
    iconLink("back", t("backToGame"), { href: `#/game/${game.id}` }),
    h("h1", null, h("small.truncate", null, title), " ", t("replay")),
    button(t("checkShuffle"), () => openShuffleReport(gameExport, signal), "small.on-cloth"),
    iconLink("download", t("download"), { href: file, download: `${game.id}.json` }),
  );
}

/** @param {Game | void} game Missing if the server does not show it to this visitor. */
function renderNoReplay(game) {
  const home = linkButton(t("home"), "#/");
  if (!game) {
    const logIn = linkButton(t("logIn"), "#/login", "primary");
    return messagePage(t("unavailable.logInTitle"), t("unavailable.logInText"), logIn, home);
  }
  if (game.outcome) return messagePage(t(`outcome.${game.outcome.reason}`), t("neverDealt"), home);
  const table = linkButton(t("backToGame"), `#/game/${game.id}`, "primary");
  return messagePage(t("notOver.title"), t("notOver.text"), table);
}
