import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { checkTree } from "../src/check/check.ts";
import { DEFAULT_CONFIG } from "../src/config/config.ts";
import { createProbe, PUBLIC_NETWORK } from "../src/links/probe.ts";
import { memoryTree } from "../src/tree/memory.ts";
import { serve } from "./support/servers.ts";
import { skill } from "./support/skills.ts";

// Every name resolves to loopback or to nothing. Here 127.0.0.1 plays the public web, and 127.0.0.2 a private network.
const HOSTS = { "example.com": "127.0.0.1", "docs.test": "127.0.0.1", "intranet.test": "127.0.0.2" };

function network(hosts: Record<string, string> = HOSTS) {
  return {
    resolve: (host) =>
      hosts[host]
        ? Promise.resolve([{ address: hosts[host], family: 4 }])
        : Promise.reject(Object.assign(new Error("Not found"), { code: "ENOTFOUND" })),
    allows: (address) => address === "127.0.0.1",
    timeoutMs: 1000,
  };
}

async function site() {
  const seen = { requests: [], open: 0, mostOpen: 0 };
  const { port } = await serve(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, "http://docs.test");
    seen.requests.push(`${request.method} ${pathname}`);
    seen.mostOpen = Math.max(seen.mostOpen, ++seen.open);
    await setTimeout(5);
    seen.open--;
    if (pathname === "/hang") return;
    const special = { "/no-head": request.method === "HEAD" ? 404 : 200, "/loop": 302, "/to": 302 }[pathname];
    response
      .writeHead(special ?? (Number(pathname.slice(1)) || 200), { location: searchParams.get("url") ?? "/loop" })
      .end();
  });
  return { seen, port, url: `http://docs.test:${port}` };
}

const check = (files, probe, links = true) =>
  checkTree(memoryTree(files), { ...DEFAULT_CONFIG, links }, { host: { probe } });

test.for([
  ["/200", "alive"],
  ["/no-head", "alive"],
  ["/to?url=/200", "alive"],
  ["/404", "gone"],
  ["/410", "gone"],
  ["/to?url=/404", "gone"],
  ["/to?url=http://lapsed.test/", "gone"],
  ["/403", "unverified"],
  ["/429", "unverified"],
  ["/500", "unverified"],
  ["/hang", "unverified"],
  ["/loop", "unverified"],
  ["/to?url=file:///etc/hosts", "unverified"],
])("%s is %s", async ([path, state]) => {
  expect((await createProbe(network())((await site()).url + path)).state).toBe(state);
});

test.for(["intranet.test", "127.0.0.2", "0x7f.2"])(
  "%s is refused at connect time, also after a redirect",
  async (host) => {
    const { url, port } = await site();
    const probe = createProbe(network());
    for (const start of [`http://${host}:${port}/`, `${url}/to?url=http://${host}:${port}/`]) {
      expect((await probe(start)).detail).toContain("private address");
    }
  },
);

test("by default, loopback is not contacted", async () => {
  const { url, port, seen } = await site();
  const probe = createProbe({ ...network(), allows: (address) => PUBLIC_NETWORK.allows(address) });
  await Promise.all([probe(url), probe(`http://127.0.0.1:${port}/`)]);
  expect(seen.requests).toEqual([]);
});

test("only public unicast addresses are allowed (nothing is contacted)", () => {
  const refused = [
    "10.1.2.3",
    "172.16.0.1",
    "192.168.0.1",
    "169.254.0.1",
    "100.64.0.1",
    "0.0.0.0",
    "224.0.0.1",
    "192.0.2.1",
    "::1",
    "fe80::1",
    "fc00::1",
    "::ffff:10.0.0.1",
  ];
  expect([...refused, "93.184.215.14"].filter((address) => PUBLIC_NETWORK.allows(address))).toEqual(["93.184.215.14"]);
});

test("links are found in prose, asked about once, and limited for each host", async () => {
  const { url, seen } = await site();
  const many = Array.from({ length: 20 }, (_, n) => `<${url}/page-${n}>`).join(" ");
  const body = `See [a](${url}/404#x), ${url}/403. Or (${url}/wiki_(disambiguation)).\n\n\`${url}/code\` ${url}/{id} https://example.com/x ${many}`;
  const report = await check({ ...skill("a", { body }), ...skill("b", { body }) }, createProbe(network()));

  expect(
    report.findings.filter(({ skill: path }) => path === "a").map(({ rule, severity }) => `${rule} ${severity}`),
  ).toEqual(["dead-url error", "unverified-url note"]);
  expect(seen.requests.filter((request) => !request.includes("page-")).toSorted()).toEqual([
    "GET /403",
    "GET /404",
    "HEAD /403",
    "HEAD /404",
    "HEAD /wiki_(disambiguation)",
  ]);
  expect(seen.mostOpen).toBeGreaterThan(1);
  expect(seen.mostOpen).toBeLessThanOrEqual(4);
});

test("having no network is said once, and fails nothing", async () => {
  const report = await check(
    skill("a", { body: "See http://docs.test/a and http://other.test/b." }),
    createProbe(network({})),
  );
  expect(report).toMatchObject({ passed: true, findings: [], notices: [expect.stringContaining("no network")] });
});

test("nothing is asked unless links are turned on", async () => {
  const { url, seen } = await site();
  await check(skill("a", { body: `See ${url}/404.` }), createProbe(network()), false);
  expect(seen.requests).toEqual([]);
});
