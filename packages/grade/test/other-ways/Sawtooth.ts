const [width, teeth] = process.argv.slice(2).map(Number);
const period = 2 * width - 2;
const lines = width === 1 ? teeth : teeth * period + 1;

if (width > 0 && teeth > 0) {
  for (let line = 0; line < lines; line++) {
    const phase = width === 1 ? 0 : line % period;
    const column = Math.min(phase, period - phase);
    console.log('*'.padStart(column + 1).padEnd(width));
  }
}
