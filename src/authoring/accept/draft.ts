import { readFileSync } from "node:fs";
import { childOf } from "../../checks/match/difference.js";
import { parseYaml } from "../../suite/yaml.js";
import { UserError } from "../../util/errors.js";
import { readTextFile } from "../../util/files.js";
import { canonicalJson, type Json } from "../../util/json.js";
import { LIMITS } from "../../util/limits.js";
import { relativePath } from "../../util/paths.js";
import { type Problem, problemsError } from "../../util/place.js";
import { type Origins, patchText, withValueAt } from "./patch.js";

export type Path = readonly (string | number)[];

/** A fixture's or a reference's file, and the changes to it so far. */
export class Draft {
  /** From the working directory. */
  readonly file: string;
  readonly text: string;
  readonly origins: Origins = new Map();
  private readonly before: Json;
  private after: Json;

  /** `text` is the file as an earlier fixture left it. */
  constructor(
    readonly path: string,
    text?: string,
  ) {
    this.file = relativePath(".", path);
    // This refuses a file that is missing, too large or not UTF-8, but drops a BOM, which must stay.
    readTextFile(path, LIMITS.yamlBytes, this.file);
    this.text = text ?? readFileSync(path, "utf8");
    const problems: Problem[] = [];
    this.before = this.after = parseYaml(this.text, this.file, problems)?.value ?? null;
    if (problems.length > 0) throw problemsError(problems);
  }

  get(path: Path): Json | undefined {
    return path.reduce<Json | undefined>(childOf, this.before);
  }

  set(path: Path, value: Json | undefined): void {
    this.after = withValueAt(this.after, path, value);
  }

  /** The new text, once it has been read back as what was meant. */
  render(): string {
    const text = patchText(this.text, this.file, this.before, this.after, this.origins);
    const value = parseYaml(text, this.file, [])?.value;
    if (Buffer.byteLength(text) > LIMITS.yamlBytes) {
      throw new UserError(`${this.file}: it would grow past the limit on a file's size. Expect fewer arguments.`);
    }
    if (value !== undefined && canonicalJson(value) === canonicalJson(this.after)) return text;
    throw new UserError(`${this.file}: its layout cannot be kept through this change. Edit it by hand.`);
  }
}
