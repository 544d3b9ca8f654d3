/** Does what the TODOs say in the Python adapter that `init` writes. */
export const followPythonTodos = (adapter) =>
  adapter.replace(
    /^ {4}#\n([\s\S]*?)\n\n.*\n.*init_placeholder.*\n/m,
    (_, code) => `${code.replace(/^ {4}# /gm, "    ")}\n`,
  );
