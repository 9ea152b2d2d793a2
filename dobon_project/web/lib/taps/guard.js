// Stops a tap or a key press from landing on a control that has only just arrived under it.
//
// After each change to the page, any control that has appeared or moved is marked `data-guarded`
// for a moment. The stylesheet makes it ignore the pointer, and this module ignores its keys.
// If it arrives under impatient taps, it stays guarded until they pause.

import { topDialog } from "../dom.js";
import { sleep } from "../timers.js";
import { expectsRepeatOn, recordTap, waitFor } from "./impatience.js";

// A double tap takes up to this long, and so does a tap that is already on its way.
const GUARD_MS = 500;
const SCREEN_GUARD_MS = 1000;
const RECHECK_MS = 100;
const MIN_MOVE_PX = 12;
const CONTROLS = "a[href], button, summary, select, input, label, dialog";

/** @type {Map<HTMLElement, {x: number, y: number}>} */
let positions = new Map();
/** @type {WeakMap<Element, number>} */
const timers = new WeakMap();

/** Makes the element and its contents ignore taps and keys for a moment. @param {Element} element */
export function guard(element) {
  guardFor(element, GUARD_MS);
}

/**
 * Guards a new hand or result for longer, as the player has to read it first. Taps that go on from
 * the screen before count as impatient.
 * @param {Element} element
 */
export function guardScreen(element) {
  guardFor(element, SCREEN_GUARD_MS);
  waitFor(sleep(SCREEN_GUARD_MS));
}

/** @param {Element} element @param {number} milliseconds */
function guardFor(element, milliseconds) {
  function release() {
    if (expectsRepeatOn(element)) timers.set(element, setTimeout(release, RECHECK_MS));
    else element.removeAttribute("data-guarded");
  }
  element.setAttribute("data-guarded", "");
  clearTimeout(timers.get(element));
  timers.set(element, setTimeout(release, milliseconds));
}

export function startTapGuard() {
  new MutationObserver(guardChangedControls).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["class", "hidden", "open"],
  });
  addEventListener("resize", () => (positions = measureControls()));
  addEventListener("keydown", ignoreStrayKey, true);
  addEventListener("pointerdown", recordTap, true);
}

function guardChangedControls() {
  const previous = positions;
  positions = measureControls();
  for (const [control, { x, y }] of positions) {
    const before = previous.get(control);
    if (!before || Math.hypot(x - before.x, y - before.y) > MIN_MOVE_PX) guard(control);
  }
}

/** Measures the controls that can be used. Those behind a dialog count as new when it closes. */
function measureControls() {
  const dialog = topDialog();
  /** @type {NodeListOf<HTMLElement>} */
  const controls = document.querySelectorAll(CONTROLS);
  const usable = [...controls].filter(
    (control) => control.offsetWidth && (!dialog || dialog.contains(control)),
  );
  return new Map(usable.map((control) => [control, layoutPosition(control)]));
}

/** Offsets, unlike client rectangles, do not change with scrolling or animation. @param {HTMLElement} element */
function layoutPosition(element) {
  let [x, y] = [0, 0];
  /** @type {Element | null} */
  let box = element;
  for (; box instanceof HTMLElement; box = box.offsetParent)
    [x, y] = [x + box.offsetLeft, y + box.offsetTop];
  return { x, y };
}

/** @param {KeyboardEvent} event */
function ignoreStrayKey(event) {
  const control = event.target instanceof Element && event.target.closest("a, button, summary");
  const activates = event.key === "Enter" || event.key === " ";
  if (control && activates && (event.repeat || control.closest("[data-guarded]")))
    event.preventDefault();
}
