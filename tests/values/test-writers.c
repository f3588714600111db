#include "formats/table/csv-parser.h"
#include "support/support.h"
#include "values/writers.h"

static GwValue
get_mixed (const GwValue *list, guint32 i)
{
  return ((const GwValue *) list->source)[i];
}

static char *
spell_json (const GwValues *values, const GwDocument *document)
{
  GString *out = g_string_new (NULL);

  gw_write_json (values, document, out);
  return g_string_free (out, FALSE);
}

static char *
spell_table (GwValue row, GwTableStyle style, const GwDocument *document)
{
  GString *out = g_string_new (NULL);

  gw_write_table (gw_value_list (1, get_mixed, &row, 0), "head", style, document, out);
  return g_string_free (out, FALSE);
}

static char *
spell_text (GwValue value, const GwDocument *document)
{
  GString *out = g_string_new (NULL);

  gw_write_value (value, document, out);
  return g_string_free (out, FALSE);
}

/* The names are those that a spreadsheet or JSON would misread. */
static void
test_network (void)
{
  g_autoptr (GwDocument) document =
    gw_document_new_network (gw_test_network ("=a-b\"c"), GW_ENDS_NONE);
  const GwValue items[] = { gw_value_wire (0), gw_value_number (2.5), gw_value_count (GW_NONE),
                            gw_value_number (INFINITY), gw_value_number (-1e20) };
  GwValue row = gw_value_list (G_N_ELEMENTS (items), get_mixed, items, 0);
  GwValue record = gw_value_list (2, get_mixed, items, 0);
  g_auto (GwValues) values = { 0 };

  record.kind = GW_VALUE_RECORD;
  record.keys = (const char *const[]){ "wire", "load" };
  gw_values_add (&values, "row", row);
  gw_values_add (&values, "record", record);
  gw_values_add (&values, "empty", gw_value_list_places (NULL, 0));
  gw_assert_spelled (spell_json (&values, document),
                     "{\"row\":[[\"=a\",\"b\\\"c\"],2.5,null,null,-1e+20],"
                     "\"record\":{\"wire\":[\"=a\",\"b\\\"c\"],\"load\":2.5},\"empty\":[]}");
  gw_assert_spelled (spell_text (row, document), "=a b\"c 2.5 -1 -1 -1e+20");
  gw_assert_spelled (spell_table (row, GW_TABLE_CSV, document),
                     "head\n\"'=a\",\"b\"\"c\",2.5,,,-1e+20\n");
  gw_assert_spelled (spell_table (record, GW_TABLE_LIST, document),
                     "[\n    [\"=a\", \"b\\\"c\", 2.5],\n]\n");
  g_assert_cmpuint (gw_values_find (&values, "record").n_items, ==, 2);
  g_assert_cmpint (gw_values_find (&values, "other").kind, ==, GW_VALUE_NONE);
}

static void
test_cells (void)
{
  g_autoptr (GwDocument) document = gw_document_new_maze (gw_maze_new (2, 3), GW_ENDS_BOTH);
  GwValue path = gw_value_list_places ((const guint32[]){ 0, 5 }, 2);
  g_auto (GwValues) values = { 0 };

  gw_values_add (&values, "path", path);
  gw_assert_spelled (spell_json (&values, document), "{\"path\":[[1,1],[2,3]]}");
  gw_assert_spelled (spell_table (path, GW_TABLE_CSV, document), "head\n1,1,2,3\n");
}

static GwValue
get_field (const GwValue *row, guint32 i)
{
  if (i < 2)
    return i == 0 ? gw_value_wire (row->index) : gw_value_place (row->index);
  return gw_value_number (pow (7, row->index % 12) * (row->index % 5 == 0 ? -0.5 : 1));
}

static GString *drained;

static gboolean
drain (GString *out)
{
  g_string_append (drained, out->str);
  g_string_truncate (out, 0);
  return TRUE;
}

static gboolean
refuse (GString *out)
{
  g_string_append_c (drained, '!');
  return FALSE;
}

/* Many batches, and more than is held at once. */
static void
test_long_table (void)
{
  static const char *const forms[] = { "%u", "bus%u", "a \"long\" name, %u", "-x%u" };
  const guint32 n = 9000;
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GwBuilder) builder = gw_builder_new ();
  g_autoptr (GString) out = g_string_new (NULL), expected = g_string_new (NULL),
                      kept = g_string_new (NULL);
  GwValue table = gw_value_table (n, 3, get_field, NULL);

  for (guint32 i = 0; i < n; i++) {
    gw_builder_add_tower (builder, gw_short_text (forms[gw_test_pick (rand, 4)], i).text, -1);
    gw_builder_add_wire (builder, i, gw_test_pick (rand, n), FALSE);
  }

  g_autoptr (GwDocument) document =
    gw_document_new_network (gw_builder_finish (builder, NULL), GW_ENDS_NONE);
  for (guint32 i = 0; i < n; i++) {
    const guint32 towers[] = { i, document->network->graph.wires[i].b, i };

    for (guint k = 0; k < G_N_ELEMENTS (towers); k++) {
      gw_append_field (expected, gw_network_get_name (document->network, towers[k]));
      g_string_append_c (expected, ',');
    }
    g_string_append_printf (expected, "%s\n",
                            gw_real (get_field (&(GwValue){ .index = i }, 2).number).text);
  }
  drained = kept;
  g_assert_true (gw_stream_table (table, NULL, GW_TABLE_CSV, document, out, drain));
  g_assert_cmpuint (kept->len, >, 0);
  drain (out);
  g_assert_cmpstr (kept->str, ==, expected->str);

  g_string_truncate (kept, 0);
  g_assert_false (gw_stream_table (table, NULL, GW_TABLE_CSV, document, out, refuse));
  g_assert_cmpstr (kept->str, ==, "!");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/writers/network", test_network);
  g_test_add_func ("/writers/cells", test_cells);
  g_test_add_func ("/writers/long-table", test_long_table);
  return g_test_run ();
}
