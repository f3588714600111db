/* Values become pieces of text, which wait in a queue and are written a batch at a time.
 *
 * A table of a million wires names its towers in no order, so each name is three waits for memory:
 * for the wire, the name's offset and its text. Within a batch those waits overlap. */
#include "values/writers.h"

#include "base/arrays.h"
#include "base/swar.h"
#include "formats/table/csv-parser.h"

#define MAX_PIECES 512
#define DRAINED_SIZE 262144

/* How one notation spells values. */
typedef struct {
  const char *separator, *none;
  void (*append_text) (GString *out, const char *text);
  gboolean quotes_words; /* that is all that the function would do to letters and digits */
  gboolean has_brackets; /* around a list, a wire and a cell */
} Notation;

/* Up to eight characters, or the name of a tower. */
typedef struct {
  guint64 eight;
  guint length;
  gboolean is_name;
} Piece;

/* What is known so far of a name among the pieces. */
typedef struct {
  const guint32 *place; /* where its tower is to be read */
  guint32 tower, length;
  const char *text;
} Name;

typedef struct {
  const Notation *notation;
  const GwDocument *document;
  GString *out;
  GwDrain drain; /* may be NULL */
  gboolean has_failed;
  Piece separator;
  guint n_pieces, n_names;
  Piece pieces[MAX_PIECES];
  Name names[MAX_PIECES];
} Writer;

static void
append_verbatim (GString *out, const char *text)
{
  g_string_append (out, text);
}

static const Notation plain = { " ", "-1", append_verbatim };
static const Notation json = { ",", "null", gw_append_json_string, TRUE, TRUE };
static const Notation csv = { ",", "", gw_append_field };
static const Notation literal = { ", ", "-1", gw_append_json_string, TRUE };

static inline Piece
piece_of (const char *marks)
{
  return (Piece){ gw_swar_load (marks, marks + strlen (marks)), strlen (marks) };
}

/* Leaves the queues as they are, since most texts are short and need little of them. */
static void
writer_init (Writer *self, const Notation *notation, const GwDocument *document, GString *out,
             GwDrain drain)
{
  self->notation = notation;
  self->document = document;
  self->out = out;
  self->drain = drain;
  self->has_failed = FALSE;
  self->separator = piece_of (notation->separator);
  self->n_pieces = self->n_names = 0;
}

/* Returns their length in all. */
static gsize
fetch_names (const GwTexts *texts, Name *names, guint n)
{
  gsize length = 0;

  for (Name *name = names; name < names + n; name++) {
    name->tower = *name->place;
    __builtin_prefetch (&texts->offsets[name->tower]);
  }
  for (Name *name = names; name < names + n; name++) {
    name->text = texts->characters + texts->offsets[name->tower];
    name->length = texts->offsets[name->tower + 1] - texts->offsets[name->tower] - 1;
    __builtin_prefetch (name->text);
    __builtin_prefetch (name->text + name->length);
    length += name->length;
  }
  return length;
}

/* Gives the end of the copy, or NULL unless @text is all letters and digits. */
static inline char *
copy_word (char *out, const char *text, gsize length, gboolean quotes)
{
  gboolean is_word = length > 0;

  *out = '"';
  out += quotes;
  for (gsize i = 0; i < length; i++) {
    is_word &= g_ascii_isalnum (text[i]);
    *out++ = text[i];
  }
  *out = '"';
  return is_word ? out + quotes : NULL;
}

/* Writes the queue. */
static void
flush (Writer *self)
{
  GString *out = self->out;
  const Name *name = self->names;
  gboolean quotes = self->notation->quotes_words;
  gsize room = 8 * (gsize) self->n_pieces;

  if (self->n_names > 0)
    room += fetch_names (&self->document->network->names, self->names, self->n_names);

  char *end = gw_string_make_room (out, room);
  for (const Piece *piece = self->pieces, *last = piece + self->n_pieces; piece < last; piece++) {
    if (!piece->is_name) {
      memcpy (end, &(guint64){ GUINT64_TO_LE (piece->eight) }, 8);
      end += piece->length;
      continue;
    }

    char *after = copy_word (end, name->text, name->length, quotes);
    if (after == NULL) {
      self->notation->append_text (g_string_set_size (out, end - out->str), name->text);
      after = gw_string_make_room (out, room);
    }
    end = after;
    name++;
  }
  g_string_set_size (out, end - out->str);
  self->n_pieces = self->n_names = 0;
  if (self->drain != NULL && out->len >= DRAINED_SIZE && !self->has_failed)
    self->has_failed = !self->drain (out);
}

static inline void
add_piece (Writer *self, Piece piece)
{
  self->pieces[self->n_pieces++] = piece;
  if (self->n_pieces == MAX_PIECES)
    flush (self);
}

/* At most eight. */
static inline void
add_marks (Writer *self, const char *marks)
{
  add_piece (self, piece_of (marks));
}

/* Below 10^8. */
static inline void
add_count (Writer *self, guint32 count)
{
  guint length;
  guint64 digits = gw_swar_spell_number (count, &length);

  add_piece (self, (Piece){ digits, length });
}

/* @end is that of a wire, or NULL for the @tower itself. */
static inline void
add_name (Writer *self, const guint32 *end, guint32 tower)
{
  Name *name = &self->names[self->n_names++];

  name->tower = tower;
  name->place = end != NULL ? end : &name->tower;
  __builtin_prefetch (name->place);
  add_piece (self, (Piece){ .is_name = TRUE });
}

static void
add_characters (Writer *self, const char *text)
{
  for (const char *end = text + strlen (text); text < end; text += MIN (end - text, 8))
    add_piece (self, (Piece){ gw_swar_load (text, end), MIN (end - text, 8) });
}

static inline void
add_number (Writer *self, double number)
{
  if (number >= 0 && number < 1e8 && number == (guint32) number) {
    add_count (self, (guint32) number);
  } else if (!isfinite (number)) {
    add_characters (self, self->notation->none);
  } else if (fabs (number) < 1e15 && number == (double) (gint64) number) {
    flush (self);
    gw_append_integer (self->out, (gint64) number);
  } else {
    add_characters (self, gw_real (number).text);
  }
}

/* A wire is written as its two towers, and a cell as its row and column from 1. */
static void
add_pair (Writer *self, GwValueKind kind, guint32 index)
{
  if (self->notation->has_brackets)
    add_marks (self, "[");
  if (kind == GW_VALUE_WIRE) {
    add_name (self, &self->document->network->graph.wires[index].a, 0);
    add_piece (self, self->separator);
    add_name (self, &self->document->network->graph.wires[index].b, 0);
  } else {
    add_count (self, index / self->document->maze->grid.columns + 1);
    add_piece (self, self->separator);
    add_count (self, index % self->document->maze->grid.columns + 1);
  }
  if (self->notation->has_brackets)
    add_marks (self, "]");
}

/* A puzzle decides how deep its lists are nested, whatever the input. */
// NOLINTBEGIN(misc-no-recursion)
static void add_list (Writer *self, const GwValue *list);

static inline void
add_value (Writer *self, const GwValue *value)
{
  if (value->kind == GW_VALUE_NUMBER) {
    add_number (self, value->number);
  } else if (value->kind == GW_VALUE_NONE) {
    add_characters (self, self->notation->none);
  } else if (value->kind == GW_VALUE_TEXT) {
    flush (self);
    self->notation->append_text (self->out, value->text);
  } else if (value->kind == GW_VALUE_LIST || value->kind == GW_VALUE_RECORD) {
    add_list (self, value);
  } else if (value->kind == GW_VALUE_WIRE || self->document->maze != NULL) {
    add_pair (self, value->kind, value->index);
  } else {
    add_name (self, NULL, value->index);
  }
}

static void
add_list (Writer *self, const GwValue *list)
{
  gboolean has_brackets = self->notation->has_brackets;
  gboolean has_keys = has_brackets && list->kind == GW_VALUE_RECORD;

  if (has_brackets)
    add_piece (self, has_keys ? piece_of ("{") : piece_of ("["));
  for (guint32 i = 0; i < list->n_items && !self->has_failed; i++) {
    GwValue item = gw_value_get_item (list, i);

    if (i > 0)
      add_piece (self, self->separator);
    /* A key is the program's own, and needs no escapes. */
    if (has_keys) {
      add_marks (self, "\"");
      add_characters (self, list->keys[i]);
      add_marks (self, "\":");
    }
    add_value (self, &item);
  }
  if (has_brackets)
    add_piece (self, has_keys ? piece_of ("}") : piece_of ("]"));
}
// NOLINTEND(misc-no-recursion)

static gboolean
stream_value (const Notation *notation, GwValue value, const GwDocument *document, GString *out,
              GwDrain drain)
{
  Writer writer;

  writer_init (&writer, notation, document, out, drain);
  add_value (&writer, &value);
  flush (&writer);
  return !writer.has_failed;
}

void
gw_write_value (GwValue value, const GwDocument *document, GString *out)
{
  stream_value (&plain, value, document, out, NULL);
}

static GwValue
get_named (const GwValue *record, guint32 i)
{
  return ((const GwValues *) record->source)->values[i];
}

gboolean
gw_stream_json (const GwValues *values, const GwDocument *document, GString *out, GwDrain drain)
{
  return stream_value (&json, gw_value_record (values->n, values->names, get_named, values),
                       document, out, drain);
}

void
gw_write_json (const GwValues *values, const GwDocument *document, GString *out)
{
  gw_stream_json (values, document, out, NULL);
}

gboolean
gw_stream_table (GwValue rows, const char *headings, GwTableStyle style, const GwDocument *document,
                 GString *out, GwDrain drain)
{
  gboolean is_list = style == GW_TABLE_LIST;
  Writer writer;

  writer_init (&writer, is_list ? &literal : &csv, document, out, drain);
  if (is_list || headings != NULL)
    g_string_append_printf (out, "%s\n", is_list ? "[" : headings);
  for (guint32 i = 0; i < rows.n_items && !writer.has_failed; i++) {
    GwValue row = gw_value_get_item (&rows, i);

    if (is_list)
      add_marks (&writer, "    [");
    add_value (&writer, &row);
    add_piece (&writer, is_list ? piece_of ("],\n") : piece_of ("\n"));
  }
  if (is_list)
    add_marks (&writer, "]\n");
  flush (&writer);
  return !writer.has_failed;
}

void
gw_write_table (GwValue rows, const char *headings, GwTableStyle style, const GwDocument *document,
                GString *out)
{
  gw_stream_table (rows, headings, style, document, out, NULL);
}
