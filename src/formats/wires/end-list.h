/* Turns the names at the ends of wires, as a reader meets them, into a list of wires.
 *
 * While every name is a small number, the wires hold those numbers and nothing is looked up. After
 * the first that is not, they hold the builder's towers, which it finds a batch at a time. In a
 * long list another thread does that for one batch, while the reader fills the next. */
#pragma once

#include "formats/source.h"

#define GW_END_BATCH 8192

typedef struct {
  guint n;
  GStringChunk *copies;
  GwName names[GW_END_BATCH];
} GwEndBatch;

/* Until it is flushed, the wires and the builder's towers are not the caller's to look at. */
typedef struct {
  GwBuilder *builder; /* borrowed */
  GArray *wires;      /* GwWire, borrowed */
  gboolean has_numbers;
  guint32 lowest, highest;   /* of those numbers */
  GThread *helper;           /* at work on all of the above, or NULL */
  GAsyncQueue *full, *empty; /* GwEndBatch, on their way to that and back */
  GwEndBatch *waiting;
  guint32 n_passed; /* wires in all batches so far */
} GwEndList;

/* Both must be empty. */
void gw_end_list_init (GwEndList *list, GwBuilder *builder, GArray *wires);
void gw_end_list_clear (GwEndList *list);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwEndList, gw_end_list_clear)

void gw_end_list_flush (GwEndList *list);

/* For gw_end_list_add () alone. */
void gw_end_list_pass_on (GwEndList *list);

/* Adds one end; two make a wire. @name must last until the next flush. */
static inline void
gw_end_list_add (GwEndList *list, GwSpan name)
{
  list->waiting->names[list->waiting->n++] = (GwName){ name.begin, gw_span_length (name) };
  if (list->waiting->n == GW_END_BATCH)
    gw_end_list_pass_on (list);
}

/* The same for a name that does not last. */
void gw_end_list_add_copy (GwEndList *list, GwSpan name);

static inline guint32
gw_end_list_count_wires (const GwEndList *list)
{
  return list->n_passed + list->waiting->n / 2;
}

/* Flushes, and from here on the wires hold the builder's towers. */
void gw_end_list_use_towers (GwEndList *list);

/* Finishes the builder with the wires, which were flushed, and their @traits. */
GwNetwork *gw_end_list_finish (GwEndList *list, const GArray *traits, GError **error);
