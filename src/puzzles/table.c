#include "puzzles/table.h"

#include "formats/table/csv-parser.h"

static GString *
begin_field (GwTable *self)
{
  if (self->style == GW_TABLE_LIST)
    g_string_append (self->out, self->in_row ? ", " : "    [");
  else if (self->in_row)
    g_string_append_c (self->out, ',');
  self->in_row = TRUE;
  return self->out;
}

void
gw_table_add_headings (GwTable *table, const char *headings)
{
  if (table->style == GW_TABLE_CSV)
    g_string_append_printf (table->out, "%s\n", headings);
}

void
gw_table_add_text (GwTable *table, const char *text)
{
  if (table->style == GW_TABLE_CSV)
    gw_append_field (begin_field (table), text);
  else
    gw_append_json_string (begin_field (table), text);
}

void
gw_table_add_real (GwTable *table, double value)
{
  g_string_append (begin_field (table), gw_real (value).text);
}

void
gw_table_add_count (GwTable *table, gint64 count)
{
  begin_field (table);
  if (count >= 0 || table->style == GW_TABLE_LIST)
    gw_append_integer (table->out, MAX (count, -1));
}

void
gw_table_end_row (GwTable *table)
{
  g_string_append (table->out, table->style == GW_TABLE_LIST ? "],\n" : "\n");
  table->in_row = FALSE;
}
