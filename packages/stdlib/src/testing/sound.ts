const HEADER_SIZE = 44;
const FRAME_SIZE = 4;

/** The samples in STDLIB_AUDIO's capture, which is 16-bit stereo, with the two channels averaged. */
export function samplesOf(wav: Buffer): Float32Array {
  const frames = new DataView(wav.buffer, wav.byteOffset + HEADER_SIZE, wav.length - HEADER_SIZE);
  const samples = new Float32Array(Math.floor(frames.byteLength / FRAME_SIZE));
  for (let i = 0; i < samples.length; i++) {
    samples[i] = (frames.getInt16(FRAME_SIZE * i, true) + frames.getInt16(FRAME_SIZE * i + 2, true)) / 65536;
  }
  return samples;
}
