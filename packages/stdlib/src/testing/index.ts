/**
 * Runs students' programs and functions, and checks what they print, draw and play.
 *
 * ```ts
 * import { assertPicture, runProgram } from '@course/stdlib/testing';
 *
 * const result = await runProgram('CafeWall.ts');
 * assertPicture(result.picture, 'cafe-wall.png');
 * ```
 * @module
 */
export { assertPicture, type PictureAssertionOptions } from './assert-picture.js';
export type { UserAction } from './events.js';
export type { Ending } from './launch.js';
export type { FunctionOptions, RunOptions } from './options.js';
export type { Frame, Outcome } from './outcome.js';
export { type PictureDistanceOptions, pictureDistance } from './picture-distance.js';
export type { PictureSource } from './pixels.js';
export { type FunctionResult, type ResultOf, runFunction } from './run-function.js';
export { type RunResult, runProgram } from './run-program.js';
export { withinTime } from './within-time.js';
