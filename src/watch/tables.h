/* What each place holds at any step: in a program's own tables, and in some that follow from its
 * steps. */
#pragma once

#include "watch/steps.h"

typedef struct {
  guint32 place, object, step;
  double value; /* NaN for "not yet"; 1 for `True`, and for any value that is no number */
} GwWrite;

typedef enum {
  GW_TABLE_HISTORY_TABLE,   /* the program's own, by whatever names it goes */
  GW_TABLE_HISTORY_CARRIED, /* a distance that goes with each place through a queue or a call */
  GW_TABLE_HISTORY_PRINTED,
  GW_TABLE_HISTORY_VISITS,
  GW_TABLE_HISTORY_WAITING, /* how many times a place does */
} GwTableHistoryKind;

/* One table through a run. A program that starts afresh makes it another object. */
typedef struct {
  GwTableHistoryKind kind;
  const char *name;
  GArray *writes;       /* by place, then object, then step */
  guint32 *first_write; /* private: of each run of places that is @span long, and then the end */
  guint32 span;
  guint32 first_step, last_step;
  guint32 first_object;
  gboolean has_numbers; /* else it only says where the program has been */
  double least, most;

  /* Whether it seems meant to hold the reference's distances, plus an offset. */
  gboolean has_distances;
  double offset, agreement;
} GwTableHistory;

/* What is drawn at a step. */
typedef struct {
  const GwTableHistory *history; /* NULL for nothing */
  guint32 object;
} GwDrawn;

typedef struct {
  GPtrArray *histories; /* of those that can be drawn */
  GwTableHistory *waiting;
  const GwTableHistory *distances; /* the one that has them most surely, or NULL */
  GwDrawn *drawn;                  /* by step */
} GwTables;

/* @chosen is the name of the table to draw, or NULL. */
GwTables *gw_tables_new (const GwSteps *steps, const GwReference *reference, const char *chosen);
void gw_tables_free (GwTables *tables);

/* The last write to @place up to and with @step, or NULL. O(log writes). */
const GwWrite *gw_table_history_find (const GwTableHistory *history, guint32 object, guint32 place,
                                      guint32 step);

/* Whether @step, among the steps @at, is one of its writes. */
gboolean gw_table_history_has_step (const GwTableHistory *history, const GwStep *at, guint32 step);

/* Whether a distance table holds this where it has no distance yet. */
static inline gboolean
gw_is_filler (double value)
{
  return !(value >= 0 && value < 1e9);
}
