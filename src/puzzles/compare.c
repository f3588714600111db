#include "puzzles/puzzle.h"
#include "solver/network/neighbours.h"

/* The words that were printed, and the first difference once it is found. */
typedef struct {
  const GwDocument *document;
  char **words;
  guint32 n;
  GwDifference *difference;
} Comparing;

/* Brackets, commas and arrows only set the words apart. */
static GStrv
split_words (const char *printed)
{
  /* A pasted table may have the wide and the unbreakable spaces of a page. */
  g_autofree char *plain = g_utf8_make_valid (printed, -1);
  for (char *p = plain, *next; *p != '\0'; p = next) {
    next = g_utf8_next_char (p);
    if (g_unichar_isspace (g_utf8_get_char (p)))
      memset (p, ' ', next - p);
  }

  g_auto (GStrv) pieces = gw_split_at ("[][(){},;|\\s\"']+|->|→", plain);
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();

  for (char **piece = pieces; *piece != NULL; piece++)
    if (**piece != '\0')
      g_strv_builder_add (words, *piece);
  return g_strv_builder_end (words);
}

static gboolean
says_number (const char *word, double value)
{
  double number;

  return gw_parse_real (word, strlen (word), &number) &&
         g_str_equal (gw_amount (number).text, gw_amount (value).text);
}

static void G_GNUC_PRINTF (3, 4)
  differ_at (const Comparing *self, guint32 place, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  *self->difference = (GwDifference){ TRUE, place, g_strdup_vprintf (format, args) };
  va_end (args);
}

/* Of the cells that are wrong if the start counts as @at_start. */
typedef struct {
  guint32 n;
  guint32 nearest; /* to the start, since those beyond it may only follow from it */
  double right;    /* what that should be */
} WrongCells;

static WrongCells
find_wrong_cells (const Comparing *self, GwValue rows, int at_start)
{
  WrongCells wrong = { 0, GW_NONE, INFINITY };

  for (guint32 cell = 0, columns = self->document->maze->grid.columns; cell < self->n; cell++) {
    GwValue row = gw_value_get_item (&rows, cell / columns),
            moves = gw_value_get_item (&row, cell % columns);

    if (moves.kind == GW_VALUE_NONE || says_number (self->words[cell], moves.number + at_start))
      continue;
    if (moves.number + at_start < wrong.right)
      wrong = (WrongCells){ wrong.n, cell, moves.number + at_start };
    wrong.n++;
  }
  return wrong;
}

static gboolean
compare_distances (const Comparing *self, GwValue rows, GError **error)
{
  const GwGrid *grid = &self->document->maze->grid;

  if (self->n != gw_grid_count_cells (grid))
    return gw_fail (error, GW_ERROR_INPUT,
                    _ ("A table of distances for this maze has %u × %u values, but this has %s."),
                    grid->rows, grid->columns, gw_count (self->n).text);

  WrongCells from_0 = find_wrong_cells (self, rows, 0), from_1 = find_wrong_cells (self, rows, 1);
  WrongCells wrong = from_1.n <= from_0.n ? from_1 : from_0;
  if (wrong.n > 0)
    differ_at (self, wrong.nearest, _ ("Cell %s should be %s, but your table has %s."),
               gw_name_place (self->document, wrong.nearest).text, gw_amount (wrong.right).text,
               gw_brief (self->words[wrong.nearest], -1).text);
  return TRUE;
}

static gboolean
says_item (const Comparing *self, GwValue list, guint32 i)
{
  GwValue item = gw_value_get_item (&list, i);

  /* Programs print all sorts of things for a tower that is never reached. */
  if (item.kind != GW_VALUE_PLACE)
    return item.kind == GW_VALUE_NONE || says_number (self->words[i], item.number);
  return g_str_equal (self->words[i], gw_network_get_name (self->document->network, item.index));
}

static void
compare_list (Comparing *self, GwValue list)
{
  guint32 i = 0;

  /* Programs often print how many numbers follow. */
  if (list.n_items > 0 && gw_value_get_item (&list, 0).kind == GW_VALUE_NUMBER &&
      self->n == list.n_items + 1 && says_number (self->words[0], list.n_items)) {
    self->words++;
    self->n--;
  }

  while (i < MIN (self->n, list.n_items) && says_item (self, list, i))
    i++;

  GwShortText got = gw_brief (i < self->n ? self->words[i] : _ ("nothing"), -1);
  GwValue item =
    list.n_items > 0 ? gw_value_get_item (&list, MIN (i, list.n_items - 1)) : (GwValue){ 0 };
  if (i < list.n_items && item.kind == GW_VALUE_PLACE)
    differ_at (
      self, item.index,
      gw_reword (self->document, _ ("Place %s of the order should be tower %s, but yours has %s.")),
      gw_count (i + 1).text, gw_name_place (self->document, item.index).text, got.text);
  else if (i < self->n && item.kind == GW_VALUE_PLACE)
    differ_at (self, gw_network_find_tower (self->document->network, self->words[i]),
               _ ("The search ends after %s, but yours goes on to %s."),
               gw_say_towers (self->document, i).text, got.text);
  else if (i < MAX (self->n, list.n_items))
    differ_at (self, GW_NONE, _ ("Place %s of the list should be %s, but yours has %s."),
               gw_count (i + 1).text,
               i < list.n_items ? gw_amount (item.number).text : _ ("nothing"), got.text);
}

static gboolean
compare_subtree_sizes (const Comparing *self, GError **error)
{
  const GwNetwork *network = self->document->network;
  guint32 n_towers = network->graph.n_towers, root = 0, wrong = GW_NONE;

  if (n_towers == 0 || (self->n != n_towers && self->n != n_towers + 1))
    return gw_fail (
      error, GW_ERROR_INPUT,
      gw_reword (self->document,
                 _ ("A list of subtree sizes has a value for each tower: %s, but this has %s.")),
      gw_count (n_towers).text, gw_count (self->n).text);

  /* A list that is indexed from 1 begins with a spare value. The root is the tower that holds all.
   */
  char **sizes = self->words + self->n - n_towers;
  while (root < n_towers && !says_number (sizes[root], n_towers))
    root++;
  root %= n_towers;

  g_autoptr (GwNeighbours) neighbours = gw_neighbours_new (&network->graph);
  g_autoptr (GwSearch) walk = gw_search_new (neighbours, GW_BY_STACK, &root, 1, NULL);
  for (guint32 rank = 0; rank < walk->n_reached; rank++) {
    guint32 tower = walk->order[rank];

    if (!says_number (sizes[tower], walk->size[tower]) &&
        (wrong == GW_NONE || gw_search_is_below (walk, wrong, tower)))
      wrong = tower;
  }
  if (wrong != GW_NONE)
    differ_at (
      self, wrong,
      gw_reword (
        self->document,
        _ ("With tower %s as the root, the subtree of tower %s has size %s, but yours has %s.")),
      gw_name_tower (network, root).text, gw_name_tower (network, wrong).text,
      gw_count (walk->size[wrong]).text, gw_brief (sizes[wrong], -1).text);
  return TRUE;
}

gboolean
gw_solution_compare (const GwSolution *solution, const char *printed, GwDifference *difference,
                     GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (printed, -1);
  g_auto (GStrv) words = split_words (valid);
  Comparing self = { solution->document, words, g_strv_length (words), difference };
  const GwComparison *compared = &solution->puzzle->compared;
  g_auto (GwValues) values = { 0 };
  gboolean ok = TRUE;

  *difference = (GwDifference){ FALSE, GW_NONE };
  if (compared->prompt == NULL)
    return gw_fail (error, GW_ERROR_USAGE, _ ("This question has nothing to compare."));
  if (compared->value != NULL)
    gw_solution_list_values (solution, TRUE, &values);
  if (compared->kind == GW_COMPARE_SUBTREE_SIZES)
    ok = compare_subtree_sizes (&self, error);
  else if (compared->kind == GW_COMPARE_DISTANCES)
    ok = compare_distances (&self, gw_values_find (&values, compared->value), error);
  else
    compare_list (&self, gw_values_find (&values, compared->value));
  if (ok && !difference->differs)
    difference->sentence = g_strdup (_ ("It agrees with the search everywhere."));
  return ok;
}
