/* The table of formats, and reading and writing through it. */
#pragma once

#include "formats/source.h"

/* What a format can hold beyond wires or walls. */
typedef enum {
  GW_HOLDS_NETWORK = 1 << 0,
  GW_HOLDS_MAZE = 1 << 1,
  GW_HOLDS_ATTRIBUTES = 1 << 2, /* positions, labels, weights and open switches */
  GW_HOLDS_RULES = 1 << 3,
} GwHolds;

typedef struct {
  const char *name;       /* for --format, --to and JSON */
  const char *title;      /* marked for translation */
  const char *extensions; /* "|"-separated, the usual one first */
  gsize max_size;         /* in bytes; 0 for GW_MAX_FILE_SIZE */
  gboolean binary;        /* the reader needs no text */
  gboolean is_loose;      /* it would make something of almost any text */

  /* A format is known by its extension and a regular expression for how its text opens, or else by
   * a function. One with neither is never detected. */
  const char *opening;
  gboolean (*detect) (const GwSource *source);
  /* Adds at least one case to @source. */
  gboolean (*read) (GwSource *source, GError **error);
  /* NULL if it is only read. Adds to @notes what is lost beyond what @holds tells. */
  void (*write) (const GwDocument *document, gconstpointer dialect, GString *out, GPtrArray *notes);
  gconstpointer dialect; /* what tells apart the formats that share a writer */
  GwHolds holds;
} GwFormat;

/* In the order of detection; ends with NULL. */
extern const GwFormat *const gw_formats[];
extern const GwFormat gw_format_gridwalk, gw_format_picture, gw_format_text;

/* "gridwalk, figure, …", which is never freed. */
const char *gw_format_list_names (gboolean only_written);
const GwFormat *gw_format_find (const char *name, GError **error);

/* The format that writes files with the extension of @name, or NULL. */
const GwFormat *gw_format_find_writer (const char *name);

gboolean gw_format_can_write (const GwFormat *format, const GwDocument *document);

/* The format that @source has, or was asked for. Only the latter can fail. */
const GwFormat *gw_format_choose_reader (const GwSource *source, GError **error);

/* Reads @source in the format that it has or was asked for, and stores that in @format, even if it
 * then fails. What was left is noted on the first case. */
gboolean gw_format_read (GwSource *source, const GwFormat **format, GError **error);

/* Adds a sentence to @notes for each thing that @format leaves out. Safe on any thread. */
GBytes *gw_format_write (const GwFormat *format, const GwDocument *document, GPtrArray *notes,
                         GError **error);
