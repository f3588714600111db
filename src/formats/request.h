/* What the user said about an input, beyond its bytes. A zeroed request says nothing. */
#pragma once

#include "model/document.h"

/* The ways to read rows of typed text. */
typedef enum {
  GW_SHAPE_ANY,
  GW_SHAPE_MAZE,
  GW_SHAPE_WIRES,
  GW_SHAPE_BARE_WIRES, /* the first line is a wire, though it could be a header */
  GW_SHAPE_NEIGHBOURS,
  GW_SHAPE_MATRIX,
} GwShape;

/* Everything is borrowed, and may be NULL. */
typedef struct {
  const char *name;   /* of the file: its extension is a hint */
  const char *format; /* the reader to use */
  GwShape shape;
  char open_digit;     /* '0', '1' or 0 */
  char *const *starts; /* a tower's name, or cells as "ROW,COLUMN" */
  char *const *exits;  /* cells, or "border" */

  /* The question, which no reader looks at: see puzzles/input.h. The rules end with a NULL name. */
  const char *puzzle;
  GwRule rules[GW_MAX_RULES + 1];

  /* What follows from the question for the readers. */
  GwBoard board;        /* that it needs */
  GwBoard likely_board; /* that its rules are for */
  GwEnds ends;
  /* Completes a question that was saved with a @board, or refuses it. */
  gboolean (*settle_saved) (GwQuestion *question, GwBoard board, GError **error);
} GwRequest;

/* The names that --as takes. */
char *gw_shape_list_names (void);
gboolean gw_shape_from_name (const char *name, GwShape *shape, GError **error);

/* The board that the request asks for, outright or through an option that only one board has. */
GwBoard gw_request_get_board (const GwRequest *request);

/* Sets the starts and exits that @request names on @maze, which must still be writable. */
gboolean gw_request_place_ends (const GwRequest *request, GwMaze *maze, GError **error);

/* @document with the starts and exits of @request. */
GwDocument *gw_request_apply (const GwRequest *request, const GwDocument *document, GError **error);
