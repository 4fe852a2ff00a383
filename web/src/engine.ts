// Runs the C++, as WebAssembly. ../engine/host.hpp is the other side.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";

export type Bytes = Uint8Array<ArrayBuffer>;

interface Exports {
  memory: WebAssembly.Memory;
  _initialize: () => void;
  run_job: () => void;
}

const encoder = new TextEncoder();
const utf8 = new TextDecoder();
/** One character for each byte, so that places in the text are places in the bytes. */
const singleBytes = new TextDecoder("latin1");
const expressions = new Map<string, RegExp>();

/** RE2 has its flags at the start of a pattern. */
function expressionFor(pattern: string): RegExp {
  let expression = expressions.get(pattern);
  if (!expression) {
    const [, flags = "", rest = ""] = /^(?:\(\?([ims]+)\))?(.*)$/s.exec(pattern) ?? [];
    expression = new RegExp(rest, `dg${flags}`);
    expressions.set(pattern, expression);
  }
  return expression;
}

/**
 * Runs one job on a fresh instance, so that its memory goes with it. The first file is the request.
 * Gives what it wrote, by name.
 */
export async function runEngine(
  module: WebAssembly.Module,
  files: Bytes[],
  onRead: (bytes: number) => void,
): Promise<Map<string, Bytes[]>> {
  const written = new Map<string, Bytes[]>();
  const at = (start: number, size: number): Bytes =>
    new Uint8Array(engine.memory.buffer, start, size);
  let searched = "";
  const host = {
    size: (file: number): number => files[file]?.length ?? 0,
    read(file: number, offset: number, into: number, size: number): void {
      at(into, size).set(files[file]?.subarray(offset, offset + size) ?? []);
      onRead(size);
    },
    write(nameAt: number, nameSize: number, bytes: number, size: number): void {
      const name = utf8.decode(at(nameAt, nameSize));
      if (!written.has(name)) written.set(name, []);
      written.get(name)?.push(at(bytes, size).slice());
    },
    sha256(bytes: number, size: number, into: number): void {
      encoder.encodeInto(bytesToHex(sha256(at(bytes, size))), at(into, 64));
    },
    search(
      text: number,
      textSize: number,
      from: number,
      pattern: number,
      patternSize: number,
      into: number,
      most: number,
    ): number {
      // To JavaScript, though not to RE2, the byte A0 is a blank.
      const decoded = (start: number, size: number): string =>
        singleBytes.decode(at(start, size)).replaceAll("\xA0", "\uE000");
      // A search that does not start from 0 goes on in the same text.
      if (from === 0) searched = decoded(text, textSize);
      const expression = expressionFor(decoded(pattern, patternSize));
      expression.lastIndex = from;
      const found = expression.exec(searched);
      const groups = Array.from(found?.indices ?? [], (bounds?: number[]) => bounds ?? [0, 0]);
      new Uint32Array(engine.memory.buffer, into, 2 * most).set(groups.flat());
      return groups.length;
    },
  };
  // The C library asks for the environment and the like, and is told that there is none.
  const nothing = new Proxy({}, { get: () => () => 0 });
  const instance = await WebAssembly.instantiate(module, {
    host,
    env: nothing,
    wasi_snapshot_preview1: nothing,
  });
  const engine = instance.exports as unknown as Exports;
  engine._initialize();
  engine.run_job();
  return written;
}
