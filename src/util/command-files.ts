const COMMAND_FILE = /^GITHUB_(ENV|OUTPUT|PATH|STATE|STEP_SUMMARY)$/i;

/** Whether a variable names a file through which a step steers its GitHub job. Their folder gives away newer ones. */
export function isCommandFile(name: string, value: string | undefined): boolean {
  return COMMAND_FILE.test(name) || value?.includes("_runner_file_commands") === true;
}
