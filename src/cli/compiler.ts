import { setFlagsFromString } from "node:v8";
import flagsByVersion from "./compiler-flags.json" with { type: "json" };

/**
 * V8 optimises code so early that, on two cores, its compiler takes more from a short run than it gives. Each version
 * names the threshold differently, and complains of a flag that it does not know.
 */
export function optimiseLater(): void {
  const flags: Record<number, string[]> = flagsByVersion;
  for (const flag of flags[Number.parseInt(process.versions.node, 10)] ?? []) setFlagsFromString(flag);
}
