// Plays the box's own clips. In a language that has none, one of the device's voices reads instead.

import { fromHex, unpack } from "./box.js";
import { attempt } from "./dom.js";

/** @import { Box } from "./box.js" */

/**
 * From on_vm/hearing.py. A clip is MP3, in hexadecimal.
 * @typedef {["effect" | "clip", channel: number, level: number, content: string]
 *   | ["stop", channel: number]
 *   | ["read", language: string, level: number, words: string]
 *   | ["hush"]} Order
 */

const RATE_HZ = 16000;
const WAV_HEADER_BYTES = 44;
const HEADROOM = 0.7; // for two effects and the voice at once

export class Sound {
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {Promise<[string, Uint8Array][]> | undefined} */
  #files;
  /** @type {Map<string, AudioBuffer>} */
  #effects = new Map();
  /** @type {Map<number, AudioBufferSourceNode>} what each of the mixer's channels is playing */
  #channels = new Map();
  #isWanted = false;

  /** Whether the browser is holding back sound that is wanted, until a touch or a key. */
  get isWithheld() {
    return this.#isWanted && this.#context?.state === "suspended";
  }

  /**
   * Put the sounds on the box's drive. Until they have come it is silent, and plays as ever.
   * @param {Box} box
   */
  async load(box) {
    attempt(() => speechSynthesis.getVoices()); // some browsers list none at the first asking
    this.#files ??= fetch(new URL("sounds.bin", import.meta.url)).then(unpack);
    try {
      for (const [path, content] of await this.#files) {
        if (path.endsWith(".wav") && !this.#effects.has(path))
          this.#effects.set(path, fromWav(content));
        box.vm.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        box.vm.FS.writeFile(path, content, { canOwn: true });
      }
    } catch {
      this.#files = undefined;
      addEventListener("pointerdown", () => this.load(box), { once: true });
    }
  }

  /** Browsers allow sound only from a touch or a key, and may take it away, so call this on each. */
  allow() {
    if (!this.#context || this.#context.state === "closed") this.#context = attempt(openAudio);
    attempt(() => this.#context?.resume());
  }

  /** Let the device's speaker switch off, until the next `allow`. */
  rest() {
    attempt(() => this.#context?.suspend());
  }

  /** @param {Order[]} orders */
  play(orders) {
    for (const order of orders) {
      if (order[0] === "hush") attempt(() => speechSynthesis.cancel());
      else if (order[0] === "read") attempt(() => read(order[1], order[2], order[3]));
      else if (order[0] === "stop") this.#stop(order[1]);
      else attempt(() => this.#start(...order));
    }
  }

  hush() {
    for (const channel of this.#channels.keys()) this.#stop(channel);
    this.play([["hush"]]);
  }

  /**
   * @param {"effect" | "clip"} kind
   * @param {number} channel
   * @param {number} level
   * @param {string} content
   */
  async #start(kind, channel, level, content) {
    this.#stop(channel);
    this.#isWanted = true;
    const context = this.#context;
    if (!context) return;
    const source = new AudioBufferSourceNode(context);
    this.#channels.set(channel, source);
    source.connect(new GainNode(context, { gain: level * HEADROOM })).connect(context.destination);
    source.buffer =
      kind === "effect"
        ? (this.#effects.get(content) ?? null)
        : await context.decodeAudioData(fromHex(content).buffer);
    if (this.#channels.get(channel) === source) source.start();
  }

  /** @param {number} channel */
  #stop(channel) {
    this.#channels.get(channel)?.disconnect();
    this.#channels.delete(channel);
  }
}

/**
 * Not by `decodeAudioData`, which has to wait for a touch or a key.
 * @param {Uint8Array} file
 */
function fromWav(file) {
  const levels = new Int16Array(file.slice(WAV_HEADER_BYTES).buffer);
  const buffer = new AudioBuffer({ length: levels.length, sampleRate: RATE_HZ });
  const samples = buffer.getChannelData(0);
  for (let at = 0; at < levels.length; at++) samples[at] = levels[at] / 0x8000;
  return buffer;
}

/**
 * Only with a voice on the device: any other would send children's names to a server.
 * @param {string} language
 * @param {number} level
 * @param {string} words
 */
function read(language, level, words) {
  const tongue = (/** @type {string} */ code) => code.toLowerCase().split(/[-_]/)[0];
  const voices = speechSynthesis
    .getVoices()
    .filter((each) => each.localService && tongue(each.lang) === tongue(language));
  const voice =
    voices.find((each) => each.default) ??
    voices.find((each) => navigator.languages.includes(each.lang)) ??
    voices[0];
  if (!voice) return;
  const sentence = new SpeechSynthesisUtterance(words);
  Object.assign(sentence, { voice, lang: voice.lang, volume: level });
  speechSynthesis.speak(sentence);
}

function openAudio() {
  const { audioSession } = /** @type {{audioSession?: {type: string}}} */ (navigator);
  if (audioSession) audioSession.type = "playback"; // or an iPhone's silent switch is a second mute
  return new AudioContext();
}
