import { join, resolve } from "node:path";
import { describe } from "vitest";
import { dist } from "../support/project.js";
import { hasPython } from "../support/python.js";
import { conformance } from "./suite.js";

describe.skipIf(!hasPython)("the Python worker (needs python3, 3.10 or later)", () => {
  conformance({
    command: ["python3", "-B", join(dist, "python", "worker.py")],
    agents: resolve("test/conformance/python"),
    extension: ".py",
  });
});
