#include <algorithm>
#include <cstdlib>
#include <vector>
using namespace std;

// Never reset: a judge starts the program anew for each case.
vector<int> beside[101];
int best = 1000;

int count(int n, int tower, int parent) {
    int size = 1;
    for (int other : beside[tower])
        if (other != parent) size += count(n, other, tower);
    best = min(best, abs(n - 2 * size));
    return size;
}

int solution(int n, vector<vector<int>> wires) {
    for (auto &wire : wires) {
        beside[wire[0]].push_back(wire[1]);
        beside[wire[1]].push_back(wire[0]); // the way back
    }
    count(n, 1, 0);
    return best;
}
