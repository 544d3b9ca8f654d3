import { Option } from "commander";

export function tagOption(): Option {
  return new Option("--tag <tag>", "only fixtures with this tag; repeat it for any of several").argParser(
    (tag: string, earlier: string[] | undefined) => [...(earlier ?? []), tag],
  );
}
