/* Keeps an editor's unsaved work in the user's state folder, so that a crash loses seconds at most.
 *
 * A autosave is NAME.gridwalk, and NAME.ini with its title, its file and any half-typed text.
 * Signal "failed" (GError *): it could not be stored. */
#pragma once

#include "controller/session/editor.h"

#define GW_TYPE_AUTOSAVE (gw_autosave_get_type ())
G_DECLARE_FINAL_TYPE (GwAutosave, gw_autosave, GW, AUTOSAVE, GObject)

/* Carries on in @stored if that is not NULL, after giving @editor its title and its file back. */
GwAutosave *gw_autosave_new (GwEditor *editor, GFile *stored);

/* The work was saved or given up: removes the autosave, and stores no more. */
void gw_autosave_discard (GwAutosave *self);

/* The autosaves that an earlier run left behind, as GFile. */
GPtrArray *gw_autosaves_list (void);

/* Keeps an autosave that cannot be read, under a name that gw_autosaves_list () passes over. */
void gw_autosaves_set_aside (GFile *stored);
