import { runsTests } from '#process';
import { endOfInputHint } from '#streams';
import { IllegalStateException, RuntimeException } from '../java/exceptions.js';
import { fileError } from '../runtime/file-errors.js';
import { host, perRun } from '../runtime/per-run.js';
import { settings } from '../runtime/settings.js';
import { notice, readStandardInput } from '../runtime/standard-streams.js';
import type { BitInput } from './binary/bit-input.js';
import { sendBufferedBytes } from './binary/bit-output.js';
import { type ByteSource, CHUNK_BYTES } from './decoder.js';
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

function standardSource(): ByteSource {
  const chunk = new Uint8Array(CHUNK_BYTES);
  return (method) => {
    if (!host() && runsTests(settings().underTestRunner)) {
      throw new IllegalStateException(
        `${method}: a test has no keyboard to read. Give the input with runFunction(() => …, { input: '1 2 3' }), from '@course/stdlib/testing'. If importing a program ran its main, guard that with isMain.`,
      );
    }
    sendBufferedBytes();
    try {
      const hint = waitsForTheEnd(method) && !host() && endOfInputHint();
      if (hint) notice(hint);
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
