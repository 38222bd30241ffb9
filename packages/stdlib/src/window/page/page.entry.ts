// The page: shows the frames that the program sends, and sends back its keyboard and mouse.
import { CLOSED_BY_PROGRAM, type WindowState } from '../protocol.js';
import { connect } from './connection.js';
import { watchKeyboard } from './keyboard.js';
import { watchMouse } from './mouse.js';
import { Screen } from './screen.js';

const STATUS_TEXTS = {
  running: '',
  listening: '',
  finished: 'The program has finished.',
  failed: 'The program has failed.',
};

const canvas = document.querySelector('canvas') as HTMLCanvasElement;
const footer = document.querySelector('footer') as HTMLElement;
const statusLine = document.querySelector('p') as HTMLParagraphElement;
const saveButton = document.querySelector('button') as HTMLButtonElement;
const report = document.querySelector('pre') as HTMLPreElement;
const screen = new Screen(canvas, footer);
let state: WindowState | undefined;
let isConnected = false;

function applyState(next: WindowState): void {
  const { title, isVisible, density, location, outcome } = next;
  if (location && String(location) !== String(state?.location)) moveTo(...location);
  state = next;
  isConnected = true;
  document.title = title;
  canvas.setAttribute('aria-label', `The picture of ${next.program}: ${title}`);
  screen.setDensity(density);
  showStatus(isVisible ? STATUS_TEXTS[outcome.is] : 'The program has hidden this window.', !isVisible);
  if (outcome.is !== 'failed') return;
  report.textContent = outcome.report;
  screen.fit();
}

function showStatus(text: string, isBlank = Boolean(canvas.hidden)): void {
  statusLine.textContent = text;
  canvas.hidden = saveButton.disabled = isBlank;
}

function save(): void {
  canvas.toBlob((picture) => {
    if (!picture) return;
    const link = document.createElement('a');
    link.href = URL.createObjectURL(picture);
    link.download = `${state?.program}.png`;
    link.click();
  });
}

const send = connect({
  onState: applyState,
  onFrame: (words) => screen.show(words),
  onUnreachable() {
    isConnected = false;
    showStatus('The program has ended, or is out of reach.');
  },
  onDismissed(code) {
    isConnected = false;
    if (state?.isAppWindow) close();
    if (code === CLOSED_BY_PROGRAM) showStatus('The program has closed this window.', true);
    else if (state?.outcome.is !== 'failed') showStatus('The program has ended.');
  },
});

saveButton.addEventListener('click', save);
// With the focus, the button would take a game's Space and Enter.
saveButton.addEventListener('mousedown', (event) => event.preventDefault());
watchKeyboard(send, save, () => isConnected && state?.outcome.is !== 'failed');
watchMouse(canvas, () => screen.size(), send);
