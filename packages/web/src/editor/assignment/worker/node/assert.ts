export class AssertionError extends Error {
  override name = 'AssertionError';

  constructor({ message }: { message: string }) {
    super(message);
  }
}
