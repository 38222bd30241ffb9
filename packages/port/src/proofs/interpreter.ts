// An abstract interpreter: it runs a program on ranges in place of values.
import type { Flows } from '../analysis/flows.js';
import type { Shapes } from '../analysis/shapes.js';
import type { Sym } from '../javac/tree.js';
import { isField, isOwn } from '../javac/types.js';
import type { Expression, Node, Statement } from '../tree/nodes.js';
import { rangeOfType } from '../tree/ranges.js';
import type { Counters } from './counters.js';
import { assigned, forget, joinStates, type State, withOwnBounds } from './state.js';
import type { Summaries } from './summaries.js';
import { anyOf, isBottom, mayBeZero, narrowed, type Value } from './value.js';

/** What is the same throughout one analysis. */
export interface Setting {
  shapes: Shapes;
  flows: Flows;
  summaries: Summaries;
  counters: Counters;
  /** The fields that change after their object is made. */
  changing: Set<Sym>;
  /** The library's methods that the course overrides. */
  overridden: Set<Sym>;
  /** The files of this folder call each other through these. */
  evaluate(interpreter: Interpreter, node: Expression): Value;
  branch(interpreter: Interpreter, test: Expression): [ifTrue: State, ifFalse: State];
  run(interpreter: Interpreter, node: Statement): void;
}

/** A statement that `break`, `continue` or `yield` can leave, or a `finally` that they pass on the way. */
export interface Exit {
  node: Node;
  labels: string[];
  broken?: State;
  continued?: State;
  yielded?: Value;
}

/** The run of one method or lambda. */
export class Interpreter {
  readonly exits: Exit[] = [];
  /** For each `try` that is under way, all the states in which something could have been thrown. */
  readonly watchers: { seen: State }[] = [];
  /** What `Current` stands for. */
  current: Value | undefined;

  constructor(
    readonly setting: Setting,
    public state: State,
    readonly giveResult: (value: Value, node: Pick<Expression, 'type'>) => void = () => {},
  ) {}

  /** Works out an expression, and notes on it what has been found. */
  evaluate(node: Expression): Value {
    return this.setting.evaluate(this, node);
  }

  branch(test: Expression): [State, State] {
    return this.setting.branch(this, test);
  }

  run(node: Statement | undefined): void {
    if (node && this.state) this.setting.run(this, node);
  }

  note(node: Expression, value: Value, mayFail = false): Value {
    if (isBottom(value)) return value;
    const { min, max, mayBeNaN, mayBeMinusZero, mayBeNull } = value;
    const old = node.proof;
    node.proof = {
      min: Math.min(min, old?.min ?? min),
      max: Math.max(max, old?.max ?? max),
      mayBeZero: mayBeZero(value) || Boolean(old?.mayBeZero),
      mayBeNaN: mayBeNaN || Boolean(old?.mayBeNaN),
      mayBeMinusZero: mayBeMinusZero || Boolean(old?.mayBeMinusZero),
      mayBeNull: mayBeNull || Boolean(old?.mayBeNull),
      mayFail: mayFail || Boolean(old?.mayFail),
    };
    return value;
  }

  /** The variable that an expression is, if the state follows it. */
  variableIn(node: Expression): Sym | undefined {
    if (node.kind === 'Variable') return node.symbol;
    const isFollowed =
      node.kind === 'FieldAccess' && isOwn(node.symbol) && (!node.object || node.object.kind === 'This');
    return isFollowed ? node.symbol : undefined;
  }

  /** What is known of a field of any object. Code that is not the course's may have set it, but not to null. */
  summaryOf(field: Sym): Value {
    const { summaries, shapes } = this.setting;
    const value = summaries.of(field);
    const isKnown = field.modifiers.includes('final') || shapes.isClosed(field);
    return isKnown
      ? value
      : { ...anyOf(field.type, value.mayBeNull), isCount: value.isCount, steps: value.steps };
  }

  read(symbol: Sym): Value {
    const value = this.#valueOf(symbol);
    return isBottom(value) ? value : withOwnBounds(this.state, symbol, value);
  }

  write(symbol: Sym, value: Value): void {
    this.#change(assigned(this.state, symbol, value));
  }

  /** Learns more of a variable. If that cannot be so, the code that follows is not reached. */
  learn(symbol: Sym, more: Partial<Value>): void {
    const before = this.#valueOf(symbol);
    if (!this.state || isBottom(before)) return;
    const value = narrowed(before, { ...more, ...meet(more, rangeOfType(symbol.type)) });
    this.state = isBottom(value) ? undefined : new Map(this.state).set(symbol, value);
  }

  forget(isGone: (symbol: Sym) => boolean): void {
    this.#change(forget(this.state, isGone));
  }

  /** Other code of the course's has run. */
  forgetFields(): void {
    this.forget((symbol) => this.setting.changing.has(symbol));
  }

  #valueOf(symbol: Sym): Value {
    return (
      this.state?.get(symbol) ??
      (isField(symbol) ? this.summaryOf(symbol) : anyOf(symbol.type, symbol.kind !== 'THIS_VARIABLE'))
    );
  }

  #change(state: State): void {
    this.state = state;
    for (const watcher of this.watchers) watcher.seen = joinStates(watcher.seen, state);
  }
}

function meet(more: Partial<Value>, { min, max }: { min: number; max: number }) {
  return { min: Math.max(more.min ?? min, min), max: Math.min(more.max ?? max, max) };
}
