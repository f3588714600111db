#include "values/value.h"

/* The index of a table is its number of columns. */
static GwValue
get_row (const GwValue *table, guint32 row)
{
  return gw_value_list (table->index, table->get_field, table->source, row);
}

GwValue
gw_value_table (guint32 n_rows, guint32 n_columns, GwGetItem get_field, gconstpointer source)
{
  return (GwValue){ GW_VALUE_LIST, n_columns, .source = source,
                    n_rows,        get_row,   .get_field = get_field };
}

static GwValue
get_place (const GwValue *list, guint32 i)
{
  return gw_value_place (((const guint32 *) list->source)[i]);
}

GwValue
gw_value_list_places (const guint32 *places, guint32 n)
{
  return gw_value_list (n, get_place, places, 0);
}

static GwValue
get_count (const GwValue *list, guint32 i)
{
  return gw_value_count (((const guint32 *) list->source)[i]);
}

GwValue
gw_value_list_counts (const guint32 *counts, guint32 n)
{
  return gw_value_list (n, get_count, counts, 0);
}

void
gw_values_add (GwValues *values, const char *name, GwValue value)
{
  g_return_if_fail (values->n < GW_MAX_VALUES);

  values->names[values->n] = name;
  values->values[values->n++] = value;
}

GwValue
gw_values_find (const GwValues *values, const char *name)
{
  for (guint i = 0; i < values->n; i++)
    if (g_str_equal (values->names[i], name))
      return values->values[i];
  return (GwValue){ GW_VALUE_NONE };
}

gpointer
gw_values_keep (GwValues *values, gpointer block)
{
  values->kept = g_slist_prepend (values->kept, block);
  return block;
}

void
gw_values_clear (GwValues *values)
{
  g_clear_slist (&values->kept, g_free);
}
