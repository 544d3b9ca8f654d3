import type { ProgressEvent } from "../model/progress.js";
import { secondsOf, tallyOf } from "../model/trial.js";
import { sumOf } from "../util/lists.js";
import { prose } from "../util/prose.js";
import { plural, shortCommit } from "../util/text.js";
import type { TerminalOptions } from "./context.js";
import { renderLive } from "./live.js";
import { MARKS, painter, screenText } from "./paint.js";
import { duration, STATUS_WORDS } from "./wording.js";

const PURPOSES = { install: "Installing", build: "Building", specs: "Running specs" };

/** One line for an event, or nothing if it has no news. */
export function renderProgress(event: ProgressEvent, options: TerminalOptions): string | undefined {
  if (event.kind === "live") return renderLive(event, options);
  const { paint, say } = painter(options);
  if (event.kind === "command") {
    return screenText([say(prose`${[PURPOSES[event.purpose]]}: ${event.command.trim()}`)]);
  }
  if (event.kind === "side") {
    return event.side === "head"
      ? "This checkout:"
      : `The base commit ${shortCommit(event.commit ?? "")}, in a scratch worktree:`;
  }
  if (event.kind === "start") return event.fixtures === 0 ? undefined : `Running ${plural(event.fixtures, "fixture")}`;
  if (event.kind === "extra") return `${plural(event.trials, "more trial")} so far, to tell noise from change`;

  const { passes, trials } = tallyOf(event.trials);
  const tone = trials > 0 && passes === trials ? "good" : trials > 0 && passes === 0 ? "bad" : "warning";
  const time = duration(sumOf(event.trials, secondsOf));
  let outcome = trials > 1 ? `${passes} of ${trials} trials passed, ${time}` : time;
  if (trials === 0) outcome = STATUS_WORDS.skipped;
  if (event.trials.some((trial) => trial.error !== undefined)) outcome = STATUS_WORDS.error;
  const counter = `[${String(event.done).padStart(String(event.total).length)}/${event.total}]`;
  return screenText([
    `${paint("dim", counter)} ${paint(tone, MARKS[tone])} ${say([event.fixture.id])} ${paint("dim", `(${outcome})`)}`,
  ]);
}
