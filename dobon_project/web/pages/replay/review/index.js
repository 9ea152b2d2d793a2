// The review page: a replay that stops before each of the player's decisions, and judges it.
// `?move=N` is the position, and `hands=open` shows the cards that the player could not see.

import { button, iconButton, linkButton } from "../../../components/buttons.js";
import { messagePage } from "../../../components/layout.js";
import { h, setChildren } from "../../../lib/dom.js";
import { joinSentences } from "../../../lib/format.js";
import { session } from "../../../lib/session.js";
import { ReplayControls } from "../controls.js";
import { buildFrames } from "../frames.js";
import { fetchGame, fetchRecord, renderNoReplay } from "../record.js";
import { createStage, querySaver, renderBar } from "../screen.js";
import { t } from "./messages.js";
import { describeTally, renderOverview } from "./overview.js";
import { ScorePlot } from "./score-plot.js";
import { explain } from "./sentences.js";
import { gradeOf, ReviewVerdict } from "./verdict.js";
import { waitForReview } from "./waiting.js";

/** @typedef {import("../frames.js").Frame} Frame */

/** @param {HTMLElement} root @param {PageRoute} route */
export async function show(root, route) {
  const { param, signal } = route;
  const game = await fetchGame(param);
  if (signal.aborted) return;
  if (!game?.outcome || !game.round)
    return setChildren(root, renderNoReplay(game, t("notOver.review")));
  if (!game.you) return setChildren(root, renderNotSeated(game));
  const review = await waitForReview(root, game, signal);
  if (!review || signal.aborted) return;
  const record = await fetchRecord(game, signal);
  if (!signal.aborted) showReview(root, route, record, review);
}

/**
 * @param {HTMLElement} root @param {PageRoute} route
 * @param {import("../record.js").GameRecord} record @param {Api["GameReview"]} review
 */
function showReview(root, { query, signal }, record, review) {
  const { game, gameExport } = record;
  const moves = withDecisions(game, buildFrames(game, gameExport), review.decisions);
  const overview = renderOverview(game, review, (decision) => {
    controls.goTo(frames.findIndex((frame) => frame.decision === decision));
    stage.element.focus({ preventScroll: true }); // the button that had the focus has gone
  });
  const frames = [
    stillFrame(moves[0], describeTally(review.summary), { content: overview }),
    ...moves,
  ];
  const [stage, verdict, save] = [createStage(record), new ReviewVerdict(game), querySaver(signal)];
  let [position, hidesHands] = [Number(query.get("move")) || 0, query.get("hands") !== "open"];

  /** @param {number} wanted */
  function showFrame(wanted) {
    const frame = frames[(position = wanted)];
    verdict.update(frame.decision);
    stage.caption.hidden = Boolean(frame.decision);
    stage.update(frame, hidesHands);
    plot.update(position);
    handsButton.setAttribute("aria-pressed", `${!hidesHands}`);
    save({ move: `${position}`, ...(!hidesHands && { hands: "open" }) });
    return hidesHands ? frame.textAsSeen : frame.text;
  }
  const controls = new ReplayControls(frames, showFrame, signal, null, t("reviewKeys"));
  const plot = new ScorePlot(game, review.seat, frames, (each) => controls.goTo(each), signal);
  const handsButton = iconButton("eye", t("showHands"), () => {
    hidesHands = !hidesHands;
    controls.goTo(position);
  });
  const overviewButton = button(t("overview"), () => controls.goTo(0), "small.on-cloth");
  const bar = renderBar(game, t("review"), overviewButton, handsButton);
  const parts = [bar, stage.element, stage.caption, verdict, plot, controls];
  root.classList.add("full-screen");
  setChildren(root, h("div.replay.review.cloth", null, parts));
  controls.goTo(position);
}

/**
 * Adds a frame before each decision's move, with the table as the player then saw it.
 * @param {Game} game @param {Frame[]} frames @param {Api["Decision"][]} decisions
 */
function withDecisions(game, frames, decisions) {
  const remaining = decisions.toReversed();
  return frames.flatMap((frame, position) => {
    const added = [];
    const nextSeq = frames[position + 1]?.event?.seq ?? 0;
    for (let decision; (decision = remaining.at(-1)) && decision.seq <= nextSeq; remaining.pop()) {
      const sentence = h("span", null, explain(game, decision)).textContent ?? "";
      const text = joinSentences([`${t(`verdict.${gradeOf(decision)}`)}:`, sentence]);
      added.push(stillFrame(frame, text, { decision }));
    }
    return [frame, ...added];
  });
}

/**
 * A frame in which nothing happens at the table.
 * @param {Frame} table @param {string} text @param {Partial<Frame>} fields @returns {Frame}
 */
function stillFrame(table, text, fields) {
  return { ...table, event: undefined, text, textAsSeen: text, ...fields };
}

/** @param {Game} game */
function renderNotSeated(game) {
  const replay = linkButton(t("replay"), `#/replay/${game.id}`);
  if (session.account?.guest === false)
    return messagePage(t("notSeated.title"), t("notSeated.text"), replay);
  const logIn = linkButton(t("logIn"), "#/login", "primary");
  return messagePage(t("notSeated.title"), t("notSeated.logIn"), logIn, replay);
}
