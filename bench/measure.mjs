// Times a command, or watches its memory. Watching costs time, so one run never does both.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";

async function run({ command: [program, ...args], cwd, env, exitCode = 0 }, onStart = () => {}) {
  const child = spawn(program, args, { cwd, env: { PATH: process.env.PATH, HOME: cwd, ...env }, stdio: "ignore" });
  onStart(child.pid);
  const [code] = await once(child, "exit");
  if (code !== exitCode)
    throw new Error(`${[program, ...args].join(" ")} exited with ${code}, so some case did not pass.`);
}

export async function seconds(job) {
  const start = performance.now();
  await run(job);
  return (performance.now() - start) / 1000;
}

/** The memory of a process and all below it, on Linux. Pages that they share, such as Node's own code, count once. */
function treeMegabytes(pid) {
  try {
    const kibibytes = Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, "utf8"))?.[1] ?? 0);
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").match(/\d+/g) ?? [];
    return children.reduce((sum, child) => sum + treeMegabytes(child), (kibibytes * 1024) / 1e6);
  } catch {
    // It has just ended.
    return 0;
  }
}

export async function peakMegabytes(job, everyMilliseconds = 25) {
  let peak = 0;
  let timer;
  await run(job, (pid) => {
    timer = setInterval(() => {
      peak = Math.max(peak, treeMegabytes(pid));
    }, everyMilliseconds);
  }).finally(() => clearInterval(timer));
  return peak;
}
