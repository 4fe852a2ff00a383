// What was dropped for an audit, as the engine takes it: files, folders and zips.
import { type Member, opened } from "./archives.ts";
import type { NamedFile, Source } from "./jobs.ts";

/** Which of these paths are worth reading, and a call that may refuse their size. */
export interface Sieve {
  wanted: (paths: string[]) => Promise<boolean[]>;
  count: (bytes: number) => void;
}

/** The sources, and the bytes of each file or entry among them, in order. */
export interface Loaded {
  sources: Source[];
  blobs: Blob[];
}

async function entriesOf(
  members: Member[],
  sieve: Sieve,
  blobs: Blob[],
): Promise<Source["entries"]> {
  const wanted = await sieve.wanted(members.map(({ path }) => path));
  for (const [index, { size }] of members.entries()) if (wanted[index]) sieve.count(size);
  const entries: Source["entries"] = [];
  for (const [index, { path, isLink, read }] of members.entries()) {
    try {
      blobs.push(wanted[index] ? await read() : new Blob());
      entries.push({ path, isLink });
    } catch (error) {
      blobs.push(new Blob());
      entries.push({ path, isLink, trouble: (error as Error).message });
    }
  }
  return entries;
}

/** A name with a slash in it is that of a file in a folder. Only a zip that is in none is opened. */
export async function loadSources(files: NamedFile[], sieve: Sieve): Promise<Loaded> {
  const sources: Source[] = [];
  const blobs: Blob[] = [];
  const folders = new Map<string, Member[]>();
  for (const { name, bytes } of files) {
    const [top = "", ...inner] = name.split("/");
    if (inner.length > 0) {
      if (!folders.has(top)) folders.set(top, []);
      const read = (): Promise<Blob> => Promise.resolve(bytes);
      folders.get(top)?.push({ path: inner.join("/"), size: bytes.size, isLink: false, read });
    } else if (/\.zip$/i.test(name)) {
      const zip = await opened(bytes).catch(() => undefined);
      const entries = await entriesOf(zip?.members ?? [], sieve, blobs);
      const facts = zip ? { comment: zip.comment } : { trouble: "it is damaged, or is not a zip" };
      sources.push({ name, kind: "zip", entries, ...facts });
    } else {
      sieve.count(bytes.size);
      blobs.push(bytes);
      sources.push({ name, kind: "file", entries: [] });
    }
  }
  for (const [name, members] of folders)
    sources.push({ name, kind: "folder", entries: await entriesOf(members, sieve, blobs) });
  return { sources, blobs };
}
