/** The name that a class had in Java, such as `Oven$TooHot`, if its static field `javaName` gives one. */
export function declaredJavaName(type: object | undefined): string | undefined {
  return type && Object.hasOwn(type, 'javaName') ? Reflect.get(type, 'javaName') : undefined;
}
