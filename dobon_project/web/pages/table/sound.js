// Sound effects. The table shows the same information without them.

export const isSoundOn = () => localStorage.getItem("sound") === "on";

export function toggleSound() {
  localStorage.setItem("sound", isSoundOn() ? "off" : "on");
  playTones([660]);
}

/** @type {Record<string, number[] | undefined>} */
const EVENT_FREQUENCIES = {
  card_played: [330],
  cards_drawn: [220],
  reach_declared: [520, 780],
  round_ended: [520, 660, 780, 1040],
};

/** @param {Api["Event"][]} events @param {Game} game */
export function playSounds(events, { you, prompt }) {
  const isPrompted =
    you &&
    prompt?.waiting_on.includes(you.seat) &&
    events.some((event) => event.type === "prompt_opened");
  playTones([
    ...(events.map((event) => EVENT_FREQUENCIES[event.type]).findLast(Boolean) ?? []),
    ...(isPrompted ? [880] : []),
  ]);
}

/** @type {AudioContext | undefined} */
let audioContext;

/** @param {number[]} frequencies */
function playTones(frequencies) {
  if (!isSoundOn() || !navigator.userActivation?.hasBeenActive) return;
  audioContext ??= new AudioContext();
  for (const [index, frequency] of frequencies.entries()) {
    const startTime = audioContext.currentTime + index * 0.09;
    const [oscillator, gainNode] = [
      new OscillatorNode(audioContext, { type: "triangle", frequency }),
      new GainNode(audioContext),
    ];
    gainNode.gain
      .setValueAtTime(0.15, startTime)
      .exponentialRampToValueAtTime(0.001, startTime + 0.2);
    oscillator.connect(gainNode).connect(audioContext.destination);
    oscillator.start(startTime);
    oscillator.stop(startTime + 0.2);
  }
}
