import type { InputEvent } from '../../input/events.js';

/** Reports the mouse in whole canvas pixels. As in Java, a drag is followed beyond the canvas's edge. */
export function watchMouse(
  canvas: HTMLCanvasElement,
  canvasSize: () => { width: number; height: number },
  send: (event: InputEvent) => void,
): void {
  let position = { x: 0, y: 0 };
  let isDown = false;
  let secondary = false;

  function setButton(down: boolean): void {
    if (down !== isDown) send({ type: down ? 'mouseDown' : 'mouseUp', ...position, secondary });
    isDown = down;
  }

  function report(event: PointerEvent): void {
    const box = canvas.getBoundingClientRect();
    if (!event.isPrimary || box.width === 0) return;
    const { width, height } = canvasSize();
    position = {
      x: Math.floor(((event.clientX - box.left) * width) / box.width),
      y: Math.floor(((event.clientY - box.top) * height) / box.height),
    };
    if (event.type === 'pointerdown') {
      canvas.setPointerCapture(event.pointerId);
      secondary = event.button !== 0;
    }
    if (event.type === 'pointermove') send({ type: 'mouseMove', ...position });
    else setButton(event.type === 'pointerdown');
  }

  canvas.addEventListener('pointerdown', report);
  canvas.addEventListener('pointermove', report);
  canvas.addEventListener('pointerup', report);
  canvas.addEventListener('pointercancel', () => setButton(false));
  addEventListener('blur', () => setButton(false));
  // The right button belongs to the program too.
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
}
