/* Keeps an editor's unsaved work in the user's state folder, so that a crash loses seconds at most.
 *
 * A draft is NAME.gridwalk, and NAME.ini with its title, its file and any half-typed text. Signal
 * "failed" (GError *): it could not be stored. */
#pragma once

#include "controller/editor.h"

#define GW_TYPE_DRAFT (gw_draft_get_type ())
G_DECLARE_FINAL_TYPE (GwDraft, gw_draft, GW, DRAFT, GObject)

/* Carries on in @stored if that is not NULL, after giving @editor its title and its file back. */
GwDraft *gw_draft_new (GwEditor *editor, GFile *stored);

/* The work was saved or given up: removes the draft, and stores no more. */
void gw_draft_discard (GwDraft *self);

/* The drafts that an earlier run left behind, as GFile. */
GPtrArray *gw_drafts_list (void);

/* Keeps a draft that cannot be read, under a name that gw_drafts_list () passes over. */
void gw_drafts_set_aside (GFile *stored);
