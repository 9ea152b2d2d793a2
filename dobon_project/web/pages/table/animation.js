// Animations of cards and results. The table shows the same information without them.

import { findByKey } from "../../lib/dom.js";

/**
 * Measures the hand before a render, so that a played card can slide from where it was.
 * @param {Element} board
 */
export function measureHand(board) {
  const cards = [...board.querySelectorAll(".hand [data-card]")];
  return new Map(
    cards.map((card) => [card.getAttribute("data-card"), card.getBoundingClientRect()]),
  );
}

/**
 * @param {Element} board
 * @param {Api["Event"][]} events
 * @param {Map<string | null, DOMRect>} cardRects
 */
export function animateEvents(board, events, cardRects) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const rectOf = (/** @type {string} */ key) => findByKey(board, key)?.getBoundingClientRect();
  const findCard = (/** @type {string} */ selector, /** @type {string} */ code) =>
    board.querySelector(`${selector} [data-card="${code}"]`);
  for (const event of events) {
    if (event.type === "card_played") {
      slideFrom(
        findCard(".discards", event.card),
        cardRects.get(event.card) ?? rectOf(`seat-${event.seat}`),
      );
    } else if (event.type === "cards_drawn" || event.type === "round_dealt") {
      const ownCards = event.type === "round_dealt" ? event.hand : event.cards;
      const backs =
        "count" in event
          ? [...board.querySelectorAll(`[data-key="seat-${event.seat}"] i`)].slice(-event.count)
          : [];
      (ownCards?.map((code) => findCard(".hand", code)) ?? backs).forEach((card, index) =>
        slideFrom(card, rectOf("stock"), 60 * index),
      );
    } else if (event.type === "round_ended") {
      const start = event.result.kind === "counter" ? "rotate(-180deg) scale(0.3)" : "scale(0.5)";
      findByKey(board, "result")?.animate(
        { transform: [start, "none"] },
        { duration: 380, easing: "ease-out" },
      );
    }
  }
}

/** @param {Element | null} card @param {DOMRect | undefined} from */
function slideFrom(card, from, delay = 0) {
  if (!card || !from) return;
  const to = card.getBoundingClientRect();
  const [x, y] = [
    from.x + (from.width - to.width) / 2 - to.x,
    from.y + (from.height - to.height) / 2 - to.y,
  ];
  card.animate(
    { translate: [`${x}px ${y}px`, "0 0"] },
    { duration: 280, delay, easing: "ease-out", fill: "backwards" },
  );
}
