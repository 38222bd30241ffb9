import { fileInfo, flawInName, path } from '#files';
import { IllegalArgumentException } from '../java/exceptions.js';
import { errorCode } from './open-file.js';

const CAUSES: Record<string, string> = {
  ENOTDIR: 'part of its path is a file, not a folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission was denied',
  EPERM: 'permission was denied, or another program has it open',
  EBUSY: 'another program has it open',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'your disk quota is used up',
  EFBIG: 'it is larger than this system allows',
  ENAMETOOLONG: 'its name is too long',
};

/** Turns a system error into one that a beginner can act on. */
export function fileError(method: string, action: 'read' | 'write', name: string, error: unknown): Error {
  const cause = flawInName(name) ?? causeOf(error, action, name);
  return new IllegalArgumentException(`${method}: could not ${action} "${name}": ${cause}.`, {
    cause: error,
  });
}

/** Refuses a name that the system forbids. */
export function checkWritableName(method: string, name: string): void {
  if (flawInName(name)) throw fileError(method, 'write', name, undefined);
}

function causeOf(error: unknown, action: 'read' | 'write', name: string): string {
  const code = errorCode(error) ?? '';
  if (code !== 'ENOENT') return CAUSES[code] ?? (error instanceof Error ? error.message : String(error));
  if (!fileInfo(path.dirname(name))) return 'its folder does not exist';
  return action === 'read' ? 'it does not exist' : 'no file of that name can be made there';
}
