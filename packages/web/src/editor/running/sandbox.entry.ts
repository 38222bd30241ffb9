// Runs first in a program's worker. The program may have come from a link, and its worker has the site's origin.
import { installDebugger } from './pausing.js';

/** Each way to the site's storage or to its other tabs, and each way to a fresh worker that would have them again. */
const REMOVED: Array<[object, string[]]> = [
  [
    globalThis,
    [
      ...['indexedDB', 'caches', 'cookieStore', 'BroadcastChannel', 'Worker', 'SharedWorker', 'Notification'],
      ...['webkitRequestFileSystem', 'webkitRequestFileSystemSync'],
      ...['webkitResolveLocalFileSystemURL', 'webkitResolveLocalFileSystemSyncURL'],
    ],
  ],
  [navigator, ['storage', 'storageBuckets', 'serviceWorker', 'locks']],
];

for (const [owner, names] of REMOVED) {
  for (let object = owner; object; object = Object.getPrototypeOf(object)) {
    for (const name of names) {
      if (!Reflect.deleteProperty(object, name))
        throw new Error(`This browser cannot keep a program from ${name}.`);
    }
  }
}

addEventListener(
  'message',
  ({ data: { code } }) => {
    const showAll = () => Reflect.get(globalThis, 'stdlibLoader').require('runtime').sendAll();
    if (code.debugMemory) installDebugger(code.debugMemory, showAll);
  },
  { once: true },
);
