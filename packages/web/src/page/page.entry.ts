// An exported page: one Player, and the controls above it. The markup is in export/markup.ts.
import type { Code, PageSetup } from '../model.js';
import { joinArguments, splitArguments } from './arguments.js';
import { Assets } from './assets.js';
import { part, setText } from './dom.js';
import { isOver, type Phase, Player, type Status } from './player.js';

const STATUS_TEXTS: Record<Phase, string> = {
  loading: 'Loading…',
  running: 'Running',
  reading: 'Waiting for input',
  listening: 'Waiting for keys and clicks',
  finished: 'Finished',
  crashed: 'Crashed',
  stopped: 'Stopped',
};

const { name, job, features, assets: list }: PageSetup = JSON.parse(part(document, '#setup').textContent);
const assets = new Assets(list);
const player = new Player(part(document, 'main'), assets, showStatus);
const form = part<HTMLFormElement>(document, '.controls');
const field = part<HTMLInputElement>(form, 'input');
const [stop, keys] = ['.stop', '.keys'].map((selector) => part<HTMLButtonElement>(form, selector));

function showStatus({ phase, status }: Status): void {
  const label = part(document, '.status');
  const hasFailed = phase === 'finished' && status;
  label.dataset.phase = hasFailed ? 'failed' : phase;
  setText(label, hasFailed ? `Ended with status ${status}` : STATUS_TEXTS[phase]);
  // A button that is disabled would lose a keyboard's place on the page.
  if (isOver(phase) && document.activeElement === stop) part(form, '.again').focus();
  stop.disabled = isOver(phase);
}

function showKeyboard(isShown: boolean): void {
  player.keyboard.root.hidden = !isShown;
  keys.ariaPressed = String(isShown);
}

function run(): void {
  // A field of one line would lose the line breaks of arguments that were never edited.
  const args =
    field.value === field.defaultValue.replace(/[\r\n]/g, '') ? job.args : splitArguments(field.value);
  const code = assets.text('code').then((json): Code => JSON.parse(json));
  void player.start({ name, features, code, job: { ...job, args } });
}

field.defaultValue = joinArguments(job.args);
part(form, 'label').hidden = !features.args;
keys.hidden = !features.keys;
form.hidden = false;
showKeyboard(features.keys && matchMedia('(pointer: coarse)').matches);

form.addEventListener('submit', (event) => {
  event.preventDefault();
  run();
});
stop.addEventListener('click', () => player.stop());
keys.addEventListener('click', () => showKeyboard(keys.ariaPressed !== 'true'));
keys.addEventListener('mousedown', (event) => event.preventDefault());
run();
