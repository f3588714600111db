/* Reading .gridwalk. Members may come in any order, so those that refer to others are kept until
 * the whole object has been walked. */
#include "formats/native/json-walk.h"
#include "formats/native/native.h"

/* A member that is small enough to keep, and where it stood. */
typedef struct {
  json_t *value;
  const char *at;
} Kept;

typedef struct {
  GwSource *source;
  GHashTable *kept; /* key → Kept; a long list has no value there */
  GwBuilder *builder;
  gboolean has_towers;
  const char *early_wires; /* the wires, if they came before the towers */
  GString *cells;
  gsize columns;
  GwRules rules;
} Reader;

static void
reader_clear (Reader *self)
{
  g_hash_table_unref (self->kept);
  gw_builder_free (self->builder);
  g_string_free (self->cells, TRUE);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reader, reader_clear)

static void
kept_free (gpointer data)
{
  json_decref (((Kept *) data)->value);
  g_free (data);
}

static json_t *
get_member (const Reader *self, const char *key)
{
  const Kept *kept = g_hash_table_lookup (self->kept, key);

  return kept != NULL ? kept->value : NULL;
}

static const char *
place_of (const Reader *self, const char *key)
{
  const Kept *kept = g_hash_table_lookup (self->kept, key);

  return kept != NULL ? kept->at : self->source->text;
}

static gboolean
expect_member (const Reader *self, const char *key, const char *example, GError **error)
{
  return gw_source_fail (self->source, place_of (self, key), error,
                         _ ("The member “%s” should have a value like %s."), key, example);
}

typedef struct {
  GwSpan name, label;
  GwPoint position;
  double weight;
} Tower;

/* Takes a tower that is spelt just as native.c writes it. */
static gboolean
take_plain_tower (GwJsonWalk *walk, Tower *tower)
{
  const char *at = gw_json_walk_peek (walk);

  *tower = (Tower){ .position = { NAN, NAN }, .weight = NAN };
  if (!gw_json_skip (&at, "{\"name\": ") || !gw_json_take_plain_string (&at, &tower->name) ||
      (gw_json_skip (&at, ", \"x\": ") && !gw_json_take_plain_number (&at, &tower->position.x)) ||
      (gw_json_skip (&at, ", \"y\": ") && !gw_json_take_plain_number (&at, &tower->position.y)) ||
      (gw_json_skip (&at, ", \"weight\": ") && !gw_json_take_plain_number (&at, &tower->weight)) ||
      (gw_json_skip (&at, ", \"label\": ") && !gw_json_take_plain_string (&at, &tower->label)) ||
      !gw_json_skip (&at, "}"))
    return FALSE;
  walk->at = at;
  return TRUE;
}

static gboolean
add_tower (Reader *self, const Tower *tower, const char *at, GError **error)
{
  guint32 added = gw_source_list_tower (self->source, self->builder, tower->name, at, error);

  if (added == GW_NONE)
    return FALSE;
  if (tower->label.begin != tower->label.end) {
    g_autofree char *label = g_strndup (tower->label.begin, gw_span_length (tower->label));

    gw_builder_set_label (self->builder, added, label);
  }
  gw_builder_set_position (self->builder, added, tower->position);
  if (!isnan (tower->weight))
    gw_builder_set_weight (self->builder, added, tower->weight);
  return TRUE;
}

static gboolean
read_tower (GwJsonWalk *walk, const char *key, gpointer data, GError **error)
{
  Tower tower;

  if (take_plain_tower (walk, &tower))
    return add_tower (data, &tower, walk->value, error);

  g_autoptr (json_t) value = gw_json_walk_take (walk, error);
  const char *name, *label = "";
  double weight = NAN;
  GwPoint position = { NAN, NAN };

  if (value == NULL)
    return FALSE;
  if (json_unpack (value, "{s:s, s?F, s?F, s?F, s?s !}", "name", &name, "x", &position.x, "y",
                   &position.y, "weight", &weight, "label", &label) != 0)
    return gw_json_walk_expect (walk, "{\"name\": \"1\", \"x\": 0, \"y\": 0}", error);
  tower = (Tower){ gw_span_of (name), gw_span_of (label), position, weight };
  return add_tower (data, &tower, walk->value, error);
}

typedef struct {
  GwSpan from, to;
  gboolean open;
} Wire;

/* Takes a wire that is spelt just as native.c writes it. */
static gboolean
take_plain_wire (GwJsonWalk *walk, Wire *wire)
{
  const char *at = gw_json_walk_peek (walk);

  if (!gw_json_skip (&at, "[") || !gw_json_take_plain_string (&at, &wire->from) ||
      !gw_json_skip (&at, ", ") || !gw_json_take_plain_string (&at, &wire->to))
    return FALSE;
  wire->open = gw_json_skip (&at, ", \"open\"");
  if (!gw_json_skip (&at, "]"))
    return FALSE;
  walk->at = at;
  return TRUE;
}

static gboolean
add_wire (Reader *self, Wire wire, const char *at, GError **error)
{
  guint32 ends[2];

  if (!self->has_towers)
    return TRUE;
  for (guint i = 0; i < 2; i++) {
    ends[i] =
      gw_source_find_tower (self->source, self->builder, i == 0 ? wire.from : wire.to, at, error);
    if (ends[i] == GW_NONE)
      return FALSE;
  }
  gw_builder_add_wire (self->builder, ends[0], ends[1], wire.open);
  return TRUE;
}

static gboolean
read_wire (GwJsonWalk *walk, const char *key, gpointer data, GError **error)
{
  Wire wire;

  if (take_plain_wire (walk, &wire))
    return add_wire (data, wire, walk->value, error);

  g_autoptr (json_t) value = gw_json_walk_take (walk, error);
  const char *from = json_string_value (json_array_get (value, 0)),
             *to = json_string_value (json_array_get (value, 1));
  gboolean open = g_strcmp0 (json_string_value (json_array_get (value, 2)), "open") == 0;

  if (value == NULL)
    return FALSE;
  if (from == NULL || to == NULL || json_array_size (value) != (open ? 3 : 2))
    return gw_json_walk_expect (walk, "[\"1\", \"2\"]", error);
  return add_wire (data, (Wire){ gw_span_of (from), gw_span_of (to), open }, walk->value, error);
}

static gboolean
read_row (GwJsonWalk *walk, const char *key, gpointer data, GError **error)
{
  Reader *self = data;
  g_autoptr (json_t) value = gw_json_walk_take (walk, error);
  const char *row = json_string_value (value);
  gsize length = json_string_length (value);

  if (value == NULL)
    return FALSE;
  if (length == 0 || strspn (row, ".#") != length)
    return gw_json_walk_expect (walk, "\"..#.\"", error);
  if (self->columns > 0 && length != self->columns)
    return gw_source_fail (walk->source, walk->value, error,
                           _ ("This row has %s cells, but the width is %s."),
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

  if (version > GW_NATIVE_VERSION)
    return gw_source_fail (
      self->source, place_of (self, "gridwalk"), error,
      _ (
        "This document has format version %s, but this Gridwalk reads versions up to %d. Update Gridwalk to open it."),
      gw_real (version).text, GW_NATIVE_VERSION);
  return version >= 1 || expect_member (self, "gridwalk", "1", error);
}

static gboolean
read_member (GwJsonWalk *walk, const char *key, gpointer data, GError **error)
{
  Reader *self = data;
  Kept *kept = g_memdup2 (&(Kept){ NULL, gw_json_walk_peek (walk) }, sizeof *kept);

  if (!g_hash_table_insert (self->kept, g_strdup (key), kept))
    return gw_source_fail (self->source, kept->at, error,
                           _ ("The member “%s” is given twice. Remove one."),
                           gw_brief (key, -1).text);
  if (g_str_equal (key, "towers")) {
    self->has_towers = TRUE;
    return gw_json_walk_array (walk, read_tower, self, error);
  }
  if (g_str_equal (key, "wires")) {
    self->early_wires = self->has_towers ? NULL : walk->at;
    return gw_json_walk_array (walk, read_wire, self, error);
  }
  if (g_str_equal (key, "cells"))
    return gw_json_walk_array (walk, read_row, self, error);
  kept->value = gw_json_walk_take (walk, error);
  return kept->value != NULL && (!g_str_equal (key, "gridwalk") || check_version (self, error));
}

/* A member that is dropped here would be lost with the next Save, and a misspelt one ignored. */
static gboolean
check_members (const Reader *self, const char *known, GError **error)
{
  GHashTableIter members;
  gpointer key;

  g_hash_table_iter_init (&members, self->kept);
  while (g_hash_table_iter_next (&members, &key, NULL))
    if (get_member (self, key) != NULL && !gw_is_one_of (key, strlen (key), known))
      return gw_source_fail (
        self->source, place_of (self, key), error,
        _ ("The member “%s” does not belong in this document. Correct or remove it."),
        gw_brief (key, -1).text);
  return TRUE;
}

static gboolean
read_start (Reader *self, GError **error)
{
  json_t *start = get_member (self, "start");

  if (start == NULL)
    return TRUE;
  if (!json_is_string (start))
    return expect_member (self, "start", "\"1\"", error);

  guint32 tower =
    gw_source_find_tower (self->source, self->builder, gw_span_of (json_string_value (start)),
                          place_of (self, "start"), error);
  gw_builder_set_start (self->builder, tower);
  return tower != GW_NONE;
}

static GwCase *
finish_network (Reader *self, GError **error)
{
  GwJsonWalk wires = { .source = self->source, .at = self->early_wires };

  if (!check_members (self, "gridwalk|puzzle|rules|start", error) || !read_start (self, error) ||
      (wires.at != NULL && !gw_json_walk_array (&wires, read_wire, self, error)))
    return NULL;
  /* Nothing has a place in the text any more, and building takes about as much memory again. */
  g_clear_pointer (&self->source->text, g_free);
  return gw_source_add_network (self->source, self->builder, _ ("a Gridwalk document"), error);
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
  for (gsize i = 0; i < MAX (json_array_size (list),
                             json_is_array (list) && (self->rules & GW_RULE_SPREAD) ? 0 : 1);
       i++) {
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
read_flag (const Reader *self, const char *key, gboolean *flag, GError **error)
{
  json_t *value = get_member (self, key);

  *flag = json_is_true (value);
  return value == NULL || json_is_boolean (value) || expect_member (self, key, "true", error);
}

static GwCase *
finish_maze (Reader *self, GError **error)
{
  g_autoptr (GwMaze) maze = gw_maze_new (self->cells->len / self->columns, self->columns);

  for (guint32 cell = 0; cell < self->cells->len; cell++)
    gw_maze_set_wall (maze, cell, self->cells->str[cell] == '#');
  if (!check_members (self, "gridwalk|puzzle|rules|count|thin_walls|starts|exits", error) ||
      !read_flag (self, "thin_walls", &maze->thin_walls, error) ||
      !read_ends (self, "starts", maze, GW_END_START, error) ||
      !read_ends (self, "exits", maze, GW_END_EXIT, error))
    return NULL;
  return gw_source_add_maze (self->source, g_steal_pointer (&maze), _ ("a Gridwalk document"));
}

static GwRules
find_rule (const char *name, GwBoard board)
{
  for (guint i = 0; i < GW_N_RULES; i++)
    if (gw_rule_table[i].board == board && g_strcmp0 (gw_rule_table[i].name, name) == 0)
      return gw_rule_table[i].rule;
  return 0;
}

static gboolean
read_rules (Reader *self, GError **error)
{
  json_t *list = get_member (self, "rules");
  const char *count = json_string_value (get_member (self, "count"));
  gboolean known = list == NULL || json_is_array (list);

  for (gsize i = 0; i < json_array_size (list); i++) {
    GwRules rule = find_rule (json_string_value (json_array_get (list, i)),
                              self->has_towers ? GW_BOARD_NETWORK : GW_BOARD_MAZE);

    known = known && rule != 0;
    self->rules |= rule;
  }
  if (!known)
    return expect_member (self, "rules", self->has_towers ? "[\"weights\"]" : "[\"diagonal\"]",
                          error);
  if (g_strcmp0 (count, "moves") == 0)
    self->rules |= GW_RULE_COUNT_MOVES;
  else if (get_member (self, "count") != NULL && g_strcmp0 (count, "cells") != 0)
    return expect_member (self, "count", "\"cells\"", error);
  return gw_rules_check (self->rules, error) ||
         gw_source_locate (self->source, place_of (self, "rules"), error);
}

static void
ask_question (const Reader *self, const char *puzzle, GwCase *one)
{
  g_autoptr (GwDocument) ruled = gw_document_with_rules (one->document, self->rules);
  g_autoptr (GwDocument) asked = gw_document_with_question (ruled, puzzle, self->rules);

  gw_document_set (&one->document, asked);
}

gboolean
gw_native_read (GwSource *source, GError **error)
{
  GwJsonWalk walk = { .source = source, .at = source->text };
  g_auto (Reader) self = {
    .source = source,
    .kept = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, kept_free),
    .builder = gw_builder_new (),
    .cells = g_string_new (NULL),
  };

  if (!gw_json_walk_object (&walk, read_member, &self, error) ||
      !gw_json_walk_finish (&walk, error) || !check_version (&self, error))
    return FALSE;
  if (self.has_towers == (self.columns > 0) || (!self.has_towers && self.early_wires != NULL))
    return gw_source_fail (source, source->text, error,
                           _ ("A document holds either “towers” or “cells”."));

  if (!read_rules (&self, error))
    return FALSE;

  const char *puzzle = json_string_value (get_member (&self, "puzzle"));
  if (puzzle == NULL)
    return expect_member (&self, "puzzle", "\"cut\"", error);

  GwCase *one = self.has_towers ? finish_network (&self, error) : finish_maze (&self, error);
  if (one != NULL)
    ask_question (&self, puzzle, one);
  return one != NULL;
}
