import { parentPort } from "node:worker_threads";
import { digestAll } from "../skill/digest.ts";

parentPort?.on("message", (files) => parentPort?.postMessage(digestAll(files), []));
