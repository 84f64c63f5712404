import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import type { StandIn } from "./github.ts";
import { APP } from "./state.ts";

const MAIN = fileURLToPath(new URL("../build/main.js", import.meta.url));

/** The built app as a process of its own, pointed at a stand-in. It can be stopped and started again. */
export class AppProcess {
  /** Everything that it has printed. */
  log = "";
  url = "";
  child: ChildProcess | undefined;
  readonly #github: StandIn;
  readonly #env: NodeJS.ProcessEnv;

  constructor(github: StandIn, env: NodeJS.ProcessEnv) {
    this.#github = github;
    this.#env = env;
  }

  async start(env: NodeJS.ProcessEnv = {}): Promise<this> {
    this.url ||= `http://127.0.0.1:${await freePort()}`;
    // As `npm start` runs it.
    const child = spawn(process.execPath, ["--max-semi-space-size=4", MAIN], {
      // Away from any .env, and with none of this machine's variables.
      cwd: fileURLToPath(new URL("../build", import.meta.url)),
      env: {
        APP_ID: String(APP.id),
        PRIVATE_KEY: String(this.#github.keys.privateKey.export({ type: "pkcs8", format: "pem" })),
        WEBHOOK_SECRET: this.#github.secret,
        GHE_PROTOCOL: "http",
        GHE_HOST: new URL(this.#github.url).host,
        HOST: "127.0.0.1",
        PORT: new URL(this.url).port,
        ...this.#env,
        ...env,
      },
    });
    this.child = child;
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (this.log += chunk));
    this.#github.webhookUrls = [...new Set([...this.#github.webhookUrls, `${this.url}/api/github/webhooks`])];

    let isOver = false;
    child.on("close", () => (isOver = true));
    await until(
      async () =>
        isOver ||
        (await fetch(`${this.url}/healthz`).then(
          ({ ok }) => ok,
          () => false,
        )),
    );
    if (isOver) throw new Error(`the app stopped: ${this.log}`);
    return this;
  }

  /** Does something that queues a job, and waits until that job has succeeded. */
  async awaiting(key: string, act: () => Promise<unknown>): Promise<void> {
    const before = this.#jobsDone(key);
    await act();
    await until(() => this.#jobsDone(key) > before);
  }

  /** Returns the exit status. */
  async stop(signal: NodeJS.Signals = "SIGTERM"): Promise<number | null> {
    const { child } = this;
    if (child && child.exitCode === null && child.signalCode === null) {
      child.kill(signal);
      await once(child, "exit");
    }
    return child?.exitCode ?? null;
  }

  #jobsDone(key: string): number {
    return this.log.split("\n").filter((line) => line.includes(`"job":"${key}"`) && line.includes("Job done")).length;
  }
}

export async function until(isDone: () => unknown, seconds = 90): Promise<void> {
  const deadline = Date.now() + seconds * 1000;
  while (!(await isDone())) {
    if (Date.now() > deadline) throw new Error(`waited ${seconds} seconds for ${isDone.toString()}`);
    await setTimeout(25);
  }
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = Object(server.address());
  await once(server.close(), "close");
  return port;
}
