// An agent that never loaded has not thrown: its failure says nothing of what it would have done.
import { createRequire } from "node:module";

const NODE_CODE =
  /\b(?:(?:ERR_)?MODULE_NOT_FOUND|ERR_(?:REQUIRE_(?:ESM|ASYNC_MODULE)|UNKNOWN_(?:FILE_EXTENSION|BUILTIN_MODULE)|UNSUPPORTED_(?:DIR_IMPORT|ESM_URL_SCHEME|TYPESCRIPT_SYNTAX)|PACKAGE_(?:PATH_NOT_EXPORTED|IMPORT_NOT_DEFINED)|INVALID_(?:PACKAGE_\w+|MODULE_SPECIFIER|TYPESCRIPT_SYNTAX)|IMPORT_A\w+|DLOPEN_FAILED))\b/;
const NODE_LOADER = /node:internal\/(?:modules|vm)\b/;
const FRAME_FILE = /^\s+at (?:async )?(?:[^(/\\]+ \()?(.+):\d+:\d+\)?$/;
const NODE_ERROR = /^\w*Error\b.*/gm;
/** What may follow an error's first line, when nothing else was printed after it. */
const NODE_DETAIL = /^(?:\s|$|\}|- |Require stack|Node\.js v|npm |Did you mean|Instead |CommonJS |import |const )/;

const PYTHON_TRACEBACK = "Traceback (most recent call last):";
const PYTHON_IMPORTING = /, in <module>\n +(?:import [\w.]|from [\w.]+ import )/;
/** A frame with no function is the compiler's. That of `eval` has a name in angle brackets. */
const PYTHON_SYNTAX = /^ +File "[^<\n].*", line \d+\n(?: .*\n)*((?:Syntax|Indentation|Tab)Error\b.*)$(?!\n)/m;
const PYTHON_START = /^\S*python[\d.]*(?:\.exe)?: (?:can't open file|No module named|Error while finding module).*/;

export function describeFailedImport(cause: string): string {
  return `the agent's code could not be loaded: ${cause.replace(/\.$/, "")}. Check that it is built, and that its dependencies are installed.`;
}

/** The cause, if what a module threw came from an `import()` or `require` within its turn. */
export async function failedImportBehind(thrown: unknown): Promise<string | undefined> {
  const seen = new Set<unknown>();
  for (let error = thrown; error instanceof Error && !seen.has(error); error = error.cause) {
    seen.add(error);
    const fromLoader = NODE_CODE.test(String(Reflect.get(error, "code"))) || (await endedLoad(error));
    if (fromLoader) return `${error.name}: ${String(error.message).split("\n")[0]}`;
  }
  return undefined;
}

/** A module may make an error as it loads and throw it much later. Only the loader knows whether that load went well. */
async function endedLoad(error: Error): Promise<boolean> {
  const frames = String(error.stack)
    .split("\n")
    .filter((line) => /^\s+at /.test(line));
  const loader = frames.findIndex((frame) => NODE_LOADER.test(frame));
  if (loader === -1) return false;
  const file = FRAME_FILE.exec(frames[loader - 1] ?? "")?.[1];
  if (file === undefined) return true;
  if (!file.startsWith("file:")) return !createRequire(process.execPath).cache[file]?.loaded;
  // The module has run already, so this only asks how that ended.
  return import(file).then(
    () => false,
    () => true,
  );
}

/** The cause, if a command's standard error ends in a failure to load its code. */
export function failedImportIn(stderr: string): string | undefined {
  const text = stderr.replaceAll("\r\n", "\n").trimEnd();
  return inPython(text) ?? inNode(text);
}

function inPython(text: string): string | undefined {
  const lastLine = text.slice(text.lastIndexOf("\n") + 1);
  const unparsed = PYTHON_START.exec(lastLine)?.[0] ?? PYTHON_SYNTAX.exec(text)?.[1];
  const start = text.lastIndexOf(PYTHON_TRACEBACK);
  if (unparsed !== undefined || start === -1) return unparsed;
  const traceback = text.slice(start + PYTHON_TRACEBACK.length);
  const raised = /^\S.*/m.exec(traceback)?.[0] ?? "";
  // Its message is one line, so with more after it, it was only logged, as for an optional package.
  if (raised.startsWith("ModuleNotFoundError")) return raised === lastLine ? raised : undefined;
  return raised.startsWith("ImportError") || PYTHON_IMPORTING.test(traceback) ? raised : undefined;
}

function inNode(text: string): string | undefined {
  const last = [...text.matchAll(NODE_ERROR)].at(-1);
  if (last === undefined) return undefined;
  const [first = "", ...details] = text.slice(last.index).split("\n");
  if (!details.every((line) => NODE_DETAIL.test(line))) return undefined;
  // A script's top level runs within the loader, so only the innermost frame tells.
  const thrownAt = details.find((line) => /^\s+at /.test(line)) ?? "";
  const codes = [first, ...details.filter((line) => /^\s+code: /.test(line))].join("\n");
  return NODE_CODE.test(codes) || NODE_LOADER.test(thrownAt) ? first : undefined;
}
