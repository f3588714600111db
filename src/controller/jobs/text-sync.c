#include "controller/jobs/text-sync.h"

#include "exercises/input.h"
#include "model/revise.h"
#include "puzzles/asking.h"

#define MAX_TYPED_CELLS 65536
#define MAX_TYPED_WIRES 5000
#define MAX_MATRIX_SIDE 256

/* A byte costs 1 to lay out, and more where it may begin a word or another font. */
#define BREAK_COST 3
#define LINES_IN_VIEW 40
#define MAX_COST_IN_VIEW 70000
#define MAX_VIEWED_BYTES 500000

/* Each end of a wire spells its tower's name, and DOT has the labels too. */
static gboolean
has_too_many_words (const GwNetwork *network, const GwFormat *format)
{
  gsize n_bytes = 0;

  for (guint32 wire = 0; wire < network->graph.n_wires && n_bytes <= MAX_VIEWED_BYTES; wire++)
    n_bytes += strlen (gw_network_get_name (network, network->graph.wires[wire].a)) +
               strlen (gw_network_get_name (network, network->graph.wires[wire].b));
  for (guint32 tower = 0; g_str_equal (format->name, "dot") && tower < network->graph.n_towers &&
                          n_bytes <= MAX_VIEWED_BYTES;
       tower++)
    n_bytes += strlen (gw_network_get_label (network, tower));
  return n_bytes > MAX_VIEWED_BYTES;
}

static gboolean
is_too_large (const GwDocument *document)
{
  const GwExercise *exercise = gw_document_get_exercise (document);
  const GwNetwork *network = document->network;

  if (network == NULL)
    return gw_grid_count_cells (&document->maze->grid) > MAX_TYPED_CELLS;
  if (exercise != NULL && gw_exercise_find_line (exercise, GW_LINE_MATRIX) != NULL)
    return network->graph.n_towers > MAX_MATRIX_SIDE;
  return MAX (MAX (network->graph.n_towers, network->graph.n_wires), network->n_queries) >
         MAX_TYPED_WIRES;
}

char *
gw_text_sync_write (const GwDocument *document, const GwFormat *format)
{
  const GwNetwork *network = document->network;

  if (is_too_large (document) || (network != NULL && has_too_many_words (network, format)))
    return NULL;
  if (network != NULL && network->graph.n_towers == 0 && document->question.exercise == NULL &&
      g_str_equal (format->name, "text"))
    return g_strdup ("");

  g_autoptr (GPtrArray) losses = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GBytes) bytes = gw_write_document (format, document, losses, NULL);
  return g_bytes_get_size (bytes) > 0
           ? g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes))
           : g_strdup ("");
}

gboolean
gw_text_fits_a_view (const char *text)
{
  guint costs[LINES_IN_VIEW] = { 0 }, line = 0, in_view = 0;

  for (const char *p = text; *p != '\0'; p++) {
    guint cost = *p == ' ' || (guchar) *p >= 0x80 ? BREAK_COST : 1;

    costs[line] += cost;
    in_view += cost;
    if (in_view > MAX_COST_IN_VIEW || p - text >= MAX_VIEWED_BYTES)
      return FALSE;
    if (*p == '\n') {
      line = (line + 1) % LINES_IN_VIEW;
      in_view -= costs[line];
      costs[line] = 0;
    }
  }
  return TRUE;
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
    gw_take_input (g_bytes_new (text, strlen (text)), request, NULL, error);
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

/* The text has the layers side by side. They keep their number if they can, and else their width.
 */
static gboolean
inherit_layers (GwGrid *grid, const GwGrid *old, GError **error)
{
  if (old->layer_columns == 0)
    return TRUE;

  guint32 n_layers = old->columns / old->layer_columns;
  if (grid->columns % n_layers == 0)
    grid->layer_columns = grid->columns / n_layers;
  else if (grid->columns % old->layer_columns == 0)
    grid->layer_columns = grid->columns > old->layer_columns ? old->layer_columns : 0;
  else
    return gw_fail (error, GW_ERROR_INPUT, _ ("%u columns do not make %u layers of one width."),
                    grid->columns, n_layers);
  return TRUE;
}

/* The text says only which cells are open. What was painted on those stays. */
static void
inherit_ground (GwMaze *maze, const GwMaze *old)
{
  for (guint32 row = 0; row < MIN (maze->grid.rows, old->grid.rows); row++) {
    for (guint32 column = 0; column < MIN (maze->grid.columns, old->grid.columns); column++) {
      guint32 cell = row * maze->grid.columns + column;
      GwPaint paint = gw_maze_get_paint (old, row * old->grid.columns + column);

      if (!paint.is_wall && !gw_grid_is_wall (&maze->grid, cell))
        gw_maze_set_paint (maze, cell, paint);
    }
  }
}

static GwDocument *
retype_maze (const GwTextSync *self, const GwDocument *typed, const GwDocument *shown,
             GError **error)
{
  const GwMaze *old = self->base->maze;
  g_autoptr (GwDocument) asked = NULL;

  /* The text of a grid that spreads, or that has no ends, says all about its ends. */
  if (typed->question.ends == GW_ENDS_START) {
    g_autoptr (GwDocument) spreading =
      self->current->question.ends == GW_ENDS_START
        ? gw_document_ref (self->current)
        : gw_document_with_puzzle (self->current, gw_question_get_puzzle (&typed->question));

    asked = gw_document_with_maze (spreading, gw_maze_ref (typed->maze));
  } else if (self->base->question.ends != GW_ENDS_BOTH) {
    asked = gw_document_with_question (typed, &self->base->question);
  } else {
    asked = gw_document_with_maze (self->base, inherit_ends (typed->maze, old, shown->maze));
  }

  g_autoptr (GwMaze) maze = gw_maze_copy (asked->maze);
  if (!inherit_layers (&maze->grid, &old->grid, error))
    return NULL;
  inherit_ground (maze, old);
  return gw_document_with_maze (asked, g_steal_pointer (&maze));
}

static GwNetwork *
inherit_network (const GwTextSync *self, const GwNetwork *typed, const GwNetwork *shown)
{
  g_autoptr (GwNetwork) whole = gw_network_inherit (typed, self->base->network, shown);

  /* Towers that were typed a moment ago keep the places that they got then. */
  return whole != NULL ? gw_network_inherit (whole, self->current->network, self->current->network)
                       : NULL;
}

static GwDocument *
retype_network (const GwTextSync *self, const GwDocument *typed, const GwDocument *shown)
{
  GwNetwork *network = inherit_network (self, typed->network, shown->network);

  return gw_document_with_network (self->current,
                                   network != NULL ? network : gw_network_ref (typed->network));
}

/* An exercise's text says all but the towers' places, and the rules that its input does not set. */
static GwDocument *
retype_exercise (const GwTextSync *self, const GwExercise *exercise, const GwDocument *typed,
                 const GwDocument *shown)
{
  GwQuestion question = self->base->question;
  g_autoptr (GwDocument) whole =
    typed->network != NULL ? retype_network (self, typed, shown) : gw_document_ref (typed);

  for (guint field = GW_FIELD_FREE; field < GW_MAX_FIELDS; field++) {
    const GwOption *option = gw_exercise_find_option (exercise, field);

    if (option != NULL)
      gw_question_set_rule (&question, option->name,
                            gw_question_get_rule (&typed->question, option->name));
  }
  gw_question_settle (&question, NULL);
  return gw_document_with_question (whole, &question);
}

/* Whoever adds a wire should not have to correct the counts above it first. Returns the length of
 * a header that we wrote and that the typing has left alone, or 0. */
static gsize
measure_own_header (const GwTextSync *self)
{
  gsize length = strcspn (self->written, "\n");

  if (self->base->network == NULL || self->base->question.exercise != NULL ||
      strncmp (self->written, self->typed, length + 1) != 0)
    return 0;
  return g_regex_match_simple ("^(\\d+( \\d+){0,2}|(int )?n = \\d+;?)\n", self->written, 0, 0)
           ? length
           : 0;
}

static gboolean
retype (GwTextSync *self, GwProgress *progress, GError **error)
{
  const GwExercise *exercise = gw_document_get_exercise (self->base);
  const GwNetwork *network = self->base->network;
  gsize header = measure_own_header (self);
  GwRequest request = {
    .board = gw_document_get_board (self->base),
    .ends = self->base->question.ends,
    .shape =
      header > 0 && strpbrk (self->typed, "[{(:") == NULL ? GW_SHAPE_BARE_WIRES : GW_SHAPE_ANY,
    .is_directed = network != NULL && network->is_directed,
    .has_lengths = network != NULL && network->lengths != NULL,
    .exercise = exercise != NULL ? exercise->question.exercise : NULL,
    .wants_no_exercises = TRUE,
  };
  g_autoptr (GwDocument) typed = read_text (self->typed + header, &request, error), whole = NULL;
  g_autoptr (GwDocument) shown = read_text (self->written + header, &request, NULL);

  if (typed == NULL)
    return FALSE;
  if (shown == NULL)
    shown = gw_document_new_empty (request.board);
  if (exercise != NULL)
    whole = retype_exercise (self, exercise, typed, shown);
  else if (network != NULL)
    whole = retype_network (self, typed, shown);
  else if ((whole = retype_maze (self, typed, shown, error)) == NULL)
    return FALSE;
  self->result = gw_lay_out (whole, gw_progress_get_cancellable (progress));
  return gw_progress_report (progress, 1, error);
}

const GwJobKind gw_text_sync_job = { (GwJobWork) retype, (GDestroyNotify) text_sync_free };
