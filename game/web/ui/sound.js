// Effects and voices. A browser lets a page sound only after a tap, and nothing is fetched before one.

/** @import { Face } from "protocol" */
import { EFFECTS, VOICES } from "../catalogue.js";
import { memory } from "../client/memory.js";
import { isIos } from "./device.js";
import { redraw } from "./dom.js";

const GAIN = 0.8;
/** Seconds after which a sound that had to be fetched or to wait its turn no longer belongs to what is on screen. */
const STALE = 1.5;

/** @type {AudioContext | null} */
let context = null;
/** @type {Map<string, Promise<AudioBuffer | null>>} */
const clips = new Map();
let voiceFreeAt = 0;
let hushed = false;

/** @param {boolean} on while another table is played over this one */
export function hush(on) {
  hushed = on;
}

function audioSession() {
  return Reflect.get(navigator, "audioSession");
}

/** Older iPhones give a page no way past the switch. */
export function obeysSilentSwitch() {
  return isIos() && !audioSession();
}

/** Whether only the want of a tap keeps the page quiet. */
export function isSilenced() {
  return !memory.muted && Boolean(window.AudioContext) && !context;
}

export function wakeSoundOnTaps() {
  // On every tap, since a call or a locked screen suspends the sound again.
  const wake = () => {
    // An iPhone's silent switch mutes every kind of session but this one, which also pauses other apps' music.
    if (audioSession()) audioSession().type = memory.muted ? "auto" : "playback";
    if (memory.muted || !window.AudioContext) return;
    context ??= new AudioContext();
    if (context.state !== "running") context.resume().catch(() => {});
    if (clips.size) return;
    fetchEffects(context);
    redraw();
  };
  for (const name of ["click", "touchend"]) document.addEventListener(name, wake);
}

/**
 * One at a time, which leaves the browser's few connections to the game.
 * @param {AudioContext} audio
 */
async function fetchEffects(audio) {
  for (const name of EFFECTS) await clip(audio, name);
}

/**
 * @param {AudioContext} audio
 * @param {string} name
 */
function clip(audio, name) {
  const loading =
    clips.get(name) ??
    fetch(`sounds/phone/${name}.mp3`)
      .then((reply) => reply.arrayBuffer())
      .then((bytes) => audio.decodeAudioData(bytes))
      .catch(() => {
        clips.delete(name);
        return null;
      });
  clips.set(name, loading);
  return loading;
}

/**
 * @param {string} name
 * @param {number} delay in seconds
 * @param {boolean} spoken one voice speaks at a time
 */
async function play(name, delay, spoken) {
  const audio = context;
  if (audio?.state !== "running" || memory.muted || hushed) return;
  const wanted = audio.currentTime + delay;
  const buffer = await clip(audio, name);
  const at = Math.max(wanted, audio.currentTime, spoken ? voiceFreeAt : 0);
  if (!buffer || at - wanted > STALE) return;
  if (spoken) voiceFreeAt = at + buffer.duration;
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(new GainNode(audio, { gain: GAIN })).connect(audio.destination);
  source.start(at);
}

/**
 * @param {string} name
 * @param {number} [delay] in milliseconds
 */
export function sound(name, delay = 0) {
  play(name, delay / 1000, false);
}

/**
 * @param {Face} face
 * @param {string} line
 */
export function say(face, line) {
  play(`${VOICES[face.mascot]}/${line}`, 0, true);
}

export function buzz() {
  if (context) navigator.vibrate?.([90, 60, 90]);
}
