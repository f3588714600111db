/* What new towers are called. A drawing is numbered, or lettered as in a textbook: A, B, C; or a,
 * b, c; or 가, 나, 다. */
#pragma once

#include "base/words.h"
#include "model/network.h"

/* Gives out names that are not in use: the letters that are left, and otherwise numbers. */
typedef struct {
  const char *alphabet; /* NULL in a numbered drawing */
  guint32 used;         /* a bit for each of its letters */
  gint64 number;
} GwNamer;

/* For towers that join @network, beside those of @piece, which may be NULL. O(towers). */
GwNamer gw_namer_start (const GwNetwork *network, const GwNetwork *piece);

/* From A on. */
GwNamer gw_namer_of_letters (void);

GwShortText gw_namer_next (GwNamer *namer);

/* Whether it has towers, and all are named by letters of one alphabet. O(1). */
gboolean gw_network_is_lettered (const GwNetwork *network);

#define GW_N_LETTERS 26

/* As people sort names: without regard to case, and "B2" before "B10". */
int gw_compare_names (const char *a, const char *b);

/* O(towers). */
gboolean gw_network_is_in_name_order (const GwNetwork *network);
