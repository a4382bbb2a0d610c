import { fileURLToPath } from "node:url";

/** A path inside the package, the same whether the code runs from src/ or dist/. */
export function inPackage(path: string): string {
  return fileURLToPath(new URL(`../${path}`, import.meta.url));
}
