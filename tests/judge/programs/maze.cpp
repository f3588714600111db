#include <iostream>
#include <string>
#include <vector>
using namespace std;

const int FIRST = 1, WAYS = 4, DOWN[] = {0, 1, 0, -1}, ACROSS[] = {1, 0, -1, 0};

int main() {
    int n, m;
    cin >> n >> m;
    vector<string> rows(n);
    for (string &row : rows) cin >> row;
    vector<int> counts(n * m, -1), queue = {0};
    counts[0] = FIRST;
    for (size_t head = 0; head < queue.size(); head++) {
        for (int way = 0; way < WAYS; way++) {
            int y = queue[head] / m + DOWN[way], x = queue[head] % m + ACROSS[way];
            if (y >= 0 && y < n && x >= 0 && x < m && rows[y][x] == '1' && counts[y * m + x] < 0) {
                counts[y * m + x] = counts[queue[head]] + 1;
                queue.push_back(y * m + x);
            }
        }
    }
    cout << counts.back() << endl;
}
