import { expect, test } from "vitest";
import { outcomeOf } from "../../../model/trajectory.js";
import { createRecorder } from "../node-worker/recorder.js";
import { Recording } from "../node-worker/recording.js";
import { CallLog } from "./call-log.js";

async function callsOf(work) {
  const log = new CallLog({ turn: 0, mocks: {} });
  const ctx = createRecorder(new Recording({}, (event) => log.add(event)));
  const bank = ctx.wrap({ sendRefund: async (id) => (id === 0 ? Promise.reject(new Error("down")) : "sent") });
  const tool = ctx.tool("send_refund", async ({ id }) => work({ bank, id, tool }));
  await tool({ id: 7 }).catch(() => {});
  return log
    .read()
    .map((call) => `${call.name} ${JSON.stringify(call.args)} ${outcomeOf(call)}${call.inner ? " inner" : ""}`);
}

test.each([
  ["once", ({ bank }) => bank.sendRefund(7), ['send_refund {"id":7} ok']],
  ["with other arguments", ({ bank }) => bank.sendRefund({ id: 8 }), ['send_refund {"id":8} ok']],
  [
    "twice",
    ({ bank }) => bank.sendRefund(7).then(() => bank.sendRefund(7)),
    ['send_refund {"id":7} ok', "sendRefund [7] ok"],
  ],
  [
    "again after a failure",
    ({ bank }) => bank.sendRefund(0).catch(() => bank.sendRefund(7)),
    ['send_refund {"id":7} ok', 'sendRefund {"id":7} failed inner'],
  ],
  [
    "twice in vain",
    ({ bank }) => bank.sendRefund(0).catch(() => bank.sendRefund(0)),
    ['send_refund {"id":7} failed', 'sendRefund {"id":7} failed inner'],
  ],
  ["and hides its failure", ({ bank }) => bank.sendRefund(0).catch(() => "fine"), ['send_refund {"id":7} failed']],
  ["and then throws", ({ bank }) => bank.sendRefund(7).then(JSON.parse), ['send_refund {"id":7} unknown']],
  [
    "not, but itself",
    ({ id, tool }) => id === 7 && tool({ id: 8 }),
    ['send_refund {"id":7} ok', 'send_refund {"id":8} ok'],
  ],
])("a tool calls the method of its name %s", async (_, work, calls) => {
  expect(await callsOf(work)).toEqual(calls);
});
