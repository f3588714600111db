/* A spreadsheet with a wire on each row. Every other column says whether that wire conducts, or
 * what load it leads to, or is named as left out. */
#include "base/arrays.h"
#include "formats/table/csv-readers.h"
#include "formats/wires/arrows.h"
#include "formats/wires/doubts.h"
#include "formats/wires/end-list.h"
#include "formats/wires/wire-list.h"
#include "formats/wires/wire-state.h"
#include "model/loads.h"

/* So many columns have a heading and a place in the menus; those past them count as one more. */
#define MAX_HEADINGS 63

typedef enum {
  ROLE_NONE,
  ROLE_STATE,
  ROLE_DIRECTION, /* Gephi's "Type" */
} Role;

typedef struct {
  GwSource *source;
  GwCsvParser *parser;
  const GwColumns *columns;
  GPtrArray *headings; /* as the header has them */
  Role roles[MAX_HEADINGS];
  GArray *wires, *traits;
  GwEndList *ends;      /* on their way into @wires */
  guint64 filled, left; /* a bit for each column that holds anything, and anything unused */
  gboolean has_arrows, has_fractions;
  guint length_column; /* GW_NONE unless lengths were asked for, and a column has them */
  guint load_column;   /* GW_NONE if there is none */
  const char *unit;
  GArray *loads;             /* for each tower so far */
  GwShortText doubtful_load; /* the first, with how it was read */
  GError **load_error;       /* why they are all left out */
} Reader;

static const char *
get_heading (const Reader *self, guint column)
{
  return column < self->headings->len ? self->headings->pdata[column] : "";
}

static GwShortText
name_column (const Reader *self, guint column)
{
  return *get_heading (self, column) != '\0' ? gw_brief (get_heading (self, column), -1)
                                             : gw_short_text (_ ("column %u"), column + 1);
}

static void
read_header (Reader *self)
{
  guint shift = self->columns->lacks_corner;

  for (guint column = 0; column < MIN (self->parser->fields->len + shift, MAX_HEADINGS); column++) {
    GwSpan heading =
      gw_span_of (column >= shift ? gw_csv_parser_get (self->parser, column - shift) : "");

    g_ptr_array_add (self->headings, g_strdup (heading.begin));
    if (gw_name_is_of_state (heading))
      self->roles[column] = ROLE_STATE;
    else if (gw_span_is_one_of (heading, "type"))
      self->roles[column] = ROLE_DIRECTION;
    else if (self->load_column == GW_NONE && column != self->columns->ends[0] &&
             column != self->columns->ends[1] && gw_name_is_of_load (heading.begin, &self->unit))
      self->load_column = column;
  }
}

/* By its heading; or in a table without any, the column after the ends. GW_NONE if there is none.
 */
static guint
find_length_column (const Reader *self)
{
  const guint *ends = self->columns->ends;
  guint best = GW_NONE, best_rating = 0;

  if (!self->columns->has_header)
    return self->columns->has_costs ? MAX (ends[0], ends[1]) + 1 : GW_NONE;
  for (guint column = 0; column < self->headings->len; column++) {
    guint rating = gw_name_rate_as_length (gw_span_of (get_heading (self, column)));

    /* A column of labels is rated lowest, and is seldom one of numbers. */
    if (rating > MAX (best_rating, 1) && column != ends[0] && column != ends[1]) {
      best = column;
      best_rating = rating;
    }
  }
  return best;
}

static gboolean
read_length (const Reader *self, GError **error)
{
  guint column = self->length_column;
  GwSpan text = gw_span_of (
    gw_csv_parser_has (self->parser, column) ? gw_csv_parser_get (self->parser, column) : "");

  return gw_source_read_length (self->source, text, gw_csv_parser_span (self->parser, column).begin,
                                self->source->builder, gw_end_list_count_wires (self->ends) - 1,
                                error);
}

/* A table of a feeder gives the load at the far end of each wire. A tie switch repeats it, or has
 * none; any other second load means that the column is about the wires. */
static void
read_load (Reader *self)
{
  gw_end_list_use_towers (self->ends);

  guint32 tower = g_array_index (self->wires, GwWire, self->wires->len - 1).b;
  const char *at = gw_csv_parser_span (self->parser, self->load_column).begin;
  const char *text = gw_csv_parser_get (self->parser, self->load_column);
  double load = 0;

  if (!gw_load_parse (text, self->unit, &load, self->load_error)) {
    gw_source_locate (self->source, at, self->load_error);
    return;
  }
  /* Without its quotes, "1,200" is two fields. */
  if (self->parser->delimiter == ',' && self->parser->fields->len > self->headings->len &&
      self->headings->len < MAX_HEADINGS && gw_csv_parser_has (self->parser, self->headings->len)) {
    gw_source_fail (
      self->source, at, self->load_error,
      _ ("This row has more fields than the header. Put a load such as 1,200 in quotes."));
    return;
  }
  /* Semicolons come from places where the comma and the point have each other's meaning. */
  if (self->parser->delimiter == ';' && self->doubtful_load.text[0] == '\0' &&
      g_regex_match_simple ("^[-+]?[1-9][0-9]{0,2}[.,][0-9]{3}$", text, G_REGEX_RAW, 0))
    self->doubtful_load = gw_short_text ("“%s” = %s", text, gw_real (load).text);
  g_array_set_size (self->loads, MAX (self->loads->len, tower + 1));

  double *known = &g_array_index (self->loads, double, tower);
  if (*known != 0 && load != 0 && load != *known)
    gw_source_fail (self->source, at, self->load_error,
                    _ ("Tower %s has another load in an earlier row. Leave one of the two empty."),
                    gw_brief (gw_csv_parser_get (self->parser, self->columns->ends[1]), -1).text);
  else if (load != 0)
    *known = load;
}

static void
hand_over_loads (const Reader *self)
{
  if (*self->load_error != NULL || self->loads->len == 0)
    return;
  for (guint32 tower = 0; tower < self->loads->len; tower++)
    gw_builder_set_weight (self->source->builder, tower,
                           g_array_index (self->loads, double, tower));
  gw_builder_set_unit (self->source->builder, self->unit);
}

static void
note_loads (const Reader *self, GwCase *one)
{
  if (*self->load_error != NULL)
    gw_case_lose_loads (one, g_steal_pointer (self->load_error));
  else if (self->loads->len > 0)
    gw_notes_add (one->notes, _ ("“%s” was read as the load of the tower in “%s”."),
                  name_column (self, self->load_column).text,
                  name_column (self, self->columns->ends[1]).text);
  if (one->load_error == NULL && self->doubtful_load.text[0] != '\0')
    gw_notes_add (one->notes, _ ("In loads, a point is decimal and a comma divides thousands: %s."),
                  self->doubtful_load.text);
}

static GwWireTraits
read_other_field (Reader *self, guint column)
{
  Role role = column < MAX_HEADINGS ? self->roles[column] : ROLE_NONE;
  GwSpan value = gw_csv_parser_span (self->parser, column);
  guint64 bit = (guint64) 1 << MIN (column, MAX_HEADINGS);

  if (value.begin == value.end)
    return 0;
  self->filled |= bit;
  if (column == self->load_column)
    return 0;
  if (role == ROLE_STATE)
    return gw_source_read_state (self->source, gw_span_of (get_heading (self, column)), value)
             ? GW_WIRE_OPEN
             : 0;
  if (role == ROLE_DIRECTION && gw_span_is_one_of (value, "undirected"))
    return GW_WIRE_UNDIRECTED;
  if (role == ROLE_DIRECTION && gw_span_is_one_of (value, "directed"))
    self->has_arrows = TRUE;
  else
    self->left |= bit;
  return 0;
}

/* FALSE if the field is empty. */
static inline gboolean
add_end (Reader *self, guint column)
{
  const GwField *verbatim = gw_csv_parser_peek (self->parser, column);

  if (verbatim != NULL) {
    gw_end_list_add (self->ends, verbatim->text);
    return gw_span_length (verbatim->text) > 0;
  }
  if (!gw_csv_parser_has (self->parser, column))
    return FALSE;

  const char *name = gw_csv_parser_get (self->parser, column);
  self->has_fractions |= strchr (name, '.') != NULL && gw_is_number (name) &&
                         !g_array_index (self->parser->fields, GwField, column).quoted;
  gw_end_list_add_copy (self->ends, gw_span_of (name));
  return TRUE;
}

static gboolean
read_wire (Reader *self, GError **error)
{
  GwCsvParser *parser = self->parser;
  const guint *ends = self->columns->ends;
  GwWireTraits traits = 0;

  if (parser->unclosed != NULL)
    return gw_source_fail (
      self->source, parser->unclosed, error,
      _ (
        "This quote is not closed at the end of its field. Inside a quoted field, write a quote twice."));
  for (guint end = 0; end < 2; end++) {
    if (!add_end (self, ends[end]))
      return gw_source_fail (
        self->source, gw_csv_parser_span (parser, ends[end]).end, error,
        _ ("A wire needs a tower in column %u of this row. Fill it in, or remove the row."),
        ends[end] + 1);
  }
  for (guint column = 0; column < parser->fields->len; column++)
    if (column != ends[0] && column != ends[1] && column != self->length_column)
      traits |= read_other_field (self, column);
  if (self->length_column != GW_NONE && !read_length (self, error))
    return FALSE;
  if (self->load_column != GW_NONE && *self->load_error == NULL &&
      gw_csv_parser_has (parser, self->load_column))
    read_load (self);
  if (traits != 0) {
    guint32 n = gw_end_list_count_wires (self->ends);

    g_array_index (g_array_set_size (self->traits, n), guint8, n - 1) = traits;
  }
  return TRUE;
}

static gboolean
read_rows (Reader *self, GwSpan header, GError **error)
{
  GwCsvParser *parser = self->parser;

  for (gsize round = 0; gw_csv_parser_next (parser); round++) {
    /* Tables that were joined end to end repeat their header. */
    if (gw_span_length (header) > 0 && *parser->line == *header.begin &&
        strncmp (parser->line, header.begin, gw_span_length (header)) == 0 &&
        !gw_is_number (gw_csv_parser_get (parser, self->columns->ends[0])))
      continue;
    if (!gw_source_advance (self->source, parser->line, round, error) || !read_wire (self, error))
      return FALSE;
  }
  gw_end_list_flush (self->ends);
  return TRUE;
}

/* Beside a tower "1.1", "1.0" is a name of its own rather than a spreadsheet's way to write 1. */
static gboolean
read_all_rows (Reader *self, GError **error)
{
  GwCsvParser *parser = self->parser;
  GwSpan rows = parser->rest,
         header = { self->columns->has_header ? parser->line : rows.begin, rows.begin };

  gw_array_reserve (self->wires, MIN (gw_span_count_bytes (rows, "\n\n") + 1, GW_MAX_WIRES));
  if (!read_rows (self, header, error))
    return FALSE;
  if (!self->has_fractions || !parser->has_dropped_zeros)
    return TRUE;
  gw_builder_free (self->source->builder);
  self->source->builder = gw_builder_new_for_input ();
  gw_end_list_clear (self->ends);
  gw_end_list_init (self->ends, self->source->builder, g_array_set_size (self->wires, 0));
  g_array_set_size (self->traits, 0);
  g_array_set_size (self->loads, 0);
  g_clear_error (self->load_error);
  parser->rest = rows;
  parser->keeps_zeros = TRUE;
  return read_rows (self, header, error);
}

static GwShortText
spell_choice (guint first, guint second)
{
  return gw_short_text ("%u,%u", first + 1, second + 1);
}

static gboolean
refuse_ends (const Reader *self, const char *at, GError **error)
{
  const guint *pairs[] = { self->columns->rival, self->columns->ends };

  gw_source_fail (
    self->source, at, error,
    _ (
      "It is not clear which columns hold the ends of the wires: “%s” and “%s” fit better than “%s” and “%s”. Say which to take (--columns %s)."),
    name_column (self, pairs[0][0]).text, name_column (self, pairs[0][1]).text,
    name_column (self, pairs[1][0]).text, name_column (self, pairs[1][1]).text,
    spell_choice (pairs[0][0], pairs[0][1]).text);
  for (guint i = 0; i < G_N_ELEMENTS (pairs); i++)
    gw_error_offer_columns (error, pairs[i][0], pairs[i][1]);
  return FALSE;
}

/* A menu for each end. */
static void
offer_columns (const Reader *self, GwCase *one)
{
  const char *menus[] = { _ ("From"), _ ("To") };
  const guint *ends = self->columns->ends;

  for (guint end = 0; end < 2; end++) {
    for (guint column = 0; column < MAX_HEADINGS; column++) {
      if (column != ends[0] && column != ends[1] && (self->filled >> column & 1) == 0)
        continue;

      /* Choosing the column of the other end swaps the two. */
      guint other = column == ends[1 - end] ? ends[end] : ends[1 - end];
      GwOffer *offer = gw_offers_add (
        one->offers, "columns",
        (end == 0 ? spell_choice (column, other) : spell_choice (other, column)).text,
        name_column (self, column).text);
      offer->menu = menus[end];
      offer->is_taken = column == ends[end];
    }
  }
}

static void
note_columns (const Reader *self, GwCase *one)
{
  const GwColumns *columns = self->columns;
  gboolean has_left = FALSE;

  if (self->filled != 0)
    offer_columns (self, one);
  if (!columns->has_header && columns->has_costs &&
      self->left == (guint64) 2 << MIN (columns->ends[1], MAX_HEADINGS - 1)) {
    gw_note_ignored_costs (one);
    return;
  }
  if (self->length_column == GW_NONE && find_length_column (self) != GW_NONE)
    gw_offer_lengths (one);
  if (self->has_arrows && !self->source->request->is_directed)
    gw_offer_arrows (one);
  for (guint column = 0; column <= MAX_HEADINGS; column++) {
    const char *heading = get_heading (self, column);
    gboolean is_index = columns->has_header && column == 0 && *heading == '\0';

    if ((self->left >> column & 1) == 0 || is_index || gw_name_is_harmless (gw_span_of (heading)))
      continue;
    gw_account_leave (self->source->account, GW_LEFT_COLUMN,
                      gw_span_of (name_column (self, column).text));
    has_left = TRUE;
  }
  if (has_left)
    gw_notes_add (one->notes, _ ("The ends were taken from “%s” and “%s” (--columns %s)."),
                  name_column (self, columns->ends[0]).text,
                  name_column (self, columns->ends[1]).text,
                  spell_choice (columns->ends[0], columns->ends[1]).text);
}

/* Whether the first wire has words for ends, which no other wire touches. */
static gboolean
may_be_header (const GwNetwork *network)
{
  const GwWire *wires = network->graph.wires;

  for (guint32 i = 1; i < network->graph.n_wires; i++)
    if (wires[i].a == wires[0].a || wires[i].a == wires[0].b || wires[i].b == wires[0].a ||
        wires[i].b == wires[0].b)
      return FALSE;
  return network->graph.n_wires > 1 && !gw_is_number (gw_network_get_name (network, wires[0].a));
}

static void
offer_header (GwCase *one)
{
  const GwNetwork *network = one->document->network;
  g_autofree char *choice =
    g_strjoin (",", gw_network_get_name (network, network->graph.wires[0].a),
               gw_network_get_name (network, network->graph.wires[0].b), NULL);

  gw_offers_add (one->offers, "columns", choice, _ ("Read the First Row as a Header"));
  gw_notes_add (one->notes,
                _ ("The first row was read as a wire. If it is a header, say so (--columns %s)."),
                gw_brief (choice, -1).text);
}

static GwNetwork *
build (const Reader *self, GError **error)
{
  GwBuilder *builder = self->source->builder;

  hand_over_loads (self);
  if (!self->source->request->is_directed || !self->has_arrows)
    return gw_end_list_finish (self->ends, self->traits, error);
  gw_end_list_use_towers (self->ends);
  gw_wires_add_to_builder (self->wires, self->traits, builder);
  gw_wires_add_ways_back (self->wires, self->traits, builder);
  return gw_builder_finish (builder, error);
}

gboolean
gw_csv_read_wires (GwSource *source, GwCsvParser *parser, const GwColumns *columns, GError **error)
{
  g_autoptr (GArray) wires = g_array_new (FALSE, FALSE, sizeof (GwWire)),
                     traits = gw_wire_traits_new (),
                     loads = g_array_new (FALSE, TRUE, sizeof (double));
  g_autoptr (GError) load_error = NULL;
  g_autoptr (GPtrArray) headings = g_ptr_array_new_with_free_func (g_free);
  g_auto (GwEndList) ends;
  Reader self = { source,         parser,
                  columns,        headings,
                  .wires = wires, .traits = traits,
                  .ends = &ends,  .load_column = GW_NONE,
                  .loads = loads, .load_error = &load_error };
  const char *top = columns->has_header ? parser->line : parser->rest.begin;

  gw_end_list_init (&ends, source->builder, wires);
  if (columns->has_header)
    read_header (&self);
  self.length_column = source->request->has_lengths ? find_length_column (&self) : GW_NONE;
  parser->account = source->account;
  parser->width = MAX (headings->len, MAX (columns->ends[0], columns->ends[1]) + 1);
  if (!read_all_rows (&self, error))
    return FALSE;
  if (wires->len == 0 && !columns->has_header)
    return gw_source_fail (
      source, source->text, error,
      _ ("There is no data here. Give wires such as “1 2”, or the rows of a maze such as “110”."));
  if (gw_columns_are_doubtful (columns, wires))
    return refuse_ends (&self, top, error);

  GwOpposites opposites =
    gw_request_keeps_wires (source->request)
      ? GW_OPPOSITES_NONE
      : gw_wires_settle_opposites (wires, traits,
                                   self.has_arrows || source->request->shape == GW_SHAPE_ARROWS);
  GwNetwork *network = build (&self, error);
  if (network == NULL)
    return FALSE;

  GwCase *one = gw_source_add_case (source, gw_document_new_network (network, GW_ENDS_NONE),
                                    columns->has_header ? _ ("a table under a header")
                                                        : _ ("a table without a header"));
  gw_note_opposites (one, opposites);
  if (!columns->has_header && may_be_header (one->document->network))
    offer_header (one);
  if (!columns->has_header && columns->is_ragged)
    gw_case_name_rival (one, GW_SHAPE_NEIGHBOURS);
  gw_note_odd_name (one);
  gw_note_stray_wire (one, !columns->has_header);
  note_loads (&self, one);
  note_columns (&self, one);
  return TRUE;
}
