// The tutorial's coach, which the table asks what to say and which moves to offer.

import { linkButton } from "../../components/buttons.js";
import { inlineCard } from "../../components/game/card-text.js";
import { seatName } from "../../components/game/names.js";
import { playNowButton } from "../../components/game/start-game.js";
import { h } from "../../lib/dom.js";
import { t } from "../../locales/tutorial.js";
import { findLesson, lessonMoves, LESSONS } from "./script.js";

const BOT_SEAT = 1;

/** @type {import("../table/store.js").Coach} */
export function coach(game) {
  const [lesson, legal] = [findLesson(game), game.you?.legal ?? []];
  if (lesson === "off script") {
    const restart = linkButton(t("restart"), "#/tutorial", "gold");
    return { instruction: [h("p.tutorial-text", null, t("offScript")), restart], moves: legal };
  }
  if (lesson === "waiting") {
    const text = t(game.round ? "watch" : "dealing", { name: seatName(game, BOT_SEAT) });
    return {
      instruction: h("p.tutorial-text", null, text),
      moves: legal.filter(({ type }) => type === "ready"),
    };
  }
  return {
    instruction: [renderLesson(game, lesson), game.outcome && renderEnding()],
    moves: lessonMoves(game, lesson),
  };
}

/** @param {Game} game @param {import("./script.js").Lesson} lesson */
function renderLesson(game, lesson) {
  const step = t("step", { number: LESSONS.indexOf(lesson) + 1, total: LESSONS.length });
  const name = seatName(game, BOT_SEAT);
  const text = t.nodes(`${lesson.name}.text`, {
    name,
    card: lesson.card && inlineCard(lesson.card),
    sum: h("b.number", null, lesson.sum),
  });
  return h(
    "div.tutorial-lesson",
    null,
    h(
      "p.tutorial-title",
      null,
      h("b", null, t(`${lesson.name}.title`)),
      " ",
      h("small", null, step),
    ),
    h("p.tutorial-text", null, text),
  );
}

function renderEnding() {
  return h(
    "div.tutorial-ending",
    null,
    h("p.tutorial-title", null, h("b", null, t("done.title"))),
    h("p", null, t("done.text")),
    playNowButton("dobon", "primary"),
  );
}
