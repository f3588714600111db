// Calls the function in solution.cpp. src/judge/call.h describes the input and the macros.
// All but main () comes before the learner's code, whose macros might change it.
#include <cstdio>
#include <iostream>
#include <string>
#include <type_traits>
#include <vector>

#include "call.h"

namespace gridwalk {

typedef std::vector<long long> Row;
typedef std::vector<Row> Rows;

template <class T> using Item = typename T::value_type;
template <class T> using IfNumber = typename std::enable_if<std::is_arithmetic<T>::value>::type;

template <class T> IfNumber<T> fill (T &number, const Rows &rows) { number = (T) rows[0][0]; }

template <class T> IfNumber<Item<T>> fill (T &list, const Rows &rows) {
  list.assign (rows[0].begin (), rows[0].end ());
}

template <class T> IfNumber<Item<Item<T>>> fill (T &table, const Rows &rows) {
  for (const Row &row : rows)
    table.emplace_back (row.begin (), row.end ());
}

// It becomes whatever type the function takes.
struct Argument {
  Rows rows;

  template <class T> operator T &() const {
    auto *value = new typename std::remove_const<T>::type ();
    gridwalk::fill (*value, rows);
    return *value;
  }
};

std::vector<Argument> arguments;

long long read_number () {
  long long number = 0;
  return std::scanf ("%lld", &number) == 1 ? number : 0;
}

void read_arguments () {
  read_number ();
  arguments.resize (read_number ());
  for (Argument &argument : arguments) {
    char kind;
    argument.rows.resize (std::scanf (" %c", &kind) == 1 ? read_number () : 0);
    for (Row &row : argument.rows)
      for (long long n = read_number (); n > 0; n--)
        row.push_back (read_number ());
  }
}

std::string spell (const std::string &text) { return '"' + text + '"'; }
std::string spell (bool truth) { return truth ? "true" : "false"; }
template <class T, class = IfNumber<T>> std::string spell (T number) {
  return number == (T) (long long) number ? std::to_string ((long long) number) : std::to_string (number);
}

template <class T> std::string spell (const std::vector<T> &list) {
  std::string text;
  for (const T &item : list)
    text += (text.empty () ? "" : ", ") + spell (item);
  return '[' + text + ']';
}

template <class T> void print_result (const T &result) {
  std::cout.flush ();
  std::fflush (stdout);
  std::cout << "\n@answer " << spell (result) << std::endl;
}

typedef int Status;

} // namespace gridwalk

#ifdef GW_CLASS
#include "prelude.hpp"
using namespace std;
#define GW_CALLED (new GW_CLASS ())->GW_FUNCTION
#else
#define GW_CALLED GW_FUNCTION
#endif

#define main learners_main
#include "solution.cpp"
#undef main

gridwalk::Status
main ()
{
  gridwalk::read_arguments ();
  gridwalk::print_result (GW_CALLED (GW_ARGUMENTS));
}
