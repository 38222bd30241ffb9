// Makes up whole runs from what a program reads.
import fs from 'node:fs';
import path from 'node:path';
import type { Scenario } from '@course/compare';
import type { JavaFile } from '../../course/java-file.js';
import type { Call, Node } from '../../javac/tree.js';
import type { Data, DataFile } from '../data.js';
import type { Trial } from '../model.js';
import { boundsOf, eventsFor, mayBeExponential, usesRandomness } from './behaviour.js';
import { filesThatFit, makeUpImage, makeUpSound, nameFor } from './files.js';
import type { Flow } from './flow.js';
import { type Arguments, argumentsOf, type Need } from './needs.js';
import { makeUpText, readsOf, remember } from './reading.js';
import { repeated, type Style, single } from './values.js';

/** A style, and which of the course's fitting files to read in place of made-up text. */
type Recipe = Style & { dataFile?: number };

const SMALL: Style = { turn: 0, size: 4, ints: [4, 3, 5, 2, 6], doubles: [0.5, 0.25, 0.75, 0.125, 0.9] };
/** Large enough for a factorial or a power to overflow. */
const LARGE: Style = { turn: 1, size: 9, ints: [23, 40, 35, 17, 52], doubles: [12.5, 30, 2.25, 7, 0.3] };
const MODEST: Style = { ...LARGE, size: 5, ints: [5, 6, 2, 7], doubles: [1.5, 2, 0.4] };
const RISING: Style = { turn: 2, size: 3, ints: [2, 7, 8, 10, 11], doubles: [0.1, 0.6, 3, 4.5] };
const EQUAL: Style = { turn: 3, size: 2, ints: [2], doubles: [2] };
const LEAST: Style = { turn: 4, size: 1, ints: [1, 0], doubles: [1, 0] };
const NEGATIVE: Style = { turn: 5, size: 6, ints: [-7, 3, -2], doubles: [-1.5, 0.5, -4] };
const NUMERIC: Style = { turn: 6, size: 8, ints: [8, 4, 2, 1], doubles: [100, 10, 1], isNumeric: true };

/** What one program reads. */
export class Inputs {
  readonly arguments: Arguments;
  readonly #reads: Call[];

  constructor(
    private readonly flow: Flow,
    private readonly file: JavaFile,
    private readonly data: Data,
  ) {
    this.arguments = argumentsOf(flow);
    this.#reads = readsOf(flow, 'input');
  }

  get readsInput(): boolean {
    return this.#reads.length > 0;
  }

  /** Whether there is anything to make up. */
  get takesAny(): boolean {
    const { fixed, rest, last } = this.arguments;
    return this.readsInput || fixed.length > 0 || !!rest || !!last;
  }

  /** Runs that are all unlike each other, the most promising first. */
  *trials(): Generator<Trial> {
    const large = mayBeExponential(this.flow) ? MODEST : LARGE;
    const onData = (style: Style, dataFile: number) => ({ ...style, dataFile });
    const recipes = [
      SMALL,
      large,
      onData(SMALL, 0),
      RISING,
      EQUAL,
      NEGATIVE,
      onData(large, 1),
      LEAST,
      NUMERIC,
      onData(EQUAL, 2),
    ];
    const seen = new Set<string>();
    for (const recipe of recipes) {
      const trial = this.#trial(recipe);
      const { args, input, seed } = trial.scenario;
      const key = JSON.stringify([args, trial.inputFile ?? input, this.takesAny ? 0 : seed]);
      if (!seen.has(key)) yield trial;
      seen.add(key);
    }
  }

  /** Standard input to go with arguments that were found elsewhere. */
  inputFor(args: string[]): string {
    const known = new Map<Node, number>();
    for (const [i, need] of this.arguments.fixed.entries()) remember(known, need, args[i] ?? '0');
    return makeUpText(this.flow, this.#reads, SMALL, known).text;
  }

  #trial(plain: Recipe): Trial {
    const { flow, data } = this;
    const [known, files] = [new Map<Node, number>(), new Map<string, Buffer>()];
    const textFile = (need: Need, n: number, recipe: Recipe): string => {
      const text = this.#text(readsOf(flow, need), { ...recipe, turn: plain.turn + 2 * n }, known);
      return typeof text === 'string' ? add(files, Buffer.from(text), 'txt') : text.name;
    };
    const addFile = (need: Need, n: number): string => {
      if (need.kind === 'image') return add(files, makeUpImage(plain.turn + n), 'png');
      if (need.kind === 'sound') return add(files, makeUpSound(plain.turn + n), 'wav');
      // What such a file names in its turn is not made up, or there would be no end.
      return textFile(need, n, plain);
    };
    const recipe: Recipe = { ...plain, addFile };
    const needs = this.#argumentNeeds(recipe);
    const valueFor = (need: Need, i: number) =>
      (need === this.arguments.rest ? repeated : single)(need, plain, i);
    // A file's length may depend on a number that comes after its name.
    for (const [i, need] of needs.entries()) remember(known, need, valueFor(need, i));
    const args = needs.map((need, i) => {
      if (need.kind === 'output') return `made-up-output.${this.#outputExtension(need)}`;
      if (need.kind === 'image' || need.kind === 'sound') return addFile(need, i);
      return need.kind === 'file' ? textFile(need, i, recipe) : valueFor(need, i);
    });
    const input = this.readsInput ? this.#text(this.#reads, recipe, known) : undefined;
    const seed = usesRandomness(flow) ? recipe.turn + 1 : undefined;
    const inputFile = typeof input === 'object' ? input.path : undefined;
    const scenario = {
      args,
      input: typeof input === 'object' ? fs.readFileSync(input.path) : input,
      seed,
      events: eventsFor(flow),
      ...boundsOf(flow),
    };
    const name = nameOfRun(scenario, inputFile);
    return { origin: 'made up', scenario: { name, ...scenario }, folders: data.folders, inputFile, files };
  }

  /** The first runs have all the arguments. Later ones have as many as the program tests for. */
  #argumentNeeds({ turn, size }: Style): Need[] {
    const { fixed, rest, last, counts } = this.arguments;
    const all = [
      ...fixed,
      ...(rest ? Array<Need>(Math.min(size, 6)).fill(rest) : []),
      ...(last ? [last] : []),
    ];
    const fewer = [...new Set(counts)].filter((count) => count < all.length);
    return turn >= 2 && turn % 2 === 0 && fewer.length > 0
      ? all.slice(0, fewer[(turn / 2 - 1) % fewer.length])
      : all;
  }

  #outputExtension({ nodes }: Need): string {
    const isSavedBy = (callees: RegExp) =>
      this.flow.calls(callees).some((call) => nodes.includes(call.arguments[0]));
    return isSavedBy(/Audio\w*\.save/) ? 'wav' : isSavedBy(/\.save/) ? 'png' : 'txt';
  }

  #text(reads: Call[], recipe: Recipe, known: Map<Node, number>): string | DataFile {
    const { text, kinds } = makeUpText(this.flow, reads, recipe, known);
    if (recipe.dataFile === undefined) return text;
    return filesThatFit(this.data, this.file, kinds)[recipe.dataFile] ?? text;
  }
}

function add(files: Map<string, Buffer>, content: Buffer, extension: string): string {
  const name = nameFor(content, extension);
  files.set(name, content);
  return name;
}

/** An argument as it would be typed. */
export function asTyped(argument: string): string {
  return /^[^\s"'<>|]+$/.test(argument) ? argument : JSON.stringify(argument);
}

export function nameOfRun({ args = [], input, seed = 1 }: Scenario, inputFile?: string): string {
  const source = inputFile ? path.basename(inputFile) : input?.length ? 'made-up input' : 'empty input';
  const words = [...args.map(String).map(asTyped), ...(input === undefined ? [] : ['<', source])];
  return `${words.join(' ') || 'no arguments'}${seed === 1 ? '' : `, seed ${seed}`}`;
}
