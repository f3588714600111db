/* What an answer or a step offers, as data. A list gives its items on demand, so one with a value
 * for each of a million cells costs nothing until it is written. */
#pragma once

#include "base/base.h"

typedef enum {
  GW_VALUE_NONE,
  GW_VALUE_NUMBER,
  GW_VALUE_TEXT,
  GW_VALUE_PLACE, /* a tower or a cell of the document */
  GW_VALUE_WIRE,
  GW_VALUE_LIST,
  GW_VALUE_RECORD, /* a list with a name for each item */
} GwValueKind;

typedef struct GwValue GwValue;
typedef GwValue (*GwGetItem) (const GwValue *list, guint32 i);

/* It borrows all that it points to. Zeroed, it is no value. */
struct GwValue {
  GwValueKind kind;
  guint32 index; /* of the place or the wire; in a list, for @get_item */
  union {
    double number;
    const char *text;
    gconstpointer source; /* of a list, for @get_item */
  };
  guint32 n_items;
  GwGetItem get_item;
  union {
    const char *const *keys; /* of a record */
    GwGetItem get_field;     /* of a table: the @get_item of its rows */
  };
};

static inline GwValue
gw_value_number (double number)
{
  return (GwValue){ GW_VALUE_NUMBER, .number = number };
}

/* No value for an infinite one. */
static inline GwValue
gw_value_distance (double distance)
{
  return (GwValue){ isfinite (distance) ? GW_VALUE_NUMBER : GW_VALUE_NONE, .number = distance };
}

/* These two give no value for GW_NONE. */
static inline GwValue
gw_value_count (guint32 count)
{
  return (GwValue){ count != GW_NONE ? GW_VALUE_NUMBER : GW_VALUE_NONE, .number = count };
}

static inline GwValue
gw_value_place (guint32 place)
{
  return (GwValue){ place != GW_NONE ? GW_VALUE_PLACE : GW_VALUE_NONE, place };
}

static inline GwValue
gw_value_wire (guint32 wire)
{
  return (GwValue){ GW_VALUE_WIRE, wire };
}

static inline GwValue
gw_value_text (const char *text)
{
  return (GwValue){ GW_VALUE_TEXT, .text = text };
}

static inline GwValue
gw_value_list (guint32 n_items, GwGetItem get_item, gconstpointer source, guint32 index)
{
  return (GwValue){ GW_VALUE_LIST, index, .source = source, n_items, get_item };
}

static inline GwValue
gw_value_record (guint32 n_items, const char *const *keys, GwGetItem get_item, gconstpointer source)
{
  return (GwValue){ GW_VALUE_RECORD, .source = source, n_items, get_item, .keys = keys };
}

/* A list of rows. @get_field is given a row, whose index is its number from 0, and a column. */
GwValue gw_value_table (guint32 n_rows, guint32 n_columns, GwGetItem get_field,
                        gconstpointer source);
GwValue gw_value_list_places (const guint32 *places, guint32 n);
GwValue gw_value_list_counts (const guint32 *counts, guint32 n);

static inline GwValue
gw_value_get_item (const GwValue *list, guint32 i)
{
  return list->get_item (list, i);
}

#define GW_MAX_VALUES 24

/* Values by name, in the order in which they are written. A name is a key of JSON, and is never
 * translated. Zeroed, there are none. */
typedef struct {
  guint n;
  const char *names[GW_MAX_VALUES];
  GwValue values[GW_MAX_VALUES];
  GSList *kept;
} GwValues;

void gw_values_add (GwValues *values, const char *name, GwValue value);

/* No value if there is none of that name. */
GwValue gw_values_find (const GwValues *values, const char *name);

/* Takes over @block, which was made for one of the values to point to, and returns it. */
gpointer gw_values_keep (GwValues *values, gpointer block);

void gw_values_clear (GwValues *values);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwValues, gw_values_clear)
