// A class that has another name in Java, such as `Oven$TooHot`, says so if a program can print it.
import { asSuper, isInterface, newSymbol, STRING } from '../../javac/types.js';
import { array, literal } from '../../tree/make.js';
import type { Expression, Member, Node } from '../../tree/nodes.js';
import { isConstructor, isStaticMember } from '../../tree/queries.js';
import { find, some } from '../../tree/walk.js';
import type { Context } from '../context.js';

export function addJavaNames({ files, names, shapes }: Context): void {
  const calls = files.flatMap((file) => find(file, 'Call'));
  const asksNames =
    calls.some(({ method }) => method.owner?.qualifiedName === 'java.lang.Class') ||
    calls.some(isPrintedClass);
  for (const node of files.flatMap((file) => find(file, 'Class'))) {
    const { symbol } = node;
    if (isInterface(symbol) || shapes.isModule(symbol)) continue;
    const constants = node.members.flatMap((each) =>
      each.kind === 'Field' && each.symbol.kind === 'ENUM_CONSTANT' ? each.symbol : [],
    );
    if (
      constants.some((each) => names.of(each) !== each.name) ||
      (constants.length > 0 && mayNameItself(node))
    )
      node.members.unshift(staticField('javaNames', array(constants.map(({ name }) => literal(name)))));
    const isShown =
      asksNames ||
      printsItsHash(node) ||
      asSuper(symbol.type, 'java.lang.Throwable') ||
      (symbol.kind === 'RECORD' && names.of(symbol) !== symbol.name) ||
      (symbol.kind === 'ENUM' &&
        calls.some(({ method }) => method.owner === symbol && method.name === 'valueOf'));
    if (isShown && symbol.binaryName && symbol.binaryName !== names.of(symbol))
      node.members.unshift(staticField('javaName', literal(symbol.binaryName)));
  }
}

/** Java's default text has the class's name, and is the same on every run if the hash is the class's own. */
function printsItsHash({ members }: Node<'Class'>): boolean {
  const has = (name: string) => members.some((each) => each.kind === 'Method' && each.symbol.name === name);
  return has('hashCode') && !has('toString');
}

function isPrintedClass({ method, origin }: Node<'Call'>): boolean {
  const isCompared = origin?.parent.kind === 'Binary' && origin.parent.type.kind === 'boolean';
  return method.name === 'getClass' && !isCompared;
}

/** A constant learns its name from its field, which it does not have while it is being made. */
function mayNameItself({ members }: Node<'Class'>): boolean {
  const making = members.filter(
    (each) => isConstructor(each) || (/^(Field|Initializer)$/.test(each.kind) && !isStaticMember(each)),
  );
  const usesThis = (node: Node) =>
    (node.kind === 'Call' && node.receiver?.kind === 'This' && node.method.kind === 'METHOD') ||
    (node.kind === 'This' && node.origin !== undefined && node.origin.parent.kind !== 'MemberSelect');
  return making.some((each) => some(each, usesThis));
}

function staticField(name: string, value: Expression): Member {
  return { kind: 'Field', symbol: newSymbol('FIELD', name, STRING), modifiers: ['static'], value };
}
