import { chooseCase } from "../../../checks/mock-choice.js";
import { type Mocks, mockNameFor } from "../../../model/fixture.js";
import { mcpNamesOf, withoutServer } from "../../../model/mcp-names.js";
import { MockPositions } from "../../../model/mock.js";
import { isSlipFor } from "../../../model/slips.js";
import { namesOf, type ToolCall } from "../../../model/trajectory.js";
import type { Json } from "../../../util/json.js";
import { matchesAny, nameMatches } from "../../../util/text.js";
import type { Answer } from "./messages.js";
import { resultOfMock } from "./results.js";
import type { Server } from "./server.js";

/** Applies the current turn's mocks to the calls of all of a trial's servers. */
export class ToolMocks {
  /** Why a call was neither mocked nor run, which makes the trial an error. */
  refusal?: string;
  private mocks: Mocks = {};
  private positions = new MockPositions();

  constructor(
    private readonly servers: readonly Server[],
    private readonly writes: readonly string[],
  ) {}

  beginTurn(mocks: Mocks): void {
    this.mocks = mocks;
    this.positions = new MockPositions();
  }

  /** Nothing means that the real tool runs. */
  async answer(server: Server, call: ToolCall): Promise<Answer | undefined> {
    const names = mcpNamesOf(server.config.name, call.name);
    const key = closestMock(this.mocks, names);
    // The call goes by the names under which it is mocked or is a write, so that checks find it under them too.
    const written = [...(key === undefined ? [] : [key]), ...this.writes];
    const missed = written.filter((pattern) => !namesOf(call).some((name) => nameMatches(pattern, name)));
    const otherNames = names.filter((name) => matchesAny(missed, name));
    if (otherNames.length > 0) call.otherNames = otherNames;

    // A broader mock may let the call through, or answer in place of the one that was meant.
    const slip = key === undefined || key.includes("*") ? await this.misspeltFor(server, call.name) : undefined;
    if (slip !== undefined) {
      return this.refuse(
        `the mock "${slip}" fits no tool of an MCP server, so the real ${call.name} was not run. Name the mock "${names[0]}". If it is meant for another tool, add "exact: true" to it.`,
      );
    }
    const mock = key === undefined ? undefined : this.mocks[key];
    if (key === undefined || mock === undefined) return undefined;
    const choice = chooseCase(mock, call, this.writes);
    if (choice.refusal !== undefined) return this.refuse(choice.refusal);
    const reply = this.positions.next(key, mock, choice);
    if (reply === undefined) return undefined;
    const tool = (await server.tools()).find(({ name }) => name === call.name);
    return { result: resultOfMock(reply, tool?.outputSchema as Json | undefined) };
  }

  /** The name of a mock that fits no server's tool, and looks meant for this one. */
  private async misspeltFor(server: Server, tool: string): Promise<string | undefined> {
    const own = server.config.name;
    const names = mcpNamesOf(own, tool);
    const suspects = Object.keys(this.mocks).filter(
      (written) =>
        !this.mocks[written]?.exact &&
        !names.some((name) => nameMatches(written, name)) &&
        (isSlipFor(withoutServer(written, [own]) ?? written, tool) || isSlipFor(written, `${own}.${tool}`)),
    );
    if (suspects.length === 0) return undefined;
    const lists = this.servers.map(async (each) =>
      (await each.tools()).flatMap(({ name }) => mcpNamesOf(each.config.name, name)),
    );
    const real = (await Promise.all(lists)).flat();
    return suspects.find((written) => !real.some((name) => nameMatches(written, name)));
  }

  private refuse(reason: string): Answer {
    this.refusal ??= reason;
    return { result: resultOfMock({ error: reason }, undefined) };
  }
}

/** A full name wins over a pattern, and one with the server's name over one without. */
function closestMock(mocks: Mocks, names: readonly string[]): string | undefined {
  const fitting = names.flatMap((name) => mockNameFor(mocks, name) ?? []);
  return fitting.find((key) => !key.includes("*")) ?? fitting.toSorted((a, b) => b.length - a.length)[0];
}
