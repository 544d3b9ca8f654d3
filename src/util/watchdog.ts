// Ends this process's groups of children if it is killed, when no code of its own can run.
import { spawn } from "node:child_process";
import type { Socket } from "node:net";

/** Keeps the list of live groups until its input closes, which the system sees to however this process ends. */
const SCRIPT = `
live=" "
while read -r change group; do
  if [ "$change" = add ]; then live="$live$group "; else live="\${live%% $group *} \${live#* $group }"; fi
done
[ "$live" = " " ] && exit
for group in $live; do kill -s TERM -- "-$group"; done
sleep 1
for group in $live; do kill -s KILL -- "-$group"; done
`;

let watchdog: Socket | undefined;

/** Has the group that `pid` leads ended with this process. Call the result once the group is gone. */
export function endWithThisProcess(pid: number | undefined): () => void {
  // On Windows, Node's children are in a job that ends with it.
  if (pid === undefined || process.platform === "win32") return () => {};
  watchdog ??= startWatchdog();
  const told = watchdog;
  told?.write(`add ${pid}\n`);
  return () => void told?.write(`remove ${pid}\n`);
}

function startWatchdog(): Socket | undefined {
  // Detached, so that a signal to this process's own group spares it.
  const child = spawn("/bin/sh", ["-c", SCRIPT], {
    cwd: "/",
    env: { PATH: process.env.PATH },
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  child.on("error", () => {}).unref();
  if (child.pid === undefined) return undefined;
  return (child.stdin as Socket).on("error", () => {}).unref();
}
