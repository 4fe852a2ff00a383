// Zips, for the worker.
import {
  BlobReader,
  BlobWriter,
  type FileEntry,
  ZipReader,
  ZipWriter,
  configure,
} from "@zip.js/zip.js/lib/zip-core.js";

configure({ useWebWorkers: false });

/** A file in a zip or a folder. It is read only if it is wanted. */
export interface Member {
  path: string;
  size: number;
  isLink: boolean;
  /** Rejects with the reason, as a clause. */
  read: () => Promise<Blob>;
}

function memberFor(entry: FileEntry): Member {
  const [kindBits, linkBits] = [0o170000, 0o120000];
  return {
    path: entry.filename.includes("/") ? entry.filename : entry.filename.replaceAll("\\", "/"),
    size: entry.uncompressedSize,
    isLink: ((entry.externalFileAttributes >>> 16) & kindBits) === linkBits,
    read: () =>
      entry.getData(new BlobWriter(), { checkCrc32: true }).catch(() => {
        throw new Error(entry.encrypted ? "it is locked with a password" : "it is damaged");
      }),
  };
}

/** Rejects if the zip is damaged. */
export async function opened(zip: Blob): Promise<{ members: Member[]; comment: string }> {
  const reader = new ZipReader(new BlobReader(zip), { filenameEncoding: "utf-8" });
  const files = (await reader.getEntries()).filter((entry) => !entry.directory);
  return { members: files.map(memberFor), comment: new TextDecoder().decode(reader.comment) };
}

export async function zipped(files: Map<string, Blob>): Promise<Blob> {
  const writer = new ZipWriter(new BlobWriter(), { lastModDate: new Date(2000, 0, 1) });
  for (const [name, blob] of files) await writer.add(name, new BlobReader(blob));
  return writer.close();
}
