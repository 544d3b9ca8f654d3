// Python ships as its source.
import { cp } from "node:fs/promises";
import { join } from "node:path";

const SOURCES = ["src/trial/drivers/python-worker", "src/run/python"];

export async function bundlePython(root, outdir) {
  const filter = (path) => !path.endsWith("__pycache__");
  for (const source of SOURCES) await cp(join(root, source), join(outdir, "python"), { recursive: true, filter });
}
