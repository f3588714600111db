/* What the puzzles that search a network share. */
#pragma once

#include "puzzles/puzzle.h"
#include "solver/network/lengths.h"
#include "solver/network/supply.h"

/* Along its arrows, if it has any. */
GwNeighbours *gw_network_list_neighbours (const GwNetwork *network);

/* From its start, and along its arrows if it has any. NULL only when @cancellable fires. */
GwSearch *gw_network_search (const GwNetwork *network, GwFrontier frontier,
                             GCancellable *cancellable);

/* From its sources. NULL only when @cancellable fires. */
GwSupply *gw_network_find_supply (const GwNetwork *network, GCancellable *cancellable);

/* "3–4 or 4–7", of @n wires. Only the first three are read. */
char *gw_spell_wire_choice (const GwNetwork *network, const guint32 *wires, guint32 n);

/* @list for people: whole if it is short, and with commas if a name has a space; or @empty. */
char *gw_spell_list (GwValue list, const GwDocument *document, const char *empty);

/* Its first items with spaces between them, as the command line prints them. */
char *gw_spell_list_briefly (GwValue list, const GwDocument *document, const char *empty);

/* Makes the headlines of a @report whose answer is a list. */
void gw_report_list (const GwDocument *document, const char *empty, GwReport *report);

/* For a worksheet's question that needs a tree. */
const char *gw_find_tree_misfit (const GwSolution *solution);

/* Says how many towers @search did not reach, unless that is none. */
void gw_note_unreached (const GwDocument *document, const GwSearch *search, GPtrArray *notes);

/* Fills in the sentence and the headline for a network without towers, and returns whether it is
 * one. */
gboolean gw_report_no_towers (const GwDocument *document, GwReport *report);

/* Adds "towers", "wires" and "start". */
void gw_network_list_values (const GwNetwork *network, GwValues *values);

/* A list of @n numbers, with no value for an infinite one. */
GwValue gw_value_list_distances (const double *distances, guint32 n);

/* A way along the tree of a search, from its start. */
typedef struct {
  GwCells towers; /* owned; empty if there is no way */
  guint8 *wires;  /* for each wire of the network, whether it is on the way */
} GwWay;

/* @tower may be GW_NONE, or one that was not reached. */
GwWay gw_way_find (const GwNetwork *network, const GwSearch *search, guint32 tower);
void gw_way_clear (GwWay *way);

/* "1 → 4 → 7", with "…" in the middle of a long one. */
char *gw_way_spell (const GwWay *way, const GwNetwork *network);

/* A wire of the tree of @search looks as the tower that it leads to does. Those of @way, which may
 * be NULL, stand out once the replay is over. */
GwMark gw_mark_tree_wire (const GwMarks *marks, const GwSearch *search, const GwWay *way,
                          guint32 wire);

/* The same for a wire that leads to @child, or for GW_NONE is not in the tree. */
GwMark gw_mark_wire_to (const GwMarks *marks, guint32 child, const GwWay *way, guint32 wire);

/* The keys of what gw_mark_tree_wire () and gw_accent_ends () draw of @search, and of the towers
 * that it does not reach. It must have a start, which is pointed out at every step. */
void gw_add_search_keys (GwMarks *marks, const GwDocument *document, const GwSearch *search);

/* The ring of @tower, if it is the start or the @target. */
GwAccent gw_accent_ends (const GwSearch *search, guint32 target, guint32 tower);
