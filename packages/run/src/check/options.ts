import {
  type CompilerOptions,
  ModuleDetectionKind,
  ModuleKind,
  ModuleResolutionKind,
  ScriptTarget,
} from 'typescript-7/sync';

/** For a folder with no tsconfig.json: strict about types, and content with any way of importing that tsx takes. */
const DEFAULTS: CompilerOptions = {
  strict: true,
  target: ScriptTarget.ES2023,
  lib: ['lib.es2023.d.ts'],
  module: ModuleKind.Preserve,
  moduleResolution: ModuleResolutionKind.Bundler,
};

/** The options to check a program with, given those of its tsconfig.json, which the student's editor goes by too. */
export function checkingOptions(configured: CompilerOptions = DEFAULTS): CompilerOptions {
  return {
    ...configured,
    noEmit: true,
    noCheck: false,
    skipLibCheck: true,
    allowImportingTsExtensions: true,
    allowJs: true,
    checkJs: false,
    // Each file is compiled by itself, as a module.
    isolatedModules: true,
    moduleDetection: ModuleDetectionKind.Force,
    // Java refuses these two. check-program.ts keeps only the cases that it does.
    allowUnreachableCode: false,
    noImplicitReturns: true,
    // Java allows these, and a program that is half written has them.
    noUnusedLocals: false,
    noUnusedParameters: false,
  };
}
