export { CHAIN_START, CHAIN_VERSION, type Link, linkHash } from "../domain/chain.ts";
