import type { AnyFunction } from "../../../model/agent-api.js";
import type { MockError, Mocks } from "../../../model/fixture.js";
import { mockNameFor } from "../../../model/fixture.js";
import { type MockChoice, MockPositions } from "../../../model/mock.js";
import { nameMatches } from "../../../util/text.js";
import { misspeltRefusal } from "../worker/misspelt.js";

/** What compilers turn `async` into for old targets. */
const COMPILED_ASYNC = /^[^{]*(?:\{\s*return|=>)\s*(?:\(0, )?[\w.]*(?:__awaiter|__async)\b/;
const NO_PROMISE = /\b(?:then|catch|finally) is not a function|\(reading '(?:then|catch|finally)'\)/;

/** How a function hands over its result. */
export type Manner = "direct" | "promise" | "generator" | "async generator";

/** The real function does not run, so only its declaration can tell. */
export function mannerOf(fn: AnyFunction): Manner {
  const tag: unknown = Reflect.get(fn, Symbol.toStringTag);
  if (tag === "GeneratorFunction") return "generator";
  if (tag === "AsyncGeneratorFunction") return "async generator";
  return tag === "AsyncFunction" || COMPILED_ASYNC.test(Function.prototype.toString.call(fn)) ? "promise" : "direct";
}

function errorOf(fault: MockError): Error {
  return typeof fault === "string" ? new Error(fault) : Object.assign(new Error(fault.message), structuredClone(fault));
}

/** One turn's mocks, and how far each has been played. */
export class MockPlayer {
  private readonly positions = new MockPositions();
  /** The last mock that was given directly, though the real function may have given a promise. */
  private direct?: { name: string; thrown?: Error };

  /** The names of the trial's MCP servers. */
  servers: readonly string[] = [];

  constructor(private readonly mocks: Mocks) {}

  /** What to run in place of the real function, if it is mocked. */
  standIn(tool: string, manner: () => Manner, choose: (mock: string) => MockChoice): (() => unknown) | undefined {
    const name = mockNameFor(this.mocks, tool);
    const mock = name === undefined ? undefined : this.mocks[name];
    if (name === undefined || mock === undefined) return undefined;
    const choice = mock.cases ? choose(name) : {};
    const reply = choice.refusal === undefined ? this.positions.next(name, mock, choice) : { error: choice.refusal };
    if (reply === undefined) return undefined;
    const thrown = "error" in reply ? errorOf(reply.error) : undefined;
    const give = (): unknown => {
      if ("result" in reply) return structuredClone(reply.result);
      throw thrown;
    };
    const due = mock.async ? "promise" : manner();
    if (due === "direct" && mock.async === undefined) this.direct = { name, thrown };
    return {
      direct: give,
      promise: async () => give(),
      *generator() {
        yield* [give()].flat();
      },
      async *"async generator"() {
        yield* [give()].flat();
      },
    }[due];
  }

  /** Why the tool must not run, if a mock fits nothing that is wrapped and looks meant for it. */
  refusalOf(tool: string, wrapped: ReadonlySet<string>): string | undefined {
    // A chain's names, such as `pull.merge`, are not known before `pull` has run.
    const mayFit = (written: string, name: string): boolean =>
      nameMatches(written, name) || (written.startsWith(`${name}.`) && !tool.startsWith(`${name}.`));
    const unfitted = Object.keys(this.mocks).filter(
      (written) => !this.mocks[written]?.exact && ![...wrapped].some((name) => mayFit(written, name)),
    );
    return misspeltRefusal(tool, unfitted, this.servers);
  }

  /** Says so if the error shows that the agent took a mock's result for a promise. */
  missingPromise(error: unknown): string | undefined {
    if (!this.direct || !(error instanceof TypeError) || !NO_PROMISE.test(error.message)) return undefined;
    return `the mock of ${this.direct.name} gave no promise, since its function is not declared async (${error.message}). Add "async: true" to the mock.`;
  }

  /** A mocked error that was thrown at once gets past a `.catch()` that was meant for it. */
  hintOn(error: unknown): string | undefined {
    if (this.direct?.thrown === undefined || this.direct.thrown !== error) return undefined;
    return `If ${this.direct.name} returns a promise, add "async: true" to its mock`;
  }
}
