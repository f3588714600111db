#include "formats/prose/line-numbers.h"

#include "formats/prose/prose.h"
#include "formats/wires/wire-list.h"

/* Fewer lines may count up by chance. */
#define MIN_LINES 3
#define MAX_TITLES 2

typedef enum {
  NUMBERS_NONE,
  NUMBERS_BARE,   /* "7 a b" */
  NUMBERS_MARKED, /* "7. a b" */
} Numbers;

/* Leaves @line at what follows its number. */
static Numbers
take_number (GwSpan *line, gint64 *number)
{
  const char *digits = gw_span_trim (*line).begin, *end = digits + strspn (digits, "0123456789");
  gboolean is_marked = end < line->end && (*end == '.' || *end == ')');
  const char *after = end + is_marked;

  if (!gw_span_parse_integer ((GwSpan){ digits, MIN (end, line->end) }, number) ||
      (after < line->end && strchr (is_marked ? " \t" : " \t|,;", *after) == NULL))
    return NUMBERS_NONE;
  line->begin = MIN (after + 1, line->end);
  return is_marked ? NUMBERS_MARKED : NUMBERS_BARE;
}

/* How the lines of @text are numbered, and where the @first number stands. */
static Numbers
find_numbers (GwSpan text, const char **first)
{
  Numbers kind = NUMBERS_NONE;
  guint n_lines = 0, n_titles = 0;
  gint64 number, last = 0;

  for (GwSpan line; gw_span_take_line (&text, &line);) {
    GwSpan rest = line = gw_span_trim (line);

    if (line.begin == line.end || gw_line_is_fence (line))
      continue;

    Numbers own = take_number (&rest, &number);
    if (own == NUMBERS_NONE && n_lines == 0 && n_titles++ < MAX_TITLES)
      continue;
    if (own == NUMBERS_NONE || (n_lines > 0 && (own != kind || number - 1 != last)))
      return NUMBERS_NONE;
    if (n_lines++ == 0)
      *first = line.begin;
    kind = own;
    last = number;
  }
  return n_lines >= MIN_LINES ? kind : NUMBERS_NONE;
}

/* Spaces take their place, so that an error still has its column. */
static gboolean
read_without_numbers (GwSource *source, const char *first, const GwFormat **format, GError **error)
{
  GwSpan text = { first, source->text + source->length };
  gint64 number;

  for (GwSpan line; gw_span_take_line (&text, &line);) {
    GwSpan rest = line;

    if (take_number (&rest, &number) != NUMBERS_NONE)
      memset (source->text + (line.begin - source->text), ' ', rest.begin - line.begin);
  }
  if (!gw_format_read (source, format, error))
    return FALSE;

  GwCase *one = source->cases->pdata[0];
  gw_offers_add (one->offers, "lines", "plain", _ ("Read the Line Numbers as Data"));
  gw_notes_add (
    one->notes,
    _ ("The number in front of each line was left out. It could also be data (--lines plain)."));
  return TRUE;
}

/* Whether the rest of each line is a puzzle, and more than an answer's worth of it. */
static gboolean
fits_without_numbers (const GwSource *source, const char *first)
{
  g_auto (GwSource) copy =
    gw_source_new_part (source, source->request, gw_source_get_span (source), 1);
  const GwFormat *format;

  if (!read_without_numbers (&copy, copy.text + (first - source->text), &format, NULL))
    return FALSE;

  const GwDocument *document = ((GwCase *) copy.cases->pdata[0])->document;
  return document->maze != NULL ? document->maze->grid.columns > 2
                                : document->network->graph.n_wires > 1;
}

/* As ends, line numbers join a tower to itself, or leave the wires lying apart. */
static gboolean
is_nonsense (const GwCase *one)
{
  const GwGraph *graph = one->document->network != NULL ? &one->document->network->graph : NULL;

  return graph != NULL && (gw_wires_have_self_loop (graph->wires, graph->n_wires) ||
                           (!gw_wires_ends_meet (graph->wires, graph->n_wires) &&
                            graph->n_towers > graph->n_wires + 1));
}

static gboolean
read_with_bare_numbers (GwSource *source, const char *first, const GwFormat **format,
                        GError **error)
{
  /* Reading may change the text, so the place is taken before. */
  g_autoptr (GError) refusal = NULL, problem = NULL;

  gw_source_fail (
    source, first, &refusal,
    _ (
      "The first numbers of the lines count up. Say whether they are line numbers (--lines numbered) or data (--lines plain)."));
  gw_error_offer (&refusal, "lines", "numbered", _ ("Leave Out the Line Numbers"));

  gboolean is_read = gw_format_read (source, format, &problem);
  if (is_read)
    gw_error_offer (&refusal, "lines", "plain", _ ("Read the Line Numbers as Data"));
  /* A spreadsheet has its own way to choose columns. */
  if (*format == &gw_format_text &&
      (is_read ? is_nonsense (source->cases->pdata[0]) : problem->domain == GW_ERROR)) {
    g_propagate_error (error, g_steal_pointer (&refusal));
    return FALSE;
  }
  if (!is_read) {
    g_propagate_error (error, g_steal_pointer (&problem));
  } else if (*format == &gw_format_text) {
    GwCase *one = source->cases->pdata[0];

    gw_offers_add (one->offers, "lines", "numbered", _ ("Leave Out the Line Numbers"));
    gw_notes_add (
      one->notes,
      _ (
        "The first numbers of the lines count up, and were read as data. They could also be line numbers (--lines numbered)."));
  }
  return is_read;
}

gboolean
gw_read_past_line_numbers (GwSource *source, const GwFormat **format, GError **error)
{
  const GwRequest *request = source->request;
  const char *first = source->text;
  Numbers numbers = NUMBERS_NONE;

  if (source->text != NULL && request->lines != GW_LINES_PLAIN &&
      source->length <= GW_MAX_PROSE_SIZE)
    numbers = find_numbers (gw_source_get_span (source), &first);
  if (numbers == NUMBERS_MARKED || (request->lines == GW_LINES_NUMBERED && source->text != NULL))
    return read_without_numbers (source, numbers != NUMBERS_NONE ? first : source->text, format,
                                 error);
  if (numbers == NUMBERS_BARE && request->shape == GW_SHAPE_ANY && request->columns == NULL &&
      fits_without_numbers (source, first))
    return read_with_bare_numbers (source, first, format, error);
  return gw_format_read (source, format, error);
}
