#include "exercises/text/writer.h"

#include "exercises/board.h"
#include "solver/network/neighbours.h"

static void
add (GwRowsOfValues *rows, gint64 value)
{
  g_array_append_val (rows->values, value);
}

static void
end_row (GwRowsOfValues *rows)
{
  g_array_append_val (rows->ends, rows->values->len);
}

/* Ends a row after every @width of the values. */
static void
cut_into_rows (GwRowsOfValues *rows, guint32 width)
{
  for (guint32 end = width; width > 0 && end <= rows->values->len; end += width)
    g_array_append_val (rows->ends, end);
}

static void
list_fields (const GwInstance *instance, const GwLayoutLine *line, GwRowsOfValues *rows)
{
  guint32 n = gw_instance_count (instance, line->fields[0]);

  for (guint32 i = 0; i < n; i++)
    for (guint k = 0; k < line->n_fields; k++)
      add (rows, gw_instance_at (instance, line->fields[k])[i]);
  cut_into_rows (rows, line->kind == GW_LINE_LIST ? n : line->n_fields);
}

static void
list_parents (const GwExercise *exercise, const GwGraph *graph, GwRowsOfValues *rows)
{
  for (guint32 tower = 0; tower < graph->n_towers; tower++)
    add (rows, -1);
  for (guint32 wire = 0; wire < graph->n_wires; wire++)
    g_array_index (rows->values, gint64, graph->wires[wire].b) =
      exercise->first + graph->wires[wire].a;
  cut_into_rows (rows, graph->n_towers);
}

static void
list_matrix (const GwExercise *exercise, const GwGraph *graph, GwRowsOfValues *rows)
{
  gsize n = graph->n_towers;
  gint64 *entries = (gint64 *) g_array_set_size (rows->values, n * n)->data;

  for (const GwWire *wire = graph->wires; wire < graph->wires + graph->n_wires; wire++) {
    entries[wire->a * n + wire->b] = 1;
    entries[wire->b * n + wire->a] |= exercise->is_directed ? 0 : 1;
  }
  for (gsize tower = 0; (exercise->promises & GW_PROMISE_ONES_ON_DIAGONAL) && tower < n; tower++)
    entries[tower * n + tower] = 1;
  cut_into_rows (rows, n);
}

/* A tower's neighbours come in the order of their own lines, which reading them again keeps. */
static void
list_neighbours (const GwExercise *exercise, const GwInstance *instance, const GwGraph *graph,
                 GwRowsOfValues *rows)
{
  const gint64 *listers = gw_instance_at (instance, GW_FIELD_LISTER);
  g_autofree guint32 *lines = g_new0 (guint32, graph->n_towers + 1);
  g_autofree GwWire *by_line = g_new0 (GwWire, graph->n_wires + 1);

  for (guint32 i = 0; i < graph->n_towers; i++)
    lines[listers[i] - exercise->first] = i;
  for (guint32 wire = 0; wire < graph->n_wires; wire++)
    by_line[wire] = (GwWire){ lines[graph->wires[wire].a], lines[graph->wires[wire].b] };

  g_autoptr (GwNeighbours) near =
    (exercise->is_directed ? gw_neighbours_new_directed : gw_neighbours_new) (
      &(GwGraph){ graph->n_towers, graph->n_wires, by_line });
  for (guint32 i = 0; i < graph->n_towers; i++) {
    add (rows, listers[i]);
    for (const GwMove *move = near->list + near->first[i]; move < near->list + near->first[i + 1];
         move++) {
      add (rows, listers[move->to]);
      if (gw_exercise_has (exercise, GW_FIELD_LENGTH))
        add (rows, gw_instance_at (instance, GW_FIELD_LENGTH)[move->via]);
    }
    add (rows, -1);
    end_row (rows);
  }
}

GwRowsOfValues
gw_instance_list_rows (const GwExercise *exercise, const GwInstance *instance,
                       const GwLayoutLine *line)
{
  GwRowsOfValues rows = { g_array_new (FALSE, TRUE, sizeof (gint64)),
                          g_array_new (FALSE, FALSE, sizeof (guint32)) };

  if (line->kind <= GW_LINE_LIST) {
    list_fields (instance, line, &rows);
  } else if (line->kind >= GW_LINE_NUMBERS) {
    g_array_append_vals (rows.values, gw_instance_at (instance, GW_FIELD_CELL),
                         gw_instance_count (instance, GW_FIELD_CELL));
    cut_into_rows (&rows, gw_instance_get (instance, GW_FIELD_COLUMNS, 0));
  } else {
    GwGraph graph = gw_instance_dup_graph (exercise, instance);

    if (line->kind == GW_LINE_NEIGHBOURS)
      list_neighbours (exercise, instance, &graph, &rows);
    else
      (line->kind == GW_LINE_MATRIX ? list_matrix : list_parents) (exercise, &graph, &rows);
    g_free ((gpointer) graph.wires);
  }
  return rows;
}

void
gw_rows_of_values_clear (GwRowsOfValues *rows)
{
  g_array_unref (rows->values);
  g_array_unref (rows->ends);
}

guint
gw_line_get_depth (const GwLayoutLine *line)
{
  if (line->kind == GW_LINE_ONCE)
    return 0;
  return line->kind == GW_LINE_PARENTS || line->n_fields == 1 ? 1 : 2;
}

/* What stands around and between the values. */
typedef struct {
  const char *open_row, *quote, *between, *close_row, *between_rows;
} Style;

static void
write_rows (const GwRowsOfValues *rows, gboolean are_cells, Style style, GString *out)
{
  for (guint32 row = 0, i = 0; row < rows->ends->len; row++) {
    g_string_append (g_string_append (out, row > 0 ? style.between_rows : ""), style.open_row);
    for (guint32 first = i; i < g_array_index (rows->ends, guint32, row); i++) {
      gint64 value = g_array_index (rows->values, gint64, i);

      if (i > first && *style.between != '\0')
        g_string_append (out, style.between);
      if (*style.quote != '\0')
        g_string_append (out, style.quote);
      if (are_cells && value >= GW_CHARACTER_CELL)
        g_string_append_c (out, (char) (value - GW_CHARACTER_CELL));
      else
        gw_append_integer (out, value);
      if (*style.quote != '\0')
        g_string_append (out, style.quote);
    }
    g_string_append (out, style.close_row);
  }
}

static Style
choose_style (const GwExercise *exercise, const GwLayoutLine *line)
{
  /* A grid keeps its shape. */
  const char *between_rows = line->kind >= GW_LINE_MATRIX ? ",\n " : ", ";

  if (exercise->signature == NULL)
    return (Style){ "", "", line->kind == GW_LINE_CHARACTERS ? "" : " ", "\n", "" };
  if (line->kind == GW_LINE_CHARACTERS)
    return (Style){ "\"", "", "", "\"", between_rows };
  if (gw_line_get_depth (line) < 2)
    return (Style){ "", "", ", ", "", ", " };
  return (Style){ "[", line->kind == GW_LINE_SPACED_CHARACTERS ? "\"" : "", ", ", "]",
                  between_rows };
}

static void
write_instance (const GwExercise *exercise, const GwInstance *instance, GString *out)
{
  gboolean is_call = exercise->signature != NULL;

  for (const GwLayoutLine *line = exercise->lines; line < exercise->lines + exercise->n_lines;
       line++) {
    g_auto (GwRowsOfValues) rows = gw_instance_list_rows (exercise, instance, line);
    gboolean has_brackets = is_call && line->kind != GW_LINE_ONCE;

    if (is_call && line > exercise->lines)
      g_string_append (out, line->kind >= GW_LINE_MATRIX ? ",\n" : ", ");
    g_string_append (out, has_brackets ? "[" : "");
    write_rows (&rows, line->kind >= GW_LINE_NUMBERS, choose_style (exercise, line), out);
    g_string_append (out, has_brackets ? "]" : "");
  }
  g_string_append (out, is_call ? "\n" : "");
}

char *
gw_exercise_write (const GwExercise *exercise, const GPtrArray *instances)
{
  GString *out = g_string_new (NULL);
  guint n_zeros =
    exercise->cases == GW_CASES_UNTIL_ZEROS ? MAX (exercise->lines[0].n_fields, 1) : 0;

  if (exercise->cases == GW_CASES_COUNTED)
    g_string_append_printf (out, "%u\n", instances->len);
  for (guint i = 0; i < instances->len; i++)
    write_instance (exercise, instances->pdata[i], out);
  for (guint i = 1; i <= n_zeros; i++)
    g_string_append (out, i < n_zeros ? "0 " : "0\n");
  return g_string_free (out, FALSE);
}

char *
gw_exercise_write_document (const GwExercise *exercise, const GwDocument *document)
{
  g_autoptr (GPtrArray) instances = gw_instances_new ();

  g_ptr_array_add (instances, gw_instance_from_document (exercise, document));
  return gw_exercise_write (exercise, instances);
}
