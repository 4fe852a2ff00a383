// What the engine takes and gives. ../engine/jobs.hpp is the other side.

/**
 * By the names of the command line's flags. One that is left out has its usual value, and one that
 * is no number stays as it was typed, for the engine to refuse.
 */
export type Rules = Partial<Record<RuleName, number | string>>;
export const ruleNames = ["strokes", "max-word", "max-guesses", "max-rounds"] as const;
export type RuleName = (typeof ruleNames)[number];

export interface About {
  version: string;
  mostMib: number;
  rules: Required<Rules>;
  sample: string;
  verdicts: string[];
  families: { name: string; summary: string }[];
}

export interface Round {
  number: number;
  word: string;
  guesses: string;
}

export interface Answer {
  rounds: number;
  readable: boolean;
  fixable: boolean;
  flaws: { line: number; column: number; what: string; count: number; harm: string }[];
}

export interface Review {
  /** RIGHT is for an output in which every round is right, but which a judge would refuse. */
  verdict: "AC" | "RIGHT" | "WA" | "PE" | "RE" | "SKIPPED";
  message: string;
  /** Text around the answers. */
  before: string;
  after: string;
  remarks: string[];
  causes: string[];
  wrong: { index: number; round: Round | null; expected: string; got: string }[];
  wrongInAll: number;
  example: Example | null;
}

export interface Example {
  input: string;
  rounds: number;
  expected: string;
  got: string;
  /** Its place in the input, from 1. If there is none, `got` is what the cause would print. */
  seenAt: number | null;
  isUnanswered: boolean;
}

export interface Play {
  round: Round;
  board: string;
  losingStroke: number;
  steps: { guess: string; move: string; board: string; strokes: number }[];
  verdict: string;
  outcome: string;
}

export interface Suite {
  tests: { name: string; rounds: number; description: string }[];
  summary: string;
  warnings: string[];
}

export interface Grid {
  move: string;
  rows: ("covered" | "missed" | "unreachable")[][];
}

export interface Audit {
  rules: string;
  figures: { value: string; label: string }[];
  inputs: string[];
  complaints: { label: string; what: string; why: string }[];
  missed: { name: string; sentence: string; witness: string }[];
  grids: Grid[];
  missingPairs: string[];
  impossible: string;
  passedOver: string[];
  extraRounds: number;
  extraWarning?: string;
}

export interface Source {
  name: string;
  kind: "file" | "folder" | "zip";
  entries: { path: string; isLink: boolean; trouble?: string }[];
  comment?: string;
  trouble?: string;
}

export interface Jobs {
  about: { fields: object; reply: About };
  probe: { fields: object; reply: { rounds: number } };
  followUp: { fields: object; reply: { rounds: number; catches: string[] } };
  generate: {
    fields: { seed: string; rounds: number; families: string[]; verdict: string };
    reply: { rounds: number };
  };
  suite: { fields: { seed: string; scored: boolean }; reply: Suite };
  answer: { fields: object; reply: Answer };
  review: { fields: object; reply: Review };
  play: { fields: { position: number }; reply: Play };
  sift: { fields: { paths: string[] }; reply: { wanted: boolean[] } };
  audit: { fields: object; reply: Audit };
}

export interface NamedFile {
  name: string;
  bytes: Blob;
}

export interface Request<Job extends keyof Jobs = keyof Jobs> {
  job: Job;
  fields: Jobs[Job]["fields"];
  rules: Rules;
  files: NamedFile[];
}

export interface Result<Job extends keyof Jobs = keyof Jobs> {
  reply: Jobs[Job]["reply"];
  /** The files that the job made, by name. */
  made: Map<string, Blob>;
}

/** From the worker: a share of the work that is done, and at last a result or an error. */
export type Message<Job extends keyof Jobs = keyof Jobs> =
  { progress: number } | { result: Result<Job> } | { error: string };
