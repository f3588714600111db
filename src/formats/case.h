/* One puzzle of an input, and how it was understood. A table of examples holds several. */
#pragma once

#include "base/offer.h"
#include "formats/request.h"

typedef struct {
  GwDocument *document;
  const char *how;             /* translated: "a list of wires", "1 is open" */
  char *expected;              /* the answer that the input gives, or NULL */
  GPtrArray *notes;            /* sentences */
  GPtrArray *offers;           /* GwOffer: other ways to read it */
  const char *format;          /* the name of the reader that found it */
  guint first_line, last_line; /* of its data; 0 in a picture or a very long text */
  gboolean is_aside;  /* one more puzzle of a text, which is answered only when asked for */
  gboolean is_piece;  /* it was read apart from the text around it */
  GError *load_error; /* why the towers lack the loads that the input gives them, or NULL */

  /* Of a picture that may be misread: its ARGB32 pixels, as far as the cells cover them. */
  GBytes *backdrop;
  guint32 backdrop_width, backdrop_height;
  gboolean lacks_ends; /* the maze's are only a guess */
} GwCase;

/* Takes over @document. */
GwCase *gw_case_new (GwDocument *document, const char *how);
void gw_case_free (GwCase *one);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwCase, gw_case_free)

/* Whether it is more than any few numbers would make: two wires, or two rows and columns. */
gboolean gw_case_is_substantial (const GwCase *one);

/* Offers the @other reading, which fits as well, and says so in a note. Returns @one, even NULL. */
GwCase *gw_case_name_rival (GwCase *one, GwShape other);

/* The same for a refusal: offers the reading @shape with *@error. Returns FALSE. */
gboolean gw_error_offer_shape (GError **error, GwShape shape);

/* The same for two columns of a table, counted from 0, as the ends of its wires. */
gboolean gw_error_offer_columns (GError **error, guint first, guint second);

/* "Lines 4–9: 3 × 3 maze", to tell it from the other puzzles of its text. */
char *gw_case_describe_briefly (const GwCase *one);

/* One sentence: "3 × 3 maze, 1 is open, from top left to bottom right". */
char *gw_case_describe (const GwCase *one, GwNodes nodes);
