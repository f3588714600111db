#include "watch/prints.h"

#define SPACES " \t\r"

/* So many numbers on a line are more likely a place and a distance than a row of a table. */
#define MAX_PLACE_NUMBERS 3

/* Equal for lines that have as many words, and numbers alone or not. Never 0. */
static gpointer
get_look (const char *line)
{
  gboolean is_numbers = line[strspn (line, SPACES "-0123456789")] == '\0';

  return GUINT_TO_POINTER (2 * gw_count_words (line) + is_numbers + 1);
}

static GHashTable *
list_looks (char **lines)
{
  GHashTable *looks = g_hash_table_new (NULL, NULL);

  for (; *lines != NULL; lines++)
    g_hash_table_add (looks, get_look (*lines));
  return looks;
}

/* A lone word or number is never left out: printing "-1" after the answer is a fault. */
static gboolean
is_aside (const char *line, GHashTable *looks)
{
  return strpbrk (line, "0123456789") != NULL &&
         (gw_count_words (line) > 1 || strpbrk (line, ",:=") != NULL) &&
         !g_hash_table_contains (looks, get_look (line));
}

char *
gw_prints_dup_answer (const char *output, const char *expected)
{
  g_auto (GStrv) right = g_strsplit (expected, "\n", -1);
  g_autoptr (GHashTable) looks = list_looks (right);
  g_autoptr (GString) rest = g_string_new (NULL);
  g_autofree char *copy = g_strconcat (output, "\n", NULL);
  gboolean has_asides = FALSE;

  for (char *line = copy, *end; (end = strchr (line, '\n')) != NULL; line = end + 1) {
    *end = '\0';
    if (is_aside (line, looks))
      has_asides = TRUE;
    else
      g_string_append_c (g_string_append (rest, line), '\n');
  }
  return has_asides && gw_count_words (rest->str) == gw_count_words (expected)
           ? g_strdup (rest->str)
           : NULL;
}

void
gw_prints_find_answer (GwLog *log, const char *expected)
{
  g_auto (GStrv) right = g_strsplit (expected, "\n", -1);
  g_autoptr (GHashTable) looks = list_looks (right);
  guint n_left = g_strv_length (right);

  for (guint i = log->events->len; n_left > 0 && i-- > 0;) {
    GwEvent *event = gw_log_begin (log) + i;

    if (event->kind == GW_EVENT_PRINT && event->object == GW_STREAM_OUTPUT &&
        g_hash_table_contains (looks, get_look (event->text))) {
      event->object = GW_STREAM_ANSWER;
      n_left--;
    }
  }
}

/* Reads the number, or the word that stands for one, at @p. Returns its length, or 0. */
static gsize
read_number (const char *p, gboolean may_be_negative, gint32 *number)
{
  static const struct {
    const char *word;
    gint32 number;
  } words[] = { { "true", GW_PRINTED_TRUE },        { "false", GW_PRINTED_NOTHING },
                { "infinity", GW_PRINTED_NOTHING }, { "inf", GW_PRINTED_NOTHING },
                { "none", GW_PRINTED_NOTHING },     { "null", GW_PRINTED_NOTHING } };
  char *end;

  if (g_ascii_isdigit (p[may_be_negative && *p == '-'])) {
    gint64 whole = g_ascii_strtoll (p, &end, 10);

    *number = (gint32) CLAMP (whole, -G_MAXINT32, G_MAXINT32);
    return end - p +
           (*end == '.' && g_ascii_isdigit (end[1]) ? 1 + strspn (end + 1, "0123456789") : 0);
  }
  for (guint i = 0; may_be_negative && i < G_N_ELEMENTS (words); i++) {
    gsize length = strlen (words[i].word);

    if (g_ascii_strncasecmp (p, words[i].word, length) == 0 && !g_ascii_isalpha (p[length])) {
      *number = words[i].number;
      return length;
    }
  }
  return 0;
}

/* Appends the numbers of @text, and sets @rest to the text with "#" for each. */
static void
read_numbers (const char *text, GArray *numbers, GString *rest)
{
  g_string_truncate (rest, 0);
  for (const char *p = text; *p != '\0';) {
    gint32 number = 0;
    gsize length = read_number (p, p == text || !g_ascii_isalnum (p[-1]), &number);

    if (length > 0)
      g_array_append_val (numbers, number);
    if (length > 0 || !g_ascii_isspace (*p))
      g_string_append_c (rest, length > 0 ? '#' : *p);
    p += MAX (length, 1);
  }
}

typedef struct {
  GwLog *log;
  const GwReference *reference;
  GArray *numbers;
  GString *rest;
} Reader;

/* Whether the numbers that were read are a table with @padding more rows and columns than the board
 * has. The board then begins after the first of each. */
static gboolean
keep_table (const Reader *self, GwEvent *event, guint padding)
{
  const GwReference *board = self->reference;
  gboolean is_grid = gw_reference_is_grid (board);
  guint32 columns = is_grid ? board->grid.columns : board->n_places, width = columns + padding,
          height = is_grid ? board->grid.rows + padding : 1, first = 0;

  if (padding > 0)
    first = is_grid ? width + 1 : 1;

  if (self->numbers->len != (guint64) width * height)
    return FALSE;

  gint32 *table = g_new (gint32, board->n_places);
  for (guint32 place = 0; place < board->n_places; place++)
    table[place] =
      g_array_index (self->numbers, gint32, first + place / columns * width + place % columns);
  g_ptr_array_add (self->log->tables, table);
  event->table = table;
  return TRUE;
}

/* A whole table on one line, as `print(dist)` gives. */
static gboolean
read_list (const Reader *self, GwEvent *event)
{
  gboolean is_grid = gw_reference_is_grid (self->reference);

  if (self->numbers->len <= MAX_PLACE_NUMBERS &&
      strstr (self->rest->str, is_grid ? "[[" : "[") == NULL)
    return FALSE;
  return keep_table (self, event, 0) || keep_table (self, event, 1) ||
         (is_grid && keep_table (self, event, 2));
}

static gboolean
is_like (const GwEvent *one, const GwEvent *other)
{
  return one->kind == GW_EVENT_PRINT && one->name == other->name && one->line == other->line;
}

/* A table with a line for each row, among the @n alike lines from @event on. Returns how many it
 * takes, or 0. */
static guint
read_rows (const Reader *self, GwEvent *event, guint n)
{
  const GwGrid *grid = &self->reference->grid;
  g_autoptr (GString) text = g_string_new (NULL);

  g_array_set_size (self->numbers, 0);
  read_numbers (event->text, self->numbers, self->rest);

  guint padding = self->numbers->len - grid->columns, height = grid->rows + padding;
  if (padding > 2 || n < height)
    return 0;
  /* Short lines are more often places, of which the first is most often (0, 0). */
  if (self->numbers->len <= MAX_PLACE_NUMBERS &&
      (padding > 0 || (*event->name == '[' ? n % height != 0 : n != height) ||
       (event->n_numbers > 1 && event->numbers[0] == 0 && event->numbers[1] == 0)))
    return 0;
  g_string_append (text, event->text);
  for (guint i = 1; i < height; i++) {
    read_numbers (event[i].text, self->numbers, self->rest);
    g_string_append_printf (text, "\n%s", event[i].text);
  }
  if (!keep_table (self, event, padding))
    return 0;
  event->text = g_string_chunk_insert (self->log->strings, text->str);
  event->n_numbers = 0;
  return height;
}

static void
join_rows (const Reader *self)
{
  GwEvent *kept = gw_log_begin (self->log), *end = gw_log_end (self->log), *alike_end = kept;

  for (GwEvent *event = kept; event < end;) {
    guint n_taken = 0;

    /* A few numbers on each line are a table only if all of those lines together are one. */
    if (event->kind == GW_EVENT_PRINT && event->table == NULL) {
      gboolean is_first = event >= alike_end;

      for (alike_end = MAX (alike_end, event); alike_end < end && is_like (alike_end, event);)
        alike_end++;
      if (is_first || (kept[-1].table != NULL))
        n_taken = read_rows (self, event, alike_end - event);
    }
    *kept++ = *event;
    event += MAX (n_taken, 1);
  }
  g_array_set_size (self->log->events, kept - gw_log_begin (self->log));
}

void
gw_prints_read (GwLog *log, const GwReference *reference)
{
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (gint32));
  g_autoptr (GString) rest = g_string_new (NULL);
  Reader self = { log, reference, numbers, rest };

  for (GwEvent *event = gw_log_begin (log); event < gw_log_end (log); event++) {
    if (event->kind != GW_EVENT_PRINT)
      continue;
    g_array_set_size (numbers, 0);
    read_numbers (event->text, numbers, rest);
    event->name = g_string_chunk_insert_const (log->strings, rest->str);
    if (event->object == GW_STREAM_ANSWER || numbers->len == 0 || read_list (&self, event) ||
        numbers->len > GW_MAX_NUMBERS)
      continue;
    event->n_numbers = numbers->len;
    memcpy (event->numbers, numbers->data, numbers->len * sizeof (gint32));
  }
  if (gw_reference_is_grid (reference))
    join_rows (&self);
}
