import { setFlagsFromString } from "node:v8";

/** Four times as long as V8 would wait. Later versions have a cheaper compiler between the two, and lack this flag. */
const NODE_20_FLAG = "--interrupt-budget=270000";

/** Node 20 optimises code so early that, on two cores, its compiler takes more from a short run than it gives. */
export function optimiseLater(): void {
  if (process.versions.node.startsWith("20.")) setFlagsFromString(NODE_20_FLAG);
}
