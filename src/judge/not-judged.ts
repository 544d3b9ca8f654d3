import { type Prose, plainText } from "../util/prose.js";

/** The judge gave no verdict, which is neither a pass nor the agent's failure. */
export class NotJudged extends Error {
  override name = "NotJudged";

  constructor(readonly reason: Prose) {
    super(plainText(reason));
  }
}
