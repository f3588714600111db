/* Towers and wires. A network never changes: an edit returns a new one that shares the rest. */
#pragma once

#include "base/geometry.h"
#include "solver/graph.h"

/* A text for each tower, all in one block. */
typedef struct {
  const char *characters;
  const guint32 *offsets; /* one more than there are towers; NULL if there are no texts */
} GwTexts;

/* Towers are kept in the order in which searches take them: by value if all names are integers,
 * else as they first appeared or were sorted. Every field is read-only. */
typedef struct {
  GwGraph graph;
  GwTexts names;
  GwTexts labels;
  const double *weights;    /* NULL if there are none */
  const GwPoint *positions; /* NULL if there are none; x is NaN for a tower that has none */
  guint32 start;            /* where searches start if that was chosen, else GW_NONE */
  guint32 target;           /* the tower that a way is sought to, or GW_NONE */
  gboolean is_directed;     /* every wire is an arrow from its end a to its end b */
  const double *lengths;    /* for each wire; NULL if there are none */
  const guint32 *queries;   /* the towers that an exercise asks about; GW_NONE for a deleted one */
  guint32 n_queries;
  const guint32 *sources; /* ascending: the towers that supply power, if they were named */
  guint32 n_sources;
  const char *unit;   /* of the weights, which users know as loads: interned, or NULL */
  int shift;          /* private: what is added to every name where it is shown: −1, 0 or 1 */
  char last_name[12]; /* private: as it is shown, if that is 1 */
} GwNetwork;

/* The usual length of a wire, in the units of the positions. */
#define GW_WIRE_LENGTH 120.0

/* No position is farther from the origin than this. */
#define GW_MAX_COORDINATE 1e12

/* The longest wire. Sums of whole lengths stay exact on any way through a million towers. */
#define GW_MAX_LENGTH 1e9

/* An empty network. */
GwNetwork *gw_network_new (void);
GwNetwork *gw_network_ref (const GwNetwork *network);
void gw_network_unref (GwNetwork *network);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwNetwork, gw_network_unref)

static inline const char *
gw_network_get_name (const GwNetwork *network, guint32 tower)
{
  return network->names.characters + network->names.offsets[tower];
}

/* As pictures and sentences have it: see gw_network_shown_from (). */
static inline const char *
gw_network_get_shown_name (const GwNetwork *network, guint32 tower)
{
  if (network->shift < 0 && tower == 0)
    return "0";
  if (network->shift > 0 && tower + 1 == network->graph.n_towers)
    return network->last_name;
  return gw_network_get_name (network, tower + network->shift);
}

/* "" if the tower has no label. */
static inline const char *
gw_network_get_label (const GwNetwork *network, guint32 tower)
{
  return network->labels.offsets != NULL
           ? network->labels.characters + network->labels.offsets[tower]
           : "";
}

static inline double
gw_network_get_length (const GwNetwork *network, guint32 wire)
{
  return network->lengths != NULL ? network->lengths[wire] : 1;
}

static inline gboolean
gw_network_is_placed (const GwNetwork *network, guint32 tower)
{
  return network->positions != NULL && !isnan (network->positions[tower].x);
}

/* Where searches start: the chosen tower, else the first. */
static inline guint32
gw_network_get_start (const GwNetwork *network)
{
  return network->start != GW_NONE ? network->start : 0;
}

/* Power comes from the sources that were named; without any, from where searches start. */
static inline guint32
gw_network_count_sources (const GwNetwork *network)
{
  return network->n_sources > 0 ? network->n_sources : network->graph.n_towers > 0;
}

static inline guint32
gw_network_get_source (const GwNetwork *network, guint32 index)
{
  return network->n_sources > 0 ? network->sources[index] : gw_network_get_start (network);
}

/* O(log sources). */
gboolean gw_network_is_source (const GwNetwork *network, guint32 tower);

/* Whether the source is more than the first tower, for want of a choice. */
static inline gboolean
gw_network_names_source (const GwNetwork *network)
{
  return network->n_sources > 0 || network->start != GW_NONE;
}

/* The tower called @name, and the first with @label; or GW_NONE. O(towers). */
guint32 gw_network_find_tower (const GwNetwork *network, const char *name);
guint32 gw_network_find_label (const GwNetwork *network, const char *label);

/* The number after the highest that names a tower. O(towers). */
gint64 gw_network_next_number (const GwNetwork *network);

/* The box around the towers that have a position. O(towers). */
GwBox gw_network_get_bounds (const GwNetwork *network);

/* Whether the two differ in positions at most, judging by what they share. O(1). */
gboolean gw_network_shares_wiring (const GwNetwork *a, const GwNetwork *b);

/* Edits. Each is O(towers + wires) at most. A set of towers or wires is a byte for each. */

/* The new tower comes last, and has the next name: see naming.h. */
GwNetwork *gw_network_add_tower (const GwNetwork *network, GwPoint position);
GwNetwork *gw_network_add_wire (const GwNetwork *network, guint32 a, guint32 b);
GwNetwork *gw_network_move (const GwNetwork *network, const guint8 *towers, GwPoint offset);
GwNetwork *gw_network_place (const GwNetwork *network, guint32 tower, GwPoint position);
GwNetwork *gw_network_with_positions (const GwNetwork *network, const GwPoint *positions);
/* The caller fills in *@positions before anyone else sees the network. */
GwNetwork *gw_network_with_blank_positions (const GwNetwork *network, GwPoint **positions);
GwNetwork *gw_network_with_start (const GwNetwork *network, guint32 tower);
GwNetwork *gw_network_with_target (const GwNetwork *network, guint32 tower);
GwNetwork *gw_network_with_queries (const GwNetwork *network, const guint32 *towers, guint32 n);
/* @towers may come in any order, and more than once; GW_NONE is passed over. */
GwNetwork *gw_network_with_sources (const GwNetwork *network, const guint32 *towers, guint32 n);
/* @loads has one for each tower, or is NULL for none; @unit may be NULL. */
GwNetwork *gw_network_with_loads (const GwNetwork *network, const double *loads, const char *unit);
GwNetwork *gw_network_with_arrows (const GwNetwork *network, gboolean is_directed);
GwNetwork *gw_network_turn (const GwNetwork *network, const guint8 *wires);

/* @lengths may be NULL, for none. In the second, wires that had no length get 1. */
GwNetwork *gw_network_with_lengths (const GwNetwork *network, const double *lengths);
GwNetwork *gw_network_set_lengths (const GwNetwork *network, const guint8 *wires, double length);

/* With its towers named @first, @first + 1 and so on. */
GwNetwork *gw_network_renumber (const GwNetwork *network, guint32 first);

/* With its towers named A, B, C and so on. */
GwNetwork *gw_network_letter (const GwNetwork *network);

/* The same towers under the same names, but shown as @first, which is 0 or 1, and the numbers
 * after it; if their names count up from 0 or 1. Else, or with GW_NONE, as they are named. */
GwNetwork *gw_network_shown_from (const GwNetwork *network, guint32 first);

GwNetwork *gw_network_set_switches (const GwNetwork *network, const guint8 *wires, gboolean open);

/* Removes @towers with their wires, and @wires. Either may be NULL. */
GwNetwork *gw_network_remove (const GwNetwork *network, const guint8 *towers, const guint8 *wires);

/* With its towers put in the order that their names call for. It shares nothing with @network. */
GwNetwork *gw_network_reorder (const GwNetwork *network);

/* With its towers in the order of gw_compare_names (). Searches start where they did. */
GwNetwork *gw_network_sort_by_name (const GwNetwork *network);
