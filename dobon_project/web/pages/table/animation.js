// Animations. They tell nothing that the table does not also show.

import { find } from "../../lib/dom.js";

/** Where each card is, taken just before a redraw. @param {Element} felt */
export function placesOfCards(felt) {
  const cards = [...felt.querySelectorAll(".hand [data-card]")];
  return new Map(
    cards.map((card) => [card.getAttribute("data-card"), card.getBoundingClientRect()]),
  );
}

/** @param {Element} felt @param {Api["Event"][]} events @param {Map<string | null, DOMRect>} places */
export function animate(felt, events, places) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const placeOf = (/** @type {string} */ key) => find(felt, key)?.getBoundingClientRect();
  const cardIn = (/** @type {string} */ part, /** @type {string} */ code) =>
    felt.querySelector(`${part} [data-card="${code}"]`);
  for (const event of events) {
    if (event.type === "card_played") {
      fly(cardIn(".discards", event.card), places.get(event.card) ?? placeOf(`seat-${event.seat}`));
    } else if (event.type === "cards_drawn" || event.type === "round_dealt") {
      const own = event.type === "round_dealt" ? event.hand : event.cards;
      const backs =
        "count" in event
          ? [...felt.querySelectorAll(`[data-key="seat-${event.seat}"] i`)].slice(-event.count)
          : [];
      (own?.map((code) => cardIn(".hand", code)) ?? backs).forEach((card, index) =>
        fly(card, placeOf("stock"), 60 * index),
      );
    } else if (event.type === "round_ended") {
      const start = event.result.kind === "counter" ? "rotate(-180deg) scale(0.3)" : "scale(0.5)";
      find(felt, "result")?.animate(
        { transform: [start, "none"] },
        { duration: 380, easing: "ease-out" },
      );
    }
  }
}

/** @param {Element | null} card @param {DOMRect | undefined} from */
function fly(card, from, delay = 0) {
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
