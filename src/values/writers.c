#include "values/writers.h"

#include "formats/table/csv-parser.h"

/* How one notation spells values. */
typedef struct {
  const char *separator, *none;
  void (*append_text) (GString *out, const char *text);
  gboolean has_brackets; /* around a list, a wire and a cell */
} Notation;

typedef struct {
  const Notation *notation;
  const GwDocument *document;
  GString *out;
} Writer;

static void
append_verbatim (GString *out, const char *text)
{
  g_string_append (out, text);
}

static const Notation plain = { " ", "-1", append_verbatim };
static const Notation json = { ",", "null", gw_append_json_string, TRUE };
static const Notation csv = { ",", "", gw_append_field };
static const Notation literal = { ", ", "-1", gw_append_json_string };

/* Character by character, which for so few is quicker than g_string_append (). */
static inline void
append (const Writer *self, const char *marks)
{
  for (; *marks != '\0'; marks++)
    g_string_append_c (self->out, *marks);
}

static void
write_number (const Writer *self, double number)
{
  if (!isfinite (number))
    append (self, self->notation->none);
  else if (fabs (number) < 1e15 && number == (double) (gint64) number)
    gw_append_integer (self->out, (gint64) number);
  else
    g_string_append (self->out, gw_real (number).text);
}

/* A puzzle decides how deep its lists are nested, whatever the input. */
// NOLINTBEGIN(misc-no-recursion)
static void write_value (const Writer *self, const GwValue *value);

static void
write_list (const Writer *self, GwValue list)
{
  gboolean has_brackets = self->notation->has_brackets;
  gboolean has_keys = has_brackets && list.kind == GW_VALUE_RECORD;

  if (has_brackets)
    append (self, has_keys ? "{" : "[");
  for (guint32 i = 0; i < list.n_items; i++) {
    GwValue item = gw_value_get_item (&list, i);

    if (i > 0)
      append (self, self->notation->separator);
    if (has_keys) {
      self->notation->append_text (self->out, list.keys[i]);
      append (self, ":");
    }
    write_value (self, &item);
  }
  if (has_brackets)
    append (self, has_keys ? "}" : "]");
}

/* A wire is written as its two towers, a cell as its row and column from 1, a tower as its name. */
static void
write_value (const Writer *self, const GwValue *value)
{
  if (value->kind == GW_VALUE_NUMBER) {
    write_number (self, value->number);
  } else if (value->kind == GW_VALUE_NONE) {
    append (self, self->notation->none);
  } else if (value->kind == GW_VALUE_TEXT) {
    self->notation->append_text (self->out, value->text);
  } else if (value->kind == GW_VALUE_LIST || value->kind == GW_VALUE_RECORD) {
    write_list (self, *value);
  } else if (value->kind == GW_VALUE_WIRE) {
    GwWire ends = self->document->network->graph.wires[value->index];

    write_list (self, gw_value_list_places ((guint32[]){ ends.a, ends.b }, 2));
  } else if (self->document->maze != NULL) {
    guint32 columns = self->document->maze->grid.columns;
    const guint32 cell[] = { value->index / columns + 1, value->index % columns + 1 };

    write_list (self, gw_value_list_counts (cell, 2));
  } else {
    self->notation->append_text (self->out,
                                 gw_network_get_name (self->document->network, value->index));
  }
}
// NOLINTEND(misc-no-recursion)

void
gw_write_value (GwValue value, const GwDocument *document, GString *out)
{
  write_value (&(Writer){ &plain, document, out }, &value);
}

static GwValue
get_named (const GwValue *record, guint32 i)
{
  return ((const GwValues *) record->source)->values[i];
}

void
gw_write_json (const GwValues *values, const GwDocument *document, GString *out)
{
  write_list (&(Writer){ &json, document, out },
              gw_value_record (values->n, values->names, get_named, values));
}

void
gw_write_table (GwValue rows, const char *headings, GwTableStyle style, const GwDocument *document,
                GString *out)
{
  gboolean is_list = style == GW_TABLE_LIST;
  const Writer writer = { is_list ? &literal : &csv, document, out };

  if (is_list)
    append (&writer, "[\n");
  else if (headings != NULL)
    g_string_append_printf (out, "%s\n", headings);
  for (guint32 i = 0; i < rows.n_items; i++) {
    GwValue row = gw_value_get_item (&rows, i);

    append (&writer, is_list ? "    [" : "");
    write_value (&writer, &row);
    append (&writer, is_list ? "],\n" : "\n");
  }
  append (&writer, is_list ? "]\n" : "");
}
