#include "formats/account.h"

#include "formats/prose/prose.h"

/* A note names so many things, or runs of lines; "…" stands for the rest. */
#define MAX_NAMED 6

struct GwAccount {
  GArray *used, *left_lines;   /* GwSpan */
  GPtrArray *names[GW_N_LEFT]; /* up to one more than MAX_NAMED */
  gsize counted;               /* so many bytes of the text hold @n_line_ends */
  guint n_line_ends;
};

GwAccount *
gw_account_new (void)
{
  GwAccount *self = GW_NEW (GwAccount, g_array_new (FALSE, FALSE, sizeof (GwSpan)),
                            g_array_new (FALSE, FALSE, sizeof (GwSpan)));

  for (GwLeft kind = 0; kind < GW_N_LEFT; kind++)
    self->names[kind] = g_ptr_array_new_with_free_func (g_free);
  return self;
}

void
gw_account_free (GwAccount *account)
{
  for (GwLeft kind = 0; kind < GW_N_LEFT; kind++)
    g_ptr_array_unref (account->names[kind]);
  g_array_unref (account->used);
  g_array_unref (account->left_lines);
  g_free (account);
}

void
gw_account_use (GwAccount *account, GwSpan text)
{
  text = gw_span_trim (text);
  if (text.begin < text.end)
    g_array_append_val (account->used, text);
}

void
gw_account_leave_line (GwAccount *account, const char *at)
{
  g_array_append_val (account->left_lines, ((GwSpan){ at, at + 1 }));
}

void
gw_account_leave (GwAccount *account, GwLeft kind, GwSpan name)
{
  GPtrArray *names = account->names[kind];

  if (names->len > MAX_NAMED)
    return;

  GwShortText brief = gw_span_brief (gw_span_trim (name));
  if (!g_ptr_array_find_with_equal_func (names, brief.text, g_str_equal, NULL))
    g_ptr_array_add (names, g_strdup (brief.text));
}

void
gw_account_leave_trailer (GwAccount *account, const char *at)
{
  GwSpan trailer = { at + strspn (at, " \t])};\"'`*") };

  if (!g_unichar_isalnum (g_utf8_get_char (trailer.begin)))
    return;
  trailer.end = trailer.begin + strcspn (trailer.begin, "=[{(\n");
  if (*trailer.end == '\n' || *trailer.end == '\0')
    gw_account_leave (account, GW_LEFT_PART, trailer);
}

guint
gw_account_find_line (GwAccount *account, const char *text, const char *at)
{
  while (text + account->counted < at)
    account->n_line_ends += text[account->counted++] == '\n';
  while (text + account->counted > at)
    account->n_line_ends -= text[--account->counted] == '\n';
  return account->n_line_ends + 1;
}

static void
note_names (GwLeft kind, const GPtrArray *names, GPtrArray *notes)
{
  const char *sentences[] = {
    [GW_LEFT_COLUMN] = _ ("Left out of the table: %s."),
    [GW_LEFT_TOWER_ATTRIBUTE] = _ ("Left out of the towers’ attributes: %s."),
    [GW_LEFT_WIRE_ATTRIBUTE] = _ ("Left out of the wires’ attributes: %s."),
    [GW_LEFT_PART] = _ ("Left out of the input: %s."),
    [GW_LEFT_CODE] = _ ("Code is not run, so the tables were not changed by %s."),
    [GW_LEFT_COMMENTED_ROW] = _ ("Left out as comments: %s. In a row, put such a name in quotes."),
    [GW_LEFT_WIRE] = _ ("A wire does not conduct where the input says: %s."),
    [GW_LEFT_STATE] = _ ("A wire conducts where its state is neither open nor closed: %s."),
  };
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint i = 0; i < MIN (names->len, MAX_NAMED); i++) {
    g_string_append (list, i > 0 ? ", " : "");
    g_string_append_printf (list, _ ("“%s”"), (char *) names->pdata[i]);
  }
  g_string_append (list, names->len > MAX_NAMED ? ", …" : "");
  gw_notes_add (notes, sentences[kind], list->str);
}

/* The lines that were left, in runs that only harmless lines interrupt. */
typedef struct {
  guint runs[MAX_NAMED + 1][2];
  guint n_runs;
  gboolean is_in_run, is_in_comment;
  GwSpan sample; /* the one that is most like data */
} Lines;

static gboolean
is_harmless (Lines *self, GwSpan line)
{
  gboolean is_in_comment = self->is_in_comment || gw_span_has_prefix (line, "/*");

  if (is_in_comment) {
    self->is_in_comment = g_strstr_len (line.begin, line.end - line.begin, "*/") == NULL;
    return TRUE;
  }
  /* What is left of a line of rules or closing brackets says nothing. */
  return line.begin + strspn (line.begin, "-=|:+*`~'\" \t[]{}(),;") >= line.end ||
         *line.begin == '#' || *line.begin == '%' || gw_span_has_prefix (line, "//") ||
         gw_line_is_fence (line) ||
         (gw_span_has_prefix (line, "sep=") && gw_span_length (line) <= 5);
}

static void
add_line (Lines *self, GwSpan line, guint number)
{
  if (self->n_runs == 0 ||
      (g_ascii_isdigit (*line.begin) && !g_ascii_isdigit (*self->sample.begin)))
    self->sample = line;
  if (!self->is_in_run && self->n_runs <= MAX_NAMED)
    self->runs[self->n_runs++][0] = number;
  self->runs[self->n_runs - 1][1] = number;
  self->is_in_run = TRUE;
}

static void
note_lines (const Lines *self, GPtrArray *notes)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint i = 0; i < MIN (self->n_runs, MAX_NAMED); i++) {
    g_string_append_printf (list, i > 0 ? ", %u" : "%u", self->runs[i][0]);
    if (self->runs[i][1] > self->runs[i][0])
      g_string_append_printf (list, "–%u", self->runs[i][1]);
  }
  g_string_append (list, self->n_runs > MAX_NAMED ? ", …" : "");
  gw_notes_add (notes,
                self->n_runs == 1 && self->runs[0][0] == self->runs[0][1]
                  ? _ ("Line %s was left out: “%s”.")
                  : _ ("Lines %s were left out, such as “%s”."),
                list->str, gw_span_brief (self->sample).text);
}

static int
compare_spans (gconstpointer a, gconstpointer b)
{
  return (((const GwSpan *) a)->begin > ((const GwSpan *) b)->begin) -
         (((const GwSpan *) a)->begin < ((const GwSpan *) b)->begin);
}

/* Whether one of the sorted @spans touches @line. *@next passes those that end above it. */
static gboolean
is_touched (const GArray *spans, guint *next, GwSpan line)
{
  while (*next < spans->len && g_array_index (spans, GwSpan, *next).end <= line.begin)
    (*next)++;
  return *next < spans->len && g_array_index (spans, GwSpan, *next).begin <= line.end;
}

static gboolean
is_all_used (const GwAccount *self, GwSpan text)
{
  const GwSpan *used = (GwSpan *) self->used->data;

  text = gw_span_trim (text);
  return self->left_lines->len == 0 && self->used->len > 0 && used->begin <= text.begin &&
         used->end >= text.end;
}

/* Takes the lines that end before @end off @text, and counts them. */
static guint
skip_lines (GwSpan *text, const char *end)
{
  GwSpan skipped = { text->begin, CLAMP (end, text->begin, text->end) };

  while (skipped.end > skipped.begin && skipped.end[-1] != '\n')
    skipped.end--;
  text->begin = skipped.end;
  return gw_span_count_bytes (skipped, "\n\n");
}

static void
settle_lines (GwAccount *self, GwSpan text, guint number, GPtrArray *notes)
{
  Lines lines = { 0 };
  guint next_used = 0, next_left = 0;

  g_array_sort (self->used, compare_spans);
  g_array_sort (self->left_lines, compare_spans);
  /* This spares a million lines of plain data the walk. */
  if (is_all_used (self, text))
    return;
  for (GwSpan line; gw_span_take_line (&text, &line); number++) {
    gboolean is_left = is_touched (self->left_lines, &next_left, line);

    if (!is_left && is_touched (self->used, &next_used, line)) {
      lines.is_in_run = lines.is_in_comment = FALSE;
      if (next_left == self->left_lines->len)
        number += skip_lines (&text, g_array_index (self->used, GwSpan, next_used).end);
    } else if (is_left || !is_harmless (&lines, gw_span_trim (line))) {
      add_line (&lines, gw_span_trim (line), number);
    }
  }
  if (lines.n_runs > 0)
    note_lines (&lines, notes);
}

void
gw_account_settle (GwAccount *account, GwSpan text, guint first_line, GPtrArray *notes)
{
  for (GwLeft kind = 0; kind < GW_N_LEFT; kind++)
    if (account->names[kind]->len > 0)
      note_names (kind, account->names[kind], notes);
  settle_lines (account, text, first_line, notes);
}
