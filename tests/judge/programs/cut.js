function solution(n, wires) {
  const near = Array.from({ length: n + 1 }, () => []);
  for (const [a, b] of wires) {
    near[a].push(b);
    near[b].push(a); // the way back
  }
  let best = n;
  const count = (tower, parent) => {
    let size = 1;
    for (const other of near[tower]) if (other !== parent) size += count(other, tower);
    best = Math.min(best, Math.abs(n - 2 * size));
    return size;
  };
  count(1, 0);
  return best;
}
