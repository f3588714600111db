/* Where what a learner's program printed first differs from the search. */
#include "puzzles/results.h"

/* Brackets, commas and arrows only set the values apart. */
static GStrv
split_values (const char *printed)
{
  g_autoptr (GRegex) marks = g_regex_new ("[][(){},;|\\s\"']+|->|→", 0, 0, NULL);
  g_auto (GStrv) pieces = g_regex_split (marks, printed, 0);
  g_autoptr (GStrvBuilder) values = g_strv_builder_new ();

  for (char **piece = pieces; *piece != NULL; piece++)
    if (**piece != '\0')
      g_strv_builder_add (values, *piece);
  return g_strv_builder_end (values);
}

static gboolean
is_value (const char *text, double value)
{
  double number;

  return gw_parse_real (text, strlen (text), &number) &&
         g_str_equal (gw_amount (number).text, gw_amount (value).text);
}

gboolean
gw_solution_compare (const GwSolution *solution, const char *printed, GwDifference *difference,
                     GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (printed, -1);
  g_auto (GStrv) values = split_values (valid);

  *difference =
    (GwDifference){ FALSE, GW_NONE, gw_phrase ("%s", _ ("It agrees with the search everywhere.")) };
  return solution->puzzle->compare (solution, values, g_strv_length (values), difference, error);
}

/* The wrong cell nearest to the start, since those beyond it may only follow from it. */
static guint32
find_wrong_cell (const GwFlood *flood, char **values, guint32 n, gint32 at_start, guint32 *n_wrong)
{
  guint32 first = GW_NONE;

  for (guint32 cell = 0; cell < n; cell++) {
    if (flood->moves[cell] >= 0 && !is_value (values[cell], flood->moves[cell] + at_start)) {
      (*n_wrong)++;
      first = first == GW_NONE || flood->moves[cell] < flood->moves[first] ? cell : first;
    }
  }
  return first;
}

gboolean
gw_compare_distances (const GwSolution *solution, char **values, guint32 n,
                      GwDifference *difference, GError **error)
{
  const GwMazeResult *result = solution->result;
  const GwGrid *grid = &result->maze->grid;
  guint32 n_wrong[2] = { 0 };

  if (n != gw_grid_count_cells (grid))
    return gw_fail (error, GW_ERROR_INPUT,
                    _ ("A table of distances for this maze has %u × %u values, but this has %s."),
                    grid->rows, grid->columns, gw_count (n).text);

  /* The start may count as 0 or as 1. */
  guint32 wrong[] = { find_wrong_cell (result->flood, values, n, 0, &n_wrong[0]),
                      find_wrong_cell (result->flood, values, n, 1, &n_wrong[1]) };
  gint32 at_start = n_wrong[1] <= n_wrong[0];
  guint32 cell = wrong[at_start];
  if (cell != GW_NONE)
    *difference = (GwDifference){ TRUE, cell,
                                  gw_phrase (_ ("Cell %s should be %s, but your table has %s."),
                                             gw_maze_name_cell (result->maze, cell).text,
                                             gw_count (result->flood->moves[cell] + at_start).text,
                                             gw_brief (values[cell], -1).text) };
  return TRUE;
}

gboolean
gw_compare_order (const GwSolution *solution, char **values, guint32 n, GwDifference *difference,
                  GError **error)
{
  const GwNetwork *network = solution->document->network;
  const GwSearch *search = solution->result;
  guint32 rank = 0;

  while (rank < MIN (n, search->n_reached) &&
         g_str_equal (values[rank], gw_network_get_name (network, search->order[rank])))
    rank++;
  if (rank < search->n_reached)
    *difference =
      (GwDifference){ TRUE, search->order[rank],
                      gw_phrase (_ ("Place %s of the order should be tower %s, but yours has %s."),
                                 gw_count (rank + 1).text,
                                 gw_name_tower (network, search->order[rank]).text,
                                 rank < n ? gw_brief (values[rank], -1).text : _ ("nothing")) };
  else if (rank < n)
    *difference =
      (GwDifference){ TRUE, gw_network_find_tower (network, values[rank]),
                      gw_phrase (_ ("The search ends after %s, but yours goes on to %s."),
                                 gw_count_towers (rank).text, gw_brief (values[rank], -1).text) };
  return TRUE;
}

gboolean
gw_compare_sizes (const GwSolution *solution, char **values, guint32 n, GwDifference *difference,
                  GError **error)
{
  const GwNetwork *network = solution->document->network;
  guint32 n_towers = network->graph.n_towers, root = 0;

  if (n_towers == 0 || (n != n_towers && n != n_towers + 1))
    return gw_fail (error, GW_ERROR_INPUT,
                    _ ("A list of subtree sizes has a value for each tower: %s, but this has %s."),
                    gw_count (n_towers).text, gw_count (n).text);
  /* A list that is indexed from 1 begins with a spare value. Its root is the tower that holds all.
   */
  values += n - n_towers;
  while (root < n_towers && !is_value (values[root], n_towers))
    root++;

  g_autoptr (GwNeighbours) neighbours = gw_neighbours_new (&network->graph);
  g_autoptr (GwSearch) walk =
    gw_search_new (neighbours, GW_BY_STACK, &(guint32){ root % n_towers }, 1, NULL);
  guint32 wrong = GW_NONE;
  for (guint32 rank = 0; rank < walk->n_reached; rank++) {
    guint32 tower = walk->order[rank];

    if (!is_value (values[tower], walk->size[tower]) &&
        (wrong == GW_NONE || gw_search_is_below (walk, wrong, tower)))
      wrong = tower;
  }
  if (wrong != GW_NONE)
    *difference = (GwDifference){
      TRUE, wrong,
      gw_phrase (
        _ ("With tower %s as the root, the subtree of tower %s has size %s, but yours has %s."),
        gw_name_tower (network, root % n_towers).text, gw_name_tower (network, wrong).text,
        gw_count (walk->size[wrong]).text, gw_brief (values[wrong], -1).text)
    };
  return TRUE;
}
