// stdlib-grade on a whole class.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { type Bench, type Job, sized } from '../job.js';
import { memoryRow } from '../memory.js';
import { benchFile, runCommand } from '../processes.js';

const GRADE = benchFile('../grade/bin/stdlib-grade.js');
const MODEL = benchFile('../../examples/Gambler.ts');
const [STUDENTS, TESTS] = [200, 10];
const MOST_SECONDS = 300;
/** The grader's own process is the only one that outlasts a run. */
const REPORT_MEMORY = `data:text/javascript,process.on('exit', () => console.error('report ' + JSON.stringify({ peakBytes: 1024 * process.resourceUsage().maxRSS })))`;

function write(file: string, text: string): void {
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, text);
}

/** Marks a class in which no two files are the same, and every fourth is wrong. */
async function mark(bench: Bench, students: number) {
  const folder = path.join(bench.folder, `class-of-${students}`);
  const model = readFileSync(MODEL, 'utf8');
  const tests = Array.from({ length: TESTS }, (_, i) => ({
    program: 'Gambler.ts',
    args: [1000 * 2 ** i, 7],
  }));
  write(path.join(folder, 'assignment/Gambler.ts'), model);
  write(path.join(folder, 'assignment/assignment.json'), JSON.stringify({ tests }));
  for (let i = 0; i < students; i++) {
    const code = i % 4 === 3 ? model.replace('bets = 0', 'bets = 1') : model;
    write(path.join(folder, `class/student${i}/Gambler.ts`), `${code}// ${i}\n`);
  }
  const args = ['--import', REPORT_MEMORY, GRADE, 'assignment', 'class', '--out', 'marks'];
  const report = await runCommand(process.execPath, args, { cwd: folder });
  const full = readFileSync(path.join(folder, 'marks/grades.csv'), 'utf8').match(
    /^student\d+,student\d+,10,/gm,
  );
  if (full?.length !== students - Math.floor(students / 4)) throw new Error('The marks are wrong.');
  return report;
}

export const grading: Job = async (bench) => {
  const students = sized(bench, STUDENTS);
  const tenth = await mark(bench, Math.ceil(students / 10));
  const whole = await mark(bench, students);
  return [
    {
      job: `stdlib-grade, ${students} submissions of ${TESTS} runs, once`,
      ours: `${whole.seconds.toFixed(0)} s`,
      against: '',
      result: `${((1000 * whole.seconds) / (students * TESTS)).toFixed(0)} ms a run`,
      target: `at most ${MOST_SECONDS} s`,
      met: whole.seconds <= MOST_SECONDS,
    },
    memoryRow("stdlib-grade's memory", { ...whole, earlyBytes: tenth.peakBytes }),
  ];
};
