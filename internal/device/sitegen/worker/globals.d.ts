// What stands before disk.js and worker.js in the worker's one script.

/** Written by sitegen. */
declare const build: { engine: string; engineSize: number; programURL: string; failurePage: string };

/** From the Go toolchain's wasm_exec.js. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}
