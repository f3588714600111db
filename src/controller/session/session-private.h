/* What the parts of GwSession call in each other. */
#pragma once

#include "controller/session/session.h"

/* Brings the autosave up to date, and emits "changed" and "view-changed". */
void gw_session_announce (GwSession *self);
void gw_session_on_file_checked (GwSession *self);
void gw_session_set_up_view (GwSession *self);

/* Records that @file, in @format, has @fingerprint. */
void gw_session_set_origin (GwSession *self, GFile *file, const GwFormat *format,
                            const char *fingerprint);
