// A finished game, a move at a time, with every hand open.

import { card, smallHand } from "../../components/cards.js";
import { button } from "../../components/controls.js";
import { seatName } from "../../components/event-text.js";
import { get } from "../../lib/api.js";
import { fill, h } from "../../lib/dom.js";
import { signed } from "../../lib/format.js";
import { t } from "../../lib/i18n.js";
import { framesOf } from "./frames.js";
import { checkShuffle } from "./verify-shuffle.js";

/** @type {import("../../router.js").Page} */
export async function show(root, id) {
  const path = `/games/${encodeURIComponent(id)}`;
  /** @type {[Game, Api["Export"]]} */
  const [game, record] = await Promise.all([get(path), get(`${path}/export`)]);
  const frames = framesOf(game, record);
  if (!frames.length) return fill(root, h("h1", null, t("over.abandoned")));

  const [scene, caption, verdict] = [
    h("div.replay.felt"),
    h("p.caption", { role: "status" }),
    h("p", { role: "status" }),
  ];
  const range = {
    type: "range",
    min: 0,
    max: frames.length - 1,
    value: 0,
    "aria-label": t("step"),
  };
  const slider = /** @type {HTMLInputElement} */ (h("input", { ...range, oninput: () => step(0) }));
  /** @param {number} by */
  function step(by) {
    slider.valueAsNumber += by;
    const { text, seat, top, hands, scores } = frames[slider.valueAsNumber];
    const rows = hands.map((hand, number) =>
      h(
        `li.${number === seat ? "acting" : ""}`,
        null,
        h(
          "span",
          null,
          `${seatName(game, number)} · ${t("score", { points: signed(scores[number]) })}`,
        ),
        smallHand(hand),
      ),
    );
    fill(scene, card(top), h("ul", null, rows));
    fill(caption, text);
  }

  async function check() {
    if (!isSecureContext) return fill(verdict, t("needsHttps"));
    const round = await checkShuffle(record);
    fill(verdict, round ? t("shuffleWrong", { round }) : t("shuffleSound"));
  }

  const download = {
    href: URL.createObjectURL(new Blob([JSON.stringify(record)])),
    download: `${game.id}.json`,
  };
  fill(
    root,
    h("h1", null, t("review")),
    h(
      "div.stepper",
      null,
      button(t("previous"), () => step(-1)),
      slider,
      button(t("next"), () => step(1), "primary"),
    ),
    caption,
    scene,
    h("div.row", null, button(t("checkShuffle"), check), h("a.button", download, t("download"))),
    verdict,
  );
  step(0);
}
