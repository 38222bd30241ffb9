export { PrintStream } from '../../io/jdk/print-writer.js';
export * from './byte-inputs.js';
export * from './byte-outputs.js';
export {
  AccessDeniedException,
  DirectoryNotEmptyException,
  FileAlreadyExistsException,
  FileSystemException,
  FormatterClosedException,
  InvalidPathException,
  MalformedInputException,
  NoSuchFileException,
  NotDirectoryException,
} from './exceptions.js';
export * from './files.js';
export * from './path.js';
export * from './url.js';
export * from './writers.js';
