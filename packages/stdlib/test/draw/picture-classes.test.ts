import { Color, GrayscalePicture, Picture } from '@course/stdlib';
import { describe, expect, test } from 'vitest';

describe.for([
  ['Picture', Picture, GrayscalePicture],
  ['GrayscalePicture', GrayscalePicture, Picture],
])('%s', ([name, Type, OtherType]) => {
  test('names itself in its errors, even through a subclass', () => {
    class Mine extends Type {}
    expect(() => new Mine(0, 1)).toThrow(new RegExp(`^new ${name}: width`));
    expect(() => new Mine(1, 1).save('a.txt')).toThrow(new RegExp(`^${name}\\.save:`));
    expect(() => new Mine(1, 1).hashCode()).toThrow(new RegExp(`^${name}\\.hashCode:`));
  });

  test('equals only a picture of its own class, size and colours', () => {
    const white = (Kind, width, height) => {
      const picture = new Kind(width, height);
      for (let i = 0; i < width * height; i++) picture.set(i % width, Math.trunc(i / width), Color.WHITE);
      return picture;
    };
    const others = [white(OtherType, 2, 2), white(Type, 2, 3), white(Type, 3, 2), new Type(2, 2), null];
    expect(white(Type, 2, 2).equals(white(Type, 2, 2))).toBe(true);
    expect(others.filter((other) => white(Type, 2, 2).equals(other))).toEqual([]);
  });

  test('copies its origin with its pixels, and refuses to copy the other class', () => {
    const picture = new Type(1, 2);
    picture.setOriginLowerLeft();
    picture.set(0, 0, Color.WHITE);
    const copy = new Type(picture);
    expect(copy.get(0, 0)).toEqual(Color.WHITE);
    copy.setOriginUpperLeft();
    expect([copy.get(0, 1), picture.get(0, 0)]).toEqual([Color.WHITE, Color.WHITE]);
    expect(() => new OtherType(picture)).toThrow('filename must be a string');
  });
});
