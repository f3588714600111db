/* By a waypoint: how short is the way from start to exit that passes one of the waypoints? It may
 * cross itself, and the exit. */
#include "puzzles/grid/distances.h"
#include "puzzles/sweeps-replay.h"

typedef struct {
  GwDistances distances;
  guint32 n_waypoints;
  guint32 waypoint; /* the best, or GW_NONE */
  GwFlood *onwards; /* from that */
  GwCells path;     /* owned; empty if there is no way */
  gint32 *shown;    /* each cell's moves from the start; after the waypoint, those along the path */
} Result;

static void
waypoint_free (gpointer data)
{
  Result *self = data;

  gw_distances_clear (&self->distances);
  g_clear_pointer (&self->onwards, gw_flood_unref);
  g_free ((gpointer) self->path.cells);
  g_free (self->shown);
  g_free (self);
}

/* FALSE only when @cancellable fires. */
static gboolean
choose_waypoint (Result *self, GwCells exits, GCancellable *cancellable)
{
  g_autoptr (GArray) waypoints = gw_maze_list_kind (self->distances.maze, GW_KIND_WAYPOINT);
  g_autoptr (GwFlood) from_exits =
    gw_flood_new (&self->distances.maze->grid, exits, NULL, cancellable);
  gint32 least = G_MAXINT32;

  self->n_waypoints = waypoints->len;
  for (guint i = 0; from_exits != NULL && i < waypoints->len; i++) {
    guint32 cell = g_array_index (waypoints, guint32, i);
    gint32 there = self->distances.flood->moves[cell], on = from_exits->moves[cell];

    if (there >= 0 && on >= 0 && there + on < least) {
      least = there + on;
      self->waypoint = cell;
    }
  }
  return from_exits != NULL;
}

static void
join_legs (Result *self, guint32 exit)
{
  const GwGrid *grid = &self->distances.maze->grid;
  const GwFlood *flood = self->distances.flood;
  guint32 n_before = flood->moves[self->waypoint], n_after = self->onwards->moves[exit] + 1;
  g_autofree guint32 *second = gw_flood_trace (self->onwards, grid, exit);
  guint32 *path =
    g_renew (guint32, gw_flood_trace (flood, grid, self->waypoint), n_before + n_after);

  memcpy (path + n_before, second, n_after * sizeof *path);
  self->path = (GwCells){ path, n_before + n_after };
  self->shown = g_memdup2 (flood->moves, gw_grid_count_cells (grid) * sizeof *flood->moves);
  for (guint32 i = n_before; i < self->path.n; i++)
    self->shown[path[i]] = (gint32) i;
}

/* FALSE only when @cancellable fires. */
static gboolean
find_way (Result *self, const GwDocument *document, GCancellable *cancellable)
{
  g_autoptr (GArray) listed = gw_maze_list_exits (document->maze);
  GwCells exits = { (guint32 *) listed->data, listed->len };

  if (!gw_distances_find (&self->distances, document, GW_NONE, cancellable) ||
      !choose_waypoint (self, exits, cancellable))
    return FALSE;
  if (self->waypoint == GW_NONE)
    return TRUE;
  self->onwards =
    gw_flood_new (&self->distances.maze->grid, (GwCells){ &self->waypoint, 1 }, NULL, cancellable);
  if (self->onwards != NULL)
    join_legs (self, gw_flood_find_nearest (self->onwards, exits));
  return self->onwards != NULL;
}

static gpointer
waypoint_solve (const GwDocument *document, GwSolveDepth depth, GCancellable *cancellable)
{
  Result *self = GW_NEW (Result, .waypoint = GW_NONE);

  if (!find_way (self, document, cancellable))
    g_clear_pointer (&self, waypoint_free);
  return self;
}

static void
waypoint_report (const GwSolution *solution, GwReport *report)
{
  const Result *self = solution->result;

  report->answer = gw_value_count (self->path.n - 1);
  report->heading = _ ("Way by a waypoint");
  gw_distances_report (&self->distances, (GwCells){ 0 }, report);
  report->listing = self->distances.maze->grid.layer_columns == 0 ? "waypoint" : NULL;
  if (self->path.n > 0) {
    guint32 there = self->distances.flood->moves[self->waypoint];

    report->headline = g_strdup (gw_say_moves (self->path.n - 1).text);
    report->sentence =
      g_strdup_printf (_ ("%s to the waypoint %s, then %s to the exit"), gw_say_moves (there).text,
                       gw_name_place (solution->document, self->waypoint).text,
                       gw_say_moves (self->path.n - 1 - there).text);
    report->n_steps += 1 + self->onwards->n_reached;
  } else if (self->n_waypoints > 0) {
    report->headline = g_strdup (_ ("No way"));
    report->sentence = g_strdup (_ ("No waypoint is connected to both the start and the exit."));
  } else {
    report->headline = g_strdup (_ ("No waypoint"));
    report->sentence = g_strdup (_ ("The way must pass a waypoint, but no cell is one."));
    report->hint = _ ("Choose Waypoint above the grid, and click a cell.");
  }
}

static void
waypoint_list_values (const GwSolution *solution, gboolean all, GwValues *values)
{
  const Result *self = solution->result;

  gw_list_path_values (&self->distances.maze->grid, self->path, values);
  gw_values_add (values, "waypoint", gw_value_place (self->waypoint));
  if (all)
    gw_values_add (values, "distances", gw_distances_list_moves (&self->distances));
}

static void
mark_moves (const gint32 *moves, gint32 n_before, const guint32 *columns, guint n, GwMark *out)
{
  for (guint i = 0; i < n; i++)
    out[i] = (GwMark){ moves[columns[i]] >= 0 ? GW_ROLE_HEAT : GW_ROLE_PLAIN,
                       .heat = n_before + moves[columns[i]] };
}

static void
mark_cells (const GwMarks *marks, guint32 first, const guint32 *columns, guint n, GwMark *out)
{
  mark_moves (((const Result *) ((const GwSolution *) marks->source)->result)->shown + first, 0,
              columns, n, out);
}

/* The count goes on from the waypoint. */
static void
mark_onwards (const GwMarks *marks, guint32 first, const guint32 *columns, guint n, GwMark *out)
{
  const Result *self = ((const GwSolution *) marks->source)->result;

  mark_moves (self->onwards->moves + first, self->distances.flood->moves[self->waypoint], columns,
              n, out);
}

static void
waypoint_mark (const GwSolution *solution, GwFocus focus, GwMarks *marks)
{
  const Result *self = solution->result;

  gw_distances_mark (&self->distances, _ ("exit"), marks);
  gw_marks_add_key (marks, GW_KEY_WAYPOINT, _ ("waypoint"));
  if (self->path.n == 0)
    return;
  marks->cells = mark_cells;
  gw_marks_add_path (marks, self->path, _ ("way"));
  /* The ramp has room for the second search of the replay too. */
  marks->hottest = MAX (marks->hottest, self->distances.flood->moves[self->waypoint] +
                                          (gint32) self->onwards->farthest);
  gw_marks_add_key (marks, GW_KEY_RAMP, gw_say_moves (marks->hottest).text);
}

static gpointer
waypoint_record (const GwSolution *solution, GCancellable *cancellable)
{
  const Result *self = solution->result;
  g_autoptr (GPtrArray) sweeps = gw_sweeps_new ();
  GwMarks marks = { .source = solution };

  /* Both searches have the ramp of the answer, so that one legend serves every step. */
  waypoint_mark (solution, GW_FOCUS_NONE, &marks);
  marks.cells = gw_distances_mark_cells;
  marks.path.n = 0;
  if (!gw_sweeps_add (sweeps, gw_distances_record (solution, cancellable), marks,
                      g_strdup (_ ("First find the way to a waypoint."))))
    return NULL;
  if (self->path.n == 0)
    return g_steal_pointer (&sweeps);

  gint32 there = self->distances.flood->moves[self->waypoint];
  marks.cells = mark_onwards;
  if (!gw_sweeps_add (
        sweeps,
        gw_queue_timeline_new_by_flood (&self->distances.maze->grid,
                                        (GwCells){ &self->waypoint, 1 }, cancellable),
        marks,
        g_strdup_printf (
          _ ("The waypoint is %s away. Forget what was visited, and count on from there."),
          gw_say_moves (there).text)))
    return NULL;
  return g_steal_pointer (&sweeps);
}

const GwPuzzle gw_puzzle_waypoint = {
  .name = "waypoint",
  .title = N_ ("By a waypoint"),
  .board = GW_BOARD_MAZE,
  .ends = GW_ENDS_BOTH,
  .solve = waypoint_solve,
  .free_result = waypoint_free,
  .report = waypoint_report,
  .options = { &gw_option_diagonal, &gw_option_knight },
  .uses = GW_USES_WAYPOINTS,
  .is_advanced = TRUE,
  .caption = N_ ("The way must pass a waypoint."),
  .list_values = waypoint_list_values,
  .mark = waypoint_mark,
  .replay = &gw_sweeps_replay,
  .record = waypoint_record,
  .pose = gw_pose_task,
  .method = N_ (
    "One breadth-first search finds the way to the waypoint. A second, which may visit every cell again, finds the way from there to the exit."),
  .worksheet = { N_ (
    "Go from the start (the disc) to the waypoint (the diamond), and on to the exit (the square). What is the least number of moves?") },
};
