import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../..", import.meta.url));

/** The program under test. IGROTEKA_BINARY names one that is built already. */
export const binary = process.env.IGROTEKA_BINARY ?? `${root}bin/igroteka-e2e`;

export default function build() {
  if (process.env.IGROTEKA_BINARY) return;
  execFileSync("go", ["build", "-o", binary, "./cmd/igroteka"], { cwd: root, stdio: "inherit" });
}
