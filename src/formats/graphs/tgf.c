/* Trivial Graph Format: lines "id label", a line "#", then lines "id id label". */
#include "base/files.h"
#include "formats/encoding.h"
#include "formats/format.h"
#include "formats/wires/arrows.h"
#include "formats/wires/wire-list.h"

#define HEAD_SIZE 4096

typedef struct {
  GwSpan id, tail; /* its first word, and what follows that */
} Line;

static Line
split (GwSpan text)
{
  GwSpan id = { text.begin, text.begin };

  while (id.end < text.end && !g_ascii_isspace (*id.end))
    id.end++;
  return (Line){ id, gw_span_trim ((GwSpan){ id.end, text.end }) };
}

static gboolean
is_divider (Line line)
{
  return gw_span_is_one_of (line.id, "#") && gw_span_length (line.tail) == 0;
}

/* Passes blank lines, comments and code fences; also lines "#" unless one @may_divide here. */
static gboolean
take_line (GwSpan *rest, gboolean may_divide, Line *line)
{
  for (GwSpan text; gw_span_take_line (rest, &text);) {
    *line = split (text = gw_span_trim (text));
    if (may_divide && is_divider (*line))
      return TRUE;
    if (text.begin < text.end && *text.begin != '#' && !gw_span_has_prefix (text, "//") &&
        !gw_span_has_prefix (text, "```"))
      return TRUE;
  }
  return FALSE;
}

static gboolean
is_number (GwSpan word)
{
  return gw_span_parse_integer (word, &(gint64){ 0 });
}

/* A title ends in a colon, or has a word where the next line has a number. */
static GwSpan
skip_title (GwSpan text)
{
  GwSpan rest = text;
  Line first, second;

  if (!take_line (&rest, FALSE, &first) || is_number (first.id))
    return text;

  GwSpan below = rest;
  return first.tail.end[-1] == ':' || (take_line (&rest, FALSE, &second) && is_number (second.id))
           ? below
           : text;
}

/* Whether @line could be neither a wire, a judge's header nor a row of a maze. Without words for
 * a label, that shows only in ids that count up from 0 or 1. */
static gboolean
is_surely_tower (Line line, gint64 id, gboolean counts_up)
{
  gint64 label;

  if (gw_span_length (line.tail) == 0)
    return counts_up;
  if (gw_span_parse_integer (line.tail, &label))
    return counts_up && label == id && id > 0;
  return *line.tail.begin == '"' || g_unichar_isalpha (g_utf8_get_char (line.tail.begin));
}

/* Takes the lines down to the divider, if @rest has one. Returns whether they list towers. */
static gboolean
take_likely_towers (GwSpan *rest)
{
  guint n = 0, n_sure = 0;
  gboolean counts_up = TRUE;
  gint64 id, last = 0;

  for (Line line; take_line (rest, n > 0, &line) && !is_divider (line); n++, last = id) {
    if (!gw_span_parse_integer (line.id, &id))
      return FALSE;
    counts_up = counts_up && (id - 1 == last || (n == 0 && id == 0));
    n_sure += is_surely_tower (line, id, counts_up);
  }
  return n > 1 && 2 * n_sure > n;
}

/* A line "#" may as well be a wall or an empty comment, so the lines around it must agree. */
static gboolean
tgf_detect (const GwSource *source)
{
  if (gw_name_has_extension (source->request->name, "tgf"))
    return TRUE;

  g_autofree char *head = gw_source_dup_folded_head (source, HEAD_SIZE);
  GwSpan rest = skip_title (gw_span_of (head));
  Line wire;

  if (source->request->shape != GW_SHAPE_ANY || !take_likely_towers (&rest))
    return FALSE;
  if (source->length > HEAD_SIZE && strstr (source->text, "\n#\n") != NULL)
    rest = gw_span_of (strstr (source->text, "\n#\n"));
  return take_line (&rest, FALSE, &wire) && is_number (wire.id) && is_number (split (wire.tail).id);
}

static gboolean
read_tower (const GwSource *source, Line line, GError **error)
{
  guint32 tower = gw_source_list_tower (source, line.id, line.id.begin, error);
  g_autofree char *label = g_strndup (line.tail.begin, gw_span_length (line.tail));

  if (tower != GW_NONE)
    gw_builder_set_label (source->builder, tower, label);
  return tower != GW_NONE;
}

static gboolean
read_wire (const GwSource *source, Line line, GArray *wires, GError **error)
{
  GwSpan names[] = { line.id, split (line.tail).id };
  guint32 ends[2];

  if (gw_span_length (line.tail) == 0)
    return gw_source_fail (source, line.id.begin, error,
                           ngettext ("A wire has two ends, such as “1 2”, but here is %u value.",
                                     "A wire has two ends, such as “1 2”, but here are %u values.",
                                     1),
                           1);
  for (guint i = 0; i < 2; i++) {
    ends[i] = gw_source_find_tower (source, names[i], names[i].begin, error);
    if (ends[i] == GW_NONE)
      return FALSE;
  }
  GwSpan label = split (line.tail).tail;
  g_array_append_val (wires, ((GwWire){ ends[0], ends[1] }));
  if (source->request->has_lengths)
    return gw_source_read_length (source, label, line.tail.end - gw_span_length (label),
                                  source->builder, wires->len - 1, error);
  if (gw_span_length (label) > 0)
    gw_account_leave (source->account, GW_LEFT_WIRE_ATTRIBUTE, label);
  return TRUE;
}

static gboolean
tgf_read (GwSource *source, GError **error)
{
  source->length = gw_text_fold (source->text, source->length);

  GwSpan text = gw_source_get_span (source), rest = skip_title (text);
  GwSpan data = rest;
  g_autoptr (GArray) wires = g_array_new (FALSE, FALSE, sizeof (GwWire));
  gboolean divided = FALSE;
  Line line;

  for (gsize round = 0; take_line (&rest, round > 0 && !divided, &line); round++) {
    if (is_divider (line))
      divided = TRUE;
    else if (!gw_source_advance (source, rest.begin, round, error) ||
             !(divided ? read_wire (source, line, wires, error) : read_tower (source, line, error)))
      return FALSE;
  }
  if (!divided)
    return gw_source_fail (
      source, gw_span_trim (text).end, error,
      _ ("A TGF file lists its towers, then a line “#”, then its wires. That line is missing."));

  /* Every edge of this format is an arrow. */
  GwOpposites opposites = gw_request_keeps_wires (source->request)
                            ? GW_OPPOSITES_NONE
                            : gw_wires_settle_opposites (wires, NULL, TRUE);
  gw_wires_add_to_builder (wires, NULL, source->builder);

  GwCase *one = gw_source_add_network (source, _ ("a TGF file"), error);
  if (one == NULL)
    return FALSE;
  gw_source_use_for (source, one, data);
  gw_note_opposites (one, opposites);
  return TRUE;
}

const GwFormat gw_format_tgf = {
  .name = "tgf",
  .title = N_ ("Trivial Graph Format"),
  .extensions = "tgf",
  .detect = tgf_detect,
  .read = tgf_read,
};
