import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
import { needChromium } from '../../../../test/support/needs.js';
import { BLUE, RED } from '../../../../test/support/pictures.js';
import { REPO, start } from '../../../../test/support/programs.js';
import { addressesOf, eventually, expectPixel, visit } from './pages.js';

const LAUNCH = readFileSync(path.join(REPO, '.vscode/launch.json'), 'utf8');

/** Attaches as an editor does, holding each worker thread at its start until it is told to run. */
async function attach(program) {
  const socket = new WebSocket(await eventually(() => program.stderr.match(/ws:\S+(?=\n)/)[0]));
  onTestFinished(() => socket.terminate());
  let id = 0;
  const send = (method, params) => socket.send(JSON.stringify({ id: ++id, method, params }));
  const stops = [];
  socket.on('message', (data) => {
    const { method, params } = JSON.parse(data);
    if (method === 'Debugger.paused' && params.reason === 'Break on start') send('Debugger.resume');
    else if (method === 'Debugger.paused') stops.push(params);
    else if (method === 'NodeRuntime.waitingForDisconnect') socket.close();
    else if (method === 'NodeWorker.attachedToWorker') {
      const message = JSON.stringify({ id: 1, method: 'Runtime.runIfWaitingForDebugger' });
      send('NodeWorker.sendMessageToWorker', { sessionId: params.sessionId, message });
    }
  });
  await once(socket, 'open');
  send('Debugger.enable');
  send('NodeRuntime.notifyWhenWaitingForDisconnect', { enabled: true });
  send('NodeWorker.enable', { waitForDebuggerOnStart: true });
  send('Runtime.runIfWaitingForDebugger');
  return { send, stops };
}

test('each stroke appears while the program sits on a breakpoint, and closing the window ends it there', async (context) => {
  needChromium(context);
  const nodeFlags = [...JSON.parse(LAUNCH).configurations[0].runtimeArgs, '--inspect-brk=127.0.0.1:0'];
  const body = 'StdDraw.clear(StdDraw.RED); debugger; StdDraw.clear(StdDraw.BLUE); debugger;';
  const program = start(body, { name: 'Program.mts', nodeFlags, env: { STDLIB_WINDOW: 'link' } });
  const { send, stops } = await attach(program);
  const page = await visit(context, (await addressesOf(program))[0]);
  await eventually(() => expect(stops).toHaveLength(1));
  await expectPixel(page, 0, 0, RED);
  send('Debugger.resume');
  await eventually(() => expect(stops).toHaveLength(2));
  await expectPixel(page, 0, 0, BLUE);
  await page.close();
  expect(await program.ended).toMatchObject({ status: 0 });
});
