import { inspect } from "node:util";

/** The message of anything that an agent throws, which need not be an Error. */
export function describeThrown(thrown: unknown): string {
  if (typeof thrown === "string") return thrown;
  if (thrown instanceof Error) return String(thrown.message || thrown.name);
  return inspect(thrown, { breakLength: Number.POSITIVE_INFINITY });
}
