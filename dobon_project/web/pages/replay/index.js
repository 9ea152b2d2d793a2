// The replay page: steps through a finished game with every hand face up.

import { renderCard, renderSmallHand } from "../../components/cards.js";
import { button } from "../../components/controls.js";
import { seatName } from "../../components/event-text.js";
import { get } from "../../lib/api.js";
import { h, setChildren } from "../../lib/dom.js";
import { formatSigned } from "../../lib/format.js";
import { t } from "../../lib/i18n.js";
import { buildFrames } from "./frames.js";
import { verifyShuffle } from "./verify-shuffle.js";

/** @type {import("../../router.js").Page} */
export async function show(root, id) {
  const path = `/games/${encodeURIComponent(id)}`;
  /** @type {[Game, Api["Export"]]} */
  const [game, gameExport] = await Promise.all([get(path), get(`${path}/export`)]);
  const frames = buildFrames(game, gameExport);
  if (!frames.length) return setChildren(root, h("h1", null, t("outcome.abandoned")));

  const [board, caption, shuffleResult] = [
    h("div.replay.felt"),
    h("p.caption", { role: "status" }),
    h("p", { role: "status" }),
  ];
  const sliderAttributes = {
    type: "range",
    min: 0,
    max: frames.length - 1,
    value: 0,
    "aria-label": t("replaySlider"),
  };
  const slider = /** @type {HTMLInputElement} */ (
    h("input", { ...sliderAttributes, oninput: () => step(0) })
  );
  /** @param {number} offset */
  function step(offset) {
    slider.valueAsNumber += offset;
    const { text, seat, top, hands, scores } = frames[slider.valueAsNumber];
    const rows = hands.map((hand, seatNumber) =>
      h(
        `li.${seatNumber === seat ? "acting" : ""}`,
        null,
        h(
          "span",
          null,
          `${seatName(game, seatNumber)} · ${t("score", { points: formatSigned(scores[seatNumber]) })}`,
        ),
        renderSmallHand(hand),
      ),
    );
    setChildren(board, renderCard(top), h("ul", null, rows));
    setChildren(caption, text);
  }

  async function showShuffleResult() {
    if (!isSecureContext) return setChildren(shuffleResult, t("needsHttps"));
    const round = await verifyShuffle(gameExport);
    setChildren(shuffleResult, round ? t("shuffleInvalid", { round }) : t("shuffleValid"));
  }

  const downloadAttributes = {
    href: URL.createObjectURL(new Blob([JSON.stringify(gameExport)])),
    download: `${game.id}.json`,
  };
  setChildren(
    root,
    h("h1", null, t("reviewGame")),
    h(
      "div.stepper",
      null,
      button(t("previous"), () => step(-1)),
      slider,
      button(t("next"), () => step(1), "primary"),
    ),
    caption,
    board,
    h(
      "div.row",
      null,
      button(t("verifyShuffle"), showShuffleResult),
      h("a.button", downloadAttributes, t("download")),
    ),
    shuffleResult,
  );
  step(0);
}
