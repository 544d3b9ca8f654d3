import { join, resolve } from "node:path";
import { dist } from "../support/project.js";
import { conformance } from "./suite.js";

conformance({
  command: [process.execPath, join(dist, "worker.js")],
  agents: resolve("test/conformance/node"),
  extension: ".mjs",
});
