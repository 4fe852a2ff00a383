// Takes one request at a time, off the main thread.
import packedEngine from "gallows:engine";

import { zipped } from "./archives.ts";
import { runEngine } from "./engine.ts";
import type { Jobs, Message, Request, Result, Rules } from "./jobs.ts";
import { loadSources } from "./sources.ts";

const unpacked = new Blob([packedEngine]).stream().pipeThrough(new DecompressionStream("gzip"));
const compiled = new Response(unpacked).arrayBuffer().then((bytes) => WebAssembly.compile(bytes));

function send(message: Message): void {
  self.postMessage(message);
}

async function run<Job extends keyof Jobs>(
  job: Job,
  fields: object,
  rules: Rules = {},
  blobs: Blob[] = [],
): Promise<Result<Job>> {
  const request = new Blob([JSON.stringify({ ...fields, job, rules, files: blobs.length })]);
  const files = await Promise.all(
    [request, ...blobs].map(async (blob) => new Uint8Array(await blob.arrayBuffer())),
  );
  const total = files.reduce((sum, file) => sum + file.length, 0);
  let read = 0;
  const written = await runEngine(await compiled, files, (bytes) => {
    const before = Math.floor((100 * read) / total);
    read += bytes;
    if (Math.floor((100 * read) / total) > before) send({ progress: read / total });
  });
  const made = new Map([...written].map(([name, pieces]) => [name, new Blob(pieces)]));
  const reply = JSON.parse((await made.get("")?.text()) ?? "") as object;
  if ("error" in reply) throw new Error(String(reply.error));
  made.delete("");
  return { reply: reply as Jobs[Job]["reply"], made };
}

/** It refuses what is too large, before any of that is read. */
async function sizeCounter(): Promise<(bytes: number) => void> {
  const { mostMib } = (await run("about", {})).reply;
  let total = 0;
  return (bytes) => {
    total += bytes;
    if (total <= mostMib * 2 ** 20) return;
    throw new Error(
      `that is more than the ${mostMib} MiB that this page takes at once; the command line has no such limit`,
    );
  };
}

async function serve({ job, fields, rules, files }: Request): Promise<Result> {
  const count = await sizeCounter();
  if (job === "audit") {
    const wanted = async (paths: string[]): Promise<boolean[]> =>
      (await run("sift", { paths })).reply.wanted;
    const { sources, blobs } = await loadSources(files, { wanted, count });
    return run(job, { sources }, rules, blobs);
  }
  const blobs = files.map((file) => file.bytes);
  for (const blob of blobs) count(blob.size);
  const result = await run(job, fields, rules, blobs);
  if (job === "suite") result.made = new Map([["hangman-suite.zip", await zipped(result.made)]]);
  return result;
}

self.addEventListener("message", (event: MessageEvent<Request>) => {
  serve(event.data).then(
    (result) => send({ result }),
    (error: unknown) => send({ error: error instanceof Error ? error.message : String(error) }),
  );
});
