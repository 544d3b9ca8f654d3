// What the file hands to its script. It is no stored format: a file carries the script that reads it.
import type { Status } from "../../model/comparison.js";
import type { Rule, Scenario } from "../../model/fixture.js";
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
  /** Its rows are traces, which have no trials to choose from, no times and no fixture. */
  ofTraces?: true;
  notices: Prose[];
  figures?: Figures;
  /** Those of the config. */
  rules: Rule[];
  /** The most important first. */
  rows: Row[];
}

/** What the list, the grid and the search need of a fixture. */
export interface Row {
  id: string;
  status: Status;
  tone: Tone;
  blocking: boolean;
  /** Set where `protect` blocks it, or would without a label: the words for that, in place of its status. */
  protection?: string;
  spec: SpecState;
  labels: string[];
  score?: string;
  /** Whether each of its latest trials passed, oldest first: on base, or else up to this run. */
  history?: { outcomes: boolean[]; ofBase: boolean };
  /** Its file and reasons, and the names of its calls, agents and broken rules. */
  keywords: string;
}

export interface Detail {
  place?: { text: string; url?: string };
  description?: string;
  /** What holds whichever trial is shown. Each trial has its own failures. */
  reasons: Prose[];
  /** What the model now sees, and where its replies came from. */
  modelNotes: Prose[];
  nextSteps: Prose[];
  head?: SideDetail;
  base?: SideDetail;
}

export interface SideDetail {
  scenario: Scenario;
  /** The page had no room for the scenario's state and mocks. */
  isPartial?: true;
  /** The results, and then the void trials. */
  trials: Trial[];
  /** How many of them are results. */
  counted: number;
  /** The position of the trial to show first. */
  example: number;
}
