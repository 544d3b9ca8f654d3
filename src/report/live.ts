import type { Happening, LiveEvent } from "../model/progress.js";
import { outcomeOf } from "../model/trajectory.js";
import type { TerminalOptions } from "./context.js";
import { type Painter, painter, screenText } from "./paint.js";
import { argsOf, endingOf, nameOf } from "./path.js";
import { outputLines, printable } from "./safe-text.js";
import { excerpt } from "./trace.js";

const WIDTH = 1000;

/** Trials run side by side, so every line names its own. */
export function renderLive({ id, trial, what }: LiveEvent, options: TerminalOptions): string {
  const brush = painter(options);
  const label = brush.paint("dim", printable(trial === 0 ? id : `${id} (trial ${trial + 1})`));
  return screenText(linesOf(what, brush).map((line) => `${label} ${line}`));
}

function linesOf(what: Happening, { paint }: Painter): string[] {
  if (what.kind === "log") return outputLines(what.text, { width: WIDTH }).map((line) => paint("dim", `│ ${line}`));
  if ("value" in what) return [`${paint("bold", `${what.kind}:`)} ${excerpt(what.value, WIDTH)}`];
  const { call } = what;
  const name = paint("code", excerpt(nameOf(call)));
  if (what.kind === "start") return [`▸ ${name} ${call.kind === "tool" ? excerpt(argsOf(call), WIDTH) : ""}`];
  const ending = printable(endingOf(call, WIDTH));
  const reply = call.kind === "tool" ? call.result : call.text;
  if (ending) return [`◂ ${name} ${outcomeOf(call) === "failed" ? paint("bad", ending) : ending}`];
  return [`◂ ${name} ${reply === undefined ? "" : `→ ${excerpt(reply, WIDTH)}`}`];
}
