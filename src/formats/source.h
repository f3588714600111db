/* An input while it is being read: what every reader is given. */
#pragma once

#include "base/progress.h"
#include "formats/account.h"
#include "formats/case.h"
#include "model/builder.h"

/* A longer text is data alone: nobody searches it for prose and for further puzzles. */
#define GW_MAX_PROSE_SIZE 1048576

typedef struct {
  const GwRequest *request;
  GBytes *bytes; /* empty once they have become the text */
  gsize size;    /* as they came */
  char *text; /* the bytes as UTF-8 with LF line ends, NUL-terminated; NULL if they are not text */
  gsize length;
  char encoding[32]; /* empty if it was Unicode */
  GwProgress *progress;
  GwBuilder *builder;  /* for a reader that finds a single network */
  GPtrArray *cases;    /* GwCase: what the reader found */
  GwAccount *account;  /* what it used, and what it left */
  guint n_lines_above; /* if the text is a part of the input */
} GwSource;

/* Takes over @bytes, which are not yet text. */
GwSource gw_source_new (GBytes *bytes, const GwRequest *request, GwProgress *progress);
/* A copy of @text, which begins on @first_line of the input, to be read by itself. */
GwSource gw_source_new_part (const GwSource *whole, const GwRequest *request, GwSpan text,
                             guint first_line);
void gw_source_clear (GwSource *source);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwSource, gw_source_clear)

static inline GwSpan
gw_source_get_span (const GwSource *source)
{
  return (GwSpan){ source->text, source->text + source->length };
}

/* Sets @error with the place of @at, which points into the text, and returns FALSE. */
gboolean gw_source_fail (const GwSource *source, const char *at, GError **error, const char *format,
                         ...) G_GNUC_PRINTF (4, 5);

/* Gives the place of @at to an @error that is already set, and returns FALSE. */
gboolean gw_source_locate (const GwSource *source, const char *at, GError **error);

/* The place that a library gives as @line and @column, from 1. Clamped to the text. */
const char *gw_source_seek (const GwSource *source, gint64 line, gint64 column);

/* Where the regular expression @pattern first matches in the head of the text, or NULL. */
const char *gw_source_find_opening (const GwSource *source, const char *pattern);

/* Reports that reading has come to @at. FALSE, with @error, if cancelled. @round counts the
 * caller's loop, so that most calls can return at once. */
gboolean gw_source_advance (const GwSource *source, const char *at, gsize round, GError **error);

/* The same for a reader that goes over the text twice: first to scan it, then to interpret it. */
#define gw_source_advance_scan(source, offset, round, error)                                       \
  gw_source_advance (source, (source)->text + (offset) / 2, round, error)
#define gw_source_advance_read(source, offset, round, error)                                       \
  gw_source_advance_scan (source, (source)->length + (offset), round, error)

/* For formats that list their towers before they wire them. The first adds the tower @name, and the
 * second finds it. If it is listed twice, or not at all, they return GW_NONE with @error at @at. */
guint32 gw_source_list_tower (const GwSource *source, GwSpan name, const char *at, GError **error);
guint32 gw_source_find_tower (const GwSource *source, GwSpan name, const char *at, GError **error);

/* Says that the bracket at @at is past GW_MAX_NESTING, and returns FALSE. */
gboolean gw_source_refuse_nesting (const GwSource *source, const char *at, GError **error);

/* Fails if the source has GW_MAX_CASES already. */
gboolean gw_source_check_room (const GwSource *source, GError **error);

/* Enters @text in the account as what @one was read from. */
void gw_source_use_for (const GwSource *source, GwCase *one, GwSpan text);

/* Adds @document, which it takes over, as a case. Returns that case, borrowed. */
GwCase *gw_source_add_case (GwSource *source, GwDocument *document, const char *how);

/* The same for a maze, and for the network in the builder, which may fail. */
GwCase *gw_source_add_maze (GwSource *source, GwMaze *maze, const char *how);
GwCase *gw_source_add_network (GwSource *source, const char *how, GError **error);
