/* Spreading: how many moves until every open cell is reached, from all starts at once? */
#include "puzzles/grid/distances.h"
#include "replay/queue-replay.h"

static const GwOption flag = {
  .name = "spread",
  .board = GW_BOARD_MAZE,
  .help = N_ ("Spread from every 1 at once; 0 is open and -1 is a wall"),
};

/* It has no label, since there is nothing to choose. */
static const GwOption counting = {
  .name = "count",
  .kind = GW_OPTION_CHOICE,
  .board = GW_BOARD_MAZE,
  .choices = (const GwChoice[]){ { "moves" }, { NULL } },
};

static gboolean
check_rules (const GwQuestion *question, GError **error)
{
  if (gw_question_get_rule (question, "break-wall") != NULL)
    return gw_fail (
      error, GW_ERROR_USAGE,
      _ ("Spreading has no exit, so there is no way that breaking a wall could shorten."));
  if (gw_question_get_rule (question, "all-ways") != NULL)
    return gw_fail (error, GW_ERROR_USAGE,
                    _ ("Spreading has no exit, so there are no shortest ways to show."));
  return TRUE;
}

static void
spread_free (gpointer distances)
{
  gw_distances_clear (distances);
  g_free (distances);
}

static gpointer
spread_solve (const GwDocument *document, GwSolveDepth depth, GCancellable *cancellable)
{
  GwDistances *distances = g_new0 (GwDistances, 1);

  if (!gw_distances_find (distances, document, GW_NONE, cancellable))
    g_clear_pointer (&distances, spread_free);
  return distances;
}

static gpointer
spread_repair (const GwSolution *before, const GwDocument *document)
{
  GwDistances *distances = g_new0 (GwDistances, 1);
  gboolean keeps_way;

  if (!gw_distances_repair (distances, before->result, (GwCells){ 0 }, document, &keeps_way))
    g_clear_pointer (&distances, spread_free);
  return distances;
}

/* GW_NONE if some cell is never reached. */
static guint32
count_moves (const GwFlood *flood)
{
  return flood->n_reached == flood->n_open ? flood->farthest : GW_NONE;
}

static void
spread_report (const GwSolution *solution, GwReport *report)
{
  const GwDistances *distances = solution->result;
  guint32 moves = count_moves (distances->flood), n_starts = distances->maze->ends[GW_END_START].n;

  report->answer = gw_value_count (moves);
  report->heading = distances->maze->grid.moves == GW_MOVE_SET_DIAGONAL
                      ? _ ("Time to spread, with diagonals")
                      : _ ("Time to spread");
  if (moves == GW_NONE) {
    report->headline = g_strdup (_ ("Never"));
    report->sentence = gw_distances_describe_reach (distances);
    gw_notes_add (report->notes, "%s",
                  n_starts > 0 ? _ ("Some open cells are walled off from every start.")
                               : _ ("There is no start to spread from."));
  } else {
    report->headline = g_strdup (gw_say_moves (moves).text);
    report->sentence =
      g_strdup_printf (ngettext ("Every open cell is reached from %s start.",
                                 "Every open cell is reached from %s starts.", n_starts),
                       gw_count (n_starts).text);
  }
  gw_distances_report (distances, (GwCells){ 0 }, report);
  report->listing = distances->maze->grid.layer_columns > 0 ? "spread-layers" : "spread";
}

/* The way that takes longest; empty without an answer. */
static GwCells
find_way_to_farthest (const GwSolution *solution)
{
  const GwFlood *flood = ((const GwDistances *) solution->result)->flood;
  guint32 cell = 0;

  if (count_moves (flood) == GW_NONE || flood->n_reached == 0)
    return (GwCells){ 0 };
  while (gw_flood_get (flood, cell) != (gint32) flood->farthest)
    cell++;
  return gw_distances_find_way_to (solution, cell, flood->farthest);
}

static void
spread_list_values (const GwSolution *solution, gboolean all, GwValues *values)
{
  const GwDistances *distances = solution->result;
  GwCells way = find_way_to_farthest (solution);

  gw_distances_list_values (distances, count_moves (distances->flood), (GwCells){ 0 }, values);
  gw_values_add (values, "path",
                 gw_value_list_places (gw_values_keep (values, (gpointer) way.cells), way.n));
  if (!all)
    return;
  /* Scripts read this as they read a maze, which without an exit has no way out. */
  gw_values_add (values, "shortest_paths", gw_value_text ("0"));
  gw_values_add (values, "chokepoints", gw_value_list_places (NULL, 0));
  gw_values_add (values, "distances", gw_distances_list_moves (distances));
}

static void
spread_mark (const GwSolution *solution, GwFocus focus, GwMarks *marks)
{
  const GwDistances *distances = solution->result;

  gw_distances_mark (distances, NULL, marks);
  marks->flood = distances->flood;
}

static void
spread_pose (const GwPosing *posing)
{
  gw_pose (
    posing,
    _ (
      "It spreads from every start (the discs) at once, a cell with each move. After how many moves has it reached every open cell?"));
}

const GwPuzzle gw_puzzle_spread = {
  .name = "spread",
  .title = N_ ("Time to spread"),
  .board = GW_BOARD_MAZE,
  .ends = GW_ENDS_START,
  .solve = spread_solve,
  .repair = spread_repair,
  .free_result = spread_free,
  .report = spread_report,
  .options = { &counting, &gw_option_diagonal, &gw_option_knight },
  .check_rules = check_rules,
  .caption = N_ ("It spreads from every start at once."),
  .alias = { "maze", &flag },
  .list_values = spread_list_values,
  .mark = spread_mark,
  .find_way_to = gw_distances_find_way_to,
  .replay = &gw_queue_replay,
  .record = gw_distances_record,
  .pose = spread_pose,
  .method = N_ (
    "A breadth-first search begins with every start in its queue. It numbers the cells as it reaches them, each one higher than the cell that it came from, so the highest number is the time that spreading takes."),
  .compared = { GW_COMPARE_DISTANCES, "distances",
                N_ (
                  "Paste the table of distances that your program printed for the maze on the canvas.") },
};
