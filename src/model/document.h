/* All that the user made: a network or a maze, and the question asked of it. Immutable. */
#pragma once

#include "base/words.h"
#include "model/maze.h"
#include "model/network.h"
#include "model/question.h"

/* What the first row, column, layer or tower is called in pictures and sentences. */
typedef enum {
  GW_NUMBERING_OWN, /* cells from 1, and towers by their names */
  GW_NUMBERING_FROM_ZERO,
  GW_NUMBERING_FROM_ONE,
} GwNumbering;

/* How a network is drawn and spoken of. */
typedef enum {
  GW_NODES_USUAL,  /* as suits the question: see gw_document_has_plain_nodes () */
  GW_NODES_PLAIN,  /* names in circles; nodes and edges */
  GW_NODES_TOWERS, /* pylons; towers and wires */
} GwNodes;

typedef struct {
  GwNetwork *network; /* exactly one of these two is set */
  GwMaze *maze;
  GwQuestion question;
  GwNumbering numbering; /* these three are never saved */
  GwNodes nodes;
  gboolean shows_loads; /* in pictures, at each tower */
} GwDocument;

/* All four take over the caller's reference to the network or maze. The first two ask the usual
 * question of a board with those @ends. */
GwDocument *gw_document_new_network (GwNetwork *network, GwEnds ends);
GwDocument *gw_document_new_maze (GwMaze *maze, GwEnds ends);
GwDocument *gw_document_with_network (const GwDocument *document, GwNetwork *network);
GwDocument *gw_document_with_maze (const GwDocument *document, GwMaze *maze);

/* A maze is given the ends that @question needs: see gw_maze_change_ends (). */
GwDocument *gw_document_with_question (const GwDocument *document, const GwQuestion *question);

/* A way of looking at @document: it shares the board and asks the same, and so does JSON or a file
 * that is written of it. Towers follow only if their names count up from 0 or 1. O(towers). */
GwDocument *gw_document_with_numbering (const GwDocument *document, GwNumbering numbering);

/* Two more ways of looking at it. O(1). */
GwDocument *gw_document_with_nodes (const GwDocument *document, GwNodes nodes);
GwDocument *gw_document_with_loads_shown (const GwDocument *document, gboolean shows_loads);

/* Unless the user chose, a network is a plain graph where nothing speaks of power: not the
 * question, and no load. O(1). */
gboolean gw_document_has_plain_nodes (const GwDocument *document);

/* @text, a translated message or format that speaks of towers and wires; or the same of nodes and
 * edges, if @document has those. The result is never freed, so @text must hold no user's words.
 * These three are in wording.c. */
const char *gw_reword (const GwDocument *document, const char *text) G_GNUC_FORMAT (2);

/* "9 towers" or "9 nodes". */
GwShortText gw_say_towers (const GwDocument *document, guint32 n);
GwShortText gw_say_wires (const GwDocument *document, guint32 n);

/* The number of the first row, column and layer. */
static inline guint32
gw_document_get_first_number (const GwDocument *document)
{
  return document->numbering != GW_NUMBERING_FROM_ZERO;
}

/* What New starts from. */
GwDocument *gw_document_new_empty (GwBoard board);

GwDocument *gw_document_ref (const GwDocument *document);
void gw_document_unref (GwDocument *document);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwDocument, gw_document_unref)

static inline GwBoard
gw_document_get_board (const GwDocument *document)
{
  return document->maze != NULL ? GW_BOARD_MAZE : GW_BOARD_NETWORK;
}

/* Whether one solution answers both, as it does when only towers were moved. O(1). */
gboolean gw_document_asks_the_same (const GwDocument *a, const GwDocument *b);

/* About how many bytes @document holds that @other does not share. O(pages). */
gsize gw_document_measure_own (const GwDocument *document, const GwDocument *other);

/* Makes *@slot, which may be NULL, a reference to @document. */
void gw_document_set (GwDocument **slot, const GwDocument *document);
