// Finds the collections that look like copies of the library's and behave differently, by making the same calls on both.
import fs from 'node:fs';
import path from 'node:path';
import { CannotCompare, type Session } from '@course/compare';
import { Bag, iterate, type JavaIterator, MaxPQ, MinPQ, Queue, SET, ST, Stack } from '@course/stdlib';
import { classNameOf, type JavaFile } from '../course/java-file.js';
import { writeFiles } from '../course/write.js';
import { packageFile } from '../paths.js';

interface Collection {
  type: new () => object;
  /** The call that adds a word, with `$` for the word. */
  add: string;
  remove: string[];
  queries: string[];
}

const SORTED = ['contains be', 'contains c', 'min', 'max', 'floor c', 'ceiling c'];
const DELETE = ['delete be', 'delete c', 'remove to'];
const COLLECTIONS: Record<string, Collection> = {
  Bag: { type: Bag, add: 'add $', remove: [], queries: [] },
  Stack: { type: Stack, add: 'push $', remove: ['pop', 'pop'], queries: ['peek'] },
  Queue: { type: Queue, add: 'enqueue $', remove: ['dequeue', 'dequeue'], queries: ['peek'] },
  MinPQ: { type: MinPQ, add: 'insert $', remove: ['delMin', 'delMin'], queries: ['min'] },
  MaxPQ: { type: MaxPQ, add: 'insert $', remove: ['delMax', 'delMax'], queries: ['max'] },
  SET: { type: SET, add: 'add $', remove: DELETE, queries: SORTED },
  ST: { type: ST, add: 'put $ $!', remove: DELETE, queries: [...SORTED, 'get be', 'get c', 'keys'] },
};
const WORDS = 'to be or not to be that is the Question'.split(' ');
/** What TryCollection.java prints for a method that the class lacks. No program can be calling that. */
const MISSING = 'missing';

/** The copies that have to be translated, each with a sentence that says why. */
export async function findEditedCopies(session: Session, copies: JavaFile[]): Promise<Map<JavaFile, string>> {
  const edited = new Map<JavaFile, string>();
  // A course often has the same copy in many folders.
  const differences = new Map<string, string | undefined>();
  for (const copy of copies.filter((each) => classNameOf(each) in COLLECTIONS)) {
    if (!differences.has(copy.text)) differences.set(copy.text, await differenceIn(session, copy));
    const difference = differences.get(copy.text);
    if (difference) edited.set(copy, `${copy.name} counts as the course's own class, since ${difference}.`);
  }
  return edited;
}

async function differenceIn(session: Session, copy: JavaFile): Promise<string | undefined> {
  const { type, add, remove, queries } = COLLECTIONS[classNameOf(copy)];
  const look = ['isEmpty', 'size', 'iterator', 'toString', ...queries];
  const fill = WORDS.map((word) => add.replaceAll('$', word));
  const calls = [...remove, ...look, ...fill, ...look, ...remove, ...look];
  const results = await resultsInJava(session, copy, calls);
  if (!results) return "it could not be tried out beside the library's";
  const ours = new type();
  const call = calls.find((each, i) => {
    if (results[i] === MISSING) return false;
    return withoutAddress(results[i] ?? '') !== withoutAddress(resultOf(ours, each));
  });
  return call && `its ${call.split(' ')[0]}() does not do what the library's does`;
}

async function resultsInJava(
  session: Session,
  copy: JavaFile,
  calls: string[],
): Promise<string[] | undefined> {
  const folder = session.newFolder();
  const name = [copy.package, classNameOf(copy)].filter(Boolean).join('.');
  const program = fs.readFileSync(packageFile('java/TryCollection.java'), 'utf8');
  writeFiles(folder, [
    { name: `${name.replaceAll('.', '/')}.java`, text: copy.text },
    { name: 'TryCollection.java', text: program.replace('COLLECTION', () => name) },
  ]);
  try {
    const original = await session.compile(path.join(folder, 'TryCollection.java'));
    const { status, stdout } = await original.run({ args: calls });
    return status === 0 ? stdout.toString().split('\n') : undefined;
  } catch (error) {
    if (error instanceof CannotCompare) return undefined;
    throw error;
  }
}

/** The line that TryCollection.java would print of the library's collection. */
function resultOf(collection: object, call: string): string {
  const [method, ...values] = call.split(' ');
  try {
    const result = Reflect.get(collection, method).apply(collection, values) ?? null;
    if (result === null || typeof result !== 'object') return `gives ${result}`;
    return `gives ${[...(Symbol.iterator in result ? result : iterate(result as JavaIterator<string>))]}`;
  } catch (error) {
    return `throws ${(error as Error).name}`;
  }
}

/** A collection with no toString prints its class and a number that Java is free to choose. */
function withoutAddress(result: string): string {
  return result.replace(/[\w.]+@[\da-f]+$/, '@');
}
