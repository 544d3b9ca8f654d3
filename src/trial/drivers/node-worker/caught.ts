/** A hand-built tool may catch an error of its own and go on. */
const SDK_HANDLER = /toolErrorFunction|resolveToolFailure/;

/**
 * Runs `start`, and tells `onCaught` if a tool of the Agents SDK throws in it. The SDK hands the throw to the tool's
 * `errorFunction` with a `catch` inside a closure, and the result then shows no sign of it.
 */
export function noticingCatch<Result>(start: () => Result, onCaught: () => void): Result {
  const real = Promise.prototype.catch;
  let guarded: Promise<unknown> | undefined;
  Promise.prototype.catch = new Proxy(real, {
    apply(target, promise, args) {
      if (SDK_HANDLER.test(String(args[0]))) guarded = promise;
      return Reflect.apply(target, promise, args);
    },
  });
  try {
    return start();
  } finally {
    Promise.prototype.catch = real;
    guarded?.catch(onCaught);
  }
}
