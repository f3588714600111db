/* What the parts of GwSession call in each other. */
#pragma once

#include "controller/session/session.h"

/* Brings the autosave up to date, and emits "changed" and "view-changed". */
void gw_session_announce (GwSession *self);
void gw_session_keep_work (GwSession *self);

GwSession *gw_session_new_counterexample (const GwDocument *document, GwMyCode *code);
void gw_session_set_up_code (GwSession *self, GwMyCode *code);

/* Goes on with closing, if that was asked for. The end of a save or of a check comes back here. */
void gw_session_continue_closing (GwSession *self);
void gw_session_on_file_checked (GwSession *self);
void gw_session_set_up_view (GwSession *self);

/* In session-areas.c. The free area is the part of the view that nothing floats over. The free view
 * is what the picture has of it: the first of a pair, or what a presentation's chips leave. */
GwBox gw_session_get_free_area (GwSession *self);
GwBox gw_session_get_free_view (GwSession *self);
GwBox gw_session_get_presented_view (GwSession *self, gboolean has_chips_beside);
double gw_session_get_legend_scale (GwSession *self);

/* Records that @file, in @format, has @fingerprint. */
void gw_session_set_origin (GwSession *self, GFile *file, const GwFormat *format,
                            const char *fingerprint);
