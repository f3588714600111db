/* Regions: into how many connected pieces does a grid or a network fall? */
#include "solver/regions.h"
#include "base/sort.h"
#include "model/paint.h"
#include "puzzles/grid/ground-regions.h"
#include "puzzles/puzzle.h"
#include "replay/region-replay.h"
#include "solver/network/neighbours.h"

typedef enum {
  PLAIN,
  ALIKE,
  SUMS,
  WATER
} Variant;

static const GwOption cells_option = {
  .name = "cells",
  .kind = GW_OPTION_CHOICE,
  .board = GW_BOARD_MAZE,
  .help = N_ ("What the letters and numbers on the cells mean to regions"),
  .usual = "plain",
  .choices =
    (const GwChoice[]){
      [PLAIN] = { "plain" },
      [ALIKE] = { "alike", N_ ("Join Only _Alike Cells"), N_ ("Only cells that are alike join."),
                  GW_USES_LETTERS | GW_USES_NUMBERS },
      [SUMS] = { "sums", N_ ("Add Up the _Numbers"), N_ ("Add up the numbers of each."),
                 GW_USES_NUMBERS },
      [WATER] = { "water", N_ ("Raise the _Water to the Most Regions"),
                  N_ ("The numbers are heights, and the water may stand at any level."),
                  GW_USES_NUMBERS },
      { NULL } },
};

typedef struct {
  GwRegions *regions;
  Variant variant;
  GwMaze *maze;  /* as it is searched: with its moves, and walls for water; NULL for a network */
  int level;     /* of the water */
  guint64 *sums; /* by region; NULL unless they are asked for */
} Result;

static const GwRegions *
get_regions (const GwSolution *solution)
{
  return ((const Result *) solution->result)->regions;
}

static void
regions_free (gpointer data)
{
  Result *self = data;

  g_clear_pointer (&self->regions, gw_regions_free);
  g_clear_pointer (&self->maze, gw_maze_unref);
  g_free (self->sums);
  g_free (self);
}

static GwSearch *
search_cells (const Result *self, GCancellable *cancellable)
{
  GwAlikeSpace alike = gw_alike_space (self->maze);
  GwGridSpace all = gw_grid_space (&self->maze->grid);

  return gw_search_new_everywhere (self->variant == ALIKE ? &alike.cells.space : &all.space,
                                   GW_BY_QUEUE, cancellable);
}

static GwRegions *
find_in_grid (Result *self, GwSolveDepth depth, GCancellable *cancellable)
{
  const GwGrid *grid = &self->maze->grid;

  if (self->variant == WATER) {
    if (!gw_find_best_water_level (self->maze, &self->level, cancellable))
      return NULL;
    gw_maze_flood (self->maze, self->level);
  }
  if (self->variant != ALIKE && grid->moves <= GW_MOVE_SET_DIAGONAL && grid->layer_columns == 0)
    return gw_regions_find_in_grid (grid, depth >= GW_SOLVE_ENTRIES, cancellable);

  g_autoptr (GwSearch) search = search_cells (self, cancellable);
  return search != NULL ? gw_regions_new_from_search (search, gw_grid_count_cells (grid)) : NULL;
}

static guint64 *
add_up (const GwMaze *maze, const GwRegions *regions)
{
  guint64 *sums = g_new0 (guint64, regions->n + 1);

  for (guint32 cell = 0; cell < gw_grid_count_cells (&maze->grid); cell++)
    if (!gw_grid_is_wall (&maze->grid, cell))
      sums[gw_regions_get (regions, cell)] += gw_maze_get_ground (maze, cell).number;
  return sums;
}

static gpointer
regions_solve (const GwDocument *document, GwSolveDepth depth, GCancellable *cancellable)
{
  Result *self = g_new0 (Result, 1);

  if (document->maze != NULL) {
    self->variant = gw_option_get_choice (&cells_option, document) - cells_option.choices;
    self->maze = gw_maze_copy (document->maze);
    self->maze->grid.moves = gw_document_get_grid (document).moves;
    self->regions = find_in_grid (self, depth, cancellable);
  } else {
    self->regions = gw_regions_find_in_graph (&document->network->graph, cancellable);
  }
  if (self->regions == NULL)
    g_clear_pointer (&self, regions_free);
  else if (self->variant == SUMS)
    self->sums = add_up (self->maze, self->regions);
  return self;
}

/* Its size, or the sum of its numbers. */
static double
measure (const Result *self, guint32 region)
{
  return self->sums != NULL ? (double) self->sums[region] : self->regions->sizes[region];
}

static char *
describe (const GwRegions *regions, const GwDocument *document)
{
  gboolean is_grid = document->maze != NULL;
  GwShortText all =
    is_grid ? gw_say_cells (regions->n_places) : gw_say_towers (document, regions->n_places);

  if (regions->n == 0)
    return g_strdup (is_grid ? _ ("No cell is open.")
                             : gw_reword (document, _ ("There is no tower yet.")));
  if (regions->n == 1)
    return g_strdup_printf (_ ("All in one piece: %s"), all.text);
  return g_strdup_printf (_ ("The largest has %s of the %s"), gw_count (regions->largest).text,
                          all.text);
}

/* The index of a row is its region. */
static GwValue
get_field (const GwValue *row, guint32 i)
{
  const Result *self = row->source;

  if (i == 1)
    return gw_value_place (self->regions->firsts[row->index]);
  return gw_value_number (i == 0 ? row->index + 1 : measure (self, row->index));
}

/* The usual steps, and what the painted cells add to them. */
static void
tell_variant (const GwTrace *trace, guint32 step, GwStepText *text)
{
  const Result *self = ((const GwSolution *) trace->answer.source)->result;

  gw_region_replay.tell (trace, step, text);

  GString *sentence = g_string_new (NULL);
  if (self->variant == WATER && step == 1 && self->level >= 0)
    g_string_printf (sentence, _ ("Of all levels, water up to height %s leaves the most regions."),
                     gw_count (self->level).text);
  else if (self->variant == ALIKE && step == 1)
    g_string_assign (sentence, _ ("Only cells that are alike join."));
  g_string_append_printf (sentence, "%s%s", sentence->len > 0 ? " " : "", text->sentence);
  if (self->variant == SUMS && g_str_equal (text->event, "count")) {
    guint32 region = gw_regions_get (self->regions, gw_trace_mark (trace, step).current);

    g_string_append_printf (g_string_append_c (sentence, ' '), _ ("Its numbers add up to %s."),
                            gw_amount (measure (self, region)).text);
  }
  g_free (text->sentence);
  text->sentence = g_string_free (sentence, FALSE);
}

static const GwTraceKind *
get_variant_replay (void)
{
  static GwTraceKind kind;
  static gsize is_made;

  if (g_once_init_enter (&is_made)) {
    kind = gw_region_replay;
    kind.tell = tell_variant;
    g_once_init_leave (&is_made, TRUE);
  }
  return &kind;
}

static void
report_variant (const Result *self, GwReport *report)
{
  if (self->variant == WATER)
    gw_report_add_fact (report, _ ("Water level"),
                        self->level >= 0 ? gw_count (self->level).text : _ ("No water"));
  if (self->variant == SUMS) {
    report->table.headings = "region,row,column,sum";
    report->table.titles[1] = _ ("Sum");
    report->table.greatest = 0;
    for (guint32 region = 0; region < self->regions->n; region++)
      report->table.greatest = MAX (report->table.greatest, measure (self, region));
  }
  if (self->variant != PLAIN)
    report->replay = get_variant_replay ();
  if (self->maze->grid.layer_columns > 0)
    report->listing = NULL;
  else if (self->variant == ALIKE)
    report->listing = "regions-alike";
}

static void
regions_report (const GwSolution *solution, GwReport *report)
{
  const GwRegions *regions = get_regions (solution);
  gboolean is_grid = solution->document->maze != NULL;
  gboolean joins_corners = is_grid && gw_option_is_on (&gw_option_diagonal, solution->document);

  report->answer = gw_value_count (regions->n);
  report->heading = joins_corners ? _ ("Regions, with diagonals") : _ ("Regions");
  report->headline = g_strdup (gw_count (regions->n).text);
  report->sentence = describe (regions, solution->document);
  report->table = (GwTable){
    .rows = gw_value_table (regions->n, 3, get_field, solution->result),
    .headings = is_grid ? "region,row,column,size" : "region,tower,size",
    .titles = { _ ("Region"), _ ("Size") },
    .greatest = regions->largest,
    .has_groups = TRUE,
  };
  report->n_steps = gw_region_replay_count_steps (regions->n, regions->n_places);
  report->listing = is_grid ? "regions-grid" : "regions-network";
  if (is_grid)
    report_variant (solution->result, report);
}

/* Of a row of cells, or of all towers as one row. */
static GwValue
get_label (const GwValue *list, guint32 i)
{
  guint32 place = list->index * list->n_items + i;
  const GwSolution *solution = list->source;
  const GwMaze *maze = ((const Result *) solution->result)->maze;

  if (maze != NULL && gw_grid_is_wall (&maze->grid, place))
    return (GwValue){ GW_VALUE_NONE };
  return gw_value_count (gw_regions_get (get_regions (solution), place) + 1);
}

/* The source of the list is the sums, in ascending order. */
static GwValue
get_sum (const GwValue *list, guint32 i)
{
  return gw_value_number ((double) ((const guint64 *) list->source)[i]);
}

static void
list_variant_values (const Result *self, GwValues *values)
{
  if (self->variant == WATER)
    gw_values_add (values, "level", gw_value_count (self->level));
  if (self->variant != SUMS)
    return;

  g_autofree guint32 *order = gw_sort_order (self->sums, self->regions->n);
  guint64 *sums = gw_values_keep (values, g_new (guint64, self->regions->n + 1));
  for (guint32 i = 0; i < self->regions->n; i++)
    sums[i] = self->sums[order[i]];
  gw_values_add (values, "sums", gw_value_list (self->regions->n, get_sum, sums, 0));
}

static void
regions_list_values (const GwSolution *solution, gboolean all, GwValues *values)
{
  const GwRegions *regions = get_regions (solution);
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
  list_variant_values (solution->result, values);
  if (all)
    gw_values_add (values, "regions", labels);
}

/* A region's size stands on the one place that @tagged gives for it. */
static GwMark
mark_place (const Result *self, const guint32 *tagged, guint32 place)
{
  guint32 region = gw_regions_get (self->regions, place);

  return (GwMark){ GW_ROLE_GROUP,
                   .tag = tagged[region] == place
                            ? (guint32) MIN (measure (self, region), G_MAXUINT32)
                            : 0,
                   .group = region };
}

static void
mark_cells (const GwMarks *marks, guint32 first, const guint32 *columns, guint n, GwMark *out)
{
  const Result *self = ((const GwSolution *) marks->source)->result;
  GwMark wall = { self->variant == WATER ? GW_ROLE_WATER : GW_ROLE_PLAIN };

  for (guint i = 0; i < n; i++)
    out[i] = gw_grid_is_wall (&self->maze->grid, first + columns[i])
               ? wall
               : mark_place (self, self->regions->middles, first + columns[i]);
}

static GwMark
mark_tower (const GwMarks *marks, guint32 tower)
{
  const Result *self = ((const GwSolution *) marks->source)->result;

  return mark_place (self, self->regions->firsts, tower);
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
  const Result *self = solution->result;

  if (solution->document->network != NULL)
    marks->tag_prefix = "Σ"; /* a bare number would pass for a name */
  if (self->regions->n > 0) {
    gw_marks_add_key (marks, GW_KEY_GROUPS, _ ("regions"));
    gw_marks_add_key (marks, GW_KEY_TAG, self->variant == SUMS ? _ ("sum") : _ ("size"));
  }
  if (self->variant == WATER && self->level >= 0)
    gw_marks_add_key (marks, GW_KEY_WATER, _ ("under water"));
  if (solution->document->maze != NULL) {
    marks->cells = mark_cells;
    return;
  }
  marks->tower = mark_tower;
  marks->wire = mark_wire;
}

static gpointer
regions_record (const GwSolution *solution, GCancellable *cancellable)
{
  const Result *self = solution->result;

  if (self->maze != NULL) {
    g_autoptr (GwSearch) search = search_cells (self, cancellable);

    return search != NULL ? gw_queue_timeline_new (search, gw_grid_count_cells (&self->maze->grid))
                          : NULL;
  }

  g_autoptr (GwNeighbours) towers = gw_neighbours_new (&solution->document->network->graph);
  g_autoptr (GwSearch) search = gw_search_new_everywhere (towers, GW_BY_QUEUE, cancellable);
  return search != NULL ? gw_queue_timeline_new (search, towers->n_states) : NULL;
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
  const GwRegions *regions = get_regions (solution);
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
  .free_result = regions_free,
  .report = regions_report,
  .options = { &gw_option_diagonal, &gw_option_knight, &cells_option },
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
