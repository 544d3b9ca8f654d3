import { PassThrough } from "node:stream";
import { expect, test } from "vitest";
import { LOG_MARK } from "./protocol.js";
import { WorkerLog } from "./worker-log.js";

test("each turn gets its own part, wherever a read ends", async () => {
  const parts = ["one \ufdd0 line\n", "", "é\ufdd0", "last"];
  const bytes = Buffer.from(parts.join(LOG_MARK));
  for (let cut = 0; cut <= bytes.length; cut++) {
    const [log, stream] = [new WorkerLog(), new PassThrough()];
    log.last = parts.length - 1;
    log.follow(stream);
    for (const piece of [bytes.subarray(0, cut), bytes.subarray(cut)]) {
      stream.write(piece);
      await new Promise(setImmediate);
    }
    expect(parts.map((_, at) => log.take(at))).toEqual(parts);
  }
});
