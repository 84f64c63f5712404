import { parentPort } from "node:worker_threads";
import { digestOf, type Undigested } from "../skill/digest.ts";
import { textOf } from "../tree/tree.ts";

parentPort?.on("message", ([files, withWording]: [Undigested[], boolean]) => {
  const digests = files.map((file) => digestOf(file.name, textOf(file), file.isManifest, withWording));
  parentPort?.postMessage(digests, []);
});
