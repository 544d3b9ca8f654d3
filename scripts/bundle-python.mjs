// The Python worker ships as its source.
import { cp } from "node:fs/promises";
import { join } from "node:path";

export function bundlePython(root, outdir) {
  const filter = (path) => !/__pycache__$|\.ts$/.test(path);
  return cp(join(root, "src/trial/drivers/python-worker"), join(outdir, "python"), { recursive: true, filter });
}
