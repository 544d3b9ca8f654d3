/** The variables that take a child's requests to our loopback servers past any proxy, which could not reach them. */
export function bypassProxy(env: NodeJS.ProcessEnv): Record<string, string> {
  const direct = env.no_proxy || env.NO_PROXY;
  if (direct === "*") return {};
  const hosts = direct ? `${direct},127.0.0.1` : "127.0.0.1";
  return { NO_PROXY: hosts, no_proxy: hosts };
}
