#include "model/document.h"

#define NEW_MAZE_ROWS 10
#define NEW_MAZE_COLUMNS 15

static GwDocument *
document_new (GwNetwork *network, GwMaze *maze, const char *puzzle, GwRules rules)
{
  GwDocument *self = g_atomic_rc_box_new (GwDocument);

  *self = (GwDocument){ network, maze, g_intern_string (puzzle), rules };
  return self;
}

GwDocument *
gw_document_new_network (GwNetwork *network, const char *puzzle)
{
  return document_new (network, NULL, puzzle, 0);
}

GwDocument *
gw_document_new_maze (GwMaze *maze)
{
  return document_new (NULL, maze, "maze", 0);
}

GwDocument *
gw_document_with_network (const GwDocument *document, GwNetwork *network)
{
  return document_new (network, NULL, document->puzzle, document->rules);
}

GwDocument *
gw_document_with_maze (const GwDocument *document, GwMaze *maze)
{
  return document_new (NULL, maze, document->puzzle, document->rules);
}

GwDocument *
gw_document_with_question (const GwDocument *document, const char *puzzle, GwRules rules)
{
  if (document->maze != NULL)
    return document_new (NULL, gw_maze_ref (document->maze), puzzle, rules);
  return document_new (gw_network_ref (document->network), NULL, puzzle, rules);
}

GwDocument *
gw_document_with_rules (const GwDocument *document, GwRules rules)
{
  if (document->maze == NULL || !((rules ^ document->rules) & GW_RULE_SPREAD))
    return gw_document_with_question (document, document->puzzle, rules);

  GwMaze *maze = gw_maze_copy (document->maze);
  if (rules & GW_RULE_SPREAD)
    gw_maze_set_border_exit (maze);
  else
    gw_maze_restore_ends (maze);
  return document_new (NULL, maze, document->puzzle, rules);
}

GwDocument *
gw_document_new_empty (GwBoard board)
{
  if (board == GW_BOARD_MAZE)
    return gw_document_new_maze (gw_maze_new (NEW_MAZE_ROWS, NEW_MAZE_COLUMNS));
  return gw_document_new_network (gw_network_new (), "cut");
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
  return a->puzzle == b->puzzle && a->maze == b->maze && a->rules == b->rules &&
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
  guint32 n_cells = gw_grid_count_cells (&maze->grid),
          n_other = other != NULL ? gw_grid_count_cells (&other->grid) : 0;
  gsize size = 0;

  for (guint32 page = 0; page * GW_PAGE_CELLS < n_cells; page++)
    size += sizeof (gpointer) + measure_own (maze->grid.pages[page], page * GW_PAGE_CELLS < n_other
                                                                       ? other->grid.pages[page]
                                                                       : NULL);
  for (GwEnd end = GW_END_START; end <= GW_END_EXIT; end++)
    size += measure_own (maze->ends[end].cells, other != NULL ? other->ends[end].cells : NULL);
  return size;
}

gsize
gw_document_measure_own (const GwDocument *document, const GwDocument *other)
{
  const GwNetwork *a = document->network,
                  *b = other->network != NULL ? other->network : &(GwNetwork){ 0 };

  if (a == NULL)
    return measure_own_maze (document->maze, other->maze);
  return measure_own (a->graph.wires, b->graph.wires) + measure_own (a->graph.open, b->graph.open) +
         measure_own (a->names.characters, b->names.characters) +
         measure_own (a->names.offsets, b->names.offsets) +
         measure_own (a->labels.characters, b->labels.characters) +
         measure_own (a->labels.offsets, b->labels.offsets) + measure_own (a->weights, b->weights) +
         measure_own (a->positions, b->positions);
}

void
gw_document_set (GwDocument **slot, const GwDocument *document)
{
  g_autoptr (GwDocument) old = *slot;

  *slot = document != NULL ? gw_document_ref (document) : NULL;
}
