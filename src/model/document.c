#include "model/document.h"

#define NEW_MAZE_ROWS 10
#define NEW_MAZE_COLUMNS 15

/* With that board, and otherwise as @like. */
static GwDocument *
document_new (GwNetwork *network, GwMaze *maze, GwDocument like)
{
  like.network = network;
  like.maze = maze;
  return g_atomic_rc_box_dup (sizeof like, &like);
}

/* Shares the board of @like. */
static GwDocument *
document_share (GwDocument like)
{
  return like.maze != NULL ? document_new (NULL, gw_maze_ref (like.maze), like)
                           : document_new (gw_network_ref (like.network), NULL, like);
}

GwDocument *
gw_document_new_network (GwNetwork *network, GwEnds ends)
{
  return document_new (network, NULL,
                       (GwDocument){ .question = gw_question_usual (GW_BOARD_NETWORK, ends) });
}

GwDocument *
gw_document_new_maze (GwMaze *maze, GwEnds ends)
{
  return document_new (NULL, maze,
                       (GwDocument){ .question = gw_question_usual (GW_BOARD_MAZE, ends) });
}

static GwDocument *
show_network (const GwNetwork *network, GwDocument like)
{
  guint32 first =
    like.numbering == GW_NUMBERING_OWN ? GW_NONE : like.numbering == GW_NUMBERING_FROM_ONE;

  return document_new (gw_network_shown_from (network, first), NULL, like);
}

GwDocument *
gw_document_with_network (const GwDocument *document, GwNetwork *network)
{
  if (document->numbering == GW_NUMBERING_OWN && network->shift == 0)
    return document_new (network, NULL, *document);

  g_autoptr (GwNetwork) taken = network;
  return show_network (taken, *document);
}

GwDocument *
gw_document_with_numbering (const GwDocument *document, GwNumbering numbering)
{
  GwDocument like = *document;

  if (numbering == document->numbering)
    return gw_document_ref (document);
  like.numbering = numbering;
  return document->maze != NULL ? document_share (like) : show_network (document->network, like);
}

GwDocument *
gw_document_with_nodes (const GwDocument *document, GwNodes nodes)
{
  GwDocument like = *document;

  like.nodes = nodes;
  return nodes == document->nodes ? gw_document_ref (document) : document_share (like);
}

GwDocument *
gw_document_with_loads_shown (const GwDocument *document, gboolean shows_loads)
{
  GwDocument like = *document;

  like.shows_loads = shows_loads;
  return shows_loads == document->shows_loads ? gw_document_ref (document) : document_share (like);
}

gboolean
gw_document_has_plain_nodes (const GwDocument *document)
{
  const GwNetwork *network = document->network;

  if (network == NULL)
    return FALSE;
  if (document->nodes != GW_NODES_USUAL)
    return document->nodes == GW_NODES_PLAIN;
  return network->weights == NULL && !g_str_equal (document->question.puzzle, "cut") &&
         !g_str_equal (document->question.puzzle, "supply");
}

GwDocument *
gw_document_with_maze (const GwDocument *document, GwMaze *maze)
{
  return document_new (NULL, maze, *document);
}

GwDocument *
gw_document_with_question (const GwDocument *document, const GwQuestion *question)
{
  GwDocument like = *document;

  like.question = *question;
  if (document->maze == NULL || question->ends == document->question.ends)
    return document_share (like);

  GwMaze *maze = gw_maze_copy (document->maze);
  gw_maze_change_ends (maze, document->question.ends, question->ends);
  return document_new (NULL, maze, like);
}

GwDocument *
gw_document_new_empty (GwBoard board)
{
  if (board == GW_BOARD_MAZE)
    return gw_document_new_maze (gw_maze_new (NEW_MAZE_ROWS, NEW_MAZE_COLUMNS), GW_ENDS_BOTH);
  return gw_document_new_network (gw_network_new (), GW_ENDS_NONE);
}

static void
document_clear (gpointer data)
{
  GwDocument *self = data;

  g_clear_pointer (&self->network, gw_network_unref);
  g_clear_pointer (&self->maze, gw_maze_unref);
}

GwDocument *
gw_document_ref (const GwDocument *document)
{
  return g_atomic_rc_box_acquire ((GwDocument *) document);
}

void
gw_document_unref (GwDocument *document)
{
  g_atomic_rc_box_release_full (document, document_clear);
}

gboolean
gw_document_asks_the_same (const GwDocument *a, const GwDocument *b)
{
  return a->maze == b->maze && gw_question_equal (&a->question, &b->question) &&
         (a->maze != NULL || gw_network_shares_wiring (a->network, b->network));
}

static gsize
measure_own (gconstpointer array, gconstpointer other)
{
  return array != NULL && array != other ? g_atomic_rc_box_get_size ((gpointer) array) : 0;
}

static gsize
measure_own_maze (const GwMaze *maze, const GwMaze *other)
{
  guint32 n_cells = gw_grid_count_cells (&maze->grid), n_other = gw_grid_count_cells (&other->grid);
  gsize size = 0;

  for (guint32 page = 0; page * GW_PAGE_CELLS < n_cells; page++) {
    const GwGridPage *twin = page * GW_PAGE_CELLS < n_other ? other->grid.pages[page] : NULL;

    size += sizeof (gpointer) + measure_own (maze->grid.pages[page], twin);
    if (maze->ground != NULL)
      size += measure_own (maze->ground[page],
                           twin != NULL && other->ground != NULL ? other->ground[page] : NULL);
  }
  for (GwEnd end = GW_END_START; end <= GW_END_EXIT; end++)
    size += measure_own (maze->ends[end].cells, other->ends[end].cells);
  return size;
}

gsize
gw_document_measure_own (const GwDocument *document, const GwDocument *other)
{
  const GwNetwork *a = document->network,
                  *b = other->network != NULL ? other->network : &(GwNetwork){ 0 };

  if (a == NULL)
    return measure_own_maze (document->maze, other->maze != NULL ? other->maze : &(GwMaze){ 0 });
  return measure_own (a->graph.wires, b->graph.wires) + measure_own (a->graph.open, b->graph.open) +
         measure_own (a->names.characters, b->names.characters) +
         measure_own (a->names.offsets, b->names.offsets) +
         measure_own (a->labels.characters, b->labels.characters) +
         measure_own (a->labels.offsets, b->labels.offsets) + measure_own (a->weights, b->weights) +
         measure_own (a->positions, b->positions) + measure_own (a->lengths, b->lengths) +
         measure_own (a->queries, b->queries);
}

void
gw_document_set (GwDocument **slot, const GwDocument *document)
{
  g_autoptr (GwDocument) old = *slot;

  *slot = document != NULL ? gw_document_ref (document) : NULL;
}
