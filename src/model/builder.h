/* Collects towers by name, and wires, into a network. Every call but the last is O(1). */
#pragma once

#include "model/name-table.h"
#include "model/numbered.h"

typedef struct GwBuilder GwBuilder;

GwBuilder *gw_builder_new (void);
/* Takes names that differ only in Unicode composition for one, and keeps the first spelling. */
GwBuilder *gw_builder_new_for_input (void);
void gw_builder_free (GwBuilder *builder);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwBuilder, gw_builder_free)

/* The tower called @name, added if it is new. The index holds within this builder only.
 * @length may be -1. */
guint32 gw_builder_add_tower (GwBuilder *builder, const char *name, gssize length);
guint32 gw_builder_add_numbered_tower (GwBuilder *builder, gint64 number);
/* The same for @n names, which is faster than one by one. */
void gw_builder_add_towers (GwBuilder *builder, const GwName *names, guint n, guint32 *towers);

/* Adds a tower called @name with the label, weight and position of @tower in @network. */
guint32 gw_builder_copy_tower (GwBuilder *builder, const GwNetwork *network, guint32 tower,
                               const char *name);

/* GW_NONE if there is no such tower yet. */
guint32 gw_builder_find_tower (GwBuilder *builder, const char *name, gssize length);
guint32 gw_builder_count_towers (const GwBuilder *builder);

void gw_builder_add_wire (GwBuilder *builder, guint32 a, guint32 b, gboolean open);
/* In place of that: the builder's @wires (GwWire) are these very ones, and all conduct. */
void gw_builder_share_wires (GwBuilder *builder, GArray *wires);

/* Of the @wire-th wire, from 0, even before that is added. Once one has a length, the rest have 1.
 */
void gw_builder_set_length (GwBuilder *builder, guint32 wire, double length);

/* Adds the @wire-th wire again, with its ends swapped. */
void gw_builder_add_way_back (GwBuilder *builder, guint32 wire);

/* Adds the wires of @network with their states and lengths. @places holds the builder's index of
 * each of its towers, or is NULL if they have kept theirs. */
void gw_builder_copy_wires (GwBuilder *builder, const GwNetwork *network, const guint32 *places);

/* Takes the arrows, the unit, the start, the target, the queries and the sources of @network, whose
 * towers have kept their indices. Borrows the last two until the builder has finished. */
void gw_builder_copy_choices (GwBuilder *builder, const GwNetwork *network);

/* A label that only repeats the name is dropped, and so is a position out of range. */
void gw_builder_set_label (GwBuilder *builder, guint32 tower, const char *label);
void gw_builder_set_position (GwBuilder *builder, guint32 tower, GwPoint position);
void gw_builder_set_weight (GwBuilder *builder, guint32 tower, double weight);
void gw_builder_forget_weights (GwBuilder *builder);
void gw_builder_set_unit (GwBuilder *builder, const char *unit);
/* Borrows @towers until the builder has finished. */
void gw_builder_set_sources (GwBuilder *builder, const guint32 *towers, guint32 n);
void gw_builder_set_start (GwBuilder *builder, guint32 tower);

/* Puts the towers in order. Fails only past GW_MAX_TOWERS or GW_MAX_WIRES. O(towers + wires). */
GwNetwork *gw_builder_finish (GwBuilder *builder, GError **error);

/* The same for a builder that was given only lengths and a start, and @wires that end at numbers.
 * See gw_network_new_numbered (). */
GwNetwork *gw_builder_finish_numbered (GwBuilder *builder, const GArray *wires, GwNumberRange range,
                                       GError **error);

/* Refuses counts past the limits, before anything is allocated for them. */
gboolean gw_network_check_size (gint64 n_towers, gint64 n_wires, GError **error);
