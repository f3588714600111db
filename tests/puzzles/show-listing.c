/* For test-listings.py. Given the folder of the listings and a document, prints what the Steps page
 * shows, with form feeds between: the listing's name, its text in each language, and for each step
 * a line with the lines of Python that are lit. */
#include "puzzles/input.h"
#include "puzzles/listing.h"
#include "puzzles/puzzle.h"

static char *
read_source (const char *folder, const char *name, const char *extension)
{
  g_autofree char *path = g_strdup_printf ("%s/%s.%s", folder, name, extension);
  char *source = NULL;

  g_assert_true (g_file_get_contents (path, &source, NULL, NULL));
  return source;
}

int
main (int argc, char **argv)
{
  static const char *const extensions[] = { "py", "cpp", "java" };

  g_assert_cmpint (argc, ==, 3);

  g_autoptr (GwInput) input =
    gw_puzzle_take_input (g_bytes_new (argv[2], strlen (argv[2])), &(GwRequest){ 0 }, NULL, NULL);
  g_autoptr (GwSolution) solution =
    gw_solve (gw_input_get_case (input, 0)->document, GW_SOLVE_ALL, NULL);
  g_autoptr (GwTrace) trace = gw_solution_trace (solution, NULL);
  g_autoptr (GArray) lit = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autofree char *python = read_source (argv[1], trace->listing, "py");
  GwMoveSet moves = gw_listing_get_moves (trace->document);

  g_print ("%s\f", trace->listing);
  for (guint i = 0; i < G_N_ELEMENTS (extensions); i++) {
    g_autofree char *source = read_source (argv[1], trace->listing, extensions[i]);
    g_autofree char *code = gw_listing_read (source, moves, 0, lit);

    g_print ("%s\f", code);
  }
  for (guint32 step = 1; step <= trace->n_steps; step++) {
    g_auto (GwStepText) told = gw_trace_tell (trace, step);

    g_array_set_size (lit, 0);
    g_free (gw_listing_read (python, moves, gw_listing_get_ran (&told), lit));
    for (guint i = 0; i < lit->len; i++)
      g_print ("%u ", g_array_index (lit, guint, i));
    g_print ("\n");
  }
  return 0;
}
