import ts from 'typescript';

const SWAPS = {
  '+': '-',
  '-': '+',
  '*': '/',
  '/': '*',
  '%': '/',
  '<': '<=',
  '<=': '<',
  '>': '>=',
  '>=': '>',
  '===': '!==',
  '!==': '===',
  '&&': '||',
  '||': '&&',
  '+=': '-=',
  '-=': '+=',
  '*=': '+=',
  '++': '--',
  '--': '++',
};

/** Every way to change one number, operator or statement of a program: its line, what was done, and the new text. */
export function mutantsOf(source) {
  const file = ts.createSourceFile('port.ts', source, ts.ScriptTarget.Latest, true);
  const mutants = [];
  const add = (start, end, replacement) =>
    mutants.push({
      line: file.getLineAndCharacterOfPosition(start).line + 1,
      change: `${source.slice(start, end).split('\n')[0]} to ${replacement}`,
      text: source.slice(0, start) + replacement + source.slice(end),
    });
  const visit = (node) => {
    if (ts.isNumericLiteral(node)) {
      const value = Number(node.text);
      add(node.getStart(), node.end, `${Number.isInteger(value) ? value + 1 : value * 1.01}`);
    } else if (ts.isBinaryExpression(node) && SWAPS[node.operatorToken.getText()]) {
      add(node.operatorToken.getStart(), node.operatorToken.end, SWAPS[node.operatorToken.getText()]);
    } else if (ts.isPostfixUnaryExpression(node))
      add(node.end - 2, node.end, SWAPS[node.getText().slice(-2)]);
    else if (ts.isExpressionStatement(node)) add(node.getStart(), node.end, ';');
    ts.forEachChild(node, visit);
  };
  visit(file);
  return mutants;
}
