import type { Command } from "commander";
import { addAcceptCommand } from "./accept.js";
import { addAuditCommand } from "./audit.js";
import { addCheckCommand } from "./check.js";
import { addImportCommand } from "./import.js";
import { addInitCommand } from "./init.js";
import { addListCommand } from "./list.js";
import { addReportCommand } from "./report.js";
import { addRunCommand } from "./run.js";
import { addShowCommand } from "./show.js";

/** In the order of `--help` and of the manual. */
export function addCommands(program: Command): void {
  addInitCommand(program);
  addRunCommand(program);
  addListCommand(program);
  addCheckCommand(program);
  addReportCommand(program);
  addShowCommand(program);
  addImportCommand(program);
  addAcceptCommand(program);
  addAuditCommand(program);
}
