import type { Readable } from "node:stream";
import { LogTail } from "../../../util/log-tail.js";
import { memo } from "../../../util/memo.js";
import { LOG_MARK } from "./protocol.js";

let turnOfLoop: Promise<void> | undefined;

/** A log's pipes are read in the same turn of the event loop as the answer, in any order. */
export function pipesRead(): Promise<void> {
  turnOfLoop ??= new Promise((resolve) => {
    setImmediate(() => {
      turnOfLoop = undefined;
      resolve();
    });
  });
  return turnOfLoop;
}

/** What a worker prints, in parts. Each turn that follows another in a batch starts a new one. */
export class WorkerLog {
  /** The number of the part in which the turns that were ordered so far will end. */
  last = 0;
  private readonly tails = new Map<number, LogTail>();

  follow(stream: Readable | null): void {
    let part = 0;
    /** What may be the start of a mark that the last read cut. */
    let held = "";
    stream?.setEncoding("utf8").on("data", (read: string) => {
      let text = held + read;
      for (let mark = text.indexOf(LOG_MARK); mark !== -1 && part < this.last; mark = text.indexOf(LOG_MARK)) {
        if (mark > 0) this.tailOf(part).add(text.slice(0, mark));
        part++;
        text = text.slice(mark + LOG_MARK.length);
      }
      const start = part < this.last ? text.lastIndexOf(LOG_MARK.charAt(0)) : -1;
      held = start !== -1 && LOG_MARK.startsWith(text.slice(start)) ? text.slice(start) : "";
      if (text.length > held.length) this.tailOf(part).add(text.slice(0, text.length - held.length));
    });
  }

  /** As in `LogTail`. */
  set onLines(listener: LogTail["onLines"]) {
    this.tailOf(this.last).onLines = listener;
  }

  /** Gives a part's text, and forgets it. */
  take(part = this.last): string {
    const text = this.tails.get(part)?.take() ?? "";
    this.tails.delete(part);
    return text;
  }

  private tailOf(part: number): LogTail {
    return memo(this.tails, part, () => new LogTail());
  }
}
