/* .gridwalk, which docs/gridwalk-format.md specifies.
 *
 * Members may come in any order, so those that refer to others are kept until the whole object has
 * been walked. */
#include "base/files.h"
#include "formats/format.h"
#include "formats/graphs/attributes.h"
#include "formats/native/json-walk.h"
#include "formats/native/native-writer.h"
#include "model/loads.h"

typedef struct {
  GwSource *source;
  json_t *members;          /* all but the long lists: towers, wires and cells */
  GHashTable *places;       /* from each member's key to where its value stands */
  GwAttributes *attributes; /* of the tower that is being read */
  gboolean has_towers;
  guint32 n_wires;
  GString *cells;
  gsize columns;
  GwQuestion question;
} Reader;

static gboolean
native_detect (const GwSource *source)
{
  if (*gw_span_trim (gw_source_get_span (source)).begin != '{')
    return FALSE;
  return strstr (source->text, "\"gridwalk\"") != NULL ||
         gw_name_has_extension (source->request->name, "gridwalk");
}

static json_t *
get_member (const Reader *self, const char *key)
{
  return json_object_get (self->members, key);
}

static const char *
place_of (const Reader *self, const char *key)
{
  const char *at = g_hash_table_lookup (self->places, key);

  return at != NULL ? at : self->source->text;
}

static gboolean
expect_member (const Reader *self, const char *key, const char *example, GError **error)
{
  return gw_source_fail (self->source, place_of (self, key), error,
                         _ ("The member “%s” should have a value like %s."), key, example);
}

/* Takes a tower that is spelt just as write_tower () writes it, which is much faster than Jansson.
 */
static gboolean
take_usual_tower (GwJsonWalk *walk, GwSpan *name, GwAttributes *tower)
{
  const char *at = gw_json_walk_peek (walk);
  GwSpan label = { at, at };

  if (!gw_json_skip (&at, "{\"name\": ") || !gw_json_take_simple_string (&at, name) ||
      (gw_json_skip (&at, ", \"x\": ") && !gw_json_take_simple_number (&at, &tower->position.x)) ||
      (gw_json_skip (&at, ", \"y\": ") && !gw_json_take_simple_number (&at, &tower->position.y)) ||
      (gw_json_skip (&at, ", \"weight\": ") && !gw_json_take_simple_number (&at, &tower->weight)) ||
      (gw_json_skip (&at, ", \"label\": ") && !gw_json_take_simple_string (&at, &label)) ||
      !gw_json_skip (&at, "}"))
    return FALSE;
  g_string_append_len (tower->label, label.begin, (gssize) gw_span_length (label));
  walk->at = at;
  return TRUE;
}

static gboolean
read_tower (GwJsonWalk *walk, gpointer data, GError **error)
{
  Reader *self = data;
  GwAttributes *attributes = self->attributes;
  g_autoptr (json_t) value = NULL;
  GwSpan name;

  if (!take_usual_tower (walk, &name, attributes)) {
    const char *label = "";

    if ((value = gw_json_walk_take (walk, error)) == NULL)
      return FALSE;
    if (json_unpack (value, "{s:s, s?F, s?F, s?F, s?s !}", "name", &name.begin, "x",
                     &attributes->position.x, "y", &attributes->position.y, "weight",
                     &attributes->weight, "label", &label) != 0)
      return gw_json_walk_expect (walk, "{\"name\": \"1\", \"x\": 0, \"y\": 0}", error);
    name = gw_span_of (name.begin);
    g_string_assign (attributes->label, label);
  }

  guint32 tower = gw_source_list_tower (self->source, name, walk->value, error);
  if (tower != GW_NONE)
    gw_attributes_move (attributes, self->source->builder, tower);
  return tower != GW_NONE;
}

/* What follows the ends of a wire. */
typedef struct {
  double length; /* NaN for none */
  gboolean is_open;
} Traits;

/* The same shortcut for a wire. */
static gboolean
take_usual_wire (GwJsonWalk *walk, GwSpan names[2], Traits *traits)
{
  const char *at = gw_json_walk_peek (walk);

  if (!gw_json_skip (&at, "[") || !gw_json_take_simple_string (&at, &names[0]) ||
      !gw_json_skip (&at, ", ") || !gw_json_take_simple_string (&at, &names[1]))
    return FALSE;
  traits->is_open = gw_json_skip (&at, ", \"open\"");
  if ((!traits->is_open && gw_json_skip (&at, ", ") &&
       !gw_json_take_simple_number (&at, &traits->length)) ||
      !gw_json_skip (&at, "]"))
    return FALSE;
  walk->at = at;
  return TRUE;
}

static gboolean
unpack_wire (json_t *value, GwSpan names[2], Traits *traits)
{
  gsize n = json_is_number (json_array_get (value, 2)) ? 3 : 2;
  const char *from, *to;

  traits->length = n == 3 ? json_number_value (json_array_get (value, 2)) : NAN;
  traits->is_open = g_strcmp0 (json_string_value (json_array_get (value, n)), "open") == 0;
  if (json_unpack (value, "[ss]", &from, &to) != 0 ||
      json_array_size (value) != n + (traits->is_open ? 1 : 0))
    return FALSE;
  names[0] = gw_span_of (from);
  names[1] = gw_span_of (to);
  return TRUE;
}

static gboolean
read_wire (GwJsonWalk *walk, gpointer data, GError **error)
{
  Reader *self = data;
  g_autoptr (json_t) value = NULL;
  GwSpan names[2] = { 0 };
  Traits traits = { NAN };
  guint32 ends[2];

  if (!take_usual_wire (walk, names, &traits)) {
    if ((value = gw_json_walk_take (walk, error)) == NULL)
      return FALSE;
    if (!unpack_wire (value, names, &traits))
      return gw_json_walk_expect (walk, "[\"1\", \"2\"]", error);
  }
  if (traits.length < 0 || traits.length > GW_MAX_LENGTH)
    return gw_json_walk_expect (walk, "[\"1\", \"2\", 7]", error);
  /* Wires that come before the towers are walked again at the end. */
  if (!self->has_towers)
    return TRUE;
  for (guint i = 0; i < 2; i++) {
    ends[i] = gw_source_find_tower (self->source, names[i], walk->value, error);
    if (ends[i] == GW_NONE)
      return FALSE;
  }
  if (!isnan (traits.length))
    gw_builder_set_length (self->source->builder, self->n_wires, traits.length);
  gw_builder_add_wire (self->source->builder, ends[0], ends[1], traits.is_open);
  self->n_wires++;
  return TRUE;
}

static gboolean
read_row (GwJsonWalk *walk, gpointer data, GError **error)
{
  Reader *self = data;
  g_autoptr (json_t) value = gw_json_walk_take (walk, error);
  const char *row = json_string_value (value);
  gsize length = json_string_length (value);

  if (value == NULL)
    return FALSE;
  if (length == 0 || strspn (row, ".#*+" G_CSET_A_2_Z G_CSET_a_2_z) != length)
    return gw_json_walk_expect (walk, "\"..#.\"", error);
  if (self->columns > 0 && length != self->columns)
    return gw_source_fail (walk->source, walk->value, error,
                           ngettext ("This row has %s cell, but the width is %s.",
                                     "This row has %s cells, but the width is %s.", length),
                           gw_count ((gint64) length).text, gw_count ((gint64) self->columns).text);
  self->columns = length;
  g_string_append_len (self->cells, row, (gssize) length);
  return gw_maze_check_size ((gint64) (self->cells->len / length), (gint64) length, error) ||
         gw_source_locate (walk->source, walk->value, error);
}

static gboolean
check_version (const Reader *self, GError **error)
{
  double version = json_number_value (get_member (self, "gridwalk"));

  if (version > GW_FORMAT_VERSION)
    return gw_source_fail (
      self->source, place_of (self, "gridwalk"), error,
      _ (
        "This document has format version %s, but this Gridwalk reads versions up to %d. Update Gridwalk to open it."),
      gw_real (version).text, GW_FORMAT_VERSION);
  return version >= 1 || expect_member (self, "gridwalk", "1", error);
}

static gboolean
read_member (GwJsonWalk *walk, gpointer data, GError **error)
{
  Reader *self = data;
  g_autoptr (json_t) name = gw_json_walk_take_key (walk, error);
  const char *key = json_string_value (name);

  if (key == NULL)
    return FALSE;
  if (!g_hash_table_insert (self->places, g_strdup (key), (char *) gw_json_walk_peek (walk)))
    return gw_source_fail (self->source, walk->at, error,
                           _ ("The member “%s” is given twice. Remove one."),
                           gw_brief (key, -1).text);
  if (g_str_equal (key, "towers")) {
    self->has_towers = TRUE;
    return gw_json_walk_each (walk, "[]", read_tower, self, error);
  }
  if (g_str_equal (key, "wires"))
    return gw_json_walk_each (walk, "[]", read_wire, self, error);
  if (g_str_equal (key, "cells"))
    return gw_json_walk_each (walk, "[]", read_row, self, error);
  /* A later version may hold anything, so that is said before any other fault. */
  return json_object_set_new (self->members, key, gw_json_walk_take (walk, error)) == 0 &&
         (!g_str_equal (key, "gridwalk") || check_version (self, error));
}

/* A member that is dropped here would be lost with the next Save, and a misspelt one ignored. */
static gboolean
check_members (const Reader *self, const char *known, GError **error)
{
  const char *key;
  json_t *value;

  json_object_foreach (self->members, key, value)
  {
    if (!gw_is_one_of (key, strlen (key), known))
      return gw_source_fail (
        self->source, place_of (self, key), error,
        _ ("The member “%s” does not belong in this document. Correct or remove it."),
        gw_brief (key, -1).text);
  }
  return TRUE;
}

/* @name is the member @key, or an element of it. Without one, *@tower stays as it is. */
static gboolean
find_tower (const Reader *self, const char *key, json_t *name, guint32 *tower, GError **error)
{
  if (name == NULL)
    return TRUE;
  if (!json_is_string (name))
    return expect_member (self, key, name == get_member (self, key) ? "\"1\"" : "[\"1\"]", error);
  *tower = gw_source_find_tower (self->source, gw_span_of (json_string_value (name)),
                                 place_of (self, key), error);
  return *tower != GW_NONE;
}

static gboolean
read_flag (const Reader *self, const char *key, gboolean *flag, GError **error)
{
  json_t *value = get_member (self, key);

  *flag = json_is_true (value);
  return value == NULL || json_is_boolean (value) || expect_member (self, key, "true", error);
}

/* The towers that the member @key lists, with GW_NONE for a null. NULL on failure. */
static guint32 *
read_towers (const Reader *self, const char *key, GError **error)
{
  json_t *list = get_member (self, key);
  g_autofree guint32 *towers = g_new (guint32, json_array_size (list) + 1);

  if (list != NULL && !json_is_array (list) && !expect_member (self, key, "[\"1\"]", error))
    return NULL;
  for (guint32 i = 0; i < json_array_size (list); i++) {
    towers[i] = GW_NONE;
    if (!json_is_null (json_array_get (list, i)) &&
        !find_tower (self, key, json_array_get (list, i), &towers[i], error))
      return NULL;
  }
  return g_steal_pointer (&towers);
}

static gboolean
read_choices (const Reader *self, const guint32 *queries, const guint32 *sources, GError **error)
{
  const char *unit = json_string_value (get_member (self, "unit"));
  GwNetwork choices = { .start = GW_NONE,
                        .target = GW_NONE,
                        .queries = queries,
                        .n_queries = json_array_size (get_member (self, "queries")),
                        .sources = sources,
                        .n_sources = json_array_size (get_member (self, "sources")) };

  if (get_member (self, "unit") != NULL && (unit == NULL || !gw_unit_is_valid (unit)))
    return expect_member (self, "unit", "\"kW\"", error);
  choices.unit = g_intern_string (unit);
  if (!find_tower (self, "start", get_member (self, "start"), &choices.start, error) ||
      !find_tower (self, "target", get_member (self, "target"), &choices.target, error) ||
      !read_flag (self, "directed", &choices.is_directed, error))
    return FALSE;
  gw_builder_copy_choices (self->source->builder, &choices);
  return TRUE;
}

static GwCase *
finish_network (Reader *self, GError **error)
{
  GwJsonWalk wires = { self->source, g_hash_table_lookup (self->places, "wires") };
  gboolean came_early = wires.at != NULL && wires.at < place_of (self, "towers");

  if (!check_members (
        self, "gridwalk|puzzle|rules|exercise|start|target|queries|directed|sources|unit", error))
    return NULL;

  g_autofree guint32 *queries = read_towers (self, "queries", error);
  g_autofree guint32 *sources = queries != NULL ? read_towers (self, "sources", error) : NULL;
  if (sources == NULL || !read_choices (self, queries, sources, error) ||
      (came_early && !gw_json_walk_each (&wires, "[]", read_wire, self, error)))
    return NULL;
  /* Nothing has a place in the text any more, and building takes about as much memory again. */
  g_clear_pointer (&self->source->text, g_free);
  return gw_source_add_network (self->source, _ ("a Gridwalk document"), error);
}

static gboolean
read_ends (const Reader *self, const char *key, GwMaze *maze, GwEnd end, GError **error)
{
  json_t *list = get_member (self, key);
  g_autofree guint32 *cells = g_new (guint32, json_array_size (list) + 1);
  double row, column;

  if (end == GW_END_EXIT && g_strcmp0 (json_string_value (list), "border") == 0) {
    gw_maze_set_border_exit (maze);
    return TRUE;
  }
  if (self->question.ends == GW_ENDS_NONE) {
    gw_maze_set_ends (maze, end, (GwCells){ 0 });
    return TRUE;
  }
  if (!json_is_array (list) || (json_array_size (list) == 0 && self->question.ends == GW_ENDS_BOTH))
    return expect_member (self, key, "[[1, 1]]", error);
  for (gsize i = 0; i < json_array_size (list); i++) {
    if (json_unpack (json_array_get (list, i), "[FF!]", &row, &column) != 0 || row != floor (row) ||
        column != floor (column) || fabs (row) + fabs (column) > 1e15)
      return expect_member (self, key, "[[1, 1]]", error);
    cells[i] = gw_maze_find_cell (maze, (gint64) row, (gint64) column, error);
    if (cells[i] == GW_NONE)
      return gw_source_locate (self->source, place_of (self, key), error);
  }
  gw_maze_set_ends (maze, end, (GwCells){ cells, json_array_size (list) });
  return TRUE;
}

static gboolean
read_layers (const Reader *self, GwMaze *maze, GError **error)
{
  json_t *member = get_member (self, "layers");
  double layers = member != NULL ? json_number_value (member) : 1;

  if (layers < 1 || layers != floor (layers) || fmod (maze->grid.columns, layers) != 0)
    return gw_source_fail (self->source, place_of (self, "layers"), error,
                           _ ("The number of layers must divide the %s columns."),
                           gw_count (maze->grid.columns).text);
  maze->grid.layer_columns = layers > 1 ? maze->grid.columns / (guint32) layers : 0;
  return TRUE;
}

static gboolean
refuse_numbers (const Reader *self, GError **error)
{
  return gw_source_fail (
    self->source, place_of (self, "numbers"), error,
    _ ("The member “numbers” needs a whole number from 0 to %s for each cell, row by row."),
    gw_count (GW_MAX_NUMBER).text);
}

static gboolean
read_cells (const Reader *self, GwMaze *maze, GError **error)
{
  json_t *numbers = get_member (self, "numbers");

  if (numbers != NULL && json_array_size (numbers) != maze->grid.rows)
    return refuse_numbers (self, error);
  for (guint32 cell = 0; cell < self->cells->len; cell++) {
    char symbol = self->cells->str[cell];
    GwPaint paint = symbol == '#' ? GW_PAINT_WALL : GW_PAINT_OPEN;

    if (symbol != '#' && symbol != '.')
      paint.ground.kind = symbol;
    if (numbers != NULL) {
      json_t *row = json_array_get (numbers, cell / self->columns),
             *member = json_array_get (row, cell % self->columns);
      double number = json_is_number (member) ? json_number_value (member) : -1;

      if (json_array_size (row) != self->columns || number < 0 || number > GW_MAX_NUMBER ||
          number != floor (number))
        return refuse_numbers (self, error);
      paint.ground.number = paint.is_wall ? 1 : (guint16) number;
    }
    gw_maze_set_paint (maze, cell, paint);
  }
  return TRUE;
}

#define MAZE_MEMBERS "gridwalk|puzzle|rules|exercise|count|thin_walls|layers|numbers"

static GwCase *
finish_maze (Reader *self, GError **error)
{
  g_autoptr (GwMaze) maze = gw_maze_new (self->cells->len / self->columns, self->columns);

  if (!check_members (
        self, self->question.ends == GW_ENDS_NONE ? MAZE_MEMBERS : MAZE_MEMBERS "|starts|exits",
        error) ||
      !read_flag (self, "thin_walls", &maze->thin_walls, error) ||
      !read_layers (self, maze, error) || !read_cells (self, maze, error) ||
      !read_ends (self, "starts", maze, GW_END_START, error) ||
      !read_ends (self, "exits", maze, GW_END_EXIT, error))
    return NULL;
  if (self->question.ends == GW_ENDS_START)
    gw_maze_set_border_exit (maze);
  return gw_source_add_maze (self->source, g_steal_pointer (&maze), _ ("a Gridwalk document"));
}

/* "NAME" for a flag, else "NAME=VALUE". */
static gboolean
read_rule (const char *text, GwQuestion *question)
{
  g_auto (GStrv) parts = g_strsplit (text != NULL ? text : "", "=", 2);

  if (g_strcmp0 (text, "count-moves") == 0)
    return gw_question_set_rule (question, "count", "moves");
  return parts[0] != NULL &&
         gw_question_set_rule (question, parts[0], parts[1] != NULL ? parts[1] : GW_RULE_ON);
}

static gboolean
read_question (Reader *self, GError **error)
{
  const char *puzzle = json_string_value (get_member (self, "puzzle"));
  const char *count = json_string_value (get_member (self, "count"));
  json_t *list = get_member (self, "rules");
  gboolean is_read = list == NULL || json_is_array (list);

  for (gsize i = 0; i < json_array_size (list); i++)
    is_read = is_read && read_rule (json_string_value (json_array_get (list, i)), &self->question);
  if (!is_read)
    return expect_member (self, "rules", self->has_towers ? "[\"weights\"]" : "[\"diagonal\"]",
                          error);
  if (get_member (self, "count") != NULL && g_strcmp0 (count, "cells") != 0 &&
      g_strcmp0 (count, "moves") != 0)
    return expect_member (self, "count", "\"cells\"", error);
  if (!self->has_towers && g_strcmp0 (count, "moves") == 0)
    gw_question_set_rule (&self->question, "count", count);
  if (puzzle == NULL)
    return expect_member (self, "puzzle", "\"cut\"", error);
  self->question.puzzle = g_intern_string (puzzle);
  self->question.exercise = g_intern_string (json_string_value (get_member (self, "exercise")));
  return self->question.exercise != NULL || get_member (self, "exercise") == NULL ||
         expect_member (self, "exercise", "\"my-exercise\"", error);
}

/* Only the puzzles know the ends that they need. Without them, the members are taken at their word.
 */
static gboolean
settle_question (Reader *self, GError **error)
{
  const GwRequest *request = self->source->request;
  GwBoard board = self->has_towers ? GW_BOARD_NETWORK : GW_BOARD_MAZE;

  if (self->has_towers)
    self->question.ends = get_member (self, "start") != NULL ? GW_ENDS_START : GW_ENDS_NONE;
  else
    self->question.ends =
      gw_question_get_rule (&self->question, "spread") ? GW_ENDS_START : GW_ENDS_BOTH;
  return request->settle_saved == NULL || request->settle_saved (&self->question, board, error) ||
         gw_source_locate (self->source,
                           place_of (self, get_member (self, "rules") != NULL ? "rules" : "puzzle"),
                           error);
}

static gboolean
native_read (GwSource *source, GError **error)
{
  GwJsonWalk walk = { .source = source, .at = source->text };
  g_autoptr (json_t) members = json_object ();
  g_autoptr (GHashTable) places = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_auto (GwAttributes) attributes = gw_attributes_new ();
  g_autoptr (GString) cells = g_string_new (NULL);
  Reader self = { source, members, places, &attributes, .cells = cells };

  /* Two spellings of a name that were saved as two towers stay two. */
  gw_builder_free (source->builder);
  source->builder = gw_builder_new ();
  if (!gw_json_walk_each (&walk, "{}", read_member, &self, error))
    return FALSE;
  if (*gw_json_walk_peek (&walk) != '\0')
    return gw_source_fail (source, walk.at, error,
                           _ ("The document has ended, but more text follows. Remove it."));
  if (!check_version (&self, error))
    return FALSE;
  if (self.has_towers == (self.columns > 0) ||
      (!self.has_towers && g_hash_table_contains (places, "wires")))
    return gw_source_fail (source, source->text, error,
                           _ ("A document holds either “towers” or “cells”."));

  if (!read_question (&self, error) || !settle_question (&self, error))
    return FALSE;

  GwCase *one = self.has_towers ? finish_network (&self, error) : finish_maze (&self, error);
  if (one != NULL)
    one->document->question = self.question; /* nobody else has the document yet */
  return one != NULL;
}

const GwFormat gw_format_gridwalk = {
  .name = "gridwalk",
  .title = N_ ("Gridwalk Document"),
  .extensions = "gridwalk",
  .detect = native_detect,
  .read = native_read,
  .write = gw_native_write,
  .holds = GW_HOLDS_NETWORK | GW_HOLDS_MAZE | GW_HOLDS_ATTRIBUTES | GW_HOLDS_RULES,
};
