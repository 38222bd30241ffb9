import path from 'node:path';
import type { JavaFile } from '../course/java-file.js';
import { type TypedCourse, withUsed } from '../translate.js';
import { Data } from './data.js';
import { Flow } from './inputs/flow.js';
import { Inputs } from './inputs/made-up.js';

/** A program, and what can be known of it without running it. */
export class Subject {
  readonly flow: Flow;
  readonly data: Data;
  readonly inputs: Inputs;
  /** Its file, and all those that it uses. */
  readonly files: JavaFile[];

  constructor(
    private readonly typed: TypedCourse,
    readonly file: JavaFile,
  ) {
    this.files = withUsed([file], typed.uses);
    this.flow = new Flow(this.files);
    this.data = new Data(typed.course, file);
    this.inputs = new Inputs(this.flow, file, this.data);
  }

  /** The file of a class in the same folder. */
  neighbour(name: string): JavaFile | undefined {
    const wanted = path.join(path.dirname(this.file.path), `${name}.java`);
    return this.typed.files.find((file) => file.path === wanted);
  }
}
