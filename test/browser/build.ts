import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Builds the web app once, as it ships, into a folder that the stories' servers are pointed at. */
export default function build() {
  const folder = mkdtempSync(join(tmpdir(), "halfway-web-"));
  execFileSync("npx", ["vite", "build", "--outDir", folder, "--logLevel", "error"], {
    env: { ...process.env, NODE_ENV: "production" },
  });
  process.env.HALFWAY_WEB_DIR = folder;
  return () => rmSync(folder, { recursive: true });
}
