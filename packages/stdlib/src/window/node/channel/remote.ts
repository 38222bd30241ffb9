// Stand-ins, on the program's thread, for the objects that draw on the windows' thread.
import { Rasteriser, type Renderer } from '../../../raster/rasteriser.js';
import type { SpriteStore, Sprites } from '../../../raster/sprite-store.js';
import type { MethodName } from './commands.js';
import type { Sender } from './sender.js';

/** Each of its methods sends a command. Only `shownFrame` waits for an answer. */
export function remoteRenderer(sender: Sender, window: number): Renderer {
  const { send, ask } = sender.commandsFor<Rasteriser>(window);
  const names = Object.getOwnPropertyNames(Rasteriser.prototype) as Array<MethodName<Rasteriser>>;
  return {
    ...(Object.fromEntries(
      names.map((name) => [name, (...args: never) => send(name, ...args)]),
    ) as unknown as Renderer),
    shownFrame: () => ask('shownFrame'),
    keepPace: () => sender.keepPace(),
  };
}

/** Adding waits, so that large images cannot pile up. */
export function remoteSprites(sender: Sender): Sprites {
  const { send, ask } = sender.commandsFor<SpriteStore>('sprites');
  return { add: (id, bitmap) => ask('add', id, bitmap), remove: (id) => send('remove', id) };
}
