/* Calls the function in solution.c. src/judge/call.h describes the input and the macros.
 *
 * A list is followed by its length, and a table by its two sizes. Where the other languages have a
 * class, the second size is an array with one for each row, and a result's length is returned too.
 */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#include "call.h"

#ifdef GW_CLASS
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <string.h>
#define GW_IS_METHOD 1
#else
#define GW_IS_METHOD 0
#endif

static intptr_t gw_given[64];
static int gw_n_given, gw_result_length;

static int
gw_read_number (void)
{
  int number = 0;

  return scanf ("%d", &number) == 1 ? number : 0;
}

static void
gw_read_argument (void)
{
  char kind = 0;
  int n_rows = scanf (" %c", &kind) == 1 ? gw_read_number () : 0, n_values = 0;
  int *lengths = calloc (n_rows + 1, sizeof (int)), *values = NULL;
  void **rows = calloc (n_rows + 1, sizeof (void *));

  for (int row = 0; row < n_rows; row++) {
    int n = lengths[row] = gw_read_number (), is_text = kind == 's' || kind == 'c';

    rows[row] = calloc (n + 1, sizeof (int));
    if (row == 0)
      values = calloc ((size_t) n_rows * n + 1, sizeof (int));
    for (int i = 0; i < n; i++) {
      int value = gw_read_number ();

      if (is_text)
        ((char *) rows[row])[i] = (char) value;
      else
        ((int *) rows[row])[i] = value;
      if (n == lengths[0])
        values[n_values++] = value;
    }
  }
  if (kind == 'n') {
    gw_given[gw_n_given++] = values[0];
    return;
  }

  int is_flat = kind == 'l' || (kind == 't' && GW_TAKES_ARRAY);
  gw_given[gw_n_given++] = is_flat ? (intptr_t) values : (intptr_t) rows;
  gw_given[gw_n_given++] = kind == 'l' ? n_values : n_rows;
  if (!is_flat && kind != 's')
    gw_given[gw_n_given++] = GW_IS_METHOD ? (intptr_t) lengths : lengths[0];
}

static void
gw_read_arguments (void)
{
  gw_result_length = gw_read_number ();
  for (int n = gw_read_number (); n > 0; n--)
    gw_read_argument ();
  gw_given[gw_n_given] = (intptr_t) &gw_result_length;
}

static void
gw_print_number (long long number)
{
  printf ("\n@answer %lld\n", number);
}

static void
gw_print_text (const char *text)
{
  printf ("\n@answer \"%s\"\n", text);
}

static void
gw_print_list (const int *list)
{
  printf ("\n@answer [");
  for (int i = 0; i < gw_result_length; i++)
    printf (i > 0 ? ", %d" : "%d", list[i]);
  printf ("]\n");
}

#define main learners_main
#include "solution.c"
#undef main

signed
main (void)
{
  /* A function does not mind more arguments than it has. */
  GW_RESULT (*volatile gw_call) () = (GW_RESULT (*) ()) GW_FUNCTION;

  gw_read_arguments ();

  GW_RESULT gw_result =
    gw_call (gw_given[0], gw_given[1], gw_given[2], gw_given[3], gw_given[4], gw_given[5],
             gw_given[6], gw_given[7], gw_given[8], gw_given[9], gw_given[10], gw_given[11]);
  _Generic (gw_result, signed *: gw_print_list, char *: gw_print_text, const char *: gw_print_text, default: gw_print_number) (gw_result);
  return 0;
}
