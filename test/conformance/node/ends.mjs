// Makes one call, then a second, which ends as the input says.
import { spawn } from "node:child_process";

const forever = () => new Promise(() => {});
const ENDINGS = {
  answer: () => "fine",
  throw() {
    throw new Error("boom");
  },
  import: () => import("not_installed"),
  wait: forever,
  spin() {
    for (;;);
  },
  die: () => process.kill(process.pid, "SIGKILL"),
  uncaught() {
    setTimeout(() => {
      throw new Error("from the background");
    });
    return forever();
  },
  child() {
    spawn(process.execPath, ["-e", "console.log('the child is up'); setTimeout(() => {}, 200_000)"], {
      stdio: "inherit",
    });
    return forever();
  },
};

export default (ending, ctx) => {
  ctx.state.began = true;
  ctx.tool("first", () => 1)();
  return ctx.tool("last", () => {
    console.log("in the last call");
    return ENDINGS[ending]();
  })();
};
