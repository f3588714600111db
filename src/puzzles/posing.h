/* The sentences in which a puzzle poses its question to a reader who has only the picture. */
#pragma once

#include "model/document.h"

typedef struct {
  const GwDocument *document;
  GPtrArray *sentences;
} GwPosing;

/* Whether the document's @rule has @value, which may be NULL. */
gboolean gw_posing_follows (const GwPosing *posing, const char *rule, const char *value);

/* Each adds a sentence, in the document's wording. A @format has one %s, for the tower. */
void gw_pose (const GwPosing *posing, const char *sentence);
void gw_pose_tower (const GwPosing *posing, const char *format, guint32 tower) G_GNUC_PRINTF (2, 0);
void gw_pose_start (const GwPosing *posing, const char *format) G_GNUC_PRINTF (2, 0);

/* Which neighbour comes first: without that, a search has more than one answer. */
void gw_pose_order (const GwPosing *posing);

/* The task of the puzzle's worksheet. */
void gw_pose_task (const GwPosing *posing);
