import { createRecorder } from "../../src/trial/drivers/node-worker/recorder.js";
import { currentRecording, Recording } from "../../src/trial/drivers/node-worker/recording.js";
import { CallLog } from "../../src/trial/drivers/worker/call-log.js";

/** Runs one turn of an agent in this process. `path` has each call's name, after its parent's, and `~` if it is inner. */
export async function recordTurn(agent, mocks = {}) {
  const log = new CallLog({ turn: 0, mocks });
  const recording = new Recording(mocks, (event) => log.add(event));
  const answer = await currentRecording.run(recording, () => agent(createRecorder(recording)));
  recording.open = false;
  const calls = log.read() ?? [];
  const path = calls.map(({ name, inner, parent }) => {
    const outer = calls.find(({ id }) => id === parent);
    return `${outer ? `${outer.name} > ` : ""}${inner ? "~" : ""}${name}`;
  });
  return { answer, calls, path, log };
}
