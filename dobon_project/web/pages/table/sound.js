// Sound effects. They tell nothing that the table does not also show.

export const isSoundOn = () => localStorage.getItem("sound") === "on";

export function switchSound() {
  localStorage.setItem("sound", isSoundOn() ? "off" : "on");
  chime([660]);
}

/** @type {Record<string, number[] | undefined>} */
const TUNES = {
  card_played: [330],
  cards_drawn: [220],
  reach_declared: [520, 780],
  round_ended: [520, 660, 780, 1040],
};

/** @param {Api["Event"][]} events @param {Game} game */
export function playSounds(events, { you, prompt }) {
  const asked =
    you &&
    prompt?.waiting_on.includes(you.seat) &&
    events.some((event) => event.type === "prompt_opened");
  chime([
    ...(events.map((event) => TUNES[event.type]).findLast(Boolean) ?? []),
    ...(asked ? [880] : []),
  ]);
}

/** @type {AudioContext | undefined} */
let speaker;

/** @param {number[]} pitches */
function chime(pitches) {
  if (!isSoundOn() || !navigator.userActivation?.hasBeenActive) return;
  speaker ??= new AudioContext();
  for (const [index, frequency] of pitches.entries()) {
    const at = speaker.currentTime + index * 0.09;
    const [tone, volume] = [
      new OscillatorNode(speaker, { type: "triangle", frequency }),
      new GainNode(speaker),
    ];
    volume.gain.setValueAtTime(0.15, at).exponentialRampToValueAtTime(0.001, at + 0.2);
    tone.connect(volume).connect(speaker.destination);
    tone.start(at);
    tone.stop(at + 0.2);
  }
}
