#include "judge/call.h"

#include "exercises/text/writer.h"
#include "judge/language.h"

static guint
count_arguments (const GwExercise *exercise)
{
  guint n = 0;

  for (guint i = 0; i < exercise->n_lines; i++)
    n += exercise->lines[i].kind == GW_LINE_ONCE ? exercise->lines[i].n_fields : 1;
  return n;
}

static void
write_row (const GwRowsOfValues *rows, guint32 first, guint32 end, gboolean is_text, GString *out)
{
  gw_append_integer (out, end - first);
  for (guint32 i = first; i < end; i++) {
    gint64 value = g_array_index (rows->values, gint64, i);

    if (is_text)
      value = value >= GW_CHARACTER_CELL ? value - GW_CHARACTER_CELL : value + '0';
    gw_append_integer (g_string_append_c (out, ' '), value);
  }
  g_string_append_c (out, '\n');
}

static void
write_line (const GwLayoutLine *line, const GwRowsOfValues *rows, GString *out)
{
  gboolean is_text = line->kind >= GW_LINE_CHARACTERS;
  const char *text_kind = line->kind == GW_LINE_CHARACTERS ? "s" : "c";

  if (line->kind == GW_LINE_ONCE) {
    for (guint32 i = 0; i < rows->values->len; i++)
      write_row (rows, i, i + 1, FALSE, g_string_append (out, "n 1\n"));
  } else if (gw_line_get_depth (line) == 1) {
    write_row (rows, 0, rows->values->len, FALSE, g_string_append (out, "l 1\n"));
  } else {
    const guint32 *ends = (guint32 *) rows->ends->data;

    g_string_append_printf (out, "%s %u\n", is_text ? text_kind : "t", rows->ends->len);
    for (guint32 row = 0; row < rows->ends->len; row++)
      write_row (rows, row > 0 ? ends[row - 1] : 0, ends[row], is_text, out);
  }
}

char *
gw_call_write_arguments (const GwExercise *exercise, const GwInstance *instance,
                         const char *expected)
{
  GString *out = g_string_new (NULL);
  guint n_items = strpbrk (expected, "0123456789") != NULL;

  for (const char *p = expected; *p != '\0'; p++)
    n_items += *p == ',';
  g_string_printf (out, "%u %u\n", n_items, count_arguments (exercise));
  for (guint i = 0; i < exercise->n_lines; i++) {
    g_auto (GwRowsOfValues) rows = gw_instance_list_rows (exercise, instance, &exercise->lines[i]);

    write_line (&exercise->lines[i], &rows, out);
  }
  return g_string_free (out, FALSE);
}

char *
gw_call_write_header (const GwExercise *exercise, const char *code)
{
  g_autofree char
    *returning = g_strdup_printf (
      "^[ \\t]*(?:(?:static|inline)\\s+)*((?!return)\\w[\\w \\t]*[\\s*]+)\\Q%s\\E\\s*\\(",
      exercise->function),
    *taking_array =
      g_strdup_printf ("\\Q%s\\E\\s*\\([^{;]*\\[\\s*\\d+\\s*\\]\\s*[,)]", exercise->function),
    *result = gw_code_capture (code, returning, "int");
  GString *out = g_string_new ("#define GW_ARGUMENTS ");

  for (guint i = 0; i < count_arguments (exercise); i++)
    g_string_append_printf (out, "%sgridwalk::arguments[%u]", i > 0 ? ", " : "", i);
  g_string_append_printf (
    out, "\n#define GW_FUNCTION %s\n#define GW_RESULT %s\n#define GW_TAKES_ARRAY %d\n",
    exercise->function, g_strdelimit (result, "\r\n", ' '), gw_code_matches (code, taking_array));
  if (exercise->class_name != NULL)
    g_string_append_printf (out, "#define GW_CLASS %s\n", exercise->class_name);
  return g_string_free (out, FALSE);
}
