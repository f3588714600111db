/* What a program did, as numbers that are not yet taken for places.
 *
 * A recorder writes a line for each event: its kind, the program's line, a name, an object, the
 * numbers and a text, with tabs between them. The text escapes "\" and line breaks. */
#pragma once

#include "base/base.h"

typedef enum {
  /* These may become steps. */
  GW_EVENT_PUSH, /* the text is the end of the container: "front", "back" or "heap" */
  GW_EVENT_TAKE,
  GW_EVENT_ENTER, /* the line is the caller's; the text is how the function calls itself: "once" for
                   * not at all, "chain" in one place as find () does, or "search" */
  GW_EVENT_LEAVE,
  GW_EVENT_SET,   /* the numbers are indices; the text is the value, or empty for a set's member */
  GW_EVENT_PRINT, /* a recorder logs pieces, which become lines; the object is a GwStream */

  /* These only help to explain a fault. */
  GW_EVENT_SHAPE, /* the extents of a table, with the line that makes it */
  GW_EVENT_LINK,  /* graph[a].append(b) */
  GW_EVENT_TEST,  /* a condition on a place; the object is whether it held */
  GW_EVENT_BOUND, /* an axis, the limit of its index, and two extents; the text is the index */
  GW_EVENT_MISS,  /* indices past the end of a table, whose shape is the event before */
  GW_EVENT_MOVE,  /* one of the program's directions; the object is the line of its second number */
  GW_EVENT_LOOP,  /* a `for` of the source; the object is its last line */
  GW_EVENT_BREAK, /* one is left early */
  GW_EVENT_SHARED, /* a table whose rows are all one list, with the line that makes it */
  GW_EVENT_ANSWER, /* the function that the judge called returns */
  GW_EVENT_STOP,   /* the recorder has had enough; the line is the last `while` that ran */
} GwEventKind;

typedef enum {
  GW_STREAM_OUTPUT,
  GW_STREAM_ERRORS,
  GW_STREAM_ANSWER, /* a line of the output that is taken for a part of the answer */
} GwStream;

#define GW_MAX_NUMBERS 8

typedef struct {
  GwEventKind kind;
  guint line;       /* 0 if it is not known */
  guint32 object;   /* tells two containers or tables of one name apart */
  const char *name; /* == compares these; that of a print is its text without the numbers */
  const char *text;
  guint n_numbers;
  gint32 numbers[GW_MAX_NUMBERS];
  const gint32 *table; /* of a print that has a number for every place; else NULL */
} GwEvent;

typedef struct {
  GArray *events;
  GStringChunk *strings;
  GPtrArray *tables;
} GwLog;

/* Skips what is no event, such as a last line that was cut off. */
GwLog *gw_log_parse (const char *text);
void gw_log_free (GwLog *log);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwLog, gw_log_free)

static inline GwEvent *
gw_log_begin (const GwLog *log)
{
  return (GwEvent *) log->events->data;
}

static inline GwEvent *
gw_log_end (const GwLog *log)
{
  return gw_log_begin (log) + log->events->len;
}

/* Adds a print for each line of @text, or for the first ones and a stop if there are too many. */
void gw_log_add_prints (GwLog *log, const char *text, GwStream stream);

/* Makes one queue of those that a program keeps side by side for rows and for columns. */
void gw_log_join_twin_queues (GwLog *log);

/* NULL if there is none. */
const GwEvent *gw_log_find_last (const GwLog *log, GwEventKind kind);

/* "push", "take" and so on. */
const char *gw_event_get_kind_name (const GwEvent *event);

static inline gboolean
gw_event_is_at (const GwEvent *event, const char *end)
{
  return g_str_equal (event->text, end);
}
