/* All that the user made: a network or a maze, and the question asked of it. Immutable. */
#pragma once

#include "model/maze.h"
#include "model/network.h"
#include "model/rules.h"

typedef struct {
  GwNetwork *network; /* exactly one of these two is set */
  GwMaze *maze;
  const char *puzzle; /* its name; interned, so == compares */
  GwRules rules;
} GwDocument;

/* All four take over the caller's reference to the network or maze. */
GwDocument *gw_document_new_network (GwNetwork *network, const char *puzzle);
GwDocument *gw_document_new_maze (GwMaze *maze);
GwDocument *gw_document_with_network (const GwDocument *document, GwNetwork *network);
GwDocument *gw_document_with_maze (const GwDocument *document, GwMaze *maze);

GwDocument *gw_document_with_question (const GwDocument *document, const char *puzzle,
                                       GwRules rules);

/* Spreading has no exit, so it takes a maze's exits away; without it, a maze gets ends again. */
GwDocument *gw_document_with_rules (const GwDocument *document, GwRules rules);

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

/* What a maze's start counts as: 1 when cells are counted, 0 when moves are. */
static inline gint32
gw_document_count_start (const GwDocument *document)
{
  return document->maze != NULL && !(document->rules & (GW_RULE_COUNT_MOVES | GW_RULE_SPREAD));
}

/* Whether one solution answers both, as it does when only towers were moved. O(1). */
gboolean gw_document_asks_the_same (const GwDocument *a, const GwDocument *b);

/* About how many bytes @document holds that @other does not share. O(pages). */
gsize gw_document_measure_own (const GwDocument *document, const GwDocument *other);

/* Makes *@slot, which may be NULL, a reference to @document. */
void gw_document_set (GwDocument **slot, const GwDocument *document);
