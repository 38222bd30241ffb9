// Prettier, which is fetched only when it is first used.
import * as parser from 'prettier/plugins/babel';
import * as printer from 'prettier/plugins/estree';
import { format } from 'prettier/standalone';

export function formatSource(text: string): Promise<string> {
  return format(text, { parser: 'babel-ts', plugins: [parser, printer], singleQuote: true, printWidth: 100 });
}
