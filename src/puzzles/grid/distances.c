#include "puzzles/grid/distances.h"

#include "replay/queue-replay.h"
#include "solver/grid/flood-repair.h"

gboolean
gw_distances_find (GwDistances *distances, const GwDocument *document, guint32 broken,
                   GCancellable *cancellable)
{
  GwMaze *maze = gw_maze_copy (document->maze);

  maze->grid.moves = gw_document_get_grid (document).moves;
  if (broken != GW_NONE)
    gw_maze_set_wall (maze, broken, FALSE);
  distances->maze = maze;
  distances->flood = gw_flood_new (&maze->grid, maze->ends[GW_END_START], NULL, cancellable);
  return distances->flood != NULL;
}

static gboolean
differs_only_in_cells (const GwMaze *a, const GwMaze *b)
{
  /* A copy of a maze shares its list of starts until one moves. */
  return a->grid.rows == b->grid.rows && a->grid.columns == b->grid.columns &&
         a->grid.layer_columns == b->grid.layer_columns &&
         a->ends[GW_END_START].cells == b->ends[GW_END_START].cells;
}

gboolean
gw_distances_repair (GwDistances *distances, const GwDistances *before, GwCells way,
                     const GwDocument *document, gboolean *keeps_way)
{
  if (!differs_only_in_cells (before->maze, document->maze))
    return FALSE;

  GwMaze *maze = gw_maze_copy (document->maze);
  maze->grid.moves = before->maze->grid.moves;
  *distances = (GwDistances){
    maze,
    gw_flood_repair ((GwFlooded){ &before->maze->grid, before->flood, way }, &maze->grid,
                     maze->ends[GW_END_START], GW_REPAIR_ALLOWANCE, keeps_way),
    before->at_start,
  };
  return distances->flood != NULL;
}

void
gw_distances_clear (GwDistances *distances)
{
  g_clear_pointer (&distances->flood, gw_flood_unref);
  g_clear_pointer (&distances->maze, gw_maze_unref);
}

GwShortText
gw_say_moves (guint32 n)
{
  return gw_short_text (ngettext ("%s move", "%s moves", n), gw_count (n).text);
}

GwShortText
gw_distances_count (const GwDistances *distances, guint32 moves)
{
  return distances->at_start == 0 ? gw_say_moves (moves) : gw_say_cells (moves + 1);
}

char *
gw_distances_describe_reach (const GwDistances *distances)
{
  return g_strdup_printf (_ ("The search reaches %s of the %s open cells."),
                          gw_count (distances->flood->n_reached).text,
                          gw_count (distances->flood->n_open).text);
}

/* Counted from @at_start. */
static inline GwValue
get_distance (const GwValue *row, guint32 column, guint32 at_start)
{
  gint32 moves =
    gw_flood_get (((const GwDistances *) row->source)->flood, row->index * row->n_items + column);

  return gw_value_count (moves >= 0 ? moves + at_start : GW_NONE);
}

static GwValue
get_moves (const GwValue *row, guint32 column)
{
  return get_distance (row, column, 0);
}

static GwValue
get_number (const GwValue *row, guint32 column)
{
  return get_distance (row, column, ((const GwDistances *) row->source)->at_start);
}

GwValue
gw_distances_list_moves (const GwDistances *distances)
{
  return gw_value_table (distances->maze->grid.rows, distances->maze->grid.columns, get_moves,
                         distances);
}

/* A thin-walled drawing's own cells are those in odd rows and columns. GW_NONE without a @path. */
static guint32
count_drawn_moves (const GwDistances *distances, GwCells path)
{
  guint32 n = 0, columns = distances->maze->grid.columns;

  for (guint32 i = 0; i < path.n; i++)
    n += path.cells[i] / columns % 2 == 1 && path.cells[i] % columns % 2 == 1;
  return path.n > 0 ? MAX (n, 1) - 1 : GW_NONE;
}

char *
gw_describe_way (const GwDocument *document, guint32 from, guint32 to, guint32 moves)
{
  return g_strdup_printf (_ ("From %s to %s in %s"), gw_name_place (document, from).text,
                          gw_name_place (document, to).text, gw_say_moves (moves).text);
}

char *
gw_describe_path (const GwDocument *document, GwCells path)
{
  return gw_describe_way (document, path.cells[0], path.cells[path.n - 1], path.n - 1);
}

void
gw_list_path_values (const GwGrid *grid, GwCells path, GwValues *values)
{
  gw_values_add (values, "rows", gw_value_count (grid->rows));
  gw_values_add (values, "columns", gw_value_count (grid->columns));
  gw_values_add (values, "moves", gw_value_count (path.n - 1));
  gw_values_add (values, "path", gw_value_list_places (path.cells, path.n));
}

void
gw_distances_report (const GwDistances *distances, GwCells path, GwReport *report)
{
  const GwFlood *flood = distances->flood;

  gw_report_add_fact (report, _ ("Open cells"), gw_count (flood->n_open).text);
  gw_report_add_fact (report, _ ("Cells reached"), gw_count (flood->n_reached).text);
  gw_report_add_fact (report, _ ("Farthest cell"),
                      gw_distances_count (distances, flood->farthest).text);
  if (distances->maze->thin_walls && path.n > 0)
    gw_report_add_fact (report, _ ("In the drawing’s own cells"),
                        gw_say_moves (count_drawn_moves (distances, path)).text);
  report->table.rows = gw_value_table (distances->maze->grid.rows, distances->maze->grid.columns,
                                       get_number, distances);
  report->listing = distances->maze->grid.layer_columns > 0 ? "layers" : "flood";
  report->n_steps = gw_queue_replay_count_steps (flood->n_reached, path.n);
}

void
gw_distances_list_values (const GwDistances *distances, guint32 moves, GwCells path,
                          GwValues *values)
{
  const GwFlood *flood = distances->flood;

  gw_values_add (values, "rows", gw_value_count (distances->maze->grid.rows));
  gw_values_add (values, "columns", gw_value_count (distances->maze->grid.columns));
  gw_values_add (values, "open", gw_value_count (flood->n_open));
  gw_values_add (values, "cells",
                 gw_value_count (moves != GW_NONE ? MIN (moves + 1, flood->n_reached) : GW_NONE));
  gw_values_add (values, "moves", gw_value_count (moves));
  if (distances->maze->thin_walls)
    gw_values_add (values, "drawn_moves", gw_value_count (count_drawn_moves (distances, path)));
  gw_values_add (values, "reached", gw_value_count (flood->n_reached));
  gw_values_add (values, "farthest", gw_value_count (flood->farthest));
}

void
gw_distances_mark_cells (const GwMarks *marks, guint32 first, const guint32 *columns, guint n,
                         GwMark *out)
{
  const GwDistances *self = ((const GwSolution *) marks->source)->result;
  const GwFlood flood = *self->flood; /* a copy can live in registers */
  gint32 coldest = marks->coldest;

  for (guint i = 0; i < n; i++) {
    gint32 moves = gw_flood_get (&flood, first + columns[i]);

    out[i] = (GwMark){ .role = moves >= 0 ? GW_ROLE_HEAT : GW_ROLE_PLAIN, .heat = moves + coldest };
  }
}

gboolean
gw_grid_has_leaps (const GwGrid *grid)
{
  return grid->moves == GW_MOVE_SET_KNIGHT || grid->layer_columns > 0;
}

void
gw_distances_mark (const GwDistances *distances, const char *exit, GwMarks *marks)
{
  const GwFlood *flood = distances->flood;

  marks->cells = gw_distances_mark_cells;
  marks->path_leaps = gw_grid_has_leaps (&distances->maze->grid);
  marks->coldest = distances->at_start;
  marks->hottest = marks->coldest + (gint32) flood->farthest;
  if (flood->n_reached > 0)
    gw_marks_add_key (marks, GW_KEY_RAMP, gw_distances_count (distances, flood->farthest).text);
  gw_marks_add_key (marks, GW_KEY_START, _ ("start"));
  if (exit != NULL)
    gw_marks_add_key (marks, GW_KEY_EXIT, exit);
  if (flood->n_reached < flood->n_open)
    gw_marks_add_key (marks, GW_KEY_UNREACHED, _ ("not reached"));
}

GwCells
gw_distances_find_way_to (const GwSolution *solution, guint32 cell, guint32 max_moves)
{
  const GwDistances *self = solution->result;
  gint32 moves = gw_flood_get (self->flood, cell);

  if (moves < 0 || (guint32) moves > max_moves)
    return (GwCells){ 0 };
  return (GwCells){ gw_flood_trace (self->flood, &self->maze->grid, cell), moves + 1 };
}

gpointer
gw_distances_record (const GwSolution *solution, GCancellable *cancellable)
{
  const GwMaze *maze = ((const GwDistances *) solution->result)->maze;

  return gw_queue_timeline_new_by_flood (&maze->grid, maze->ends[GW_END_START], cancellable);
}
