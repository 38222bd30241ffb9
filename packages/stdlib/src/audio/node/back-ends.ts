// The two packages behind one shape. Only a player process loads this file: either package may abort or hang.
import { existsSync, readdirSync } from 'node:fs';
import type { Writable } from 'node:stream';
import { promisify } from 'node:util';
import { load } from '../../runtime/node/modules.js';
import { SAMPLE_RATE, samplesIn } from '../samples.js';
import type { BackEnd } from './protocol.js';

/** An open sound device. Each call waits for the one before it. */
export interface Device {
  write(bytes: Buffer): Promise<void>;
  /** Resolves once everything has been played. */
  close(): Promise<void>;
}

/** The package is not installed, or has no binary for this machine. */
export class MissingBackEnd extends Error {}

type Write = (bytes: Buffer | null, done: (error?: Error | null) => void) => void;

const FORMAT = { sampleRate: SAMPLE_RATE, channels: 2, bitDepth: 16 };
const OPEN_FILES = '/proc/self/fd';

/** Opens the system's default device. */
export function openDevice(backEnd: BackEnd): Device {
  return backEnd === 'speaker' ? openSpeaker() : openPrebuilt();
}

function openSpeaker(): Device {
  const Speaker: new (format: typeof FORMAT) => Writable = loadOrMissing('speaker');
  const speaker = new Speaker(FORMAT);
  return {
    write: promisify<Buffer, void>(speaker.write.bind(speaker)),
    // The callback of a write comes early. Only 'close' means played.
    close: () => new Promise((resolve) => speaker.once('close', resolve).end()),
  };
}

function openPrebuilt(): Device {
  const open: (options: object) => Write = loadOrMissing('@audio/speaker').default;
  const before = countOpenFiles();
  let write: (bytes: Buffer | null) => Promise<void>;
  try {
    write = promisify(open({ ...FORMAT, bufferSize: 100, backend: 'miniaudio' }));
  } catch (error) {
    throw /addon not found/.test(String(error)) ? new MissingBackEnd() : error;
  }
  // Finding no device, it opens a silent one and does not say so. A real one holds a file or a socket open.
  if (before !== undefined && countOpenFiles() === before) throw new Error('no device');
  return {
    write,
    async close() {
      // Closing drops what the system has buffered, so let that be silence.
      await write(Buffer.alloc(4 * samplesIn(200)));
      await write(null);
    },
  };
}

function loadOrMissing(name: BackEnd) {
  try {
    return load(name);
  } catch {
    throw new MissingBackEnd();
  }
}

function countOpenFiles(): number | undefined {
  return existsSync(OPEN_FILES) ? readdirSync(OPEN_FILES).length : undefined;
}
