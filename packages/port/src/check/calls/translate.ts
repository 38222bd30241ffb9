// Translates the drivers with their course, and points their ports at the ports that were delivered.
import fs from 'node:fs';
import path from 'node:path';
import { findJdk } from '@course/compare';
import { type Translation, type TypedCourse, translate, typeCourse, withUsed } from '../../translate.js';
import { statementsIn } from '../coverage/java.js';
import type { LeftOut } from '../model.js';
import { Subject } from '../subject.js';
import { type Driver, driverFor } from './driver.js';

export interface PortedDriver {
  /** Of the class that is called. */
  translation: Translation;
  driver: Driver;
  ported: { subject: Subject; file: string } | LeftOut;
}

export async function portDrivers(
  typed: TypedCourse,
  translations: Translation[],
  out: string,
  scratch: string,
): Promise<PortedDriver[]> {
  const { course } = typed;
  const drivers = translations.flatMap((translation) => {
    const { file } = translation;
    const driver = statementsIn(file).length > 0 && driverFor(withUsed([file], typed.uses), course.folder);
    return driver ? { translation, driver } : [];
  });
  if (drivers.length === 0) return [];
  // Typing fills in a file's tree, and the first trees are still in use.
  const copies = course.files.map((file) => ({ ...file, classes: [] }));
  const added = drivers.map(({ driver }) => driver.file);
  // How a class is translated can depend on all its callers.
  const wanted = copies.filter((_, i) => course.wanted.includes(course.files[i]));
  const withDrivers = { ...course, files: [...copies, ...added], wanted: [...wanted, ...added] };
  const retyped = await typeCourse(withDrivers, (await findJdk()).java);
  // Proofs change no signature, and a driver has no need of them.
  const ports = await translate(retyped, { mode: 'exact', only: added, isFormatted: false });

  return drivers.map(({ translation, driver }, i) => {
    const { text, refusal, name } = ports.find(({ file }) => file === driver.file) as Translation;
    if (text === undefined) {
      const why = `The program that makes them could not be translated: ${refusal?.what}`;
      return { translation, driver, ported: { name: 'direct calls', cause: 'unusable', why } };
    }
    const file = path.join(scratch, `${i}`, path.posix.basename(name));
    const delivered = (specifier: string) => JSON.stringify(path.join(out, name, '..', specifier));
    fs.mkdirSync(path.dirname(file));
    fs.writeFileSync(
      file,
      text.replace(/(?<=^import\b[^;'"]*)['"](\.\.?\/.*?\.ts)['"]/gm, (_, specifier) => delivered(specifier)),
    );
    return { translation, driver, ported: { subject: new Subject(retyped, driver.file), file } };
  });
}
