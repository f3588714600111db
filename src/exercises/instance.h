/* One case of an exercise's input, as the numbers that its text has. Unlike a document it keeps
 * their order, and it can be changed. A whole input is an array of instances. */
#pragma once

#include "exercises/exercise.h"

typedef struct {
  /* gint64, by field: one for a single field, one for each time that a line is repeated, and none
   * for a field that the input lacks. A matrix or a list of parents or neighbours is kept as wires.
   */
  GArray *values[GW_MAX_FIELDS];
} GwInstance;

GwInstance *gw_instance_new (void);
GwInstance *gw_instance_copy (const GwInstance *instance);
void gw_instance_free (GwInstance *instance);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwInstance, gw_instance_free)

/* An array that frees its instances. */
GPtrArray *gw_instances_new (void);
GPtrArray *gw_instances_copy (const GPtrArray *instances);

static inline guint32
gw_instance_count (const GwInstance *instance, guint field)
{
  return instance->values[field]->len;
}

static inline gint64 *
gw_instance_at (const GwInstance *instance, guint field)
{
  return (gint64 *) instance->values[field]->data;
}

/* Of a single field; @fallback if it has none. */
static inline gint64
gw_instance_get (const GwInstance *instance, guint field, gint64 fallback)
{
  return gw_instance_count (instance, field) > 0 ? *gw_instance_at (instance, field) : fallback;
}

static inline void
gw_instance_add (GwInstance *instance, guint field, gint64 value)
{
  g_array_append_val (instance->values[field], value);
}

static inline void
gw_instance_set (GwInstance *instance, guint field, gint64 value)
{
  g_array_index (g_array_set_size (instance->values[field], 1), gint64, 0) = value;
}

/* Its towers, or all cells of its grid. */
guint32 gw_instance_count_places (const GwExercise *exercise, const GwInstance *instance);

/* The wires, with their towers from 0. The caller frees them. */
GwGraph gw_instance_dup_graph (const GwExercise *exercise, const GwInstance *instance);

/* Keeps the wires at the @n indices of @order, in that order, with all that stands on their lines.
 */
void gw_instance_pick_wires (const GwExercise *exercise, GwInstance *instance, const guint32 *order,
                             guint32 n);

/* The indices of the wires, by their first end and then their second. */
guint32 *gw_instance_sort_wires (const GwInstance *instance);

/* After any change: sets the counts, gives missing values their least, and puts the wires and their
 * ends in the order that @exercise promises. */
void gw_instance_tidy (const GwExercise *exercise, GwInstance *instance);
