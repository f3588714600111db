/* What every part of Gridwalk needs: GLib, gettext, the limits and the error domain. */
#pragma once

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

/* The index of no tower, wire or cell. */
#define GW_NONE G_MAXUINT32

#define GW_MAX_CELLS 67108864
#define GW_MAX_TOWERS 20000000
#define GW_MAX_WIRES 40000000
#define GW_MAX_FILE_SIZE 1073741824
#define GW_MAX_NESTING 64
#define GW_MAX_CASES 10000

/* A @Type on the heap, with the rest as its initialiser. */
#define GW_NEW(Type, ...) ((Type *) g_memdup2 (&(Type){ __VA_ARGS__ }, sizeof (Type)))

#define GW_ERROR (gw_error_quark ())

typedef enum {
  GW_ERROR_INPUT, /* the input is not what any reader takes */
  GW_ERROR_LIMIT, /* it is past a stated limit */
  GW_ERROR_USAGE, /* an option does not fit the input */
} GwErrorCode;

/* Where in a text an error lies. Line and column count from 1; line 0 is no position. */
typedef struct {
  guint line;
  guint column;
  char *excerpt;        /* the line, shortened around the position */
  guint excerpt_column; /* characters of the excerpt before the position */
} GwTextPosition;

/* What a GW_ERROR carries beside its message. */
typedef struct {
  GwTextPosition position;
  GPtrArray *offers; /* see offer.h */
} GwErrorDetails;

GQuark gw_error_quark (void);

/* Sets @error and returns FALSE, so that a check can end with `return gw_fail (…)`. */
gboolean gw_fail (GError **error, GwErrorCode code, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* Both give NULL if @error is not a GW_ERROR. Borrowed. */
GwErrorDetails *gw_error_get_details (const GError *error);
GwTextPosition *gw_error_get_position (const GError *error);

/* "FILE:LINE:COLUMN: message", with the parts that are known. @file may be NULL. */
char *gw_error_describe (const GError *error, const char *file);

/* For the loops of long work: looks at @cancellable only in every 65,536th @round. */
static inline gboolean
gw_should_stop (GCancellable *cancellable, gsize round)
{
  return (round & 0xffff) == 0 && g_cancellable_is_cancelled (cancellable);
}
