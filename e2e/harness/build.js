import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** The program under test. IGROTEKA_BINARY names one that is built already. */
export const binary = process.env.IGROTEKA_BINARY ?? `${root}bin/igroteka-e2e`;

/** The first program on the PATH that has one of these names. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);
}

/** Builds a Go package into bin/NAME, and returns that path. */
export function buildProgram(source, name) {
  execFileSync("go", ["build", "-o", `bin/${name}`, source], { cwd: root, stdio: "inherit" });
  return `${root}bin/${name}`;
}

export default function build() {
  if (!process.env.IGROTEKA_BINARY) buildProgram("./cmd/igroteka", "igroteka-e2e");
}
