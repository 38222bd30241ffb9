// Node's main module for a program that runProgram has compiled.
import { startProgram } from './index.js';

const [compiled] = process.argv.splice(2, 1);
await startProgram(compiled);
