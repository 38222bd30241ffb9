export { StdAudio } from './std-audio.js';
export { StdAudioStereo } from './std-audio-stereo.js';
