import type { MessagePort } from "node:worker_threads";
import type { Endpoint } from "comlink";

/** Node's ports are event targets too, which its types leave out. */
export function endpointOf(port: MessagePort): Endpoint {
  return Object(port);
}
