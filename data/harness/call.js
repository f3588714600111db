// Usage: call.js [CLASS.]FUNCTION. Calls that in solution.js; src/judge/call.h describes the input.
const fs = require("fs");
const path = require("path");
const vm = require("vm");

const words = fs.readFileSync(0, "utf8").split(/\s+/).values();
const readWord = () => words.next().value;
const readList = (read) => Array.from({ length: Number(readWord()) }, read);

function readArgument() {
  const kind = readWord();
  const rows = readList(() => readList(() => Number(readWord())));
  if (kind === "n") return rows[0][0];
  if (kind === "l") return rows[0];
  if (kind === "t") return rows;
  const letters = rows.map((row) => row.map((code) => String.fromCharCode(code)));
  return kind === "s" ? letters.map((row) => row.join("")) : letters;
}

readWord();
const given = readList(readArgument);
Object.assign(globalThis, { require, module: { exports: {} } });
vm.runInThisContext(fs.readFileSync(path.join(__dirname, "solution.js"), "utf8"), "solution.js");

// Judges take a plain function here even where the other languages have a class.
const [name, owner] = process.argv[2].split(".").reverse();
const isMethod = owner && vm.runInThisContext(`typeof ${name}`) === "undefined";
const call = vm.runInThisContext(`(...given) => ${isMethod ? `new ${owner}().` : ""}${name}(...given)`);
const result = call(...given);
console.log("\n@answer", Array.isArray(result) ? JSON.stringify(result) : String(result));
