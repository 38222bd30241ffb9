import { calledName, type Inspection } from '@course/run/core';
import * as ts from 'typescript-7/ast';

const KEYS = /^(isKeyPressed|hasNextKeyTyped|nextKeyTyped|keyTyped|keyPressed|keyReleased)$/;
const MOUSE = /^(isMousePressed|mousePressed|mouseX|mouseY|mouseDragged|mouseReleased|mouseClicked)$/;

/** What a program's source says that it does. */
export class Uses {
  keys = false;
  mouse = false;
  args = false;
  /** Every name in it. */
  readonly names = new Set<string>();

  add({ nodes }: Inspection): void {
    const names = nodes.filter(ts.isIdentifier);
    // A string may name a member too.
    this.addNames([...names, ...nodes.filter(ts.isStringLiteral)].map(({ text }) => text));
    this.args ||= names.some(readsArguments);
  }

  addNames(names: string[]): void {
    for (const name of names) {
      this.names.add(name);
      this.keys ||= KEYS.test(name);
      this.mouse ||= MOUSE.test(name);
    }
  }
}

/** A port passes its arguments to `main` even if that only checks that there are none. */
function readsArguments({ text, parent }: ts.Identifier): boolean {
  if (text === 'argv') return calledName(parent.parent?.parent?.parent ?? parent) !== 'main';
  const isLength = ts.isPropertyAccessExpression(parent) && parent.name.text === 'length';
  return /^(args|arguments)$/.test(text) && !isLength && !ts.isParameterDeclaration(parent);
}
