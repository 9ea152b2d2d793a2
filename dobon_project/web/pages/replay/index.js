// The replay page: steps through a finished game with every hand face up. `?move=N` is the position.

import { button, linkButton } from "../../components/buttons.js";
import { h, setChildren } from "../../lib/dom.js";
import { t } from "../../locales/replay.js";
import { ReplayControls } from "./controls.js";
import { buildFrames } from "./frames.js";
import { fetchGame, fetchRecord, renderNoReplay } from "./record.js";
import { createStage, iconLink, querySaver, renderBar } from "./screen.js";
import { openShuffleReport } from "./shuffle-report.js";

/** @param {HTMLElement} root @param {PageRoute} route */
export async function show(root, { param, query, signal }) {
  const game = await fetchGame(param);
  if (signal.aborted) return;
  if (!game?.outcome || !game.round) return setChildren(root, renderNoReplay(game));
  const record = await fetchRecord(game, signal);
  if (signal.aborted) return;

  const [frames, stage] = [buildFrames(game, record.gameExport), createStage(record)];
  const save = querySaver(signal);
  /** @param {number} position */
  function showFrame(position) {
    stage.update(frames[position]);
    save({ move: `${position}` });
    return frames[position].text;
  }
  const review = game.you && linkButton(t("review"), `#/review/${game.id}`, "small.on-cloth");
  const controls = new ReplayControls(frames, showFrame, signal, review);
  const bar = renderBar(game, t("replay"), renderActions(record, signal));
  root.classList.add("full-screen");
  setChildren(root, h("div.replay.cloth", null, bar, stage.element, stage.caption, controls));
  controls.goTo(Number(query.get("move")) || 0);
}

/** @param {import("./record.js").GameRecord} record @param {AbortSignal} signal */
function renderActions({ game, gameExport }, signal) {
  const file = URL.createObjectURL(new Blob([JSON.stringify(gameExport)]));
  signal.addEventListener("abort", () => URL.revokeObjectURL(file));
  return [
    button(t("checkShuffle"), () => openShuffleReport(gameExport, signal), "small.on-cloth"),
    iconLink("download", t("download"), { href: file, download: `${game.id}.json` }),
  ];
}
