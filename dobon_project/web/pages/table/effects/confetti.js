import { h } from "../../../lib/dom.js";
import { prefersStillness } from "./card-motion.js";

const COLOURS = ["var(--gold)", "var(--vermilion)", "#fff", "#f6b8c1"];

/** Drops confetti over an element. @param {HTMLElement} parent */
export function dropConfetti(parent) {
  if (prefersStillness()) return;
  const between = (/** @type {number} */ low, /** @type {number} */ high) =>
    low + Math.random() * (high - low);
  const layer = h("div.confetti");
  parent.append(layer);
  const falls = Array.from({ length: 36 }, (_, index) => {
    const piece = layer.appendChild(h("i"));
    piece.style.background = COLOURS[index % COLOURS.length];
    piece.style.left = `${between(0, 100)}%`;
    const end = `translate(${between(-60, 60)}px, 70vh) rotate3d(1, 1, 1, ${between(1, 4)}turn)`;
    const timing = { duration: between(1400, 2400), delay: between(0, 400), easing: "ease-in" };
    return piece.animate({ transform: ["none", end], opacity: [1, 1, 0] }, timing).finished;
  });
  Promise.allSettled(falls).then(() => layer.remove());
}
