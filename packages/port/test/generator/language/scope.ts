import { helper } from './tree.js';

/**
 * What the code at some point of a program may use.
 *
 * A variable is `{ name, type }`, and may be a field (`isField`), not to be assigned (`isReadOnly`), or never assigned
 * at all (`isFinal`), so that a lambda can use it.
 */
export class Scope {
  variables = [];
  /** Functions that each give a way to leave: a break, a continue or a return. */
  exits = [];
  /** How much deeper statements may nest. */
  depth = 2;
  /** Whether to keep to the int and long operations whose ranges an analysis can follow. */
  isTame = false;

  constructor(random) {
    this.random = random;
    /** What all the scopes of a program share. A method is listed once it is whole, so none can call itself. */
    this.program = { members: [], files: [], methods: [], nameCount: 0 };
  }

  inner(changes = {}) {
    return Object.assign(Object.create(Scope.prototype), this, { variables: [...this.variables] }, changes);
  }

  /** The scope of a new method, which sees only the static fields. */
  ofMethod(changes = {}) {
    const variables = this.variables.filter(({ isField }) => isField);
    return this.inner({ variables, exits: [], ...changes });
  }

  ofLambda() {
    const variables = this.variables.filter(({ isField, isFinal }) => isField || isFinal);
    return this.inner({ variables, exits: [], depth: 0 });
  }

  fresh(prefix) {
    return prefix + ++this.program.nameCount;
  }

  declare(type, flags = {}, prefix = type[0].toLowerCase()) {
    const name = this.fresh(prefix);
    this.variables.push({ name, type, ...flags });
    return name;
  }

  /** Adds a member to the main class, and returns its name. `make` is given the name. */
  member(prefix, make) {
    const name = this.fresh(prefix);
    const declaration = helper(name)`${make(name)}`;
    this.program.members.push(declaration);
    return name;
  }

  readable(...types) {
    return this.variables.filter(({ type }) => types.includes(type));
  }

  writable(...types) {
    return this.readable(...types).filter(({ isReadOnly, isFinal }) => !isReadOnly && !isFinal);
  }

  /** One of some variables, or undefined. The latest are the likeliest, so that a fact is used soon after it is learnt. */
  recent(variables) {
    return this.random.pick(this.random.chance(0.65) ? variables.slice(-2) : variables);
  }
}
