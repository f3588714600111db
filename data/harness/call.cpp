// Reads a case, and calls the function in solution.cpp with it.
#include <iostream>
#include <string>
#include <vector>

#define main learners_main
#include "solution.cpp"
#undef main

int
main ()
{
  std::vector<std::vector<int>> table;
  int n = 0;

  std::cin >> n;
#ifdef GW_tree
  for (int a = 0, b = 0; std::cin >> a >> b;)
    table.push_back ({ a, b });
  auto answer = solution (n, table);
#else
  std::cin >> n;
  for (std::string row; std::cin >> row;) {
    table.emplace_back ();
    for (char digit : row)
      table.back ().push_back (digit - '0');
  }
  auto answer = solution (table);
#endif
  std::cout << "\n@answer " << answer << std::endl;
}
