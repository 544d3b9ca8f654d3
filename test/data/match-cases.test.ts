import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { findingsOf } from "../../src/checks/grade.js";
import { reference as referenceCheck } from "../../src/checks/reference.js";
import { parseExpect } from "../../src/suite/parse-expect.js";
import { readTrace } from "../../src/trace/read.js";
import { hasSharedData, sharedData } from "../support/shared-data.js";

const cases = hasSharedData ? JSON.parse(readFileSync(join(sharedData, "match-cases.json"), "utf8")) : [];

describe.skipIf(!hasSharedData)("match cases", () => {
  test.each(cases)("$name: $right", async (matchCase) => {
    const { match, argsMatch, argsByTool, reference, outputs, right } = matchCase;
    const parse = () => parseExpect({ match, argsMatch, argsByTool, reference });
    if (right === "config-error") {
      expect(parse).toThrow(/exactt|Exact/);
      return;
    }
    const block = parse();
    const findings = await findingsOf(referenceCheck, block.reference, { expect: block, turn: readTrace(outputs) });
    expect(findings.length === 0 ? "pass" : "fail").toBe(right);
    // This fallback would mean that our alignment found no reason.
    expect(JSON.stringify(findings)).not.toContain("agentevals finds no");
  });
});
