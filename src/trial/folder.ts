import { chmodSync, mkdtempSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Swept again at exit, which may cut a trial short, or follow work that outlived its trial and wrote once more. */
const everMade: string[] = [];
process.on("exit", () => {
  for (const path of everMade) {
    try {
      removeTree(path);
    } catch {
      // Its trial has reported this, or the run is being given up.
    }
  }
});

/** One trial's own folder, which its plugins and the agent share. It is made when a plugin first asks for it. */
export class TrialFolder {
  /** Absent until it is made. */
  path?: string;

  /** Its real path, since programs that confine themselves to a folder resolve links. */
  readonly make = (): string => {
    if (this.path === undefined) {
      this.path = realpathSync(mkdtempSync(join(tmpdir(), "trajectory-eval-")));
      everMade.push(this.path);
    }
    return this.path;
  };

  remove(): void {
    if (this.path !== undefined) removeTree(this.path);
  }
}

function removeTree(path: string): void {
  // On Windows a process that was just ended may still hold its file.
  const remove = (): void => rmSync(path, { recursive: true, force: true, maxRetries: 5 });
  try {
    remove();
  } catch {
    unlock(path);
    remove();
  }
}

/** Nothing can be removed from a read-only folder. */
function unlock(folder: string): void {
  chmodSync(folder, 0o700);
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) unlock(join(folder, entry.name));
  }
}
