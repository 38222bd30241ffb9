// ICC profiles go through Little CMS, as they do in Java.

import { colorProfileModule } from '#codecs';
import { bytesOf, textAt } from '../runtime/bytes.js';
import { OPAQUE_BLACK } from './bitmap.js';
import { WasmFailure, WasmLibrary } from './wasm.js';

/** By the name of a profile's colour space, Little CMS's number for our four bytes a pixel. */
const PIXEL_FORMATS = { 'RGB ': 0x44499, CMYK: 0x60021 };
const COLOR_SPACE_OFFSET = 16;
const PERCEPTUAL = 0;
const BATCH_PIXELS = 65_536;

type LittleCms =
  | 'emscripten_stack_init'
  | '__wasm_call_ctors'
  | 'cmsOpenProfileFromMem'
  | 'cmsCreate_sRGBProfile'
  | 'cmsCreateTransform'
  | 'cmsDoTransform';

/** Converts ARGB pixels from a profile's colours to sRGB, in place. A missing or damaged profile changes nothing. */
export function applyProfile(pixels: Int32Array, profile: Uint8Array): void {
  convert(pixels, profile, 'RGB ');
}

/** Converts pixels whose bytes are C, M, Y and K to opaque ARGB, in place: by the profile, or else as ideal inks. */
export function cmykToArgb(pixels: Int32Array, profile: Uint8Array): Int32Array {
  const isConverted = convert(pixels, profile, 'CMYK');
  for (let i = 0; i < pixels.length; i++)
    pixels[i] = OPAQUE_BLACK | (isConverted ? pixels[i] : idealInks(pixels[i]));
  return pixels;
}

function idealInks(inks: number): number {
  const light = (~inks >>> 24) / 255;
  const left = (shift: number) => Math.round(((~inks >> shift) & 255) * light);
  return (left(0) << 16) | (left(8) << 8) | left(16);
}

/** Returns whether the profile could be used. Each pixel's top byte is left alone. */
function convert(pixels: Int32Array, profile: Uint8Array, space: keyof typeof PIXEL_FORMATS): boolean {
  if (textAt(profile, COLOR_SPACE_OFFSET, 4) !== space) return false;
  const cms = new WasmLibrary<LittleCms>(colorProfileModule());
  const transform = makeTransform(cms, profile, PIXEL_FORMATS[space]);
  if (transform === 0) return false;
  const address = cms.allocate(4 * BATCH_PIXELS);
  for (let start = 0; start < pixels.length; start += BATCH_PIXELS) {
    const batch = bytesOf(pixels.subarray(start, start + BATCH_PIXELS));
    cms.bytes(address).set(batch);
    cms.call.cmsDoTransform(transform, address, address, batch.length / 4);
    batch.set(cms.bytes(address, batch.length));
  }
  return true;
}

/** The address of a transform to sRGB, or 0. */
function makeTransform(cms: WasmLibrary<LittleCms>, profile: Uint8Array, format: number): number {
  const { call } = cms;
  call.emscripten_stack_init();
  call.__wasm_call_ctors();
  try {
    const source = call.cmsOpenProfileFromMem(cms.copyIn(profile), profile.length);
    const target = call.cmsCreate_sRGBProfile();
    return source && call.cmsCreateTransform(source, format, target, PIXEL_FORMATS['RGB '], PERCEPTUAL, 0);
  } catch (error) {
    if (error instanceof WasmFailure || error instanceof WebAssembly.RuntimeError) return 0;
    throw error;
  }
}
