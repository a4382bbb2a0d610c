export { FEELINGS } from "../domain/drafts.ts";
