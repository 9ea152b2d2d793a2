// The tutorial: two practice rounds, whose fixed decks leave the bot one move at each turn.

import { playNowButton, startGame } from "../components/start-game.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { showTable } from "./table/index.js";

const DECKS = ["3S AS 2D 6C QS JD 10D KC 7S", "4S AC AS 2H KS AH AD 2C 7S"];
const LESSONS = [
  { round: 1, type: "play", card: "3S", key: "play" },
  { round: 1, type: "reach", key: "reach" },
  { round: 1, type: "play", card: "AS", key: "twoCards" },
  { round: 1, type: "claim", key: "call" },
  { round: 2, type: "play", card: "4S", key: "prepareCounter" },
  { round: 2, type: "counter", key: "counter" },
];

/** @type {import("../router.js").Page} */
export async function show(root, id, signal) {
  if (id) return showTable(root, id, signal, currentLesson);
  history.replaceState(null, "", "#/"); // so that Back does not start another tutorial
  const timing = { turn_seconds: 3600, reaction_seconds: 3600, break_seconds: 3 };
  const staged = {
    decks: DECKS.map((deck) => deck.split(" ")),
    house_rules: { opening_claim: false },
  };
  await startGame(
    { players: 2, bots: ["normal"], rounds: 2, orders: { reach: "manual" }, ...timing, ...staged },
    "tutorial",
  );
}

/**
 * The lesson is worked out from the game's state, so a reload loses no progress.
 * @type {import("./table/state.js").Tutorial}
 */
function currentLesson(game) {
  if (game.outcome)
    return { instruction: [h("p", null, t("tutorial.done")), playNowButton("dobon")], moves: [] };
  for (const { round, type, card, key } of LESSONS) {
    const moves = (game.you?.legal ?? []).filter(
      (move) => move.type === type && (!card || ("card" in move && move.card === card)),
    );
    if (round === game.round?.number && moves.length)
      return { instruction: t(`tutorial.${key}`), moves };
  }
  return { instruction: t("tutorial.wait"), moves: [] };
}
