#include "exercises/named-values.h"

#include "exercises/board.h"
#include "puzzles/grid/ground-regions.h"
#include "puzzles/grid/maze.h"
#include "puzzles/network/towers.h"
#include "solver/network/components.h"

/* Searches times towers and wires: about ten seconds, and a matrix of some thousand towers. */
#define MAX_LABOUR 1e9
#define MAX_MATRIX_TOWERS 5000

static const GwDocument *
get_document (const GwNamedValues *self)
{
  return self->solution->document;
}

static GwValue
get_own (GwNamedValues *self, const char *name)
{
  if (!self->is_listed)
    gw_solution_list_values (self->solution, TRUE, &self->own);
  self->is_listed = TRUE;
  return gw_values_find (&self->own, name);
}

static GwValue
find_largest (GwNamedValues *self, const char *argument)
{
  GwValue sizes = get_own (self, "sizes");

  return sizes.n_items > 0 ? gw_value_get_item (&sizes, sizes.n_items - 1) : gw_value_count (0);
}

/* Grids. */

static GwValue
get_moves_or_zero (const GwValue *row, guint32 column)
{
  gint32 moves = ((const GwFlood *) row->source)->moves[row->index * row->n_items + column];

  return gw_value_number (moves == GW_MOVES_WALL ? 0 : moves);
}

static GwValue
list_moves (GwNamedValues *self, const char *argument)
{
  const GwDistances *distances = self->solution->result;

  return gw_value_table (distances->maze->grid.rows, distances->maze->grid.columns,
                         get_moves_or_zero, distances->flood);
}

static GwValue
count_reached (GwNamedValues *self, const char *letters)
{
  const GwDistances *distances = self->solution->result;
  guint32 n = 0;

  for (guint32 cell = 0; cell < gw_grid_count_cells (&distances->maze->grid); cell++) {
    char kind = gw_maze_get_ground (distances->maze, cell).kind;

    n +=
      distances->flood->moves[cell] >= 0 && kind != GW_KIND_PLAIN && strchr (letters, kind) != NULL;
  }
  return gw_value_count (n);
}

static GwValue
count_regions_joining (GwNamedValues *self, const char *letters)
{
  g_autoptr (GwMaze) maze = gw_maze_copy (get_document (self)->maze);

  maze->grid.moves = gw_document_get_grid (get_document (self)).moves;
  for (guint32 cell = 0; cell < gw_grid_count_cells (&maze->grid); cell++) {
    GwPaint paint = gw_maze_get_paint (maze, cell);

    if (paint.ground.kind != GW_KIND_PLAIN && strchr (letters, paint.ground.kind) != NULL)
      gw_maze_set_paint (maze, cell, (GwPaint){ FALSE, { *letters, paint.ground.number } });
  }

  GwAlikeSpace alike = gw_alike_space (maze);
  g_autoptr (GwSearch) search =
    gw_search_new_everywhere (&alike.cells.space, GW_BY_QUEUE, self->cancellable);
  self->gave_up = self->gave_up || search == NULL;
  return gw_value_count (search != NULL ? gw_search_count_groups (search) : GW_NONE);
}

static GwValue
spell_directions (GwNamedValues *self, const char *argument)
{
  const GwMazeResult *result = self->solution->result;
  guint32 columns = result->distances.maze->grid.columns;
  GwCells path = result->path;

  if (path.n == 0)
    return (GwValue){ GW_VALUE_NONE };

  char *moves = gw_values_keep (&self->own, g_malloc0 (path.n));
  for (guint32 i = 1; i < path.n; i++) {
    const char *pair = path.cells[i] / columns != path.cells[i - 1] / columns ? "UD" : "LR";

    moves[i - 1] = pair[path.cells[i] > path.cells[i - 1]];
  }
  return gw_value_text (moves);
}

/* Networks. */

static GwSearch *
search_from (GwNamedValues *self, const GwNeighbours *neighbours, const double *lengths,
             guint32 start)
{
  GwSearch *search =
    self->gave_up ? NULL : gw_search_shortest (neighbours, lengths, start, self->cancellable);

  self->gave_up = search == NULL;
  return search;
}

/* Gives up unless @n_searches are quick enough. */
static gboolean
can_afford (GwNamedValues *self, guint32 n_searches)
{
  const GwGraph *graph = &get_document (self)->network->graph;

  self->gave_up =
    self->gave_up || (double) n_searches * (graph->n_towers + graph->n_wires) > MAX_LABOUR;
  return !self->gave_up;
}

static GwValue
list_bfs_order (GwNamedValues *self, const char *argument)
{
  const GwNetwork *network = get_document (self)->network;
  g_autoptr (GwNeighbours) neighbours = gw_network_list_neighbours (network);
  g_autoptr (GwSearch) search =
    search_from (self, neighbours, NULL, gw_network_get_start (network));

  if (search == NULL)
    return (GwValue){ GW_VALUE_NONE };
  return gw_value_list_places (gw_values_keep (&self->own, g_steal_pointer (&search->order)),
                               search->n_reached);
}

static GwValue
count_spanning_wires (GwNamedValues *self, const char *argument)
{
  return gw_value_number (get_own (self, "towers").number - self->solution->report.answer.number);
}

static GwValue
count_farthest (GwNamedValues *self, const char *argument)
{
  GwValue distances = get_own (self, "distances"), farthest = get_own (self, "farthest");
  guint32 n = 0;

  for (guint32 tower = 0; tower < distances.n_items; tower++)
    n += gw_value_get_item (&distances, tower).number == farthest.number;
  return gw_value_count (n);
}

static GwValue
join_queries (GwNamedValues *self, const char *argument)
{
  const GwNetwork *network = get_document (self)->network;
  g_autofree guint32 *lowest = gw_components_label (&network->graph, NULL);
  guint32 part = GW_NONE;

  for (guint32 i = 0; i < network->n_queries; i++) {
    if (network->queries[i] == GW_NONE)
      continue;
    if (part != GW_NONE && part != lowest[network->queries[i]])
      return gw_value_count (0);
    part = lowest[network->queries[i]];
  }
  return gw_value_count (1);
}

static GwValue
list_query_sizes (GwNamedValues *self, const char *argument)
{
  const GwNetwork *network = get_document (self)->network;
  GwValue sizes = get_own (self, "sizes");
  double *answers = gw_values_keep (&self->own, g_new (double, network->n_queries + 1));
  guint32 n = 0;

  for (guint32 i = 0; i < network->n_queries; i++) {
    if (network->queries[i] == GW_NONE)
      continue;

    GwValue size = gw_value_get_item (&sizes, network->queries[i]);
    answers[n++] = size.kind == GW_VALUE_NUMBER ? size.number : INFINITY;
  }
  return gw_value_list_distances (answers, n);
}

static GwValue
list_query_distances (GwNamedValues *self, const char *argument)
{
  const GwNetwork *network = get_document (self)->network;
  g_autoptr (GwNeighbours) neighbours = gw_network_list_neighbours (network);
  double *answers = gw_values_keep (&self->own, g_new (double, network->n_queries + 1));
  guint32 n = 0;

  for (guint32 i = 0; i + 1 < network->n_queries && can_afford (self, network->n_queries / 2);
       i += 2) {
    guint32 from = network->queries[i], to = network->queries[i + 1];
    g_autoptr (GwSearch) search =
      MAX (from, to) != GW_NONE ? search_from (self, neighbours, network->lengths, from) : NULL;

    if (search != NULL && search->rank[to] == GW_NONE)
      answers[n++] = INFINITY;
    else if (search != NULL)
      answers[n++] = search->cost != NULL ? search->cost[to] : search->depth[to];
  }
  return gw_value_list_distances (answers, n);
}

static GwValue
find_most_central (GwNamedValues *self, const char *argument)
{
  const GwNetwork *network = get_document (self)->network;
  g_autoptr (GwNeighbours) neighbours = gw_network_list_neighbours (network);
  guint32 best = GW_NONE, n_towers = network->graph.n_towers;
  double least = INFINITY;

  for (guint32 tower = 0; tower < n_towers && can_afford (self, n_towers); tower++) {
    g_autoptr (GwSearch) search = search_from (self, neighbours, network->lengths, tower);
    g_autofree double *distances = search != NULL ? gw_search_measure (search, n_towers) : NULL;
    double sum = 0;

    for (guint32 other = 0; distances != NULL && other < n_towers; other++)
      sum += distances[other];
    if (best == GW_NONE || sum < least) {
      best = tower;
      least = sum;
    }
  }
  return gw_value_place (best);
}

/* A byte for each pair: whether one wire or more lead from the first to the second. */
static const guint8 *
find_reach (GwNamedValues *self)
{
  const GwNetwork *network = get_document (self)->network;
  const GwGraph *graph = &network->graph;
  g_autoptr (GwNeighbours) neighbours = gw_network_list_neighbours (network);
  gsize n = graph->n_towers;

  self->gave_up = self->gave_up || n > MAX_MATRIX_TOWERS;
  if (!can_afford (self, n))
    return NULL;

  guint8 *reaches = gw_values_keep (&self->own, g_malloc0 (n * n + 1));
  for (guint32 tower = 0; tower < n; tower++) {
    g_autoptr (GwSearch) search = search_from (self, neighbours, NULL, tower);

    /* By the wires, since the start counts only if one leads back to it. */
    for (guint32 wire = 0; search != NULL && wire < graph->n_wires; wire++) {
      GwWire ends = graph->wires[wire];

      if (!gw_graph_conducts (graph, wire) || search->rank[ends.a] == GW_NONE)
        continue;
      reaches[tower * n + ends.b] = TRUE;
      reaches[tower * n + ends.a] |= network->is_directed ? 0 : 1;
    }
  }
  return reaches;
}

static GwValue
get_reach (const GwValue *row, guint32 column)
{
  return gw_value_count (
    ((const guint8 *) row->source)[(gsize) row->index * row->n_items + column]);
}

static GwValue
list_reach (GwNamedValues *self, const char *argument)
{
  const guint8 *reaches = find_reach (self);
  guint32 n = reaches != NULL ? get_document (self)->network->graph.n_towers : 0;

  return gw_value_table (n, n, get_reach, reaches);
}

static GwValue
count_ranked (GwNamedValues *self, const char *argument)
{
  const guint8 *reaches = find_reach (self);
  gsize n = reaches != NULL ? get_document (self)->network->graph.n_towers : 0;
  guint32 n_ranked = 0;

  for (gsize tower = 0; tower < n; tower++) {
    gsize other = 0;

    while (other < n &&
           (other == tower || reaches[tower * n + other] || reaches[other * n + tower]))
      other++;
    n_ranked += other == n;
  }
  return gw_value_count (n_ranked);
}

typedef struct {
  const char *name;
  GwBoard board;
  gboolean is_laborious;
  const char *puzzles; /* "|"-separated: those whose result it reads; NULL for any */
  GwValue (*get) (GwNamedValues *values, const char *argument);
  gboolean (*allows) (const GwSolution *solution, const char *word); /* if several are right */
} OddValue;

/* docs/exercises.md says what each is. */
static const OddValue odd_values[] = {
  { "largest", GW_BOARD_ANY, FALSE, "regions", find_largest },
  { "moves_table", GW_BOARD_MAZE, FALSE, "maze|spread", list_moves },
  { "reached_letters", GW_BOARD_MAZE, FALSE, "maze|spread", count_reached },
  { "regions_joining", GW_BOARD_MAZE, FALSE, "regions", count_regions_joining },
  { "directions", GW_BOARD_MAZE, FALSE, "maze", spell_directions, gw_maze_is_shortest_way },
  { "bfs_order", GW_BOARD_NETWORK, FALSE, NULL, list_bfs_order },
  { "spanning_wires", GW_BOARD_NETWORK, FALSE, "regions", count_spanning_wires },
  { "how_many_farthest", GW_BOARD_NETWORK, FALSE, "distances", count_farthest },
  { "queries_joined", GW_BOARD_NETWORK, FALSE, NULL, join_queries },
  { "query_sizes", GW_BOARD_NETWORK, FALSE, "tree", list_query_sizes },
  { "query_distances", GW_BOARD_NETWORK, TRUE, NULL, list_query_distances },
  { "most_central", GW_BOARD_NETWORK, TRUE, NULL, find_most_central },
  { "reach_matrix", GW_BOARD_NETWORK, TRUE, NULL, list_reach },
  { "how_many_ranked", GW_BOARD_NETWORK, TRUE, NULL, count_ranked },
};

static const OddValue *
find_odd_value (const GwTerm *term)
{
  for (guint i = 0; i < G_N_ELEMENTS (odd_values); i++)
    if (g_strcmp0 (odd_values[i].name, term->name) == 0)
      return &odd_values[i];
  return NULL;
}

char *
gw_named_values_list (const GwExercise *exercise)
{
  g_autoptr (GwInstance) empty = gw_instance_new ();
  g_autoptr (GwDocument) document = gw_instance_to_document (exercise, empty);
  g_autoptr (GwSolution) solution = gw_solve (document, GW_SOLVE_ENTRIES, NULL);
  const char *puzzle = solution->puzzle->name;
  g_auto (GwValues) own = { 0 };
  GString *names = g_string_new ("answer");

  gw_solution_list_values (solution, TRUE, &own);
  for (guint i = 0; i < own.n; i++)
    g_string_append_printf (names, "|%s", own.names[i]);
  for (const OddValue *odd = odd_values; odd < odd_values + G_N_ELEMENTS (odd_values); odd++)
    if ((odd->board == GW_BOARD_ANY || odd->board == exercise->board) &&
        (odd->puzzles == NULL || gw_is_one_of (puzzle, strlen (puzzle), odd->puzzles)))
      g_string_append_printf (names, "|%s", odd->name);
  return g_string_free (names, FALSE);
}

void
gw_named_values_clear (GwNamedValues *values)
{
  gw_values_clear (&values->own);
}

GwValue
gw_named_values_get (GwNamedValues *values, const GwTerm *term)
{
  const OddValue *odd = find_odd_value (term);

  if (term->word != NULL)
    return gw_value_text (term->word);
  if (odd != NULL)
    return odd->get (values, term->argument);
  return g_str_equal (term->name, "answer") ? values->solution->report.answer
                                            : get_own (values, term->name);
}

gboolean
gw_term_allows (const GwTerm *term, const GwSolution *solution, const char *word)
{
  const OddValue *odd = find_odd_value (term);

  return odd != NULL && odd->allows != NULL && odd->allows (solution, word);
}

gboolean
gw_exercise_is_laborious (const GwExercise *exercise)
{
  for (const GwOutputLine *line = exercise->outputs; line < exercise->outputs + exercise->n_outputs;
       line++) {
    for (guint i = 0; i <= line->n_terms; i++) {
      const OddValue *odd = find_odd_value (i < line->n_terms ? &line->terms[i] : &line->condition);

      if (odd != NULL && odd->is_laborious)
        return TRUE;
    }
  }
  return FALSE;
}
