/* The race with a fire: how soon is the exit reached, on cells that the spreading fire reaches
 * later?
 *
 * Both move a cell at a time, so whoever is ahead at a cell was ahead all the way there. A cell is
 * therefore safe if it is nearer to a start than to a fire, and the others are as good as walls. */
#include "puzzles/grid/distances.h"
#include "puzzles/sweeps-replay.h"

typedef struct {
  GwDistances distances; /* in a maze whose unsafe cells are walls */
  GwGrid grid;           /* as it is drawn, with its moves */
  GArray *fires;         /* guint32 */
  GwFlood *burning;
  GwCells path; /* owned; empty if there is no way */
} Result;

static void
fire_free (gpointer data)
{
  Result *self = data;

  gw_distances_clear (&self->distances);
  g_array_unref (self->fires);
  g_clear_pointer (&self->burning, gw_flood_unref);
  g_free ((gpointer) self->path.cells);
  g_free (self);
}

static GwCells
get_fires (const Result *self)
{
  return (GwCells){ (guint32 *) self->fires->data, self->fires->len };
}

static void
wall_off_the_unsafe (Result *self)
{
  GwFlood *flood = self->distances.flood;

  flood->farthest = 0;
  for (guint32 cell = 0; cell < gw_grid_count_cells (&self->grid); cell++) {
    if (self->burning->moves[cell] >= 0 && self->burning->moves[cell] <= flood->moves[cell]) {
      gw_maze_set_wall (self->distances.maze, cell, TRUE);
      flood->moves[cell] = GW_MOVES_WALL;
      flood->n_reached--;
    }
    flood->farthest = MAX ((gint32) flood->farthest, flood->moves[cell]);
  }
}

/* Here a start on the border is as good an exit as any other cell of it. */
static guint32
find_exit (const Result *self, const GwMaze *maze)
{
  g_autoptr (GArray) exits = gw_maze_list_exits (maze);
  GwCells starts = maze->ends[GW_END_START];

  for (guint32 i = 0; maze->border_exit && i < starts.n; i++)
    if (gw_grid_is_on_border (&self->grid, starts.cells[i]))
      g_array_append_val (exits, starts.cells[i]);
  return gw_flood_find_nearest (self->distances.flood,
                                (GwCells){ (guint32 *) exits->data, exits->len });
}

static gpointer
fire_solve (const GwDocument *document, GwSolveDepth depth, GCancellable *cancellable)
{
  Result *self = GW_NEW (Result, .grid = gw_document_get_grid (document),
                         .fires = gw_maze_list_kind (document->maze, GW_KIND_FIRE));

  self->burning = gw_flood_new (&self->grid, get_fires (self), NULL, cancellable);
  if (self->burning == NULL ||
      !gw_distances_find (&self->distances, document, GW_NONE, cancellable)) {
    fire_free (self);
    return NULL;
  }
  wall_off_the_unsafe (self);

  guint32 exit = find_exit (self, document->maze);
  if (exit != GW_NONE)
    self->path = (GwCells){ gw_flood_trace (self->distances.flood, &self->grid, exit),
                            self->distances.flood->moves[exit] + 1 };
  return self;
}

static void
fire_report (const GwSolution *solution, GwReport *report)
{
  const GwMaze *maze = solution->document->maze;
  const Result *self = solution->result;

  report->heading = _ ("Escape from the fire");
  gw_distances_report (&self->distances, (GwCells){ 0 }, report);
  report->listing = self->grid.layer_columns == 0 ? "fire" : NULL;
  if (self->fires->len > 0)
    report->n_steps += 1 + self->burning->n_reached;
  else if (solution->document->question.exercise == NULL)
    report->hint = _ ("Nothing burns yet. Choose Fire above the grid, and click a cell.");
  if (self->path.n == 0) {
    report->headline = g_strdup (_ ("No way out"));
    report->sentence = g_strdup (_ ("The fire or a wall cuts off every way."));
    return;
  }

  g_autofree char *way = gw_describe_path (solution->document, self->path);
  report->answer = gw_value_count (self->path.n - (maze->border_exit ? 0 : 1));
  report->headline = g_strdup (gw_say_moves ((guint32) report->answer.number).text);
  report->sentence = maze->border_exit ? g_strdup_printf (_ ("%s, and one more off the grid"), way)
                                       : g_steal_pointer (&way);
}

static GwValue
get_burning (const GwValue *row, guint32 column)
{
  gint32 moves = ((const GwFlood *) row->source)->moves[row->index * row->n_items + column];

  return gw_value_count (moves >= 0 ? (guint32) moves : GW_NONE);
}

static void
fire_list_values (const GwSolution *solution, gboolean all, GwValues *values)
{
  const Result *self = solution->result;

  gw_list_path_values (&self->grid, self->path, values);
  if (!all)
    return;
  gw_values_add (values, "distances", gw_distances_list_moves (&self->distances));
  gw_values_add (values, "burning",
                 gw_value_table (self->grid.rows, self->grid.columns, get_burning, self->burning));
}

static void
mark_burning (const GwMarks *marks, guint32 first, const guint32 *columns, guint n, GwMark *out)
{
  const gint32 *moves =
    ((const Result *) ((const GwSolution *) marks->source)->result)->burning->moves + first;

  for (guint i = 0; i < n; i++)
    out[i] =
      (GwMark){ moves[columns[i]] >= 0 ? GW_ROLE_BURNT : GW_ROLE_PLAIN, .heat = moves[columns[i]] };
}

static void
mark_cells (const GwMarks *marks, guint32 first, const guint32 *columns, guint n, GwMark *out)
{
  gw_distances_mark_cells (marks, first, columns, n, out);
  for (guint i = 0; i < n; i++)
    if (out[i].role != GW_ROLE_HEAT)
      mark_burning (marks, first, &columns[i], 1, &out[i]);
}

static void
fire_mark (const GwSolution *solution, GwFocus focus, GwMarks *marks)
{
  const Result *self = solution->result;
  const GwFlood *flood = self->distances.flood;

  gw_distances_mark (&self->distances, _ ("exit"), marks);
  marks->cells = mark_cells;
  marks->longest_count = self->burning->farthest;
  /* The key of the cells that are not reached comes last, and most of those burn. */
  marks->n_keys -= flood->n_reached < flood->n_open;
  gw_marks_add_path (marks, self->path, _ ("way"));
  gw_marks_add_key (marks, GW_KEY_FIRE, _ ("fire"));
  gw_marks_add_key (marks, GW_KEY_BURNT, _ ("burns first, after so many moves"));
}

static char *
tell_unsafe_neighbours (const GwSolution *solution, guint32 cell)
{
  const Result *self = solution->result;
  guint32 near[GW_MAX_NEIGHBOURS], n_unsafe = 0;

  for (guint i = 0, n = gw_grid_list_neighbours (&self->grid, cell, near); i < n; i++)
    if (self->burning->moves[near[i]] >= 0 && self->distances.flood->moves[near[i]] < 0)
      near[n_unsafe++] = near[i];
  if (n_unsafe == 0)
    return NULL;

  GwCollection unsafe = gw_collection_new ("", solution->document, near, n_unsafe, FALSE);
  g_autoptr (GPtrArray) items = unsafe.items;
  g_autofree char *cells = gw_collection_join (&unsafe, ", ");
  return g_strdup_printf (_ ("Leave out %s: the fire gets there no later."), cells);
}

static gpointer
fire_record (const GwSolution *solution, GCancellable *cancellable)
{
  const Result *self = solution->result;
  g_autoptr (GPtrArray) sweeps = gw_sweeps_new ();
  GwMarks marks = { .cells = mark_burning,
                    .source = solution,
                    .hottest = (gint32) self->burning->farthest };

  gw_marks_add_key (&marks, GW_KEY_BURNT, _ ("burns after so many moves"));
  if (self->fires->len > 0 &&
      !gw_sweeps_add (
        sweeps, gw_queue_timeline_new_by_flood (&self->grid, get_fires (self), cancellable), marks,
        g_strdup (_ ("First learn when each cell burns, by a search that starts at every fire."))))
    return NULL;
  marks = gw_solution_mark (solution, GW_FOCUS_NONE);
  marks.path.n = 0;
  if (!gw_sweeps_add (sweeps, gw_distances_record (solution, cancellable), marks,
                      g_strdup (self->fires->len > 0
                                  ? _ ("Now run, onto cells that the fire reaches later.")
                                  : _ ("Nothing burns, so every open cell is safe."))))
    return NULL;
  gw_sweeps_set_remark (sweeps, tell_unsafe_neighbours);
  return g_steal_pointer (&sweeps);
}

static void
fire_pose (const GwPosing *posing)
{
  gw_pose (
    posing,
    posing->document->maze->border_exit
      ? _ (gw_question_get_puzzle (&posing->document->question)->worksheet.task)
      : _ (
          "With each move from the start (the disc), the fire spreads a cell. Enter only cells that it reaches later. How many moves take you to the exit (the square)?"));
}

const GwPuzzle gw_puzzle_fire = {
  .name = "fire",
  .title = N_ ("Race with a fire"),
  .board = GW_BOARD_MAZE,
  .ends = GW_ENDS_BOTH,
  .solve = fire_solve,
  .free_result = fire_free,
  .report = fire_report,
  .options = { &gw_option_diagonal, &gw_option_knight },
  .uses = GW_USES_FIRE,
  .is_advanced = TRUE,
  .caption = N_ ("The fire spreads a cell with each move."),
  .list_values = fire_list_values,
  .mark = fire_mark,
  .find_way_to = gw_distances_find_way_to,
  .replay = &gw_sweeps_replay,
  .record = fire_record,
  .pose = fire_pose,
  .method = N_ (
    "One breadth-first search from every fire tells when each cell burns. A second, from the start, enters only the cells that it reaches before then."),
  .worksheet = { N_ (
    "With each move from the start (the disc), the fire spreads a cell. Enter only cells that it reaches later. How many moves take you off the grid?") },
  .compared = { GW_COMPARE_DISTANCES, "distances",
                N_ (
                  "Paste the table of distances that your program printed for the maze on the canvas.") },
};
