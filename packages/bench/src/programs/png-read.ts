import { Picture } from '@course/stdlib';
import { report, secondsFor } from './report.js';

let check = 0;
const seconds = secondsFor(() => {
  const picture = new Picture(process.argv[2]);
  check = picture.getARGB(picture.width() - 1, picture.height() - 1);
});
report({ seconds, check });
