/* A program's walk over its board: all that is known of one run under one fit. */
#pragma once

#include "watch/tables.h"

typedef struct {
  GwRecording *recording;
  const GwReference *board;
  GwFit *fit;
  GwSteps steps;
  GwTables *tables;
  guint32 fault; /* the place that a finding is about, or GW_NONE */
} GwWalk;

/* walk-words.c */

/* As the program would write it. */
GwShortText gw_walk_name_place (const GwWalk *walk, guint32 place);

/* "(2, 3, 7)" for what a step pushes or takes, "dist[2][3]" for what it sets, "dfs(2, 3)" for a
 * call.
 */
GwShortText gw_step_spell (const GwStep *step);

/* "grid[2][3]", with the numbers of @event. */
GwShortText gw_event_spell_entry (const GwEvent *event);

char *gw_step_describe (const GwStep *step);

/* walk-replay.c: takes over @walk and @conclusion. */
GwTrace *gw_walk_trace (GwWalk *walk, const GwDocument *document, guint32 fault_step,
                        char *conclusion);

/* walk-collections.c: what waits after @step, under the program's names. */
void gw_walk_list_waiting (const GwWalk *walk, guint32 step, GwCollection *collections);

/* watch.c */
void gw_walk_free (GwWalk *walk);
