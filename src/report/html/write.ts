// Load this file lazily: most runs write no page.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Comparison } from "../../model/comparison.js";
import type { ReportContext } from "../context.js";
import { type PageKit, renderErrorHtml, renderHtml } from "./document.js";

export function htmlReport(comparison: Comparison, context: ReportContext): string {
  return renderHtml(comparison, context, pageKit());
}

export function htmlError(message: string): string {
  return renderErrorHtml(message, pageKit());
}

/** `beside` is a file in the folder of the bundle. */
export function pageKit(beside: string | URL = import.meta.url): PageKit {
  // A browser hashes the text with its line ends made LF, whatever git made of them on checkout.
  const bundled = (name: string): string => readFileSync(new URL(name, beside), "utf8").replaceAll("\r\n", "\n");
  return {
    script: bundled("./report-page.js"),
    style: bundled("./report-page.css"),
    sha256: (text) => createHash("sha256").update(text).digest("base64"),
    pack: (text) => gzipSync(text).toString("base64"),
  };
}
