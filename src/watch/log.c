#include "watch/log.h"

#define MAX_EVENTS 300000
#define MAX_PRINTS 100000
#define N_FIELDS 6

static const char *const kind_names[] = { "push",  "take",  "enter",  "leave",  "set",  "print",
                                          "shape", "link",  "test",   "bound",  "miss", "move",
                                          "loop",  "break", "shared", "answer", "stop" };

const char *
gw_event_get_kind_name (const GwEvent *event)
{
  return kind_names[event->kind];
}

static void
add_print (GwLog *self, guint line, GwStream stream, const char *text, gsize length)
{
  GwEvent event = { GW_EVENT_PRINT, line, stream, "",
                    g_strchomp (g_string_chunk_insert_len (self->strings, text, (gssize) length)) };

  g_array_append_val (self->events, event);
}

/* Logs the whole lines of @text, and returns what is left. */
static const char *
add_whole_lines (GwLog *self, guint line, GwStream stream, const char *text, guint limit)
{
  for (const char *end; (end = strchr (text, '\n')) != NULL && self->events->len < limit;
       text = end + 1)
    add_print (self, line, stream, text, end - text);
  return text;
}

static void
add_stop (GwLog *self)
{
  GwEvent stop = { GW_EVENT_STOP, .name = "", .text = "" };

  g_array_append_val (self->events, stop);
}

void
gw_log_add_prints (GwLog *log, const char *text, GwStream stream)
{
  const char *rest = add_whole_lines (log, 0, stream, text, log->events->len + MAX_PRINTS);

  if (strchr (rest, '\n') != NULL)
    add_stop (log);
  else if (*rest != '\0')
    add_print (log, 0, stream, rest, strlen (rest));
}

static char *
unescape (char *text)
{
  char *end = text;

  for (const char *p = text; *p != '\0'; p++)
    if (*p == '\\' && p[1] != '\0')
      *end++ = *++p == 'n' ? '\n' : '\\';
    else
      *end++ = *p;
  *end = '\0';
  return text;
}

/* The text of @event points into @line, which is changed. */
static gboolean
parse_event (GwLog *self, char *line, GwEvent *event)
{
  char *fields[N_FIELDS] = { line };
  guint kind = 0;

  for (guint i = 1; i < N_FIELDS; i++) {
    char *tab = strchr (fields[i - 1], '\t');

    if (tab == NULL)
      return FALSE;
    *tab = '\0';
    fields[i] = tab + 1;
  }
  while (kind < G_N_ELEMENTS (kind_names) && !g_str_equal (kind_names[kind], fields[0]))
    kind++;
  *event =
    (GwEvent){ kind, g_ascii_strtoull (fields[1], NULL, 10), g_ascii_strtoull (fields[3], NULL, 10),
               g_string_chunk_insert_const (self->strings, fields[2]), unescape (fields[5]) };
  for (char *p = fields[4]; *p != '\0' && event->n_numbers < GW_MAX_NUMBERS;)
    event->numbers[event->n_numbers++] = (gint32) g_ascii_strtoll (p, &p, 10);
  return kind < G_N_ELEMENTS (kind_names);
}

/* The line of output that a stream is in the middle of. */
typedef struct {
  GString *text;
  guint line;
} Unfinished;

static void
add_piece (GwLog *self, Unfinished *streams, const GwEvent *piece)
{
  GwStream stream = piece->object != 0 ? GW_STREAM_ERRORS : GW_STREAM_OUTPUT;
  GString *text = g_string_append (streams[stream].text, piece->text);

  streams[stream].line = piece->line;
  if (strchr (piece->text, '\n') != NULL)
    g_string_erase (text, 0,
                    add_whole_lines (self, piece->line, stream, text->str, MAX_EVENTS) - text->str);
}

GwLog *
gw_log_parse (const char *text)
{
  GwLog *self = GW_NEW (GwLog, g_array_sized_new (FALSE, FALSE, sizeof (GwEvent), 1),
                        g_string_chunk_new (4096), g_ptr_array_new_with_free_func (g_free));
  Unfinished streams[] = { { g_string_new (NULL) }, { g_string_new (NULL) } };
  g_autofree char *copy = g_utf8_make_valid (text, -1);

  for (char *line = copy, *end;
       (end = strchr (line, '\n')) != NULL && self->events->len < MAX_EVENTS; line = end + 1) {
    GwEvent event;

    *end = '\0';
    if (!parse_event (self, line, &event))
      continue;
    if (event.kind == GW_EVENT_PRINT) {
      add_piece (self, streams, &event);
    } else {
      event.text = g_string_chunk_insert_const (self->strings, event.text);
      g_array_append_val (self->events, event);
    }
  }
  if (self->events->len >= MAX_EVENTS)
    add_stop (self);
  for (guint i = 0; i < G_N_ELEMENTS (streams); i++) {
    if (streams[i].text->len > 0 && self->events->len < MAX_EVENTS)
      add_print (self, streams[i].line, i, streams[i].text->str, streams[i].text->len);
    g_string_free (streams[i].text, TRUE);
  }
  return self;
}

void
gw_log_free (GwLog *log)
{
  g_array_unref (log->events);
  g_string_chunk_free (log->strings);
  g_ptr_array_unref (log->tables);
  g_free (log);
}

void
gw_log_join_twin_queues (GwLog *log)
{
  GwEvent *kept = gw_log_begin (log);

  for (GwEvent *event = kept; event < gw_log_end (log); kept++) {
    gboolean is_single = event->kind <= GW_EVENT_TAKE && event->n_numbers == 1;

    *kept = *event++;
    for (; is_single && event < gw_log_end (log) && event->kind == kept->kind &&
           event->n_numbers == 1 && event->name != kept->name && event->name != event[-1].name &&
           kept->n_numbers < GW_MAX_NUMBERS;
         event++)
      kept->numbers[kept->n_numbers++] = event->numbers[0];
  }
  g_array_set_size (log->events, kept - gw_log_begin (log));
}

const GwEvent *
gw_log_find_last (const GwLog *log, GwEventKind kind)
{
  for (guint i = log->events->len; i-- > 0;)
    if (gw_log_begin (log)[i].kind == kind)
      return gw_log_begin (log) + i;
  return NULL;
}
