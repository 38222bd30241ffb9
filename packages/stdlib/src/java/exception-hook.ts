type Hook = (error: Error, madeBy: abstract new () => Error) => void;

let hook: Hook | undefined;

/** Lets the runtime tidy each new exception's stack, which needs Node and so cannot be done in this folder. */
export function setExceptionHook(work: Hook): void {
  hook = work;
}

/** Called by each exception's constructor. */
export function runExceptionHook(error: Error, madeBy: abstract new () => Error): void {
  hook?.(error, madeBy);
}
