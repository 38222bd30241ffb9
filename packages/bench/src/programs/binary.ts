import { BinaryStdIn, BinaryStdOut } from '@course/stdlib';
import { report, secondsFor } from './report.js';

const seconds = secondsFor(() => {
  while (!BinaryStdIn.isEmpty()) {
    BinaryStdOut.write(BinaryStdIn.readChar());
    BinaryStdOut.write(BinaryStdIn.readInt(12), 12);
    for (let i = 0; i < 4; i++) BinaryStdOut.write(!BinaryStdIn.readBoolean());
  }
  BinaryStdOut.flush();
});
report({ seconds });
