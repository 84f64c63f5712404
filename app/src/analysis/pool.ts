import { MessageChannel } from "node:worker_threads";
import { expose } from "comlink";
import { Piscina } from "piscina";
import { codeOf, SkillgateError } from "../../../src/common/errors.ts";
import { FailureError } from "../github/failure.ts";
import type { Settings } from "../settings.ts";
import type { Store } from "../store/store.ts";
import { endpointOf } from "./endpoint.ts";
import type { Reply, Tasks, Workplace } from "./tasks.ts";

// An idle thread ends, and gives its memory back.
const IDLE_MS = 10_000;

// Well under the hour after which the queue takes a job for lost.
const MODEL_SECONDS = 1800;

/** Threads that analyse, each under a cap on time and memory, so that the server never does. */
export class AnalysisPool {
  readonly #pool: Piscina;
  readonly #settings: Settings;

  constructor(settings: Settings) {
    this.#settings = settings;
    this.#pool = new Piscina({
      filename: new URL("./analysis.js", import.meta.url).href,
      minThreads: 0,
      maxThreads: settings.workers,
      idleTimeout: IDLE_MS,
      // On a busy machine, answering webhooks comes first.
      niceIncrement: 10,
      // Waiting with atomics would stop a thread's timers and sockets between tasks.
      atomics: "disabled",
      resourceLimits: { maxOldGenerationSizeMb: settings.analysisMegabytes, maxYoungGenerationSizeMb: 16 },
    });
  }

  async run<Name extends keyof Tasks>(
    name: Name,
    workplace: Workplace,
    store: Store,
    input: Tasks[Name]["input"],
  ): Promise<Tasks[Name]["output"]> {
    const { analysisMegabytes } = this.#settings;
    const waitsOnModel = "permission" in input && input.permission === "granted";
    const analysisSeconds = this.#settings.analysisSeconds + (waitsOnModel ? MODEL_SECONDS : 0);
    const { port1, port2 } = new MessageChannel();
    expose(store, endpointOf(port1));
    const signal = AbortSignal.timeout(analysisSeconds * 1000);
    try {
      const reply: Reply<Name> = await this.#pool.run(
        { ...workplace, input, store: port2 },
        { name, signal, transferList: [port2] },
      );
      if ("failure" in reply) throw new FailureError(reply.failure);
      return reply.output;
    } catch (error) {
      if (signal.aborted) throw new SkillgateError(`the analysis took more than ${analysisSeconds} seconds`);
      if (codeOf(error) === "ERR_WORKER_OUT_OF_MEMORY")
        throw new SkillgateError(`the analysis needed more than ${analysisMegabytes} MB of memory`);
      throw error;
    } finally {
      port1.close();
    }
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }
}
