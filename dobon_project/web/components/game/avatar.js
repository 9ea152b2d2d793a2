// A face generated from a string: an animal for a person, and a robot for a bot.

import { svg } from "../../lib/dom.js";
import { fill, GOLD, INK, mirror, oval, PAPER, PINK, RED, stroke } from "./artwork/shapes.js";

/** @typedef {<T>(choices: T[]) => T} Choose */

const BACKGROUNDS = [
  "#e8705f",
  "#f5c85c",
  "#93c572",
  "#4fb8ad",
  "#7db9ee",
  "#6677c9",
  "#b592dc",
  "#f3a9c4",
];
const BROWN = "#594033";
const CREAM = "#fcebd0";

/** @param {string} color */
const head = (color) => [oval(color, 0, 25, 13, 10), oval(color, 0, 3, 16.5, 14.5)];
const nose = () => oval(INK, 0, 6, 2, 1.4);

/** Each animal but for its eyes and mouth, which go at y = 1 and y = 9. @type {((choose: Choose) => SVGElement[])[]} */
const ANIMALS = [
  function cat(choose) {
    const fur = choose([PAPER, "#c3c8cf", "#f7d9a8"]);
    return [
      mirror(fill(fur, "M3-10 15-18 16 0Z"), fill(PINK, "M8-9l5.5-5 .5 8Z")),
      ...head(fur),
      mirror(stroke(BROWN, 1, "M12 5l7-1M12 8l7 1"), stroke("#b9824a", 1.7, "M0-10v4M4-10v3")),
      oval(RED, 0, 6, 1.6, 1.2),
    ];
  },
  function fox(choose) {
    const fur = choose(["#ee8a2f", "#d9a05b"]);
    return [
      mirror(fill(BROWN, "M3-10 14-21 16 0Z"), fill(CREAM, "M8-9l5-7 1 10Z")),
      ...head(fur),
      mirror(fill(PAPER, "M-1 6Q8 1 16.5 5 14 17-1 17.5Z")),
      nose(),
    ];
  },
  function bear(choose) {
    const fur = choose(["#b07a4c", "#d2a56d", "#e9eef2"]);
    const ears = mirror(oval(fur, 12, -10, 6), oval(BROWN, 12.5, -10.5, 3));
    return [ears, ...head(fur), oval(CREAM, 0, 9, 7, 6), nose()];
  },
  function rabbit(choose) {
    const fur = choose([PAPER, "#e6cdb4"]);
    const ears = mirror(oval(fur, 7, -13, 4.7, 10), oval(PINK, 7, -14, 2.2, 6.5));
    return [ears, ...head(fur), oval(RED, 0, 6, 1.6, 1.2)];
  },
  function panda() {
    const patches = mirror(oval("#8b9096", 7.5, 1.5, 5, 5.5));
    return [
      mirror(oval(INK, 12, -10, 6)),
      ...head(PAPER),
      oval(INK, 0, 26, 15, 8.5),
      patches,
      nose(),
    ];
  },
  function frog() {
    const bumps = mirror(oval("#4d9c4b", 8, -5, 8), oval(PAPER, 7.5, -1, 5, 6));
    return [...head("#4d9c4b"), oval("#d9edb2", 0, 11.5, 12, 6), bumps];
  },
  function monkey() {
    const ears = mirror(oval("#f6c3a5", 17, 3, 4.5));
    return [
      ears,
      ...head("#8a5a3b"),
      mirror(oval("#f6c3a5", 6, 1, 7), oval("#f6c3a5", 1, 9, 9, 7)),
    ];
  },
  function dog(choose) {
    const ears = mirror(fill(choose([BROWN, "#b9703a"]), "M8-11C22-14 24 8 17 10 12 9 13-4 8-11Z"));
    return [...head(CREAM), oval("#dfb583", 7, 0, 5), ears, nose()];
  },
  function daruma(choose) {
    const body = oval(choose(["#b3261e", "#2b4570"]), 0, 8, 19, 24);
    const marks = mirror(stroke(INK, 2.2, "M3-4l7-2"), stroke(GOLD, 2, "M0 18v5M7 17l1 5"));
    return [body, oval(CREAM, 0, 2, 13.5, 12), marks];
  },
  function penguin() {
    const mask = mirror(oval(PAPER, 6, 4, 8, 10), oval(PAPER, 0, 19, 9, 12));
    return [...head("#2f3d55"), mask, fill("#ee8a2f", "M-4 4Q0 1 4 4L0 8Z")];
  },
];

const EYES = [
  () => mirror(oval(INK, 7, 1, 2, 2.4)),
  () => mirror(oval(INK, 7, 1, 2.9), oval(PAPER, 7.7, 0, 1)),
  () => mirror(stroke(INK, 1.8, "M4.5 2q2.5-4 5 0")),
  () => svg("g", {}, oval(INK, -7, 1, 2, 2.4), stroke(INK, 1.8, "M9.5-1 5 1l4.5 1.5")),
];

const MOUTHS = [
  () => stroke(INK, 1.3, "M-4 9.5q2 2.5 4 0 2 2.5 4 0"),
  () => stroke(INK, 1.4, "M-3.5 10q3.5 3 7 0"),
  () => fill("#a3281f", "M-3.5 9.5h7a3.5 4 0 0 1-7 0Z"),
];

/** @type {((color: string) => SVGElement[])[]} */
const ACCESSORIES = [
  () => [mirror(oval("#f07b7b99", 11.5, 7, 2.8, 2))],
  (color) => [stroke(color, 4.5, "M-12 16q12 6 24 0M7 19l2 5")],
  (color) => [stroke(color, 3.2, "M-14-6q14-5 28 0l5-4M14-6l6 2")],
  () => [mirror(stroke(INK, 1.2, "M0 1H2A5 5 0 1 1 2 1.1M12 0l4-1"))],
  (color) => [fill(color, "M11-9 3-13 5-4 17-14 19-5Z"), oval(GOLD, 11, -9, 2)],
];

/** @param {Choose} choose */
const animal = (choose) => [
  ...choose(ANIMALS)(choose),
  choose(EYES)(),
  choose(MOUTHS)(),
  ...choose(ACCESSORIES)(choose([RED, "#2b4570", "#14503c"])),
];

/** @param {Choose} choose */
function robot(choose) {
  const aerial = choose(["M0-10v-7", "M6-10l4-7", "M0-10v-7h4", "M11-6v-10"]);
  const shell = choose([
    "M0-11H11q5 0 5 5V12q0 5-5 5H0Z",
    "M0-13Q16-13 16 3V13q0 4-4 4H0Z",
    "M0-12H9L16-5V10L9 17H0Z",
  ]);
  const light = choose(["#7ff0e0", GOLD, "#b5f58a"]);
  const eye = choose(["M6 0v2.5", "M4 2.5q2.2-5 4.5 0", "M4 1H8", "M5 0h2v2H5Z"]);
  const mouth = choose(["M0 11v2.5M4 11v2.5", "M0 13.5q3 0 4.5-2", "M0 12.5H4"]);
  const metal = choose([PAPER, "#d5dde3"]);
  return [
    mirror(stroke(INK, 2.4, aerial), stroke(INK, 5, "M17 0v6"), fill(INK, "M0 16H5v5H0Z")),
    oval(metal, 0, 27, 14, 8),
    mirror(fill(metal, shell), fill(metal, "M0-10H1V16H0Z")),
    stroke(INK, 12, "M-7 1H7"),
    mirror(stroke(light, 2.6, eye), stroke(INK, 1.5, mouth)),
  ];
}

/** Returns a function whose choices depend only on the seed. @param {string} seed @returns {Choose} */
function chooser(seed) {
  // With this first value, each of the bots' eight names gets a background of its own.
  let state = 46419;
  /** @param {number} value */
  const mix = (value) => (state = Math.imul(state ^ (state >>> 15) ^ value, 0x2c1b3c6d) >>> 0);
  for (const character of seed) mix(character.charCodeAt(0));
  return (choices) => choices[(mix(1) >>> 16) % choices.length];
}

/** @param {string} seed An account's id, or a bot's name. @param {{bot?: boolean}} [options] */
export function avatar(seed, { bot = false } = {}) {
  const choose = chooser(seed);
  const element = document.createElement("span");
  element.className = "avatar";
  element.setAttribute("aria-hidden", "true");
  element.style.backgroundColor = choose(BACKGROUNDS);
  element.append(svg("svg", { viewBox: "-24 -24 48 48" }, ...(bot ? robot : animal)(choose)));
  return element;
}
