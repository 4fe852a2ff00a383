// What ../bundle.ts puts into the page.

/** The WebAssembly, gzipped. */
declare module "gallows:engine" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

/** The script of worker.ts. */
declare module "gallows:worker" {
  const text: string;
  export default text;
}
