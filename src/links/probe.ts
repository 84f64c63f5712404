import { lookup } from "node:dns/promises";
import ipaddr from "ipaddr.js";
import pLimit, { type LimitFunction } from "p-limit";
import type { Probe } from "../check/host.ts";
import { lazy } from "../common/collections.ts";
import { codeOf } from "../common/errors.ts";
import type { UrlOutcome } from "../skill/skill.ts";
import { type Network, RefusedAddress, type Reply, request } from "./request.ts";

const AT_ONCE = 16;
const AT_ONCE_PER_HOST = 4;
const MAX_REDIRECTS = 10;

/** A name that always exists. If it does not resolve, the fault is on this side. */
const KNOWN_HOST = "example.com";

export const PUBLIC_NETWORK: Network = {
  resolve: (host) => lookup(host, { all: true }),
  allows: (address) => ipaddr.process(address).range() === "unicast",
  timeoutMs: 10_000,
};

/** Tells whether web links are gone. Each is asked about once, however many skills or commits hold it. */
export function createProbe(network: Network = PUBLIC_NETWORK): Probe {
  const outcomes = new Map<string, Promise<UrlOutcome>>();
  const hosts = new Map<string, LimitFunction>();
  const overall = pLimit(AT_ONCE);
  const isOnline = lazy(() => network.resolve(KNOWN_HOST).then(Boolean, () => false));

  function ask(url: URL, method: "HEAD" | "GET"): Promise<Reply> {
    const host = hosts.get(url.hostname) ?? pLimit(AT_ONCE_PER_HOST);
    hosts.set(url.hostname, host);
    return host(() => overall(() => request(url, method, network)));
  }

  async function follow(start: string, method: "HEAD" | "GET"): Promise<UrlOutcome> {
    let url = new URL(start);
    try {
      for (let hops = 0; hops <= MAX_REDIRECTS; hops++) {
        const { status, location } = await ask(url, method);
        if (status < 300 || status >= 400 || !location) return outcomeOf(status);
        url = new URL(location, url);
        if (!/^https?:$/.test(url.protocol)) return unverified("redirects away from the web");
      }
      return unverified("redirects too many times");
    } catch (error) {
      if (error instanceof RefusedAddress) return unverified("leads to a private address, which was not contacted");
      if (codeOf(error) === "ABORT_ERR") return unverified("did not answer in time");
      if (!(await isOnline())) return { state: "offline", detail: "" };
      return codeOf(error) === "ENOTFOUND"
        ? { state: "gone", detail: "has no such host" }
        : unverified("could not be reached");
    }
  }

  // Many servers answer HEAD wrongly, so only GET can say that a page is gone.
  async function probe(url: string): Promise<UrlOutcome> {
    const head = await follow(url, "HEAD");
    return /^answered (?!429)/.test(head.detail) && head.state !== "alive" ? follow(url, "GET") : head;
  }

  return (url) => {
    const outcome = outcomes.get(url) ?? probe(url);
    outcomes.set(url, outcome);
    return outcome;
  };
}

function outcomeOf(status: number): UrlOutcome {
  const detail = `answered ${status}`;
  if (status === 404 || status === 410) return { state: "gone", detail };
  return status < 400 ? { state: "alive", detail } : unverified(detail);
}

function unverified(detail: string): UrlOutcome {
  return { state: "unverified", detail };
}
