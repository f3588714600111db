/* One puzzle of an input, and how it was understood. A table of examples holds several. */
#pragma once

#include "formats/request.h"

/* Another reading that fits the same input. */
typedef struct {
  const char *title; /* translated */
  GwShape shape;
  char open_digit;
} GwAlternative;

typedef struct {
  GwDocument *document;
  const char *how;      /* translated: "a list of wires", "1 is open" */
  char *expected;       /* the answer that the input gives, or NULL */
  GPtrArray *notes;     /* sentences */
  GArray *alternatives; /* GwAlternative */
} GwCase;

/* Takes over @document. */
GwCase *gw_case_new (GwDocument *document, const char *how);
void gw_case_free (GwCase *one);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwCase, gw_case_free)

void gw_case_offer (GwCase *one, const char *title, GwShape shape, char open_digit);
/* Offers the @other reading, which fits as well, and says so in a note. Returns @one, even NULL. */
GwCase *gw_case_name_rival (GwCase *one, GwShape other);

/* One sentence: "3 × 3 maze, 1 is open, from top left to bottom right". */
char *gw_case_describe (const GwCase *one);
