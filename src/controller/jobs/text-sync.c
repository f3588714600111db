#include "controller/jobs/text-sync.h"

#include "layout/layout.h"
#include "model/revise.h"
#include "puzzles/asking.h"
#include "puzzles/input.h"

#define MAX_TYPED_CELLS 65536
#define MAX_TYPED_WIRES 5000

char *
gw_text_sync_write (const GwDocument *document, const GwFormat *format)
{
  const GwNetwork *network = document->network;

  if (network != NULL ? MAX (network->graph.n_towers, network->graph.n_wires) > MAX_TYPED_WIRES
                      : gw_grid_count_cells (&document->maze->grid) > MAX_TYPED_CELLS)
    return NULL;
  if (network != NULL && network->graph.n_towers == 0 && g_str_equal (format->name, "text"))
    return g_strdup ("");

  g_autoptr (GPtrArray) losses = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GBytes) bytes = gw_format_write (format, document, losses, NULL);
  return g_bytes_get_size (bytes) > 0
           ? g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes))
           : g_strdup ("");
}

static void
text_sync_free (GwTextSync *self)
{
  gw_document_unref (self->base);
  gw_document_unref (self->current);
  gw_document_set (&self->result, NULL);
  g_free (self->written);
  g_free (self->typed);
  g_free (self);
}

static GwDocument *
read_text (const char *text, const GwRequest *request, GError **error)
{
  g_autoptr (GwInput) input =
    gw_puzzle_take_input (g_bytes_new (text, strlen (text)), request, NULL, error);
  const GwDocument *document = input != NULL ? gw_input_get_case (input, 0)->document : NULL;

  if (document == NULL)
    return NULL;
  if (gw_document_get_board (document) == request->board)
    return gw_document_ref (document);
  gw_fail (error, GW_ERROR_INPUT,
           _ ("This text is another kind of puzzle. Paste it on the canvas to open it."));
  return NULL;
}

static gboolean
same_ends (const GwMaze *a, const GwMaze *b, GwEnd end)
{
  return a->ends[end].n == b->ends[end].n &&
         memcmp (a->ends[end].cells, b->ends[end].cells, a->ends[end].n * sizeof (guint32)) == 0;
}

/* Ends that the typing has left alone stay as they were, though the text shows only the first. */
static GwMaze *
inherit_ends (const GwMaze *typed, const GwMaze *old, const GwMaze *shown)
{
  GwMaze *maze = gw_maze_copy (typed);

  if (typed->grid.rows != old->grid.rows || typed->grid.columns != old->grid.columns)
    return maze;
  for (GwEnd end = GW_END_START; end <= GW_END_EXIT; end++)
    if (same_ends (typed, shown, end))
      gw_maze_set_ends (maze, end, old->ends[end]);
  maze->border_exit = maze->ends[GW_END_EXIT].n == 0;
  maze->thin_walls = old->thin_walls;
  return maze;
}

static GwDocument *
retype_maze (const GwTextSync *self, const GwDocument *typed, const GwDocument *shown)
{
  GwQuestion question = self->base->question;

  /* The text of a grid that spreads, or that has no ends, says everything. */
  if (typed->question.ends == GW_ENDS_START) {
    g_autoptr (GwDocument) spreading =
      gw_document_with_puzzle (self->current, gw_question_get_puzzle (&typed->question));

    return gw_document_with_maze (spreading, gw_maze_ref (typed->maze));
  }
  if (question.ends != GW_ENDS_BOTH)
    return gw_document_with_question (typed, &question);
  return gw_document_with_maze (self->base,
                                inherit_ends (typed->maze, self->base->maze, shown->maze));
}

static GwNetwork *
inherit_network (const GwTextSync *self, const GwNetwork *typed, const GwNetwork *shown)
{
  g_autoptr (GwNetwork) whole = gw_network_inherit (typed, self->base->network, shown);

  /* Towers that were typed a moment ago keep the places that they got then. */
  return whole != NULL ? gw_network_inherit (whole, self->current->network, self->current->network)
                       : NULL;
}

/* Whoever adds a wire should not have to correct the counts above it first. Returns the length of
 * a header that we wrote and that the typing has left alone, or 0. */
static gsize
measure_own_header (const GwTextSync *self)
{
  gsize length = strcspn (self->written, "\n");

  if (self->base->network == NULL || strncmp (self->written, self->typed, length + 1) != 0)
    return 0;
  return g_regex_match_simple ("^(\\d+( \\d+){0,2}|(int )?n = \\d+;?)\n", self->written, 0, 0)
           ? length
           : 0;
}

static gboolean
retype (GwTextSync *self, GwProgress *progress, GError **error)
{
  GwBoard board = gw_document_get_board (self->base);
  gsize header = measure_own_header (self);
  GwRequest request = { .board = board,
                        .ends = self->base->question.ends,
                        .shape = header > 0 && strpbrk (self->typed, "[{(:") == NULL
                                   ? GW_SHAPE_BARE_WIRES
                                   : GW_SHAPE_ANY };
  g_autoptr (GwDocument) typed = read_text (self->typed + header, &request, error), whole = NULL;
  g_autoptr (GwDocument) shown = read_text (self->written + header, &request, NULL);

  if (typed == NULL)
    return FALSE;
  if (shown == NULL)
    shown = gw_document_new_empty (board);
  if (board == GW_BOARD_MAZE) {
    whole = retype_maze (self, typed, shown);
  } else {
    GwNetwork *network = inherit_network (self, typed->network, shown->network);
    whole = gw_document_with_network (self->current,
                                      network != NULL ? network : gw_network_ref (typed->network));
  }
  self->result = gw_layout_document (whole, gw_progress_get_cancellable (progress));
  return gw_progress_report (progress, 1, error);
}

const GwJobKind gw_text_sync_job = { (GwJobWork) retype, (GDestroyNotify) text_sync_free };
