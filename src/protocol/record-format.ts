// Free of zod, so that the web app can write and check an export without loading it.
export { agreementsOf, type Cover, coverOf, fileNameOf, recordAsJson } from "../domain/record.ts";
export { firstFault } from "../domain/verify.ts";
