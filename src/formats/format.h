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
extern const GwFormat gw_format_gridwalk;

/* "gridwalk, figure, …", which is never freed. */
const char *gw_format_list_names (gboolean only_written);
const GwFormat *gw_format_find (const char *name, GError **error);

/* The format that writes files with the extension of @name, or NULL. */
const GwFormat *gw_format_find_writer (const char *name);

gboolean gw_format_can_write (const GwFormat *format, const GwDocument *document);

typedef struct {
  const GwFormat *format;
  GPtrArray *cases; /* GwCase; never empty */
} GwInput;

/* Reads @bytes, in time and memory linear in their size. Safe on any thread.
 * An error in the text carries its place. */
GwInput *gw_input_read (GBytes *bytes, const GwRequest *request, GwProgress *progress,
                        GError **error);

/* The same, but takes over the reference to @bytes. If it is the last, that saves a copy. */
GwInput *gw_input_take (GBytes *bytes, const GwRequest *request, GwProgress *progress,
                        GError **error);
void gw_input_free (GwInput *input);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwInput, gw_input_free)

static inline GwCase *
gw_input_get_case (const GwInput *input, guint index)
{
  return g_ptr_array_index (input->cases, index);
}

/* Adds a sentence to @notes for each thing that @format leaves out. Safe on any thread. */
GBytes *gw_format_write (const GwFormat *format, const GwDocument *document, GPtrArray *notes,
                         GError **error);
