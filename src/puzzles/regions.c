/* Regions: into how many connected pieces does a grid or a network fall? */
#include "solver/regions.h"
#include "model/paint.h"
#include "puzzles/puzzle.h"
#include "replay/region-replay.h"
#include "solver/grid/grid-space.h"
#include "solver/network/neighbours.h"

static gpointer
regions_solve (const GwDocument *document, GwSolveDepth depth, GCancellable *cancellable)
{
  if (document->maze == NULL)
    return gw_regions_find_in_graph (&document->network->graph, cancellable);

  GwGrid grid = gw_document_get_grid (document);
  return gw_regions_find_in_grid (&grid, depth >= GW_SOLVE_ENTRIES, cancellable);
}

static char *
describe (const GwRegions *regions, gboolean is_grid)
{
  GwShortText (*count) (guint32 n) = is_grid ? gw_count_cells : gw_count_towers;

  if (regions->n == 0)
    return g_strdup (is_grid ? _ ("No cell is open.") : _ ("There is no tower yet."));
  if (regions->n == 1)
    return g_strdup_printf (_ ("All in one piece: %s"), count (regions->n_places).text);
  return g_strdup_printf (_ ("The largest has %s of the %s"), gw_count (regions->largest).text,
                          count (regions->n_places).text);
}

/* The index of a row is its region. */
static GwValue
get_field (const GwValue *row, guint32 i)
{
  const GwRegions *regions = row->source;

  if (i == 1)
    return gw_value_place (regions->firsts[row->index]);
  return gw_value_count (i == 0 ? row->index + 1 : regions->sizes[row->index]);
}

static void
regions_report (const GwSolution *solution, GwReport *report)
{
  const GwRegions *regions = solution->result;
  gboolean is_grid = solution->document->maze != NULL;
  gboolean joins_corners = is_grid && gw_option_is_on (&gw_option_diagonal, solution->document);

  report->answer = gw_value_count (regions->n);
  report->heading = joins_corners ? _ ("Regions, with diagonals") : _ ("Regions");
  report->headline = g_strdup (gw_count (regions->n).text);
  report->sentence = describe (regions, is_grid);
  report->table = (GwTable){
    .rows = gw_value_table (regions->n, 3, get_field, regions),
    .headings = is_grid ? "region,row,column,size" : "region,tower,size",
    .titles = { _ ("Region"), _ ("Size") },
    .greatest = regions->largest,
    .has_groups = TRUE,
  };
  report->n_steps = gw_region_replay_count_steps (regions->n, regions->n_places);
  report->listing = is_grid ? "regions-grid" : "regions-network";
}

/* Of a row of cells, or of all towers as one row. */
static GwValue
get_label (const GwValue *list, guint32 i)
{
  guint32 place = list->index * list->n_items + i;
  const GwSolution *solution = list->source;
  const GwMaze *maze = solution->document->maze;

  if (maze != NULL && gw_grid_is_wall (&maze->grid, place))
    return (GwValue){ GW_VALUE_NONE };
  return gw_value_count (gw_regions_get (solution->result, place) + 1);
}

static void
regions_list_values (const GwSolution *solution, gboolean all, GwValues *values)
{
  const GwRegions *regions = solution->result;
  const GwMaze *maze = solution->document->maze;
  GwValue labels;

  if (maze != NULL) {
    gw_values_add (values, "rows", gw_value_count (maze->grid.rows));
    gw_values_add (values, "columns", gw_value_count (maze->grid.columns));
    gw_values_add (values, "open", gw_value_count (regions->n_places));
    labels = gw_value_table (maze->grid.rows, maze->grid.columns, get_label, solution);
  } else {
    gw_values_add (values, "towers", gw_value_count (regions->n_places));
    gw_values_add (
      values, "wires",
      gw_value_count (gw_graph_count_conducting (&solution->document->network->graph)));
    labels = gw_value_list (regions->n_places, get_label, solution, 0);
  }
  gw_values_add (
    values, "sizes",
    gw_value_list_counts (gw_values_keep (values, gw_regions_sort_sizes (regions)), regions->n));
  if (all)
    gw_values_add (values, "regions", labels);
}

/* A region's size stands on the one place that @tagged gives for it. */
static GwMark
mark_place (const GwRegions *regions, const guint32 *tagged, guint32 place)
{
  guint32 region = gw_regions_get (regions, place);

  return (GwMark){ GW_ROLE_GROUP, .tag = tagged[region] == place ? regions->sizes[region] : 0,
                   .group = region };
}

static void
mark_cells (const GwMarks *marks, guint32 first, const guint32 *columns, guint n, GwMark *out)
{
  const GwSolution *solution = marks->source;
  const GwRegions *regions = solution->result;

  for (guint i = 0; i < n; i++)
    out[i] = gw_grid_is_wall (&solution->document->maze->grid, first + columns[i])
               ? (GwMark){ GW_ROLE_PLAIN }
               : mark_place (regions, regions->middles, first + columns[i]);
}

static GwMark
mark_tower (const GwMarks *marks, guint32 tower)
{
  const GwRegions *regions = ((const GwSolution *) marks->source)->result;

  return mark_place (regions, regions->firsts, tower);
}

/* It asks the marks about its ends, so that in a replay it lights up once both are reached. */
static GwMark
mark_wire (const GwMarks *marks, guint32 wire)
{
  const GwGraph *graph = &((const GwSolution *) marks->source)->document->network->graph;
  GwMark a = marks->tower (marks, graph->wires[wire].a),
         b = marks->tower (marks, graph->wires[wire].b);

  if (!gw_graph_conducts (graph, wire) || a.role != GW_ROLE_GROUP || b.role != GW_ROLE_GROUP)
    return (GwMark){ GW_ROLE_FAINT };
  return (GwMark){ GW_ROLE_GROUP, .group = a.group };
}

static void
regions_mark (const GwSolution *solution, GwFocus focus, GwMarks *marks)
{
  if (((const GwRegions *) solution->result)->n > 0) {
    gw_marks_add_key (marks, GW_KEY_GROUPS, _ ("regions"));
    gw_marks_add_key (marks, GW_KEY_TAG, _ ("size"));
  }
  if (solution->document->maze != NULL) {
    marks->cells = mark_cells;
    return;
  }
  marks->tag_prefix = "Σ"; /* a bare number would pass for a name */
  marks->tower = mark_tower;
  marks->wire = mark_wire;
  gw_marks_add_switch_key (marks, &solution->document->network->graph);
}

static gpointer
record_search (const GwSpace *space, GCancellable *cancellable)
{
  g_autoptr (GwSearch) search = gw_search_new_everywhere (space, GW_BY_QUEUE, cancellable);

  return search != NULL ? gw_queue_timeline_new (search, space->n_states) : NULL;
}

static gpointer
regions_record (const GwSolution *solution, GCancellable *cancellable)
{
  if (solution->document->maze == NULL) {
    g_autoptr (GwNeighbours) towers = gw_neighbours_new (&solution->document->network->graph);

    return record_search (towers, cancellable);
  }

  GwGrid grid = gw_document_get_grid (solution->document);
  GwGridSpace cells = gw_grid_space (&grid);
  return record_search (&cells.space, cancellable);
}

/* Makes islands for a worksheet. Each clump of scattered walls is a seed, which grows until it
 * would touch another. */
static void
grow_islands (GwMaze *maze)
{
  guint32 n_cells = gw_grid_count_cells (&maze->grid), near[GW_MAX_NEIGHBOURS];
  g_autofree guint32 *islands = g_new0 (guint32, n_cells); /* from 1; 0 is water */

  gw_maze_invert (maze);

  g_autoptr (GwRegions) seeds = gw_regions_find_in_grid (&maze->grid, FALSE, NULL);
  for (guint32 cell = 0; cell < n_cells; cell++)
    if (!gw_grid_is_wall (&maze->grid, cell))
      islands[cell] = gw_regions_get (seeds, cell) + 1;
  for (guint32 cell = 0; cell < n_cells; cell++) {
    guint32 lowest = GW_NONE, highest = 0;

    for (guint i = gw_grid_list_neighbours (&maze->grid, cell, near); i-- > 0;) {
      lowest = islands[near[i]] > 0 ? MIN (lowest, islands[near[i]]) : lowest;
      highest = MAX (highest, islands[near[i]]);
    }
    if (lowest == highest) {
      islands[cell] = lowest;
      gw_maze_set_wall (maze, cell, FALSE);
    }
  }
}

/* Under the count stand the sizes in ascending order, or the largest alone. */
static gboolean
regions_agree_with_lines (const GwSolution *solution, char **lines)
{
  const GwRegions *regions = solution->result;
  g_autofree guint32 *sizes = gw_regions_sort_sizes (regions);
  g_autofree char *printed = g_strjoinv (" ", lines);
  g_autoptr (GString) all = g_string_new (NULL);

  gw_append_integer (all, regions->n);
  for (guint32 i = 0; i < regions->n; i++)
    gw_append_integer (g_string_append_c (all, ' '), sizes[i]);
  return g_str_equal (printed, all->str) ||
         g_str_equal (printed, gw_short_text ("%u %u", regions->n, regions->largest).text);
}

const GwPuzzle gw_puzzle_regions = {
  .name = "regions",
  .title = N_ ("Regions"),
  .board = GW_BOARD_ANY,
  .ends = GW_ENDS_NONE,
  .solve = regions_solve,
  .free_result = (GDestroyNotify) gw_regions_free,
  .report = regions_report,
  .options = { &gw_option_diagonal },
  .caption = N_ ("Count the connected regions."),
  .agrees_with_lines = regions_agree_with_lines,
  .list_values = regions_list_values,
  .mark = regions_mark,
  .replay = &gw_region_replay,
  .record = regions_record,
  .method = N_ (
    "A scan goes through the places in order. At each one that is not yet visited, a breadth-first search visits everything that is connected to it. Every such search is one region."),

  .worksheet = { N_ (
                   "White cells that share a side belong to one region. Write the size of each region in it. How many regions are there?"),
                 "scattered", grow_islands },
  .compared = { GW_COMPARE_LIST, "sizes",
                N_ (
                  "Paste the sizes of the regions that your program printed, in ascending order.") },
};
