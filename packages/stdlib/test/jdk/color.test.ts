import { Color } from '@course/stdlib';
import fc from 'fast-check';
import { test } from 'vitest';
import { seeded } from '../../../../test/support/seeded.js';
import { expectAgreement, outcome } from './oracle.js';

test('Color mixes, shades and converts as the JDK does', (context) => {
  const level = fc.nat(10_000).map((n) => n / 10_000);
  const hue = fc.oneof(level, fc.double({ min: -3, max: 3, noNaN: true }));
  expectAgreement(context, 'color', fc.sample(fc.tuple(hue, level, level), seeded(3000)), ([a, b, c]) =>
    outcome(() => {
      const mixed = Color.fromFloats(b, c, b, c);
      const hsb = Color.RGBtoHSB(mixed.getRed(), mixed.getGreen(), Color.getHSBColor(a, b, c).getBlue());
      return [Color.HSBtoRGB(a, b, c), mixed.brighter().getRGB(), mixed.darker().getRGB(), ...hsb];
    }),
  );
});
