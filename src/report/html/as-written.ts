// A stored fixture or rule, back in the keys that its author wrote. It is for reading: comments and layout are lost.
import type { CallPattern, Expect, Mocks, Rule, Scenario } from "../../model/fixture.js";
import { isToolCall, type Step } from "../../model/trajectory.js";
import { isObject, stringifyJson } from "../../util/json.js";

/** The checks that are stored in another shape than they are written in. The page is built without their own types. */
type Reshaped = Partial<Record<"calls" | "never" | "writes", CallPattern[]>> & {
  before?: CallPattern[][];
  reference?: Step[];
  grade?: { file: string };
  unchanged?: { except: string[] };
};

const LINE_WIDTH = 80;
const PLAIN = /^(?!(?:true|false|null)$)[\p{L}_$](?:[\p{L}\p{N} _$./*?!'()-]*[\p{L}\p{N}_.*?!)])?$/iu;

export function fixtureAsWritten({ state, now, world, waive, user, turns, mocks, expect }: Scenario): string {
  const written = turns.map((turn) => ({
    input: turn.input,
    mocks: mocksOf(turn.mocks),
    expect: expectOf(turn.expect),
  }));
  const [first] = written;
  const isOneInput = user !== undefined || (turns.length === 1 && expect === undefined && first?.mocks === undefined);
  const { folder: files, setup, probe, teardown } = world ?? {};
  // What it expects comes before the values that may be long.
  return yamlOf({
    user,
    ...(isOneInput ? { input: user ? (first?.input ?? undefined) : first?.input } : { turns: written }),
    expect: expectOf(expect) ?? (isOneInput ? first?.expect : undefined),
    waive,
    now,
    world: world && { files, setup, probe, teardown },
    mocks: mocksOf(mocks),
    state,
  });
}

export function ruleAsWritten({ name, expect, when, after, lastUser, args }: Rule): string {
  const rule = { ...expectOf(expect), when: when?.map(entryOf), after: after && entryOf(after), lastUser, args };
  return yamlOf({ [name]: rule });
}

function expectOf(expect: Expect | undefined): object | undefined {
  if (expect === undefined) return undefined;
  const { calls, never, writes, before, reference, grade, unchanged } = expect as Reshaped;
  return {
    ...expect,
    lines: undefined,
    calls: calls?.map(entryOf),
    never: never?.map(entryOf),
    writes: writes?.map(entryOf),
    before: before?.map((chain) => chain.map(entryOf)),
    reference: reference?.filter(isToolCall).map(({ name, args }) => entryOf({ kind: "tool", name, args })),
    grade: grade?.file,
    unchanged: unchanged?.except.length === 0 || unchanged,
  };
}

function entryOf({ kind, name, line: _line, ...rest }: CallPattern): unknown {
  return kind === "tool" && fieldsOf(rest).length === 0 ? name : { [kind]: name, ...rest };
}

function mocksOf(mocks: Mocks | undefined): object | undefined {
  const entries = Object.entries(mocks ?? {}).map(([name, mock]) => [name, { ...mock, byDefault: undefined }]);
  return mocks && Object.fromEntries(entries);
}

function fieldsOf(value: object): [string, unknown][] {
  return Object.entries(value).filter(([, item]) => item !== undefined);
}

/** The page cannot carry a YAML library, and needs only maps, lists and quoted text. */
function yamlOf(fields: object): string {
  return blockLines(fields).join("\n");
}

function blockLines(value: object): string[] {
  const isList = Array.isArray(value);
  return fieldsOf(value).flatMap(([key, item]) => {
    const lead = isList ? "-" : `${flow(key)}:`;
    const short = flow(item);
    const fits = lead.length + short.length <= LINE_WIDTH && !`${lead} ${short}`.includes("expect: {");
    const lines = fits || typeof item !== "object" || item === null ? [] : blockLines(item);
    if (lines.length === 0) return `${lead} ${short}`;
    const indented = lines.map((line, at) => (isList && at === 0 ? `- ${line}` : `  ${line}`));
    return isList ? indented : [lead, ...indented];
  });
}

function flow(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(flow).join(", ")}]`;
  if (!isObject(value)) return typeof value === "string" && PLAIN.test(value) ? value : stringifyJson(value);
  const fields = fieldsOf(value).map(([key, item]) => `${flow(key)}: ${flow(item)}`);
  return fields.length === 0 ? "{}" : `{ ${fields.join(", ")} }`;
}
