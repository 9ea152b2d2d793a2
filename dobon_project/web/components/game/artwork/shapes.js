// SVG shapes and the colours that the cards and the avatars share.

import { svg } from "../../../lib/dom.js";

export const INK = "#1f2623";
export const PAPER = "#fffdf7";
export const RED = "#c8372d";
export const GOLD = "#f2c14e";
export const PINK = "#f2a0a0";

/** @param {string} color @param {string} d */
export const fill = (color, d) => svg("path", { fill: color, d });

/** @param {string} color @param {number} width @param {string} d */
export const stroke = (color, width, d) =>
  svg("path", {
    fill: "none",
    stroke: color,
    "stroke-width": width,
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
    d,
  });

/** @param {string} color @param {number} cx @param {number} cy @param {number} rx */
export const oval = (color, cx, cy, rx, ry = rx) => svg("ellipse", { fill: color, cx, cy, rx, ry });

/** @param {string} transform @param {SVGElement[]} shapes */
export const group = (transform, ...shapes) => svg("g", { transform }, ...shapes);

/** @param {number} x @param {number} y @param {number} scale @param {SVGElement[]} shapes */
export const place = (x, y, scale, ...shapes) =>
  group(`translate(${x} ${y}) scale(${scale})`, ...shapes);

/** The shapes and their reflection in the line x = 0. @param {SVGElement[]} shapes */
export function mirror(...shapes) {
  const copies = shapes.map((shape) => /** @type {SVGElement} */ (shape.cloneNode(true)));
  return svg("g", {}, ...shapes, group("scale(-1 1)", ...copies));
}
