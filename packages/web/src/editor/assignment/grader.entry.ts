// What the editor uses of stdlib-grade. It is fetched only when it is first used.
export { handInZip, markWork, passedOf, studentPage, unpackChecks } from '@course/grade/core';
export { browserRunner } from './runner.js';
