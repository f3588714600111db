/* A document's question in words, for a reader who has only the picture. */
#pragma once

#include "model/document.h"
#include "render/marks.h"

/* Its title: that of its exercise, or else of its puzzle. */
const char *gw_name_question (const GwDocument *document);

/* All of it, with the start and the rules; an exercise's own if it has one. */
char *gw_pose_question (const GwDocument *document);

/* For BFS beside DFS. */
char *gw_pose_both_searches (const GwDocument *document);

/* What its picture must show for it to be answered: the start or source, the loads, the open
 * switches. */
GwMarks gw_mark_question (const GwDocument *document);

/* What the bare picture shows, for one who cannot see it. */
char *gw_describe_board (const GwDocument *document);
