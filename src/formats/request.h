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
  const char *puzzle;
  GwBoard board;
  GwShape shape;
  char open_digit;       /* '0', '1' or 0 */
  GwRules rules;         /* to turn on */
  const char *component; /* the name of a tower in the part to cut */
  const char *count;     /* "cells" or "moves" */
  char *const *starts;   /* a tower's name, or cells as "ROW,COLUMN" */
  char *const *exits;    /* cells, or "border" */
} GwRequest;

/* The names that --as takes. */
GwPhrase gw_shape_list_names (void);
gboolean gw_shape_from_name (const char *name, GwShape *shape, GError **error);

/* All the rules that it turns on, outright or through @count and @component. */
GwRules gw_request_get_rules (const GwRequest *request);

/* The board that the request asks for, outright or through an option that only one board has. */
GwBoard gw_request_get_board (const GwRequest *request);

/* Sets the starts and exits that @request names on @maze, which must still be writable. */
gboolean gw_request_place_ends (const GwRequest *request, GwMaze *maze, GError **error);

/* @document with the ends, the puzzle and the rules of @request. */
GwDocument *gw_request_apply (const GwRequest *request, const GwDocument *document, GError **error);
