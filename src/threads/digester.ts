import { Worker } from "node:worker_threads";
import type { DigestThread } from "../check/host.ts";
import type { Digest } from "../skill/digest.ts";

/** Digests files on another core, answering in the order asked. */
export function startThread(): DigestThread {
  const worker = new Worker(new URL("./worker.js", import.meta.url), { execArgv: [] });
  const waiting: ((digests: Digest[]) => void)[] = [];
  const failure = new Promise<never>((_, reject) => worker.on("error", reject));
  worker.on("message", (digests: Digest[]) => waiting.shift()?.(digests));
  return {
    digest(files, withWording) {
      worker.postMessage([files, withWording], []);
      return Promise.race([new Promise<Digest[]>((resolve) => waiting.push(resolve)), failure]);
    },
    stop: () => void worker.terminate(),
  };
}
