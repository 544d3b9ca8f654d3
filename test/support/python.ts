import { spawnSync } from "node:child_process";

/** Tests of the Python worker skip without it. */
export const hasPython = spawnSync("python3", ["-c", "import sys; sys.exit(sys.version_info < (3, 10))"]).status === 0;
