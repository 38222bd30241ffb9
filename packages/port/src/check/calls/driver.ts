// A Java program that calls a class's methods and constructors as a file tells it to, and prints what they give.
// The translator makes its port, so it calls the class's port by whatever names that has.
import path from 'node:path';
import { type JavaFile, javaFileOf } from '../../course/java-file.js';
import type { Sym } from '../../javac/tree.js';
import { isObject, isStatic, signatureOf } from '../../javac/types.js';
import { withProbe } from '../coverage/java.js';
import { javaType, type Maker, Makers } from './arguments.js';
import { Classes, isTestedForNull, type Method, mainClassOf } from './members.js';
import { Printer } from './results.js';

export const DRIVER_SUFFIX = '_Calls';

/** A method or a constructor that the driver knows by its place in the list. */
export interface Callable {
  name: string;
  method: Method;
  /** A constructor or a factory `makes` the object that the calls after it are made on. */
  role: 'static' | 'makes' | 'instance';
  parameters: Maker[];
}

export interface Driver {
  file: JavaFile;
  callables: Callable[];
  /** The text that Java runs, which also tells the probe where each call ends. */
  observedText: string;
}

/** There is none if nothing can be called. The first file has the class. */
export function driverFor(files: JavaFile[], folder: string): Driver | undefined {
  const symbol = mainClassOf(files[0]);
  if (!symbol) return undefined;
  const classes = new Classes(files);
  const [makers, printer] = [new Makers(classes), new Printer(classes)];
  const all = [...classes.constructorsOf(symbol), ...classes.methodsOf(symbol)].flatMap((method) => {
    const parameters = parametersOf(method, symbol, makers);
    const name = method.symbol.kind === 'CONSTRUCTOR' ? `new ${symbol.name}` : method.symbol.name;
    return parameters ? { method, name, role: roleOf(method, symbol), parameters } : [];
  });
  const hasUse = all.some(({ role, method }) => role === 'instance' || (role === 'makes' && method.end >= 0));
  const hasObjects = hasUse && all.some(({ role }) => role === 'makes');
  const callables = all.filter(({ role }) => hasObjects || role === 'static');
  if (callables.length === 0) return undefined;

  const name = symbol.name + DRIVER_SUFFIX;
  const cases = callables.map((each, i) => `if (which == ${i}) { ${callOf(each, symbol, printer)} }`);
  const textWith = (ending: string) => `${files[0].package && `package ${files[0].package};`}
public class ${name} {
  private static String[] words = {};
  private static int at;
  ${hasObjects ? `private static ${javaType(symbol)} it;` : ''}
  private static String next() { return words[at++]; }
  ${makers.helpers.join('\n')}
  private static void call(int which, StringBuilder text) throws Exception {
    ${cases.join('\n')}
  }
  public static void main(String[] args) throws Exception {
    java.util.Scanner lines = new java.util.Scanner(new java.io.File(args[0]));
    while (lines.hasNextLine()) {
      words = lines.nextLine().split("\\t", -1);
      at = 0;
      StringBuilder text = new StringBuilder(next() + ":");
      try { call(Integer.parseInt(next()), text); }
      catch (IndexOutOfBoundsException e) { text.append(" throws IndexOutOfBoundsException"); }
      catch (Exception e) { text.append(" throws " + e.getClass().getSimpleName()); }${ending}
      System.out.println(text.toString());
    }
  }
}
`;
  const file = javaFileOf(path.join(path.dirname(files[0].path), `${name}.java`), textWith(''), folder);
  const ending = ' catch (Error e) { Probe$.endCall(false); continue; } Probe$.endCall(true);';
  return { file, callables, observedText: withProbe(textWith(ending), file) };
}

function parametersOf(method: Method, owner: Sym, makers: Makers): Maker[] | undefined {
  const isEquals =
    method.symbol.name === 'equals' && method.parameters.every(({ symbol }) => isObject(symbol.type));
  const own = isEquals && makers.of(owner.type);
  return makers
    .forParameters(method)
    ?.map((maker, i) =>
      fixedParameters(method)[i] && isTestedForNull(method.parameters[i])
        ? makers.orNull(own || maker)
        : own || maker,
    );
}

function fixedParameters({ symbol, parameters }: Method): Method['parameters'] {
  return symbol.isVarArgs ? parameters.slice(0, -1) : parameters;
}

function givesOwn({ symbol }: Method, owner: Sym): boolean {
  const { returns } = signatureOf(symbol);
  return (
    symbol.kind === 'CONSTRUCTOR' ||
    (returns.kind === 'class' && returns.symbol === owner && owner.typeParameters.length === 0)
  );
}

function roleOf(method: Method, owner: Sym): Callable['role'] {
  if (method.symbol.kind === 'METHOD' && !isStatic(method.symbol)) return 'instance';
  return givesOwn(method, owner) ? 'makes' : 'static';
}

/** It prints the result, and the arguments that the call could have changed. */
function callOf({ method, role, parameters }: Callable, owner: Sym, printer: Printer): string {
  const isConstructor = method.symbol.kind === 'CONSTRUCTOR';
  const returns = isConstructor ? owner.type : signatureOf(method.symbol).returns;
  const callee = isConstructor
    ? `new ${javaType(owner)}`
    : `${role === 'instance' ? 'it' : owner.qualifiedName}.${method.symbol.name}`;
  const call = `${callee}(${parameters.map((_, i) => `a${i}`).join(', ')});`;
  return [
    role === 'instance' && 'if (it == null) return;',
    role === 'makes' && 'it = null;',
    ...parameters.map(({ type, read }, i) => `${type} a${i} = ${read};`),
    returns.kind === 'void' ? call : `var result = ${call}`,
    givesOwn(method, owner) && 'if (result != null) it = result;',
    returns.kind !== 'void' && printer.statementsFor('result', returns),
    ...fixedParameters(method).map(
      ({ symbol: { type } }, i) =>
        /\[\]$|>$|Picture$/.test(parameters[i].type) &&
        `text.append("; argument ${i + 1} is now"); ${printer.statementsFor(`a${i}`, type)}`,
    ),
  ]
    .filter(Boolean)
    .join(' ');
}
