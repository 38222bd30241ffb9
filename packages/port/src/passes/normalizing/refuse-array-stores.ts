// A String[] can be held as an Object[], and Java then checks each store. An array here does not know its type.
import { type ArrayGroup, makesArray } from '../../analysis/flows.js';
import { append } from '../../collections.js';
import type { Type } from '../../javac/tree.js';
import { elementOf, erasure, isSubtype, shortName } from '../../javac/types.js';
import { Refusal } from '../../problems.js';
import type { Expression, Node } from '../../tree/nodes.js';
import { isLibraryCall, isNull, symbolOf, unwrapped } from '../../tree/queries.js';
import { find } from '../../tree/walk.js';
import { type Context, eachFile } from '../context.js';

/** What goes into an array: a value, or else the elements of another array. */
type Store = { array: Expression } & ({ value: Expression } | { source: Expression });

export function refuseArrayStores(cx: Context): void {
  const { flows } = cx;
  const narrower = new Map<ArrayGroup, Type[]>();
  for (const node of flows.arrays) {
    if (
      node.kind !== 'Upcast' ||
      node.operand.type.kind !== 'array' ||
      isSubtype(erasure(node.type), erasure(node.operand.type))
    )
      continue;
    if (!isLibraryCall(flows.parents.get(node) as Node, /./))
      append(narrower, flows.groupOf(node), node.operand.type.element);
  }
  const all = cx.files.flatMap(storesIn);
  eachFile((file) => {
    for (const store of storesIn(file)) {
      const held = erasure(elementOf(store.array.type));
      const possible = (narrower.get(flows.groupOf(store.array)) ?? [])
        .map(erasure)
        .filter((type) => !isSubtype(held, type));
      const risk = [...possible, ...('source' in store ? [held] : [])].find(
        (type) => !new Fitting(cx, all, store.array, type).holdsOf(store),
      );
      if (!risk) continue;
      const what = `This array may really be a ${shortName(risk)}[], and Java would then check what is stored in it, which TypeScript cannot.`;
      throw new Refusal(
        store.array.origin,
        what,
        'Make the array with a type that everything stored in it has.',
      );
    }
  })(cx);
}

function storesIn(file: Node<'File'>): Store[] {
  return find(file, 'Assignment', 'Call').flatMap((node): Store[] => {
    if (node.kind === 'Assignment')
      return node.target.kind === 'Element' ? [{ array: node.target.array, value: node.value }] : [];
    const values = node.arguments.map(unwrapped);
    if (isLibraryCall(node, /^Arrays\.fill$/))
      return [{ array: values[0], value: node.arguments[values.length - 1] }];
    return isLibraryCall(node, /^System\.arraycopy$/) && values[2].type.kind === 'array'
      ? [{ array: values[2], source: values[0] }]
      : [];
  });
}

/** Asks whether values are fit for an array, should its elements really be of a type. */
class Fitting {
  readonly #seen = new Set<object>();

  constructor(
    readonly cx: Context,
    readonly stores: Store[],
    readonly target: Expression,
    readonly type: Type,
  ) {}

  holdsOf(store: Store): boolean {
    return 'value' in store ? this.#fits(store.value) : this.#holdsOnlyFit(store.source);
  }

  #fits(given: Expression): boolean {
    const value = given.kind === 'Upcast' || given.kind === 'Cast' ? given.operand : given;
    if (isNull(value) || isSubtype(given.type, this.type)) return true;
    if (value !== given) return this.#fits(value);
    if (value.kind === 'Element') return this.#holdsOnlyFit(value.array);
    if (value.kind === 'Conditional') return this.#fits(value.ifTrue) && this.#fits(value.ifFalse);
    if (value.kind !== 'Variable') return false;
    if (this.#seen.has(value.symbol)) return true;
    this.#seen.add(value.symbol);
    const inflows = this.cx.flows.inflowsOf(value.symbol);
    return inflows.length > 0 && inflows.every((each) => this.#fits(each));
  }

  #holdsOnlyFit(array: Expression): boolean {
    const { flows, program } = this.cx;
    const group = flows.groupOf(array);
    const isSameArray = symbolOf(array) !== undefined && symbolOf(array) === symbolOf(this.target);
    // What a scratch array has from the target, as in a merge sort, is taken to go back where it came from.
    const isPutBack =
      this.#seen.size > 0 &&
      group === flows.groupOf(this.target) &&
      [...this.#seen].some((each) => 'rows' in each && each !== group);
    if (
      isSameArray ||
      isPutBack ||
      isSubtype(erasure(elementOf(array.type)), this.type) ||
      this.#seen.has(group)
    )
      return true;
    this.#seen.add(group);
    const made = flows.arrays.filter((each) => flows.groupOf(each) === group && makesArray(each, program));
    const startsFit = (each: Expression) =>
      each.kind === 'NewArray' ||
      isSubtype(erasure(elementOf(each.type)), this.type) ||
      isLibraryCall(each, /clone|copyOf/) ||
      (each.kind === 'ArrayLiteral' && each.items.every((item) => this.#fits(item)));
    return (
      made.every(startsFit) &&
      this.stores
        .filter((store) => flows.groupOf(store.array) === group)
        .every((store) => this.holdsOf(store))
    );
  }
}
