import { fstatSync } from 'node:fs';
import { IllegalStateException, RuntimeException } from '../java/exceptions.js';
import { fileError } from '../runtime/file-errors.js';
import { host, perRun } from '../runtime/per-run.js';
import { settings } from '../runtime/settings.js';
import { notice, readStandardInput } from '../runtime/standard-streams.js';
import type { BitInput } from './binary/bit-input.js';
import { sendBufferedBytes } from './binary/bit-output.js';
import { CHUNK_BYTES, type Source } from './decoder.js';
import { SharedInput } from './shared-input.js';
import { isShowingPrompt } from './standard-output.js';
import type { Tokenizer } from './tokenizer.js';

const standardInput = perRun(() => new SharedInput(standardSource(), 'standard input'));

/** The one tokenizer of standard input, so that StdIn and `new In()` never take each other's bytes. */
export function standardTokenizer(): Tokenizer {
  return standardInput().text;
}

/** The one bit input of standard input, for BinaryStdIn and `new BinaryIn()`. */
export function standardBitInput(): BitInput {
  return standardInput().bits;
}

function standardSource(): Source {
  const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
  return (method) => {
    if (!host() && isUnitTest()) {
      throw new IllegalStateException(
        `${method}: a test has no keyboard to read. Give the input with runFunction(() => …, { input: '1 2 3' }), from '@course/stdlib/testing'. If importing a program ran its main, guard that with isMain.`,
      );
    }
    sendBufferedBytes();
    try {
      if (waitsForTheEnd(method) && !host() && isTerminal()) hintAtEndKey();
      return chunk.subarray(0, readStandardInput(chunk));
    } catch (error) {
      throw error instanceof RuntimeException ? error : fileError(method, 'read', 'standard input', error);
    }
  };
}

/** A test such as isEmpty() usually runs a loop to the end of the input, unless it follows a prompt. */
function waitsForTheEnd(method: string): boolean {
  return method.includes('.readAll') || (!/\.(read|next)/.test(method) && !isShowingPrompt());
}

/** Whether this very thread runs tests. Variables cannot tell, since a program that a test starts inherits them. */
function isUnitTest(): boolean {
  if ('__vitest_worker__' in globalThis) return true;
  const loaded: string[] = Reflect.get(process, 'moduleLoadList') ?? [];
  return settings().underTestRunner && loaded.includes('NativeModule internal/test_runner/harness');
}

function isTerminal(): boolean {
  return fstatSync(0).isCharacterDevice() && process.getBuiltinModule('node:tty').isatty(0);
}

function hintAtEndKey(): void {
  const keys = process.platform === 'win32' ? 'Ctrl-Z and then Enter' : 'Ctrl-D';
  notice(`(To end the input, press ${keys} on a line of its own.)`);
}
