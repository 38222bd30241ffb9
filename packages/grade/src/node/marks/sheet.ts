// A table that a teacher has downloaded, and perhaps saved again. It is written back in the form that it came in.
import { isUtf8 } from 'node:buffer';
import { decodeText } from '@course/stdlib/tools';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { Refusal } from '../../refusal.js';

const DELIMITERS = [',', ';', '\t', '|'];

export interface Sheet {
  rows: string[][];
  /** Which row names the columns. */
  header: number;
  delimiter: string;
  toBytes(rows: string[][]): Uint8Array;
}

/** @throws Refusal if it is not text, or no row passes `isHeader` */
export function readSheet(bytes: Buffer, name: string, isHeader: (row: string[]) => boolean): Sheet {
  const mark = bytes.subarray(0, 2).toString('hex');
  const isUtf16 = mark === 'fffe' || mark === 'feff';
  if (!isUtf16 && !isUtf8(bytes))
    throw new Refusal(
      `${name} is not UTF-8 text. Give the CSV file as it was downloaded, or save it as "CSV UTF-8".`,
    );
  const text = decodeText(bytes);
  let problem = "it has no row that names the students' ids or names";
  for (const delimiter of DELIMITERS) {
    const options = {
      delimiter,
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_column_count: true,
      relax_quotes: true,
    };
    let rows: string[][];
    try {
      rows = parse(text, options);
    } catch (error) {
      problem = (error as Error).message;
      continue;
    }
    const header = rows.findIndex((row) => row.length > 1 && isHeader(row));
    if (header < 0) continue;
    const layout = {
      delimiter,
      bom: isUtf16 || mark === 'efbb',
      record_delimiter: text.includes('\r\n') ? '\r\n' : '\n',
      quoted: /^".*"$/.test(text.split(/[\r\n]/, 1)[0]),
      quoted_match: /[\r\n]/,
    };
    return {
      rows,
      header,
      delimiter,
      toBytes: (filled) => Buffer.from(stringify(filled, layout), isUtf16 ? 'utf16le' : 'utf8'),
    };
  }
  throw new Refusal(`${name} is not a gradebook that can be filled in: ${problem}.`);
}
