import type { LookupAddress } from "node:dns";
import { request as requestHttp } from "node:http";
import { request as requestHttps } from "node:https";
import { isIP, type LookupFunction } from "node:net";

export interface Network {
  resolve(host: string): Promise<LookupAddress[]>;
  /** Whether an address may be connected to. */
  allows(address: string): boolean;
  timeoutMs: number;
}

export class RefusedAddress extends Error {}

export interface Reply {
  status: number;
  location: string | undefined;
}

/** One request, of which only the head is read. The address is vetted as it is connected to, so DNS cannot change it after. */
export function request(url: URL, method: "HEAD" | "GET", network: Network): Promise<Reply> {
  const lookup: LookupFunction = (host, { all }, done) => {
    vet(network.resolve(host), network).then(
      (found) => (all ? done(null, found) : done(null, found[0]?.address ?? "", found[0]?.family)),
      (error: NodeJS.ErrnoException) => done(error, ""),
    );
  };

  return new Promise((resolve, reject) => {
    // Node skips the lookup for an address that is written out.
    const literal = url.hostname.replace(/^\[|\]$/g, "");
    if (isIP(literal) && !network.allows(literal)) throw new RefusedAddress();

    const headers = { accept: "text/html,*/*", "user-agent": "skillgate link check" };
    const options = { method, headers, lookup, agent: false, signal: AbortSignal.timeout(network.timeoutMs) };
    (url.protocol === "https:" ? requestHttps : requestHttp)(url, options, (response) => {
      resolve({ status: response.statusCode ?? 0, location: response.headers.location });
      response.destroy();
    })
      .on("error", reject)
      .end();
  });
}

async function vet(lookingUp: Promise<LookupAddress[]>, network: Network): Promise<LookupAddress[]> {
  const found = await lookingUp;
  if (!found.every(({ address }) => network.allows(address))) throw new RefusedAddress();
  return found;
}
