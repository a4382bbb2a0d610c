// Runs before anything is installed, so it is plain JavaScript and imports only Node.
import { spawnSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function npm(command) {
  const { status } = spawnSync(`npm ${command}`, { shell: true, stdio: ["ignore", process.stderr, process.stderr] });
  if (status !== 0) process.exit(status ?? 1);
}

if (changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json")) {
  console.error("Installing…");
  npm("install --include=dev --ignore-scripts --no-save --prefer-offline --no-audit --no-fund --loglevel=error");
}

if (process.argv.includes("--build")) {
  const sources = ["package-lock.json", ...readdirSync("src", { recursive: true }).map((path) => `src/${path}`)];
  if (sources.some((path) => changedAt(path) > changedAt("dist/web/index.html"))) {
    console.error("Building…");
    npm("run --silent build");
  }
}
