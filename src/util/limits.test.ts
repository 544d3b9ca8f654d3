import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { LIMITS, MEBIBYTE } from "./limits.js";

const page = readFileSync("docs/limits.md", "utf8");

test.each(Object.entries(LIMITS))("docs/limits.md states the figure of %s", (name, limit) => {
  const figure = (name.endsWith("Bytes") ? limit / MEBIBYTE : limit).toLocaleString("en", { maximumFractionDigits: 9 });
  const unit = name.endsWith("Bytes") ? " MiB" : name.endsWith("Seconds") ? " s" : "";
  expect(page).toMatch(new RegExp(`\\s${figure}${unit}(?![\\d,])`));
});
