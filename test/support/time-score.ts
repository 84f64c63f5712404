// Times `score` against a server whose replies take 200 ms. The ideal keeps every slot busy from start to end.
import { execFile } from "node:child_process";
import { resolve } from "node:path";
import { promisify } from "node:util";
import { scratchFolder } from "../../scripts/shell.ts";
import { evals, notes, startModel } from "./model.ts";
import { write } from "./repository.ts";

const DELAY_MS = 200;

for (const concurrency of [4, 8, 16]) {
  const cwd = scratchFolder();
  write(cwd, notes({ files: { "evals/evals.json": evals(8) } }));
  const model = Object.assign(await startModel(), { delay: DELAY_MS });
  const options = `--base-url ${model.url} --api-key none --concurrency ${concurrency} --cache-dir cache`;
  const start = performance.now();
  await promisify(execFile)(process.execPath, [resolve("dist/cli.js"), "score", ...options.split(" ")], { cwd });
  const [ms, ideal] = [performance.now() - start, (model.calls.length * DELAY_MS) / concurrency];
  console.log(`${concurrency} at once: ${model.calls.length} calls, ${(ms / ideal).toFixed(2)} × the ideal`);
  model.close();
}
