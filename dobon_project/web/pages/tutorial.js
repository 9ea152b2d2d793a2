// Two practice rounds, staged so that the bot has only one thing to do at each turn.

import { playNow, startGame } from "../components/start-game.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { showTable } from "./table/index.js";

const DECKS = ["3S AS 2D 6C QS JD 10D KC 7S", "4S AC AS 2H KS AH AD 2C 7S"];
const LESSONS = [
  { round: 1, type: "play", card: "3S", text: "play" },
  { round: 1, type: "reach", text: "reach" },
  { round: 1, type: "play", card: "AS", text: "pair" },
  { round: 1, type: "claim", text: "call" },
  { round: 2, type: "play", card: "4S", text: "bait" },
  { round: 2, type: "counter", text: "counter" },
];

/** @type {import("../router.js").Page} */
export async function show(root, id, left) {
  if (id) return showTable(root, id, left, coach);
  history.replaceState(null, "", "#/"); // so that going back does not start another
  const times = { turn_seconds: 3600, reaction_seconds: 3600, break_seconds: 3 };
  const staged = {
    decks: DECKS.map((deck) => deck.split(" ")),
    house_rules: { opening_claim: false },
  };
  await startGame(
    { players: 2, bots: ["normal"], rounds: 2, orders: { reach: "manual" }, ...times, ...staged },
    "tutorial",
  );
}

/** The lesson is read off the game itself, so a reload loses nothing. @type {import("./table/state.js").Coach} */
function coach(game) {
  if (game.outcome) return { advice: [h("p", null, t("coach.done")), playNow("dobon")], moves: [] };
  for (const { round, type, card, text } of LESSONS) {
    const moves = (game.you?.legal ?? []).filter(
      (move) => move.type === type && (!card || ("card" in move && move.card === card)),
    );
    if (round === game.round?.number && moves.length) return { advice: t(`coach.${text}`), moves };
  }
  return { advice: t("coach.wait"), moves: [] };
}
