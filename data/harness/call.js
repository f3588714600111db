// Usage: call.js tree|maze. Reads a case, and calls the function in solution.js with it.
const fs = require("fs");
const vm = require("vm");

const words = fs.readFileSync(0, "utf8").trim().split(/\s+/);
Object.assign(globalThis, { require, module: { exports: {} } });
vm.runInThisContext(fs.readFileSync("solution.js", "utf8"), "solution.js");

const given = [];
if (process.argv[2] === "tree") {
  given.push(Number(words[0]), []);
  for (let i = 1; i < words.length; i += 2) given[1].push([Number(words[i]), Number(words[i + 1])]);
} else {
  given.push(words.slice(2).map((row) => Array.from(row, Number)));
}
console.log("\n@answer", String(vm.runInThisContext("solution")(...given)));
