// Loaded before a program that runProgram starts.
import { supervise } from './index.js';

await supervise(import.meta.url);
