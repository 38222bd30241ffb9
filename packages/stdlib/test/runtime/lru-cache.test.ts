import { expect, test } from 'vitest';
import { LruCache } from '../../src/runtime/lru-cache.js';

function cacheOfWords(capacity) {
  const [made, dropped] = [[], []];
  const cache = new LruCache(
    capacity,
    (word) => word.length,
    (word) => dropped.push(word),
  );
  const make = (word) => {
    made.push(word);
    return word;
  };
  const use = (...words) => words.map((word) => cache.get(word, () => make(word)));
  return { cache, use, made, dropped };
}

test('a value is made once, and the least recently used go to make room', () => {
  const { use, made, dropped } = cacheOfWords(6);
  expect(use('aa', 'bb', 'cc', 'aa', 'ddd', 'aa')).toEqual(['aa', 'bb', 'cc', 'aa', 'ddd', 'aa']);
  expect([made.join(), dropped.join()]).toEqual(['aa,bb,cc,ddd', 'bb,cc']);
});

test('the newest value stays even if it is too large, and clearing frees the room', () => {
  const { cache, use, made, dropped } = cacheOfWords(3);
  use('a', 'enormous', 'enormous');
  cache.clear();
  use('b', 'cc');
  expect([made.join(), dropped.join()]).toEqual(['a,enormous,b,cc', 'a,enormous']);
});
