// The figures on the court cards and the Joker. Each is drawn around the middle of its face.

import { fill, GOLD, group, INK, mirror, oval, PAPER, PINK, RED, stroke } from "./shapes.js";

const SKIN = "#fde6cf";
const DARK_GOLD = "#c9922a";

/** A robe whose collars cross left over right. @param {string} color @param {string[]} collars */
function robe(color, collars) {
  const layers = collars.map((collar, index) => {
    const [x, y] = [7 + 4 * (collars.length - index), 25 + 6.5 * (collars.length - index)];
    return fill(collar, `M${-x} ${13 + x / 3}Q0 8 ${x} ${13 + x / 3}L0 ${y}Z`);
  });
  return [
    fill(color, "M-52 80C-46 42-38 25-13 17H13C38 25 46 42 52 80Z"),
    mirror(stroke("#0003", 1.5, "M28 42Q25 60 27 80")),
    stroke(collars[0], 4, `M2 ${19 + 6.5 * collars.length}-22 80`),
    ...layers,
    fill(SKIN, "M-6 10H6V17L0 25-6 17Z"),
  ];
}

const face = () => [oval(SKIN, 0, 0, 15, 17), mirror(oval("#f6b9a5", 9.5, 6, 3, 2))];

/** A young samurai in a horned helmet. @param {string} color */
const jack = (color) => [
  ...robe(color, [GOLD, PAPER]),
  mirror(
    fill(INK, "M20 21 35 28 42 52 25 47Z"),
    stroke(GOLD, 1.5, "M24 28l9 4M26 35l9 4M27 42l10 4"),
    fill(color, "M0-18H18Q26-4 28 13L0 15Z"),
    stroke(GOLD, 1.3, "M15 0l8-2M14 7l11-1"),
  ),
  ...face(),
  fill(INK, "M-19-8C-21-35 21-35 19-8Q0-14-19-8Z"),
  mirror(
    fill(DARK_GOLD, "M0-13C13-15 19-27 20-45L14-40 10-44C11-30 8-22 0-20Z"),
    oval(INK, 6, 1, 1.8, 2.3),
    stroke(INK, 1.8, "M3-4l7-2.5"),
  ),
  oval(GOLD, 0, -18, 5.5),
  oval(RED, 0, -18, 3),
  stroke(INK, 1.4, "M-3.5 10q4 2 7.5-1"),
];

/** A court lady in layered robes, with a fan. @param {string} color */
const queen = (color) => [
  fill(INK, "M0-25C27-25 21 5 31 36H-31C-21 5-27-25 0-25Z"),
  ...robe(color, [GOLD, PINK, PAPER]),
  ...face(),
  mirror(
    fill(INK, "M0-20V-15Q5-7 13-5Q16 12 12 27L19 25Q23-19 0-20Z"),
    stroke(INK, 1.5, "M3.5 1q3 3 6.5 0"),
    fill(RED, "M0 9.5q2-1.5 3.3 1Q2 13 0 13Z"),
    fill(DARK_GOLD, "M0-19H10L16-33 7-27 0-39Z"),
    oval(RED, 16, -34, 2.3),
  ),
  oval(RED, 0, -40, 2.6),
  oval(PAPER, 0, -25, 2.3),
  group(
    "translate(-12 72) rotate(-14)",
    fill(GOLD, "M0 0-22-19Q0-39 22-19Z"),
    stroke(DARK_GOLD, 0.8, "M-13-25 0 0 13-25M-4.5-28 0 0 4.5-28"),
    oval(RED, 0, -19, 5),
  ),
];

/** An emperor in a tall cap, with a sceptre. @param {string} color */
const king = (color) => [
  ...robe(color, [GOLD, PAPER]),
  stroke(INK, 4.5, "M3-30C6-50 22-50 25-30"),
  mirror(oval(SKIN, 15, 1, 3, 4)),
  ...face(),
  fill(INK, "M-16-4C-19-21-10-23-7-24V-36Q0-44 7-36V-24C10-23 19-21 16-4L13-10H-13Z"),
  stroke(DARK_GOLD, 2.4, "M-15-26H15"),
  stroke(GOLD, 3, "M-14-12Q0-16 14-12"),
  mirror(
    oval(INK, 6, 0.5, 1.7),
    stroke(INK, 2, "M3-4.5q4-3 8-1"),
    fill(INK, "M0 6Q6 4 9 9q3 2 5 0Q10 17 0 9Z"),
  ),
  fill(INK, "M-5 14Q0 12 5 14 5 24 0 31-5 24-5 14Z"),
  group(
    "rotate(-14 -14 70)",
    fill(GOLD, "M-19 38q5-5 10 0L-11 70H-17Z"),
    oval(SKIN, -14, 66, 6, 5),
  ),
];

export const foxMask = () =>
  mirror(
    fill(INK, "M-1-17Q4-17 6-16 11-29 20-34 25-20 20-7 26 7 12 15 6 24-1 24Z"),
    fill(PAPER, "M-1.5-15.5Q4-15.5 7-14 11-26 19-31.5 23-20 18.3-7 24 6 11 14 5 22.5-1.5 22.5Z"),
    fill(RED, "M10.5-13Q13-22 18-26 20-18 17-10ZM0-13Q4-8 0-3Z"),
    stroke(INK, 2.2, "M5 3Q8-3 14-2"),
    stroke(RED, 1.7, "M6-5l5-3M11 6l7-2M10 10l6-1M0 18.5q4 1 6-3"),
    fill(INK, "M0 12.5H3Q3 16 0 16.5Z"),
  );

/** A dancer in a fox mask, among flames. @param {string} color */
const joker = (color) => [
  ...robe(color, [PAPER, RED]),
  ...["-22 52", "20 44", "-34 72", "-4 70"].map((position) =>
    group(`translate(${position})`, fill(GOLD, "M0 6C-9 5-6-4-1-6Q2-8 1-12C9-6 9 6 0 6Z")),
  ),
  group("rotate(9) scale(1.12)", foxMask()),
];

/** @type {Record<string, (color: string) => SVGElement[]>} */
export const PORTRAITS = { J: jack, Q: queen, K: king, X: joker };
