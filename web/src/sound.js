// Web Audio's nodes as the mixer. They play whole clips on the browser's own thread.

/** @typedef {{ source: AudioBufferSourceNode, level: GainNode, began: number }} Voice */

const MAX_VOICES = 48;
/** A sound isn't started again within this many seconds: it would only be louder. */
const RETRIGGER_SECONDS = 0.045;
/** How long a level takes to come most of the way. */
const SOUND_FADE_SECONDS = 0.005;
const MUSIC_FADE_SECONDS = 0.11;

/** @type {{ context: AudioContext, music: GainNode, sound: GainNode } | undefined} */
let output;
let isPaused = false;
/** @type {Map<string, { buffer: AudioBuffer, voices: Set<Voice> }>} */
const sounds = new Map();
let voiceCount = 0;
/** @type {Voice | undefined} */
let tune;

function open() {
  // At the game's own rate, so that the one resampling is the browser's best.
  const context = new AudioContext({ sampleRate: 44_100, latencyHint: "interactive" });
  const limiter = new DynamicsCompressorNode(context, { threshold: -3, knee: 0, ratio: 20, attack: 0.001 });
  // It takes back the gain that the compressor adds.
  limiter.connect(new GainNode(context, { gain: 0.82 })).connect(context.destination);
  const [music, sound] = [0, 0].map((gain) => new GainNode(context, { gain }));
  music.connect(limiter);
  sound.connect(limiter);
  return { context, music, sound };
}

function wake() {
  if (isPaused || !window.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
  output ??= open();
  if (output.context.state !== "running") output.context.resume().catch(() => {});
}

/** A browser lets sound start only at a gesture, and a phone needs another after a call. */
export function watchForGesture() {
  for (const type of ["pointerdown", "pointerup", "touchend", "keydown", "gamepadconnected"]) {
    addEventListener(type, wake, { capture: true });
  }
}

export const isPlaying = () => output?.context.state === "running";

/** @param {boolean} paused */
export function setPaused(paused) {
  if (paused === isPaused) return;
  isPaused = paused;
  if (paused) output?.context.suspend();
  else if (output) wake();
}

/** @param {number} music
 * @param {number} sound */
export function setVolumes(music, sound) {
  output?.music.gain.setTargetAtTime(music, output.context.currentTime, MUSIC_FADE_SECONDS);
  output?.sound.gain.setTargetAtTime(sound, output.context.currentTime, SOUND_FADE_SECONDS);
}

/** @param {Int16Array} samples
 * @param {number} sampleRate */
function toBuffer(samples, sampleRate) {
  const buffer = new AudioBuffer({ numberOfChannels: 2, length: Math.max(1, samples.length / 2), sampleRate });
  const [left, right] = [buffer.getChannelData(0), buffer.getChannelData(1)];
  for (let frame = 0; 2 * frame < samples.length; frame++) {
    left[frame] = samples[2 * frame] / 32_767;
    right[frame] = samples[2 * frame + 1] / 32_767;
  }
  return buffer;
}

/** @param {GainNode} bus
 * @param {AudioBufferSourceOptions} options
 * @param {number} gain
 * @returns {Voice} */
function startVoice(bus, options, gain) {
  const [source, level] = [new AudioBufferSourceNode(bus.context, options), new GainNode(bus.context, { gain })];
  source.connect(level).connect(bus);
  source.addEventListener("ended", () => level.disconnect());
  source.start();
  return { source, level, began: bus.context.currentTime };
}

/** @param {Voice} voice
 * @param {number} fade */
function stopVoice({ source, level }, fade) {
  level.gain.setTargetAtTime(0, source.context.currentTime, fade);
  source.stop(source.context.currentTime + 7 * fade);
}

/** @param {string} name
 * @param {Int16Array} samples
 * @param {number} rate */
export function keepSound(name, samples, rate) {
  sounds.set(name, { buffer: toBuffer(samples, rate), voices: new Set() });
}

/** @param {string} name
 * @param {number} playbackRate
 * @param {number} atOnce */
export function playSound(name, playbackRate, atOnce) {
  const sound = sounds.get(name);
  if (!output || !sound || voiceCount >= MAX_VOICES) return;
  const [voices, now] = [Array.from(sound.voices), output.context.currentTime];
  if (voices.some((voice) => now - voice.began < RETRIGGER_SECONDS)) return;
  if (voices.length >= atOnce) {
    sound.voices.delete(voices[0]);
    stopVoice(voices[0], SOUND_FADE_SECONDS);
  }
  const voice = startVoice(output.sound, { buffer: sound.buffer, playbackRate }, 1);
  sound.voices.add(voice);
  voiceCount++;
  voice.source.addEventListener("ended", () => {
    sound.voices.delete(voice);
    voiceCount--;
  });
}

/** @param {Int16Array} samples
 * @param {number} rate */
export function playMusic(samples, rate) {
  if (tune) stopVoice(tune, MUSIC_FADE_SECONDS);
  tune = undefined;
  if (!output || samples.length === 0) return;
  tune = startVoice(output.music, { buffer: toBuffer(samples, rate), loop: true }, 0);
  tune.level.gain.setTargetAtTime(1, output.context.currentTime, MUSIC_FADE_SECONDS);
}
