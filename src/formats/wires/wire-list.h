/* Lists of wires (GwWire) on their way in or out: those that stand twice, and what a list omits. */
#pragma once

#include "formats/source.h"

/* What a reader may know of a wire beside its ends. A list of traits has a byte for each wire, and
 * may be NULL or end early. */
typedef enum {
  GW_WIRE_OPEN = 1 << 0,
  GW_WIRE_UNDIRECTED = 1 << 1, /* among arrows */
} GwWireTraits;

/* Gives the last of @wires the traits @these. */
void gw_wires_set_traits (const GArray *wires, GArray *traits, GwWireTraits these);

static inline GArray *
gw_wire_traits_new (void)
{
  return g_array_new (FALSE, TRUE, sizeof (guint8));
}

void gw_wires_add_to_builder (const GArray *wires, const GArray *traits, GwBuilder *builder);

/* Among arrows, a wire without a direction is two. Adds the second of each, after all of @wires
 * were added to @builder. */
void gw_wires_add_ways_back (const GArray *wires, const GArray *traits, GwBuilder *builder);

/* For each tower of @network, whether one of @wires touches it. */
guint8 *gw_wires_mark_towers (const GwNetwork *network, const GArray *wires);

/* Keeps one wire of each two that run against each other and have the same traits. Returns how
 * many, self-loops aside, had no such partner. O(wires). */
guint32 gw_wires_merge_opposites (GArray *wires, GArray *traits);

/* What became of the wires of a list that run against each other. */
typedef enum {
  GW_OPPOSITES_NONE,
  GW_OPPOSITES_ALL,       /* every wire had one, and each pair is one wire */
  GW_OPPOSITES_OF_ARROWS, /* each pair of arrows is one wire */
  GW_OPPOSITES_PARALLEL,  /* some wires had one, and both stay */
} GwOpposites;

/* Merges them if they @are_arrows, or if every wire has its opposite. */
GwOpposites gw_wires_settle_opposites (GArray *wires, GArray *traits, gboolean are_arrows);

/* For a list that is neither: GW_OPPOSITES_PARALLEL if a pair shows among its first 65,536 wires.
 */
GwOpposites gw_wires_look_for_opposites (const GwWire *wires, guint32 n);

void gw_note_opposites (GwCase *one, GwOpposites opposites);

/* Says on @one that so many wires had no partner, unless that is none. */
void gw_note_one_sided_wires (GwCase *one, guint32 n);

/* Whether every wire but a self-loop stands once in each direction, and some wire does. */
gboolean gw_wires_are_mirrored (const GwWire *wires, guint32 n);

gboolean gw_wires_have_self_loop (const GwWire *wires, guint32 n);

/* Whether some tower is the first end of a wire and the second end of a wire. If none is, the two
 * lists may not be of the same things. */
gboolean gw_wires_ends_meet (const GwWire *wires, guint32 n);

/* Changes sign when @a and @b swap, so that it sums to 0 over wires listed by both ends. */
guint64 gw_wire_fingerprint (guint64 a, guint64 b);

/* The wires that conduct, as a list of pairs should give them: where each would stand once in each
 * direction, and so be read as half as many, one is turned round unless they are arrows. Returns
 * GwWire. */
GArray *gw_network_list_pairs (const GwNetwork *network);

/* The lengths (double) of those; NULL if they have none. */
GArray *gw_network_list_lengths (const GwNetwork *network);

/* Says so if @wires leave a tower of @network unnamed. */
void gw_note_lone_towers (const GwNetwork *network, const GArray *wires, GPtrArray *notes);

/* Says so if a reader would not ask the puzzle of @document by itself. @has_start is whether the
 * start tower was written. */
void gw_note_lost_question (const GwDocument *document, gboolean has_start, GPtrArray *notes);
