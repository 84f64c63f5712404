import { SingleBar } from "cli-progress";
import { dollars } from "../common/words.ts";
import type { ModelOptions } from "../run/model.ts";
import type { FromCli } from "../run/score.ts";

/** Runs a model's work with a progress bar. The first Ctrl-C ends it in good order, and a second at once. */
export async function attended<Result>(
  work: (extras: Pick<ModelOptions, "signal" | "onProgress"> & FromCli) => Promise<Result>,
): Promise<Result> {
  const interruption = new AbortController();
  const interrupt = () => interruption.abort();
  // It draws only on a terminal.
  const bar = new SingleBar({
    format: "{bar} {value} of about {total} calls, {cost}",
    clearOnComplete: true,
    linewrap: null,
  });
  process.once("SIGINT", interrupt);
  try {
    return await work({
      readsLocalFile: true,
      signal: interruption.signal,
      onProgress({ calls, usd }, { expected }) {
        if (!bar.isActive) bar.start(expected.calls, 0, { cost: dollars(usd) });
        bar.setTotal(Math.max(expected.calls, calls + 1));
        bar.update(calls, { cost: dollars(usd) });
      },
    });
  } finally {
    bar.stop();
    process.off("SIGINT", interrupt);
  }
}
