import { messageOf, SkillgateError, statusOf } from "../../../src/common/errors.ts";

/** Why something failed, as plain data that can leave a thread. */
export type Failure = { reason: string } & (
  | { kind: "rate-limit"; until: number }
  | { kind: "gone" | "lasting" | "passing" }
);

export class FailureError extends Error {
  readonly failure: Failure;

  constructor(failure: Failure) {
    super(failure.reason);
    this.failure = failure;
  }
}

const LEAST_WAIT_MS = 60_000;

/** Sorts an error by what to do about it: wait, give up quietly, report it, or try again. */
export function failureOf(error: unknown): Failure {
  if (error instanceof FailureError) return error.failure;
  const reason = messageOf(error);
  if (error instanceof SkillgateError) return { kind: "lasting", reason };

  // REST errors have the headers on their response; GraphQL's come with status 200, and have them directly.
  const { response, headers = response?.headers ?? {} }: { response?: { headers?: Headers }; headers?: Headers } =
    Object(error);
  const status = statusOf(error);
  if (status === 429 || /rate limit/i.test(reason) || (status === 403 && headers["retry-after"])) {
    return { kind: "rate-limit", reason, until: endOfLimit(headers) };
  }
  return { kind: status === 404 || status === 410 || /suspended/i.test(reason) ? "gone" : "passing", reason };
}

type Headers = Record<string, string | undefined>;

function endOfLimit(headers: Headers): number {
  if (headers["retry-after"]) return Date.now() + 1000 * Number(headers["retry-after"]);
  if (headers["x-ratelimit-remaining"] === "0")
    return Math.max(Date.now(), 1000 * Number(headers["x-ratelimit-reset"])) + 1000;
  return Date.now() + LEAST_WAIT_MS;
}
