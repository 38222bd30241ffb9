// moving-discs.ts as a sketch for p5.js. The page defines `count` and `radius`.
const SIZE = 512;

new p5((sketch) => {
  sketch.setup = () => {
    sketch.createCanvas(SIZE, SIZE);
    sketch.noStroke();
    // No limit but the screen's.
    sketch.frameRate(1000);
  };
  sketch.draw = () => {
    const frame = sketch.frameCount;
    sketch.background(255);
    for (let i = 0; i < count; i++) {
      const [x, y] = [(i * 0.7548776662 + frame * 0.003) % 1, (i * 0.569840291 + frame * 0.002) % 1];
      sketch.fill(i % 256, 100, 255 - (i % 256));
      sketch.circle(SIZE * x, SIZE * (1 - y), 2 * SIZE * radius);
    }
    globalThis.framesPainted = frame;
  };
});
