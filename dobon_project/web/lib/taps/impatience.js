// Recognises a player who keeps tapping one spot because the reply to their first tap is slow.
// Such taps are all meant for the first target, whatever has taken its place.

const SLOW_REPLY_MS = 300; // a second tap before this is only a double tap
const REPEAT_MS = 1500;
const REPEAT_PX = 24;

/** The latest taps on one spot, with the start of each wait of theirs that has not ended. */
let run = { x: 0, y: 0, lastAt: -Infinity, waits: new Map(), isImpatient: false };

/** @param {PointerEvent} event */
export function recordTap({ clientX: x, clientY: y }) {
  const now = performance.now();
  const isRepeat = now - run.lastAt < REPEAT_MS && Math.hypot(x - run.x, y - run.y) < REPEAT_PX;
  if (!isRepeat) run = { x, y, lastAt: now, waits: new Map(), isImpatient: false };
  run.lastAt = now;
  run.isImpatient ||= now - Math.min(...run.waits.values()) > SLOW_REPLY_MS;
}

/** Notes that the latest tap waits for `request`. @template T @param {Promise<T>} request */
export function waitFor(request) {
  const { waits } = run;
  waits.set(request, performance.now());
  return request.finally(() => waits.delete(request));
}

/** Makes the next tap count as a new one, wherever it lands. */
export function forgetTaps() {
  run.lastAt = -Infinity;
}

/** Whether an impatient tap may yet land on the element. @param {Element} element */
export function expectsRepeatOn(element) {
  if (!run.isImpatient || performance.now() - run.lastAt >= REPEAT_MS) return false;
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return run.x >= left && run.x <= right && run.y >= top && run.y <= bottom;
}
