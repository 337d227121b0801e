// Chromium's own throttle slows pages and not their service worker, so this stops the whole browser instead.

import { isMainThread, Worker, workerData } from "node:worker_threads";

const runMs = 2;

/** Lets a group of processes run for one part of the time in so many. The function that it returns ends that. */
export function slowDown(group, times) {
  if (times === 1) return async () => {};
  const pacer = new Worker(new URL(import.meta.url), { workerData: { group, times } });
  return async () => {
    await pacer.terminate();
    process.kill(-group, "SIGCONT");
  };
}

if (!isMainThread) {
  const never = new Int32Array(new SharedArrayBuffer(4));
  for (;;) {
    process.kill(-workerData.group, "SIGSTOP");
    Atomics.wait(never, 0, 0, runMs * (workerData.times - 1));
    process.kill(-workerData.group, "SIGCONT");
    Atomics.wait(never, 0, 0, runMs);
  }
}
