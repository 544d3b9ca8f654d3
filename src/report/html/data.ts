// What the file hands to its script. It is no stored format: a file carries the script that reads it.
import type { Status } from "../../model/comparison.js";
import type { Scenario } from "../../model/fixture.js";
import type { SpecState } from "../../model/run.js";
import type { Trial } from "../../model/trial.js";
import type { Prose } from "../../util/prose.js";
import type { Figures } from "../figures.js";
import type { Tone } from "../wording.js";

/** The ids of the elements that hold the data, each as JSON, gzipped, in base64. */
export const OVERVIEW_ID = "overview";
export const batchId = (batch: number): string => `batch-${batch}`;
/** Fixtures to a batch of details. The page unpacks only the batch that it shows. */
export const BATCH_SIZE = 50;

export interface Overview {
  baseLabel: string;
  notices: Prose[];
  figures?: Figures;
  /** The most important first. */
  rows: Row[];
}

/** What the list, the grid and the search need of a fixture. */
export interface Row {
  id: string;
  status: Status;
  tone: Tone;
  blocking: boolean;
  spec: SpecState;
  labels: string[];
  score?: string;
  /** Its file, reasons and the names that it called. */
  keywords: string;
}

export interface Detail {
  place?: { text: string; url?: string };
  reasons: Prose[];
  nextSteps: Prose[];
  head?: SideDetail;
  base?: SideDetail;
}

export interface SideDetail {
  scenario: Scenario;
  trials: Trial[];
  /** The position of the trial to show first. */
  example: number;
}
