import { parentPort, threadId } from "node:worker_threads";

// Stands in for the bots' worker. The view's round says how to behave, and the answer tells what it was asked.
parentPort.on("message", ({ view, mind }) => {
  if (view.round === 13) process.exit(1);
  if (view.round === 14) throw new Error("A bug in a bot");
  if (view.round !== 15) parentPort.postMessage({ threadId, playouts: mind.playouts });
});
