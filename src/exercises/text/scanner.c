#include "exercises/text/scanner.h"

#include "formats/wires/wire-list.h"

static void
example_free (gpointer data)
{
  GwExample *self = data;

  g_ptr_array_unref (self->instances);
  g_ptr_array_unref (self->notes);
  g_free (self->expected);
  g_free (self);
}

GPtrArray *
gw_examples_new (void)
{
  return g_ptr_array_new_with_free_func (example_free);
}

void
gw_scanner_begin_example (GwScanner *scanner, GPtrArray *examples)
{
  scanner->example = GW_NEW (GwExample, gw_instances_new (), scanner->rest,
                             .notes = g_ptr_array_new_with_free_func (g_free));
  g_ptr_array_add (examples, scanner->example);
}

gboolean
gw_scanner_begin_instance (GwScanner *scanner, GError **error)
{
  if (scanner->example->instances->len == GW_MAX_CASES)
    return gw_source_fail (scanner->source, scanner->rest.begin, error,
                           _ ("The input holds too many examples: the limit is %s."),
                           gw_count (GW_MAX_CASES).text);
  scanner->instance = gw_instance_new ();
  scanner->highest_tower = (GwSpan){ 0 };
  g_ptr_array_add (scanner->example->instances, scanner->instance);
  return TRUE;
}

void
gw_scanner_note_flaw (const GwScanner *scanner, const char *note)
{
  scanner->example->is_flawed = TRUE;
  if (!g_ptr_array_find_with_equal_func (scanner->example->notes, note, g_str_equal, NULL))
    gw_notes_add (scanner->example->notes, "%s", note);
}

gboolean
gw_scanner_refuse (const GwScanner *scanner, GwSpan found, const char *expected, GError **error)
{
  if (found.begin == found.end)
    return gw_source_fail (scanner->source, found.begin, error,
                           _ ("Expected %s, but nothing follows."), expected);
  return gw_source_fail (scanner->source, found.begin, error, _ ("Expected %s, but found “%s”."),
                         expected, gw_span_brief (found).text);
}

/* The values that would leave no board to draw lie outside it. */
static void
find_range (const GwScanner *self, guint field, gint64 *least, gint64 *most)
{
  const GwExercise *exercise = self->exercise;
  gint64 first = exercise->first;

  if (gw_field_is_tower (field)) {
    *least = first;
    *most = first + gw_instance_get (self->instance, GW_FIELD_N, GW_MAX_TOWERS) - 1;
  } else if (gw_field_is_coordinate (field)) {
    gint64 size = gw_instance_get (self->instance, gw_field_get_axis (field), 0);

    *least = field >= GW_FIELD_BOTTOM ? 0 : first;
    *most = field >= GW_FIELD_BOTTOM ? size : first + size - 1;
  } else {
    gw_exercise_get_room (exercise, field, least, most);
  }
}

gboolean
gw_scanner_parse (GwScanner *scanner, guint field, GwSpan token, gint64 *value, GError **error)
{
  gint64 least, most;

  find_range (scanner, field, &least, &most);
  if (gw_span_parse_integer (token, value) && *value >= least && *value <= most)
    return gw_source_advance (scanner->source, token.begin, ++scanner->n_taken, error);

  const char *name = scanner->exercise->fields[field].name;
  g_autofree char *expected =
    gw_field_is_tower (field)
      ? g_strdup_printf (_ ("a tower from %s to %s"), gw_count (least).text, gw_count (most).text)
      : NULL;
  if (expected == NULL && least < 0)
    expected = g_strdup_printf (_ ("a whole number for “%s”"), name);
  else if (expected == NULL)
    expected = g_strdup_printf (_ ("a whole number from %2$s to %3$s for “%1$s”"), name,
                                gw_count (least).text, gw_count (most).text);
  return gw_scanner_refuse (scanner, token, expected, error);
}

static void
remember_tower (GwScanner *self, GwSpan token, gint64 tower)
{
  gint64 highest = -1;

  if (gw_instance_count (self->instance, GW_FIELD_N) == 0 &&
      (self->highest_tower.begin == NULL ||
       (gw_span_parse_integer (self->highest_tower, &highest) && tower > highest)))
    self->highest_tower = token;
}

gboolean
gw_scanner_take (GwScanner *scanner, guint field, GwSpan token, GError **error)
{
  gint64 value;

  if (!gw_scanner_parse (scanner, field, token, &value, error))
    return FALSE;
  gw_instance_add (scanner->instance, field, value);
  if (gw_field_is_tower (field))
    remember_tower (scanner, token, value);
  if (field == GW_FIELD_ROWS && scanner->exercise->is_square)
    gw_instance_set (scanner->instance, GW_FIELD_COLUMNS, value);
  return field < GW_FIELD_ROWS || field > GW_FIELD_LAYERS ||
         gw_scanner_check_size (scanner, token.begin, error);
}

gboolean
gw_scanner_check_size (const GwScanner *scanner, const char *at, GError **error)
{
  const GwInstance *instance = scanner->instance;

  return gw_maze_check_size (gw_instance_get (instance, GW_FIELD_ROWS, 1),
                             gw_instance_get (instance, GW_FIELD_COLUMNS, 1) *
                               gw_instance_get (instance, GW_FIELD_LAYERS, 1),
                             error) ||
         gw_source_locate (scanner->source, at, error);
}

static gboolean
refuse_cell (const GwScanner *self, GwSpan token, GError **error)
{
  const GwExercise *exercise = self->exercise;
  g_autoptr (GPtrArray) symbols = g_ptr_array_new_with_free_func (g_free);

  for (const GwSymbol *symbol = exercise->symbols; symbol < exercise->symbols + exercise->n_symbols;
       symbol++)
    gw_notes_add (symbols, symbol->most > symbol->least ? "%s–%s" : "%s",
                  gw_spell_cell (symbol->least).text, gw_spell_cell (symbol->most).text);

  g_autofree char *listed = gw_notes_join (symbols, ", "),
                  *expected = g_strdup_printf (_ ("a cell (%s)"), listed);
  return gw_scanner_refuse (self, token, expected, error);
}

static gboolean
take_cell (GwScanner *self, GwLineKind kind, GwSpan token, GError **error)
{
  gboolean is_one = gw_span_length (token) == 1;
  gint64 value = 0;

  if (is_one)
    value = g_ascii_isdigit (*token.begin) ? *token.begin - '0' : GW_CHARACTER_CELL + *token.begin;
  if ((!is_one && (kind != GW_LINE_NUMBERS || !gw_span_parse_integer (token, &value))) ||
      gw_exercise_find_symbol (self->exercise, value) == NULL)
    return refuse_cell (self, token, error);
  gw_instance_add (self->instance, GW_FIELD_CELL, value);
  return gw_source_advance (self->source, token.begin, ++self->n_taken, error);
}

static void
add_wire (GwScanner *self, gint64 from, gint64 to)
{
  gw_instance_add (self->instance, GW_FIELD_FROM, from);
  gw_instance_add (self->instance, GW_FIELD_TO, to);
}

/* The root's parent is -1, or where towers count from 1, also 0. */
static gboolean
take_parent (GwScanner *self, gint64 tower, GwSpan token, GError **error)
{
  gint64 parent;

  if (gw_span_parse_integer (token, &parent) && parent >= -1 && parent < self->exercise->first) {
    if (gw_instance_count (self->instance, GW_FIELD_START) == 0)
      gw_instance_set (self->instance, GW_FIELD_START, tower);
    return TRUE;
  }
  if (!gw_scanner_parse (self, GW_FIELD_FROM, token, &parent, error))
    return FALSE;
  remember_tower (self, token, parent);
  add_wire (self, parent, tower);
  return TRUE;
}

gboolean
gw_scanner_take_entry (GwScanner *scanner, const GwLayoutLine *line, guint32 row, guint32 column,
                       GwSpan token, GError **error)
{
  const GwExercise *exercise = scanner->exercise;

  if (line->kind == GW_LINE_PARENTS)
    return take_parent (scanner, exercise->first + column, token, error);
  if (line->kind != GW_LINE_MATRIX)
    return take_cell (scanner, line->kind, token, error);
  if (!gw_span_is_one_of (token, "0|1"))
    return gw_scanner_refuse (scanner, token, _ ("1 for a wire or 0 for none"), error);
  if (row == column && (exercise->promises & GW_PROMISE_ONES_ON_DIAGONAL)) {
    if (*token.begin == '0')
      gw_scanner_note_flaw (scanner,
                            _ ("The exercise promises 1 on the diagonal, but there is a 0."));
  } else if (*token.begin == '1' && (row != column || exercise->is_directed)) {
    add_wire (scanner, exercise->first + row, exercise->first + column);
  }
  return gw_instance_count (scanner->instance, GW_FIELD_FROM) <= GW_MAX_WIRES ||
         gw_network_check_size (0, GW_MAX_WIRES + 1, error);
}

/* A matrix, or lists of neighbours, give each wire from both ends. */
static void
keep_wires_once (GwScanner *self)
{
  GwInstance *instance = self->instance;
  const gint64 *from = gw_instance_at (instance, GW_FIELD_FROM),
               *to = gw_instance_at (instance, GW_FIELD_TO);
  guint32 n = gw_instance_count (instance, GW_FIELD_FROM), n_kept = 0;
  g_autofree guint32 *kept = g_new (guint32, n + 1);
  guint64 balance = 0;

  for (guint32 i = 0; i < n; i++) {
    guint64 length = gw_instance_count (instance, GW_FIELD_LENGTH) > 0
                       ? gw_instance_at (instance, GW_FIELD_LENGTH)[i]
                       : 0;

    balance += gw_wire_fingerprint (from[i], to[i]) * (2 * length + 1);
    if (from[i] <= to[i])
      kept[n_kept++] = i;
  }
  if (balance == 0)
    gw_instance_pick_wires (self->exercise, instance, kept, n_kept);
  else
    gw_scanner_note_flaw (
      self,
      _ (
        "The exercise promises that both ends list a wire alike, but they do not. Each entry was taken for a wire."));
}

gboolean
gw_scanner_end_instance (GwScanner *scanner, GError **error)
{
  const GwExercise *exercise = scanner->exercise;
  gint64 tower = exercise->first;

  if (scanner->highest_tower.begin != NULL &&
      !gw_scanner_parse (scanner, GW_FIELD_FROM, scanner->highest_tower, &tower, error))
    return FALSE;
  if (exercise->board == GW_BOARD_NETWORK && gw_instance_count (scanner->instance, GW_FIELD_N) == 0)
    gw_instance_set (scanner->instance, GW_FIELD_N, tower - exercise->first + 1);
  if (!exercise->is_directed && (gw_exercise_find_line (exercise, GW_LINE_MATRIX) != NULL ||
                                 gw_exercise_has (exercise, GW_FIELD_LISTER)))
    keep_wires_once (scanner);
  return TRUE;
}

gboolean
gw_exercise_read (const GwExercise *exercise, const GwSource *source, GwSpan text,
                  GPtrArray *examples, GError **error)
{
  GwScanner scanner = { exercise, source, text };
  guint n_before = examples->len;

  if ((exercise->signature != NULL ? gw_scanner_read_calls
                                   : gw_scanner_read_lines) (&scanner, examples, error))
    return TRUE;
  g_ptr_array_set_size (examples, (int) n_before);
  return FALSE;
}
