const FIRST = 1;
const WAYS = 4;

const [n, m, ...rows] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
const counts = new Map([["0,0", FIRST]]);
for (const [cell, count] of counts) {
  const [r, c] = cell.split(",").map(Number);
  for (const [y, x] of [[r, c + 1], [r + 1, c], [r, c - 1], [r - 1, c]].slice(0, WAYS))
    if (rows[y]?.[x] === "1" && !counts.has(`${y},${x}`)) counts.set(`${y},${x}`, count + 1);
}
console.log(String(counts.get(`${n - 1},${m - 1}`) ?? -1));
