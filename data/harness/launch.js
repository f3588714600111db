// Usage: launch.js MAIN [ARGUMENT]. Runs that on Windows as a judge on Linux would: with a deep
// stack, which only a worker can be given, and with its input at /dev/stdin.
const fs = require("fs");
const { Worker, isMainThread } = require("worker_threads");

function startWorker() {
  const worker = new Worker(__filename, { argv: process.argv.slice(2), resourceLimits: { stackSizeMb: 64 } });
  worker.on("error", (error) => console.error(error));
  worker.on("exit", (status) => (process.exitCode = status));
}

function runMain() {
  const readFile = fs.readFileSync;
  fs.readFileSync = (name, ...rest) => readFile(/^(\.?\/)?dev\/stdin$/.test(name) ? 0 : name, ...rest);
  Object.defineProperty(process, "platform", { value: "linux" });

  // A worker's own streams lead through the main thread, and lose what a crash interrupts.
  Object.defineProperty(process, "stdin", { value: fs.createReadStream("", { fd: 0, autoClose: false }) });
  process.stdout.write = (text) => fs.writeSync(1, text) >= 0;
  process.stderr.write = (text) => fs.writeSync(2, text) >= 0;

  process.argv.splice(1, 1);
  require("module").runMain();
}

if (isMainThread) startWorker();
else runMain();
