/* Choosing a worksheet's exercises. */
#include "export/worksheet.h"

#include "layout/layout.h"
#include "puzzles/asking.h"

/* So many repeats in a row mean that the size has no more to give. */
#define MAX_REPEATS 2000

gboolean
gw_puzzle_has_worksheet (const GwPuzzle *puzzle)
{
  return puzzle->worksheet.task != NULL;
}

GwWorksheetOptions
gw_worksheet_options_for (const GwPuzzle *puzzle)
{
  const GwGenerator *generator = gw_generators;

  while (!g_str_equal (generator->shape, puzzle->worksheet.shape))
    generator++;
  return (GwWorksheetOptions){ puzzle,
                               GW_DEFAULT_EXERCISES,
                               { generator, .towers = 9, .rows = 7, .columns = 11, .seed = 1 } };
}

static gboolean
check_options (const GwWorksheetOptions *options, GError **error)
{
  const GwRecipe *recipe = &options->recipe;

  if (options->count < 1 || options->count > GW_MAX_EXERCISES)
    return gw_fail (error, GW_ERROR_LIMIT, _ ("A worksheet has from 1 to %d exercises."),
                    GW_MAX_EXERCISES);
  if (recipe->generator->board == GW_BOARD_MAZE)
    return MAX (recipe->rows, recipe->columns) <= GW_MAX_EXERCISE_SIDE ||
           gw_fail (error, GW_ERROR_LIMIT,
                    _ ("To be worked on paper, a maze has at most %d rows and columns."),
                    GW_MAX_EXERCISE_SIDE);
  return (recipe->towers >= 2 && recipe->towers <= GW_MAX_EXERCISE_TOWERS) ||
         gw_fail (error, GW_ERROR_LIMIT,
                  _ ("To be worked on paper, a network has from 2 to %d towers."),
                  GW_MAX_EXERCISE_TOWERS);
}

/* The same for two documents that differ only in how their wires are listed. */
static GBytes *
take_fingerprint (const GwDocument *document)
{
  GString *print = g_string_new (NULL);

  if (document->maze != NULL) {
    for (guint32 row = 0; row < document->maze->grid.rows; row++)
      gw_maze_append_row (document->maze, row, ".#", "", print);
  } else {
    const GwGraph *graph = &document->network->graph;

    memset (g_string_set_size (print, (gsize) graph->n_towers * graph->n_towers)->str, 0,
            (gsize) graph->n_towers * graph->n_towers);
    for (const GwWire *wire = graph->wires; wire < graph->wires + graph->n_wires; wire++)
      print->str[MIN (wire->a, wire->b) * graph->n_towers + MAX (wire->a, wire->b)] = TRUE;
  }
  return g_string_free_to_bytes (print);
}

static GwDocument *
generate_another (GwRecipe *recipe, GRand *seeds, GHashTable *seen, GError **error)
{
  for (guint repeat = 0; repeat < MAX_REPEATS; repeat++) {
    recipe->seed = g_rand_int (seeds);

    g_autoptr (GwDocument) document = gw_generate (recipe, NULL, error);
    if (document == NULL || g_hash_table_add (seen, take_fingerprint (document)))
      return g_steal_pointer (&document);
  }
  gw_fail (
    error, GW_ERROR_USAGE,
    _ ("Only %u different exercises of this size were found. Ask for fewer, or for larger ones."),
    g_hash_table_size (seen));
  return NULL;
}

static GwDocument *
set_exercise (const GwDocument *made, const GwPuzzle *puzzle)
{
  g_autoptr (GwDocument) asked = gw_document_with_puzzle (made, puzzle);

  if (puzzle->worksheet.repaint == NULL)
    return gw_layout_document (asked, NULL);

  GwMaze *maze = gw_maze_copy (asked->maze);
  puzzle->worksheet.repaint (maze);
  return gw_document_with_maze (asked, maze);
}

GwWorksheet *
gw_worksheet_new (const GwWorksheetOptions *options, GwProgress *progress, GError **error)
{
  g_autoptr (GwWorksheet) self = g_new (GwWorksheet, 1);
  g_autoptr (GHashTable) seen =
    g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  g_autoptr (GRand) seeds = g_rand_new_with_seed (options->recipe.seed);
  GwRecipe recipe = options->recipe;

  *self = (GwWorksheet){ gw_worksheet_lay_out (options), *options,
                         g_ptr_array_new_with_free_func ((GDestroyNotify) gw_solution_unref) };
  if (!check_options (options, error))
    return NULL;
  while (self->solutions->len < options->count) {
    g_autoptr (GwDocument) made = generate_another (&recipe, seeds, seen, error);
    if (made == NULL || !gw_progress_report (progress, 0, error))
      return NULL;

    g_autoptr (GwDocument) asked = set_exercise (made, options->puzzle);
    g_ptr_array_add (self->solutions, gw_solve (asked, GW_SOLVE_ENTRIES, NULL));
  }
  return g_steal_pointer (&self);
}

void
gw_worksheet_free (GwWorksheet *worksheet)
{
  g_ptr_array_unref (worksheet->solutions);
  g_free (worksheet);
}
