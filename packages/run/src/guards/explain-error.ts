// Puts an uncaught error in a beginner's words, at the student's line.
import { type Caller, type Explanation, linesOf, type Mistake, type Place } from '../mistake.js';
import { explanationOf } from './explained.js';
import { MEMORY_ADVICE } from './memory.js';

/** One of the student's files. */
export interface RunningFile {
  file: string;
  text: string;
  /** What a stack may call it, once source maps have been applied. */
  names: string[];
}

type Frame = Omit<Place, 'length'>;

const MOST_CALLERS = 5;
const OVERFLOW = /^Maximum call stack size exceeded|^too much recursion/;
const GENERAL_ADVICE = 'Print the values that this line uses, or stop at it in the debugger.';

/** For the errors of JavaScript itself, by their messages in V8 and in Firefox. */
const NATIVE: [RegExp, (...groups: string[]) => Explanation][] = [
  [
    OVERFLOW,
    () => ({
      message: 'StackOverflowError: Too many calls were waiting to return.',
      advice: 'Check that the recursion has a base case, and that each call gets closer to it.',
    }),
  ],
  [
    /^Invalid string length|maximum size exceeded|^Array buffer allocation failed|^allocation size overflow/,
    () => ({ message: 'OutOfMemoryError: The program has run out of memory.', advice: MEMORY_ADVICE }),
  ],
  [
    /^Invalid (typed )?array length/i,
    () => ({
      message: 'No array can have this length.',
      advice:
        'It must be a whole number that is neither negative nor huge. After a division, use Math.trunc.',
    }),
  ],
  [
    /^Cannot (?:read|set) properties of (null|undefined)|^(null|undefined) is not iterable|^can't access property .* is (null|undefined)$/,
    (_, first, second, third) => ({
      message: `NullPointerException: This needs an object or an array, but the value is ${first ?? second ?? third}.`,
      advice:
        'Look at where it should have been given one. Each element of a new array must be set before it is used.',
    }),
  ],
  [
    /^(?:Cannot access|can't access lexical declaration) '(.*)' before initialization/,
    (_, name) => ({
      message: `${name} is used before the line that declares it has run.`,
      advice: 'Move the call that leads here, such as main(), to the end of the file, or the declaration up.',
    }),
  ],
  [
    /^(require|module|exports|__dirname|__filename) is not defined/,
    (_, name) => ({
      message: `${name} does not exist in a module.`,
      advice: "Use import and export. The program's folder is import.meta.dirname.",
    }),
  ],
  [
    /^Invalid count value: (.*)/,
    (_, count) => ({
      message: `A string cannot be repeated ${count} times.`,
      advice: 'Check how the count is worked out.',
    }),
  ],
  [
    /^Reduce of empty array/i,
    () => ({
      message: 'reduce has nothing to start from, because the array is empty.',
      advice: 'Give it a first value as its second argument, or check the length first.',
    }),
  ],
  [
    /(?:^|\.)([\w$]+) is not a function$/,
    (_, name) => ({
      message: `This value has no method or function called ${name}.`,
      advice:
        'It is not what its type says. Look for an as or an any on its way here, and test with instanceof.',
    }),
  ],
  [
    /^(BigInt )?division by zero/i,
    () => ({ message: 'ArithmeticException: This divides by zero.', advice: 'Check the divisor first.' }),
  ],
];

/** For the library's exceptions, whose messages already say what is wrong. */
const ADVICE: [RegExp, string][] = [
  [/^InputMismatch/, 'Check the input, and that the method reads the kind of value that comes next.'],
  [
    /^NumberFormat/,
    'Check the text for spaces, letters and a decimal point. Double.parseDouble takes fractions.',
  ],
  [/^(NoSuchElement|EmptyStack)/, 'Ask isEmpty() before you take the next value.'],
  [/IndexOutOfBounds/, 'Indexes go from 0 to one less than the length.'],
  [
    /^(Illegal|Missing|Unknown)Format/,
    'Each % needs a value of its kind: %d a whole number, %f any number, and %s anything.',
  ],
  [/^IllegalArgument/, 'Check the arguments of this call, and their order.'],
  [/^Arithmetic/, 'Check the values first, and above all a divisor.'],
  [/^ConcurrentModification/, 'Loop over a copy, or note the changes and make them after the loop.'],
  [/^OutOfMemory/, MEMORY_ADVICE],
];

/** The student's own frames in a stack, innermost first. */
function framesIn(stack: string, files: RunningFile[]): Frame[] {
  return stack.split('\n').flatMap((entry) => {
    const [, where = '', line, column] = /^(.*):(\d+):(\d+)\)?$/.exec(entry) ?? [];
    const isIn = (name: string) => where.endsWith(name) && /[ (@]$/.test(where.slice(0, -name.length));
    const source = files.find(({ names }) => names.some(isIn));
    if (!source) return [];
    const text = linesOf(source.text)[Number(line) - 1] ?? '';
    return { file: source.file, line: Number(line), column: Number(column), text };
  });
}

/** A stack gives only where an expression starts. The mark covers a whole index, or else one word. */
function placeOf(frame: Frame): Place {
  const [before, rest] = [frame.text.slice(0, frame.column - 1), frame.text.slice(frame.column - 1)];
  const marked = /\[\s*$/.test(before) ? /^([^[\]]|\[[^[\]]*\])+/ : /^[\p{L}\d_$#]+/u;
  return { ...frame, length: marked.exec(rest)?.[0].length ?? 1 };
}

const isSameLine = (a: Caller, b: Caller) => a.file === b.file && a.line === b.line;

function explain(error: Error, frame: Frame | undefined): Explanation {
  const { name } = error;
  const guarded = explanationOf(error);
  const isArgument =
    /IndexOutOfBounds/.test(name) && /\barg[sv]\[\s*$/.test(frame?.text.slice(0, frame.column - 1) ?? '');
  if (guarded) {
    const advice = isArgument
      ? "The program needs more arguments. Type them after the file's name."
      : guarded.advice;
    return { message: `${name}: ${guarded.message}`, advice };
  }
  const message = error.message ? `${name}: ${error.message}` : name;
  if (/\bthrow\s+$/.test(frame?.text.slice(0, frame.column - 1) ?? '') && !OVERFLOW.test(error.message)) {
    return {
      message,
      advice: 'The program threw this itself. Look at what led to it, or catch it with try and catch.',
    };
  }
  for (const [pattern, reword] of NATIVE) {
    const match = pattern.exec(error.message);
    if (match) return reword(...match);
  }
  // The library often says what to try itself, in a second sentence.
  const [, problem, remedy] = /^(\w+: (?:[^"]|"[^"]*")*?\.) ([A-Z][^"]{0,300})$/.exec(message) ?? [];
  if (remedy) return { message: problem, advice: remedy };
  return { message, advice: ADVICE.find(([names]) => names.test(name))?.[1] ?? GENERAL_ADVICE };
}

/** Anything that a program threw and did not catch, as a mistake. `mapStack` applies source maps, where nothing has yet. */
export function explainError(
  thrown: unknown,
  files: RunningFile[],
  mapStack = (stack: string) => stack,
): Mistake {
  if (!(thrown instanceof Error)) {
    return {
      message: `The program threw ${typeof thrown === 'object' && thrown ? 'an object' : String(thrown)}, which is not an error and has no line.`,
      advice: 'Find the throw, and write throw new Error(...).',
    };
  }
  // An overflow inside the library is reported as the cause of its own exception.
  const error = thrown.cause instanceof Error && OVERFLOW.test(thrown.cause.message) ? thrown.cause : thrown;
  let frames = framesIn(mapStack(String(error.stack)), files);
  if (OVERFLOW.test(error.message)) {
    // The last call only happened to be the one that did not fit. Those that repeat are the recursion.
    const repeated = frames.filter((frame, i) =>
      frames.some((other, j) => j > i && isSameLine(frame, other)),
    );
    if (repeated.length > 0) frames = repeated.slice(repeated.length > 1 ? 1 : 0);
  }
  const [first, ...callers] = frames.filter(
    (frame, i) => frames.findIndex((other) => isSameLine(frame, other)) === i,
  );
  return {
    ...explain(error, first),
    place: first && placeOf(first),
    callers: callers.slice(0, MOST_CALLERS).map(({ file, line }) => ({ file, line })),
  };
}
