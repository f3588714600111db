/* The tables that lists.c finds in source code, and which of them are the data. */
#pragma once

#include "formats/typed/token-table.h"

/* A run of innermost lists that stand side by side. */
typedef struct {
  GwTokenTable *table;
  GwToken name;        /* of the variable, key or function it was given to */
  guint32 parent;      /* the offset of the bracket around the rows; GW_NONE if there is none */
  guint32 grandparent; /* the same one further out, unless the table has a name of its own */
  guint32 stray;       /* the offset of a value that stands between its rows, or GW_NONE */
  gboolean has_words;  /* a row holds a word that is neither a number nor a string */
  GwToken callee;      /* of its first row, if that is a call */
  gboolean in_calls;   /* its rows are the arguments of calls */
} GwCandidate;

void gw_candidate_free (GwCandidate *candidate);

/* Whether people call their data @name: "wires", "maps", "graph2". */
gboolean gw_name_is_of_data (GwSpan name);

/* Moves the tables of the @candidates that are the data to @tables: the likeliest table, and those
 * of the same name, which are further examples; then the others that may be puzzles, marked as
 * aside. @last are the settings as the text left them. */
gboolean gw_candidates_pick (GPtrArray *candidates, const GwSettings *last, GPtrArray *tables,
                             GError **error);
