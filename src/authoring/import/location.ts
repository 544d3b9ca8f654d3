/** A name that is safe as a path and in a command, whatever the id or file that it comes from was called. */
export function fileNameOf(name: string): string {
  const parts = name
    .normalize("NFC")
    .split("/")
    .map((part) => part.replace(/[^\p{L}\p{M}\p{N}_]+/gu, "-").replace(/^-|-$/g, ""));
  return parts.filter((part) => part !== "").join("/") || "imported";
}

/** A path for a new file called `name` that the glob finds. Nothing if the glob names one file, or is too intricate. */
export function pathForGlob(glob: string, name: string): string | undefined {
  const chosen = glob
    .replace(/\{([^{}]*)\}/g, (_, options: string) => options.split(",")[0] ?? "")
    .replace(/[@+]?\(([^()]*)\)/g, (_, options: string) => options.split("|")[0] ?? "")
    .replace(/\.y\*ml$/, ".yml")
    .replace(/(?<=^|\/)\*\*$/, "**/*")
    .replace(/\*$/, (star, at: number, all: string) => (all[at - 1] === "." ? "yml" : `${star}.yml`));
  const folders = chosen.split("/");
  const file = folders.pop() ?? "";
  if (!file.includes("*") || /[!?[\]{}()\\]/.test(chosen)) return undefined;
  const below = name.split("/");
  const leaf = folders.at(-1) === "**" ? (below.pop() ?? name) : below.splice(0).join("-");
  const fixed = folders.filter((folder) => folder !== "**").map((folder) => folder.replaceAll("*", "imported"));
  return [...fixed, ...below, file.replace("*", leaf).replaceAll("*", "")].join("/");
}
