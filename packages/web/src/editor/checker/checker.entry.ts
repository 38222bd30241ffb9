// The type checker's worker: TypeScript's WebAssembly build, under the checks of stdlib-run.
import { instantiateWasm } from 'typescript-7/wasm';
import type { Answer, Question, Service, Start } from './protocol.js';
import { newService } from './service.js';

const unpacked = (blob: Blob, type: string) =>
  new Response(blob.stream().pipeThrough(new DecompressionStream('gzip')), {
    headers: { 'content-type': type },
  });

let service: Service;

async function answer(message: Start | Question): Promise<unknown> {
  if ('method' in message) return Reflect.apply(service[message.method], service, message.args);
  const [compiler, types] = await Promise.all([
    WebAssembly.compileStreaming(unpacked(message.compiler, 'application/wasm')),
    unpacked(message.types, 'application/json').json(),
  ]);
  service = newService(await instantiateWasm(compiler), types);
  return undefined;
}

const reply = (message: Answer) => postMessage(message);

addEventListener('message', ({ data }) => {
  answer(data).then(
    (value) => reply({ value }),
    (error) => reply({ error: String(Object(error).message ?? error) }),
  );
});
