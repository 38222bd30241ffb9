export { StdAudio } from './std-audio.js';
