// Makes every public method and function report an argument too many: see src/runtime/surplus.ts. The check is written
// into each one, because a wrapper would slow every call down.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';

const ts = createRequire(import.meta.url)('typescript');

/** A filter calls these for each pixel. With the check, V8 no longer inlines them all, and the filter is five times as slow. */
const UNCHECKED = /^Color\.(get(Red|Green|Blue|Alpha|RGB)|constructor)$/;

/** Adds the classes that public names get their methods from: base classes, and those of bound instances such as StdIn. */
function withBaseClasses(api, sources) {
  const INHERITS = /^export (?:(?:abstract )?class (\w+)(?:<[^{]*?>)?\s+extends|const (\w+):) (\w+)/gm;
  const parents = new Map(
    sources.flatMap((source) => [...source.matchAll(INHERITS)].map(([, a, b, parent]) => [a ?? b, parent])),
  );
  const names = new Set(api);
  for (const name of names) if (parents.has(name)) names.add(parents.get(name));
  return names;
}

/**
 * Matches the name of any function that refuses a wrong count of arguments, itself or through another. A method that
 * uses one needs no check. `soleText` is io/writer.ts's, which refuses in words of its own.
 */
function refusalPattern(sources) {
  const functions = sources.flatMap((source) => [...source.matchAll(/^(?:export )?function (\w+).*?^\}/gms)]);
  const refusers = new Set(['rejectArgumentCount', 'soleText']);
  for (const refuser of refusers) {
    const pattern = new RegExp(`[^.\\w]${refuser}\\(`);
    for (const [code, name] of functions) if (pattern.test(code)) refusers.add(name);
  }
  return new RegExp(`\\b(${[...refusers].join('|')})\\b`);
}

/** The most arguments that a signature allows. */
function mostArguments({ parameters }) {
  const last = parameters.at(-1);
  if (!last?.dotDotDotToken) return parameters.length;
  const forms = last.type.types ?? [last.type];
  const lengths = forms.map((form) =>
    ts.isTupleTypeNode(form) ? form.elements.length : Number.POSITIVE_INFINITY,
  );
  return parameters.length - 1 + Math.max(...lengths);
}

/** The [position, text] pairs that add the check to a function. `nameCode` is the arguments that name it in the warning. */
function checkFor(node, nameCode, refusal) {
  const { parameters, body, parent } = node;
  const last = parameters.at(-1);
  if (!body || (last?.dotDotDotToken ? refusal : /\barguments\.length/).test(body.getText())) return [];
  const overloads = (parent.members ?? parent.statements).filter(
    (other) => !other.body && other.kind === node.kind && other.name?.text === node.name?.text,
  );
  const most = Math.max(...(overloads.length > 0 ? overloads : [node]).map(mostArguments));
  if (most === Number.POSITIVE_INFINITY) return [];
  const warnIf = (condition) => [body.getStart() + 1, `if (${condition}) $surplus(${most}, ${nameCode});`];
  if (last?.dotDotDotToken) return [warnIf(`${last.name.text}.length > ${most - parameters.length + 1}`)];
  // One more parameter costs less than an arguments object, and its default leaves the function's length alone.
  const comma = last && !parameters.hasTrailingComma ? ',' : '';
  return [[parameters.end, `${comma} $ = void 0`], warnIf('$ !== void 0')];
}

function checksForClass({ name, members, heritageClauses = [] }, refusal) {
  const has = (member, flag) => ts.getCombinedModifierFlags(member) & ts.ModifierFlags[flag];
  const checks = members.flatMap((member) => {
    if (has(member, 'NonPublicAccessibilityModifier')) return [];
    if (UNCHECKED.test(`${name.text}.${member.name?.text ?? 'constructor'}`)) return [];
    if (ts.isConstructorDeclaration(member)) return checkFor(member, "'new ' + new.target.name", refusal);
    if (!ts.isMethodDeclaration(member) || !ts.isIdentifier(member.name) || member.asteriskToken) return [];
    const method = member.name.text;
    return checkFor(
      member,
      has(member, 'Static') ? `'${name.text}.${method}'` : `'${method}', this`,
      refusal,
    );
  });
  const inherits = heritageClauses.some(({ token }) => token === ts.SyntaxKind.ExtendsKeyword);
  if (inherits || members.some(ts.isConstructorDeclaration)) return checks;
  const added = `constructor($ = void 0) { if ($ !== void 0) $surplus(0, 'new ' + new.target.name); }`;
  return [[members.pos, added], ...checks];
}

/** The plugin. It adds no lines, so the source maps stay right. */
export function surplusArguments(root, api) {
  const src = path.join(root, 'src');
  const files = readdirSync(src, { recursive: true }).filter((file) => file.endsWith('.ts'));
  const sources = new Map(
    files.map((file) => [path.join(src, file), readFileSync(path.join(src, file), 'utf8')]),
  );
  const names = withBaseClasses(api, [...sources.values()]);
  const refusal = refusalPattern([...sources.values()]);
  const declaresOne = new RegExp(`^export (abstract class|class|function) (${[...names].join('|')})\\b`, 'm');
  const importLine = `import { warnOfSurplus as $surplus } from ${JSON.stringify(path.join(src, 'runtime/surplus.ts'))};`;
  return {
    name: 'surplus-arguments',
    setup({ onLoad }) {
      onLoad({ filter: /\.ts$/, namespace: 'file' }, (module) => {
        let contents = sources.get(module.path) ?? '';
        if (!declaresOne.test(contents)) return undefined;
        const file = ts.createSourceFile(module.path, contents, ts.ScriptTarget.Latest, true);
        const insertions = file.statements.flatMap((statement) => {
          if (!names.has(statement.name?.text)) return [];
          if (ts.isClassDeclaration(statement)) return checksForClass(statement, refusal);
          return ts.isFunctionDeclaration(statement)
            ? checkFor(statement, `'${statement.name.text}'`, refusal)
            : [];
        });
        for (const [at, text] of insertions.reverse())
          contents = contents.slice(0, at) + text + contents.slice(at);
        return { contents: contents + importLine, loader: 'ts' };
      });
    },
  };
}
