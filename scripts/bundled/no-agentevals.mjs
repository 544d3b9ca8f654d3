// Stands in for agentevals in the library, which has no check that calls it. A user's bundler then has nothing to look for.
export function createTrajectoryMatchEvaluator() {
  throw new Error("The library does not include agentevals.");
}
