// Java takes `List.of("a", 1)` for a list of what the two have in common. TypeScript goes by the first, unless told.
import { elementOf, signatureOf } from '../../javac/types.js';
import { as } from '../../tree/make.js';
import { isNull, unwrapped } from '../../tree/queries.js';
import { find, retyped } from '../../tree/walk.js';
import { areSameType, typeNode } from '../../typescript/types.js';
import { eachFile } from '../context.js';

export const widenMixedArguments = eachFile((file, cx) => {
  for (const { method, arguments: values, passesArray, origin } of find(file, 'Call')) {
    const { parameters } = signatureOf(method);
    const declaredAt = (i: number) =>
      passesArray === false && i >= parameters.length - 1
        ? elementOf(parameters[parameters.length - 1])
        : parameters[i];
    for (const variable of method.typeParameters) {
      const [first, ...others] = values.filter(
        (value, i) => declaredAt(i) === variable.type && !isNull(value),
      );
      const typeOf = (value: typeof first) =>
        (value.kind === 'Upcast' ? value.operand : unwrapped(value)).type;
      if (
        first?.kind === 'Upcast' &&
        others.some((other) => !areSameType(cx, typeOf(first), typeOf(other), origin))
      )
        values[values.indexOf(first)] = retyped(
          as(
            first.operand,
            typeNode(cx, first.type.kind === 'intersection' ? first.type.parts[0] : first.type, origin),
          ),
          first,
        );
    }
  }
});
