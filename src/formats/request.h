/* What the user said about an input, beyond its bytes. A zeroed request says nothing. */
#pragma once

#include "model/document.h"

/* The ways to read rows of typed text. */
typedef enum {
  GW_SHAPE_ANY,
  GW_SHAPE_MAZE,
  GW_SHAPE_WIRES,
  GW_SHAPE_BARE_WIRES, /* the first line is a wire, though it could be a header */
  GW_SHAPE_ARROWS,     /* wires, of which two that run against each other are one */
  GW_SHAPE_NEIGHBOURS,
  GW_SHAPE_MATRIX,
} GwShape;

/* Whether each line begins with its number. */
typedef enum {
  GW_LINES_ANY,
  GW_LINES_PLAIN,
  GW_LINES_NUMBERED,
} GwLines;

/* Everything is borrowed, and may be NULL. */
typedef struct {
  const char *name;            /* of the file: its extension is a hint */
  const char *format;          /* the reader to use */
  char *const *starts;         /* a tower's name, or cells as "ROW,COLUMN" */
  char *const *exits;          /* cells, or "border" */
  const char *target;          /* a tower's name */
  char *const *sources;        /* towers' names */
  char *const *switches[2];    /* wires as "A-B": those to close, and those to open */
  char *const *loads;          /* "NAME=LOAD" */
  int case_number;             /* from 1, to have that case alone */
  gboolean wants_no_exercises; /* to be offered */
  gboolean is_for_window;      /* which lists the cases that stand aside, and wants a way to show */

  /* What gw_request_choose () sets. */
  GwShape shape;
  char open_digit;     /* '0', '1' or 0 */
  const char *columns; /* of a table, that hold the ends of its wires: "A,B" */
  const char *encoding;
  const char *wall; /* a picture's colour for it: "dark", "light" or "#RRGGBB" */
  gboolean names_by_label;
  gboolean orders_by_name;
  gboolean is_directed; /* wires are arrows */
  gboolean has_lengths;
  guint32 layers;       /* a grid's rows are so many layers, one under the other; 0 for none */
  const char *exercise; /* the key of the one whose layout the text has: see exercises/input.h */
  GwLines lines;
  guint chosen_line; /* the shape, digit, columns and lines are for the piece there; 0 for all */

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
const char *gw_shape_get_name (GwShape shape);

/* Makes the choice that the command line spells `--@option @value`: as, open, columns, encoding,
 * wall, names, order, lines, layers, directed, lengths or exercise. The request does not borrow
 * @value. */
gboolean gw_request_choose (GwRequest *request, const char *option, const char *value,
                            GError **error);

/* @request without its shape, digit, columns and lines. */
GwRequest gw_request_without_choices (const GwRequest *request);

/* Whether readers must leave the wires as they are listed, and not merge those that run against
 * each other. gw_case_settle_wires () does what is left to do. */
static inline gboolean
gw_request_keeps_wires (const GwRequest *request)
{
  return request->is_directed || request->has_lengths;
}

/* The board that the request asks for, outright or through an option that only one board has. */
GwBoard gw_request_get_board (const GwRequest *request);

/* Sets the starts and exits that @request names on @maze, which must still be writable. */
gboolean gw_request_place_ends (const GwRequest *request, GwMaze *maze, GError **error);

/* @document with the layers, the starts, the exits and the target of @request. */
GwDocument *gw_request_apply (const GwRequest *request, const GwDocument *document, GError **error);
