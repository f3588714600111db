/* Reads a case, and calls the function in solution.c with it: the rows as pointers, and then the
 * table's two sizes for a function that takes them. */
#include <stdio.h>
#include <stdlib.h>

#define main learners_main
#include "solution.c"
#undef main

int
main (void)
{
  int n = 0, columns = 2;

#ifdef GW_tree
  int n_read = scanf ("%d", &n), rows = n - 1;
#else
  int n_read = scanf ("%d %d", &n, &columns), rows = n;
#endif
  int **table = malloc (rows * sizeof *table), *cells = malloc (sizeof *cells * rows * columns);
  int (*volatile call) () = (int (*) ()) solution;

  for (int i = 0; n_read > 0 && i < rows * columns; i++) {
    table[i / columns] = cells + i / columns * columns;
#ifdef GW_tree
    n_read = scanf ("%d", &cells[i]);
#else
    n_read = scanf ("%1d", &cells[i]);
#endif
  }
#if !defined GW_tree
  printf ("\n@answer %d\n", call (table, (size_t) rows, (size_t) columns));
#elif defined GW_PAIRS
  printf ("\n@answer %d\n", call (n, cells, (size_t) rows, (size_t) columns));
#else
  printf ("\n@answer %d\n", call (n, table, (size_t) rows, (size_t) columns));
#endif
  return 0;
}
