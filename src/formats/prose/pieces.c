#include "formats/prose/pieces.h"

#include "formats/prose/prose.h"

typedef enum {
  LINE_BLANK,
  LINE_DATA,  /* digits, walls and brackets */
  LINE_OTHER, /* names, code or a title */
  LINE_SENTENCE,
  LINE_BARRIER,
} Line;

typedef struct {
  GwPieces found;
  guint section;    /* the first that does not end above the current line */
  gboolean is_open; /* the last piece may grow */
  gboolean is_in_fence;
  Line above[2];       /* the last two lines, the nearer first */
  Line last_filled;    /* the last that was not blank */
  gboolean introduces; /* the last sentence ended with a colon */
} Cutter;

static Line
classify (const Cutter *self, GwSpan line)
{
  line = gw_span_trim (line);
  if (line.begin == line.end)
    return LINE_BLANK;
  if (self->is_in_fence)
    return LINE_OTHER;
  if (gw_text_is_plain_data (line) && !gw_line_is_sentence (line))
    return LINE_DATA;
  if (gw_span_has_prefix (line, "##") && line.begin[strspn (line.begin, "#")] == ' ')
    return LINE_BARRIER;
  return gw_line_is_sentence (line) ? LINE_SENTENCE : LINE_OTHER;
}

/* The section that holds a part of @line, to which @line is cut; NULL on a heading or an answer. */
static const GwSection *
find_section (Cutter *self, GwSpan *line)
{
  const GArray *sections = self->found.sections;

  while (self->section < sections->len &&
         g_array_index (sections, GwSection, self->section).text.end <= line->begin)
    self->section++;
  if (self->section == sections->len)
    return NULL;

  const GwSection *section = &g_array_index (sections, GwSection, self->section);
  if (section->text.begin > line->end ||
      (section->text.begin == line->end && line->begin < line->end))
    return NULL;
  line->begin = MAX (line->begin, section->text.begin);
  return section;
}

static void
add_to_piece (Cutter *self, GwSpan line, guint number, const GwSection *section)
{
  GArray *pieces = self->found.pieces;
  GwPiece *last = self->is_open ? &g_array_index (pieces, GwPiece, pieces->len - 1) : NULL;

  if (last != NULL && last->section == section) {
    last->text.end = line.end;
    last->last_line = number;
  } else {
    g_array_append_val (pieces, ((GwPiece){ line, number, number, self->is_in_fence, section }));
  }
  self->is_open = TRUE;
}

/* A sentence may hold a whole list of lists. */
static gboolean
holds_list (GwSpan line)
{
  static const char *const openings[] = { "[[", "{{", "[(", ": [" };

  for (guint i = 0; i < G_N_ELEMENTS (openings); i++)
    if (g_strstr_len (line.begin, (gssize) gw_span_length (line), openings[i]) != NULL)
      return TRUE;
  return FALSE;
}

static void
take_line (Cutter *self, GwSpan line, guint number)
{
  gboolean is_fence = gw_line_is_fence (line);
  const GwSection *section = find_section (self, &line);
  Line kind = LINE_BARRIER;

  if (!is_fence)
    kind = section != NULL ? classify (self, line) : LINE_BLANK;
  self->is_in_fence ^= is_fence;
  self->found.is_note |= is_fence || kind == LINE_SENTENCE;
  self->found.has_sentence_in_data |= kind == LINE_DATA && self->above[0] == LINE_SENTENCE &&
                                      self->above[1] == LINE_DATA && !self->introduces;
  /* Rows may stand a blank line apart; anything else ends with its paragraph. */
  if (kind >= LINE_SENTENCE ||
      (kind != LINE_BLANK && self->above[0] == LINE_BLANK && !self->is_in_fence &&
       (kind != LINE_DATA || self->last_filled != LINE_DATA)))
    self->is_open = FALSE;
  if (kind == LINE_BARRIER)
    g_array_append_val (self->found.barriers, number);
  else if (kind != LINE_BLANK && (kind != LINE_SENTENCE || holds_list (line)))
    add_to_piece (self, line, number, section);
  if (kind == LINE_SENTENCE) {
    self->is_open = FALSE;
    self->introduces = gw_span_trim (line).end[-1] == ':';
  }
  self->above[1] = self->above[0];
  self->above[0] = kind;
  self->last_filled = kind != LINE_BLANK ? kind : self->last_filled;
}

GwPieces
gw_pieces_find (GwSpan text, GwAccount *account)
{
  Cutter self = { { gw_sections_find (text, account), g_array_new (FALSE, FALSE, sizeof (GwPiece)),
                    g_array_new (FALSE, FALSE, sizeof (guint)) } };
  GwSpan line;

  for (guint number = 1; gw_span_take_line (&text, &line); number++)
    take_line (&self, line, number);
  return self.found;
}

void
gw_pieces_clear (GwPieces *pieces)
{
  g_array_unref (pieces->sections);
  g_array_unref (pieces->pieces);
  g_array_unref (pieces->barriers);
}
