import { lookup } from "node:dns";
import { once } from "node:events";
import http from "node:http";
import https from "node:https";
import type { LookupFunction } from "node:net";
import ipaddr from "ipaddr.js";

// A browser names the address that the server will post to, so it could name one inside the host's own network.

export interface Reach {
  /** For tests alone. */
  pushToLoopback: boolean;
}

function mayReach(address: string, { pushToLoopback }: Reach): boolean {
  const range = ipaddr.process(address).range();
  return range === "unicast" || (pushToLoopback && range === "loopback");
}

export function isAllowedEndpoint(endpoint: string, reach: Reach): boolean {
  if (!URL.canParse(endpoint)) return false;
  const { protocol, hostname, username } = new URL(endpoint);
  const host = hostname.replace(/^\[|\]$/g, "");
  if (!ipaddr.isValid(host)) return protocol === "https:" && !username && host.includes(".");
  const isTestLoopback = protocol === "http:" && ipaddr.process(host).range() === "loopback";
  return (protocol === "https:" || isTestLoopback) && mayReach(host, reach);
}

/** Checks the very addresses that the connection will use, since a name can change its answer at any time. */
export function guardedLookup(reach: Reach): LookupFunction {
  return (hostname, options, done) =>
    lookup(hostname, { ...options, all: true }, (error, found) => {
      const [first] = found ?? [];
      if (error || !first || !found.every(({ address }) => mayReach(address, reach))) {
        done(error ?? Object.assign(new Error("Not a public address"), { code: "NOT_PUBLIC" }), "");
      } else done(null, options.all ? found : first.address, first.family);
    });
}

/** Posts once, follows no redirect, and gives the status. */
export async function postTo(
  endpoint: string,
  headers: http.OutgoingHttpHeaders,
  body: Buffer | null,
  reach: Reach,
): Promise<number> {
  const options = {
    method: "POST",
    headers,
    lookup: guardedLookup(reach),
    signal: AbortSignal.timeout(10_000),
    agent: false,
  };
  const request = (new URL(endpoint).protocol === "https:" ? https : http).request(endpoint, options).end(body);
  const [response] = await once(request, "response");
  response.destroy();
  return response.statusCode;
}
