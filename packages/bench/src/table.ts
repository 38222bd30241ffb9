import type { Row } from './job.js';

const line = (cells: string[]) => `| ${cells.join(' | ')} |`;

export const TABLE_HEAD = [['job', 'TypeScript', 'against', 'result', 'target', 'met'], Array(6).fill('---')]
  .map(line)
  .join('\n');

/** A row of the Markdown table. */
export function tableLine({ job, ours, against, result, target, met }: Row): string {
  return line([job, ours, against, result, target, met === undefined ? '' : met ? 'yes' : '**no**']);
}
