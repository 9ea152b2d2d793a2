// Sound effects. The table shows the same information without them.

/** @type {AudioContext | undefined} */
let context;

export const isSoundOn = () => localStorage.getItem("sound") === "on";

/** @param {boolean} isOn */
export function setSound(isOn) {
  localStorage.setItem("sound", isOn ? "on" : "off");
  startAudio()?.then(() => playTones([660]));
}

// Browsers let a page start its audio only in answer to a tap or a key.
const startAudio = () => (isSoundOn() ? (context ??= new AudioContext()).resume() : undefined);
addEventListener("click", startAudio);

/** @param {Api["Event"][]} events @param {Game} game @param {boolean} isNewQuestion */
export function playSounds(events, game, isNewQuestion) {
  const tones = events.map((event) => tonesOf(event, game)).findLast(Boolean) ?? [];
  playTones(isNewQuestion ? [...tones, 880] : tones);
}

/** @param {Api["Event"]} event @param {Game} game */
function tonesOf(event, { you }) {
  switch (event.type) {
    case "card_played":
      return [330];
    case "cards_drawn":
      return [220];
    case "reach_declared":
      return [520, 780];
    case "window_closed":
      return event.callers.length ? [780, 780, 1040] : undefined;
    case "round_ended":
      return you && event.result.points[you.seat] < 0 ? [390, 330, 260] : [520, 660, 780, 1040];
  }
}

/** @param {number[]} frequencies */
function playTones(frequencies) {
  if (!isSoundOn() || context?.state !== "running") return;
  for (const [index, frequency] of frequencies.entries()) {
    const start = context.currentTime + index * 0.09;
    const oscillator = new OscillatorNode(context, { type: "triangle", frequency });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + 0.2);
    oscillator.connect(volume).connect(context.destination);
    oscillator.start(start);
    oscillator.stop(start + 0.2);
  }
}
