// Records what a page plays, sample for sample, on the browser's own audio thread.
import { expect } from 'vitest';
import { eventually, IS_FIREFOX, newPage } from '../../../test/support/browser.js';
import { needProgram } from '../../../test/support/needs.js';
import { DESKTOP, goTo } from './pages.js';

/** This runs in the page. A driven browser allows sound at once, so it also stands in for the rule about a first click. */
function tapSpeakers(needsClick) {
  const processor = `registerProcessor('tap', class extends AudioWorkletProcessor {
    process([[left = [], right = left]]) {
      for (let i = 0; i < left.length; i++) if (left[i] || right[i]) return !this.port.postMessage([left, right]);
      return true;
    }
  });`;
  let isAllowed = !needsClick;
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, () => (isAllowed = true), true);
  globalThis.heard = [];
  globalThis.contexts = [];
  globalThis.AudioContext = class extends AudioContext {
    #input = new GainNode(this);
    #isOpen = false;
    #ready = super.suspend().then(async () => {
      await this.audioWorklet.addModule(`data:text/javascript,${encodeURIComponent(processor)}`);
      const tap = new AudioWorkletNode(this, 'tap');
      tap.port.onmessage = ({ data: [left, right] }) => {
        for (const [i, value] of left.entries()) {
          const frame = [value, right[i]].map((each) => Math.round(32768 * each) + 0);
          if (frame.some(Boolean)) globalThis.heard.push(frame);
        }
      };
      this.#input.connect(tap).connect(super.destination);
    });

    constructor(options) {
      super(options);
      globalThis.contexts.push(this);
      void this.resume();
    }

    get destination() {
      return this.#input;
    }

    get state() {
      return this.#isOpen ? super.state : 'suspended';
    }

    /** Sound is then handed over half a second early, so that a busy machine makes none of it late. */
    get currentTime() {
      return super.currentTime + 0.5;
    }

    async resume() {
      if (!isAllowed) return;
      await this.#ready;
      this.#isOpen = true;
      await super.resume();
      this.dispatchEvent(new Event('statechange'));
    }
  };
}

/** Opens an address with its sound recorded. */
export async function listenTo(context, url, { needsClick = false } = {}) {
  if (IS_FIREFOX) needProgram(context, 'pulseaudio');
  const page = await newPage(context, DESKTOP);
  await page.addInitScript(tapSpeakers, needsClick);
  return goTo(page, url);
}

/** Waits for some frames that are not silent, and gives all of those so far as [left, right]. Gaps depend on the machine. */
export async function heardOn(page, count) {
  await eventually(async () => expect(await page.evaluate('heard.length')).toBeGreaterThanOrEqual(count));
  return JSON.parse(await page.evaluate('JSON.stringify(heard)'));
}
