// The rasteriser's two inner loops, in WebAssembly's text format, because there they can ink four pixels at a time.
// src/raster/buffer/pixel-buffer.ts calls them, and blend.ts beside it has the same arithmetic for one pixel.
import loadWabt from 'wabt';

// Node 20 does not inline a call in WebAssembly, so the shared steps are templates.
const int = (value) => `(i32.const ${value})`;
const get = (name) => `(local.get $${name})`;
const set = (name, value) => `(local.set $${name} ${value})`;
const advance = (name, step) => `(local.tee $${name} (i32.add ${get(name)} ${step}))`;
const fourOf = (value) => `(i32x4.splat ${value})`;
const eightOf = (number) => `(v128.const i16x8 ${`${number} `.repeat(8)})`;

/** In each of eight 16-bit lanes, a number whose high byte is a × b ÷ 255. `half` is what rounds it. */
const timesInHighByte = (a, b) => `
  (i16x8.add
    (local.tee $product (i16x8.add (i16x8.mul ${a} ${b}) ${get('half')}))
    (i16x8.shr_u ${get('product')} ${int(8)}))`;
const times = (a, b) => `(i16x8.shr_u ${timesInHighByte(a, b)} ${int(8)})`;

/** Does `times` to the four channels of four pixels: first to red and blue, then to alpha and green. */
const scaled = (pixels, factors) => `
  (v128.or
    ${times(`(v128.and ${pixels} ${eightOf(0xff)})`, factors)}
    (v128.and ${timesInHighByte(`(i16x8.shr_u ${pixels} ${int(8)})`, factors)} ${eightOf(0xff00)}))`;

/** The locals that the steps share. The pen's `color`, the alpha of `argb` and the rounding are spread over them. */
const takeColor = (color, half) => `
  (local $product v128) (local $color v128) (local $alpha v128) (local $half v128)
  (local $coverage v128) (local $strength v128) (local $ink v128) (local $kept v128) (local $pixels v128)
  ${set('color', fourOf(color))}
  ${set('half', `(i16x8.splat ${half})`)}
  ${set('alpha', `(i16x8.splat (i32.shr_u ${get('argb')} ${int(24)}))`)}`;

/**
 * From four coverages out of 255, works out the ink to add to each pixel, and the share of the pixel that is kept.
 * `weight` names what scales the colour: its `strength`, or just its `coverage` if it is premultiplied.
 */
const mixInk = (coverages, weight) => `
  ${set('coverage', coverages)}
  ${set('coverage', `(v128.or ${get('coverage')} (i32x4.shl ${get('coverage')} ${int(16)}))`)}
  ${set('strength', times(get('coverage'), get('alpha')))}
  ${set('ink', scaled(get('color'), get(weight)))}
  ${set('kept', `(i16x8.sub ${eightOf(255)} ${get('strength')})`)}`;

/** Lays that ink over the four pixels at an address. */
const layInk = (address) => `
  ${set('pixels', `(v128.load ${address})`)}
  (v128.store ${address} (i8x16.add ${get('ink')} ${scaled(get('pixels'), get('kept'))}))`;

/** Inks rows of coverage bytes. `columns` is a multiple of 4, and neither it nor `rows` is 0. */
const mask = `
  (func (export "mask")
    (param $target i32) (param $targetStride i32) (param $source i32) (param $sourceStride i32)
    (param $columns i32) (param $rows i32) (param $argb i32)
    (local $x i32) (local $at i32) (local $fourBytes i32)
    ${takeColor(`(i32.or ${get('argb')} ${int('0xff000000')})`, int(128))}
    (loop $eachRow
      ${set('x', int(0))}
      (loop $eachFourPixels
        ${set('at', `(i32.add ${get('target')} (i32.shl ${get('x')} ${int(2)}))`)}
        ${set('fourBytes', `(i32.load (i32.add ${get('source')} ${get('x')}))`)}
        (block $done
          (br_if $done (i32.eqz ${get('fourBytes')}))
          ;; Solid ink over whole pixels replaces them.
          (if (i32.eq (i32.and ${get('fourBytes')} (i32.or ${get('argb')} ${int(0xffffff)})) ${int(-1)})
            (then (v128.store ${get('at')} ${get('color')}) (br $done)))
          ${mixInk(`(i32x4.extend_low_i16x8_u (i16x8.extend_low_i8x16_u ${fourOf(get('fourBytes'))}))`, 'strength')}
          ${layInk(get('at'))})
        (br_if $eachFourPixels (i32.lt_s ${advance('x', int(4))} ${get('columns')})))
      (drop ${advance('target', get('targetStride'))})
      (drop ${advance('source', get('sourceStride'))})
      (br_if $eachRow ${advance('rows', int(-1))})))`;

/** The start of the row of pixels below the one that `y` is in. */
const nextRow = `(i32.add (i32.or ${get('y')} ${int(255)}) ${int(1)})`;

/**
 * Inks an upright box in a premultiplied colour. Its edges are in 256ths of a pixel, and it is not empty.
 * It goes down strips that are four pixels wide.
 * A strip has up to three parts, each with its own ink: a partly covered row, some whole ones, and another partly
 * covered one.
 */
const box = `
  (func (export "box")
    (param $origin i32) (param $stride i32) (param $left i32) (param $top i32) (param $right i32) (param $bottom i32)
    (param $argb i32) (param $rounding i32)
    (local $x i32) (local $y i32) (local $at i32) (local $height i32) (local $partEnd i32) (local $widths v128)
    ${takeColor(get('argb'), get('rounding'))}
    ${set('x', `(i32.and ${get('left')} ${int(-256)})`)}
    (loop $eachStrip
      ${set(
        'widths',
        `(i32x4.max_s ${fourOf(int(0))} (i32x4.sub
          (i32x4.min_s ${fourOf(get('right'))} (i32x4.add ${fourOf(get('x'))} (v128.const i32x4 256 512 768 1024)))
          (i32x4.max_s ${fourOf(get('left'))} (i32x4.add ${fourOf(get('x'))} (v128.const i32x4 0 256 512 768)))))`,
      )}
      ${set('y', get('top'))}
      ${set('at', `(i32.add ${get('origin')} (i32.mul (i32.shr_u ${get('y')} ${int(8)}) ${get('stride')}))`)}
      (drop ${advance('at', `(i32.shr_u ${get('x')} ${int(6)})`)})
      (loop $eachPart
        ${set('partEnd', `(select ${nextRow} ${get('bottom')} (i32.lt_s ${nextRow} ${get('bottom')}))`)}
        ${set('height', `(i32.sub ${get('partEnd')} ${get('y')})`)}
        (if (i32.eq ${get('height')} ${int(256)}) (then ${set('partEnd', `(i32.and ${get('bottom')} ${int(-256)})`)}))
        ${mixInk(
          `
          (i32x4.min_s ${fourOf(int(255))}
            (i32x4.shr_u (i32x4.mul ${get('widths')} ${fourOf(get('height'))}) ${int(8)}))`,
          'coverage',
        )}
        (loop $eachRow
          ${layInk(get('at'))}
          (drop ${advance('at', get('stride'))})
          (br_if $eachRow (i32.lt_s (local.tee $y ${nextRow}) ${get('partEnd')})))
        (br_if $eachPart (i32.lt_s ${get('y')} ${get('bottom')})))
      (br_if $eachStrip (i32.lt_s ${advance('x', int(1024))} ${get('right')}))))`;

/** The bytes of dist/blend.wasm. */
export async function blendWasm() {
  const { parseWat } = await loadWabt();
  const module = parseWat('blend.wat', `(module (import "host" "memory" (memory 0)) ${mask} ${box})`);
  module.validate();
  return module.toBinary({}).buffer;
}
