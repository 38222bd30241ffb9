import { IllegalArgumentException } from '../java/exceptions.js';
import { errorCode } from './standard-streams.js';

const CAUSES: Record<string, string> = {
  ENOENT: 'its folder does not exist',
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
  const cause = CAUSES[errorCode(error) ?? ''] ?? (error instanceof Error ? error.message : String(error));
  return new IllegalArgumentException(`${method}: could not ${action} "${name}": ${cause}.`, {
    cause: error,
  });
}
