// Nothing in a browser can read #private fields from outside, and `toEqual` and the debugger need to.
import type { Inspection, Rewriter } from '@course/run/core';
import * as ts from 'typescript-7/ast';

/** The library's `privateFieldsOf` calls the method of this name. */
const METHOD = "[Symbol.for('private fields')]";

/** Gives each class that has such fields a method that lists them. */
export function listPrivateFields({ nodes }: Inspection, rewriter: Rewriter): void {
  for (const { members } of nodes.filter(ts.isClassLikeDeclaration)) {
    const fields = members
      .filter(ts.isPropertyDeclaration)
      .filter(
        (field) => ts.isPrivateIdentifier(field.name) && !field.getModifiers()?.some(ts.isStaticKeyword),
      );
    if (fields.length === 0) continue;
    const pairs = fields.map(({ name }) => `['${name.getText()}', this.${name.getText()}]`);
    rewriter.wrap(fields[0], `;${METHOD}() { return [...(super${METHOD}?.() ?? []), ${pairs}]; } `, '');
  }
}
