/* From bytes to the puzzles that they hold. */
#pragma once

#include "formats/format.h"

typedef struct {
  const GwFormat *format; /* of the first case */
  GPtrArray *cases;       /* GwCase; never empty. Only the window is given those that stand aside */
} GwInput;

/* Reads @bytes, in time and memory linear in their size. Safe on any thread.
 * An error in the text carries its place. */
GwInput *gw_input_read (GBytes *bytes, const GwRequest *request, GwProgress *progress,
                        GError **error);

/* The same, but takes over the reference to @bytes. If it is the last, that saves a copy. */
GwInput *gw_input_take (GBytes *bytes, const GwRequest *request, GwProgress *progress,
                        GError **error);
/* Drops all of @cases but the one with @number, from 1. Fails if there is none. */
gboolean gw_cases_keep_one (GPtrArray *cases, int number, GError **error);

void gw_input_free (GwInput *input);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwInput, gw_input_free)

static inline GwCase *
gw_input_get_case (const GwInput *input, guint index)
{
  return g_ptr_array_index (input->cases, index);
}
