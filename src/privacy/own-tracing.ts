const SWITCHES = ["LANGSMITH_TRACING", "LANGSMITH_TRACING_V2", "LANGCHAIN_TRACING", "LANGCHAIN_TRACING_V2"];

/**
 * With one of these variables set, agentevals uploads every trajectory that it matches. This removes them from our own
 * process, and returns the environment for the user's commands, which keep them.
 */
export function stopOwnTracing(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const forChildren = { ...env };
  for (const name of SWITCHES) delete process.env[name];
  return forChildren;
}
