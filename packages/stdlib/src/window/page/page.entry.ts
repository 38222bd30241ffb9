// The page: shows the frames that the program sends, and sends back its keyboard and mouse.
import type { InputEvent } from '../../input/events.js';
import { CLOSED_BY_PROGRAM, READY, type WindowState } from '../protocol.js';
import { watchKeyboard } from './keyboard.js';
import { watchMouse } from './mouse.js';
import { Screen } from './screen.js';

const canvas = document.querySelector('canvas') as HTMLCanvasElement;
const statusLine = document.querySelector('p') as HTMLParagraphElement;
const screen = new Screen(canvas);
const socket = new WebSocket(`ws://${location.host}${location.pathname}`);
let isLeaving = false;
let state: WindowState | undefined;

function send(event: InputEvent): void {
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(event));
}

function applyState(next: WindowState): void {
  const { title, isVisible, density, location } = next;
  if (location && String(location) !== String(state?.location)) moveTo(...location);
  state = next;
  document.title = title;
  canvas.hidden = !isVisible;
  statusLine.textContent = isVisible ? '' : 'The program has hidden this window.';
  screen.setDensity(density);
}

function save(): void {
  canvas.toBlob((picture) => {
    if (!picture) return;
    const link = document.createElement('a');
    link.href = URL.createObjectURL(picture);
    link.download = `${document.title || 'picture'}.png`;
    link.click();
  });
}

socket.binaryType = 'arraybuffer';
socket.onmessage = ({ data }: MessageEvent<string | ArrayBuffer>) => {
  if (typeof data === 'string') return applyState(JSON.parse(data));
  screen.show(new Int32Array(data));
  // Asking only when the browser is about to paint means that no frame is sent in vain.
  requestAnimationFrame(() => socket.send(READY));
};
socket.onclose = ({ code }) => {
  if (isLeaving) return;
  if (state?.isAppWindow) close();
  canvas.hidden ||= code === CLOSED_BY_PROGRAM;
  statusLine.textContent = canvas.hidden ? 'The program has closed this window.' : 'The program has ended.';
};
addEventListener('pagehide', () => {
  isLeaving = true;
  socket.close();
});
addEventListener('pageshow', ({ persisted }) => persisted && location.reload());

watchKeyboard(send, save);
watchMouse(canvas, () => screen.size(), send);
