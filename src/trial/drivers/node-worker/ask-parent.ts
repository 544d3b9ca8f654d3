import { readSync } from "node:fs";
import type { MockChoice } from "../../../model/mock.js";
import { CHOICE_FD } from "../worker/protocol.js";

const LINE_BREAK = 0x0a;

/** Waits for the answer to a `which` event. It blocks, since the mocked function may be synchronous. */
export function readChoice(): MockChoice {
  const chunks: Buffer[] = [];
  while (chunks.at(-1)?.at(-1) !== LINE_BREAK) {
    const chunk = Buffer.alloc(4096);
    const length = readSync(CHOICE_FD, chunk);
    if (length === 0) return { refusal: "the run has ended" };
    chunks.push(chunk.subarray(0, length));
  }
  return JSON.parse(Buffer.concat(chunks).toString());
}
