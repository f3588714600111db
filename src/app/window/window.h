/* The main window: a tab for each document. */
#pragma once

#include "app/widgets/helpers.h"

#define GW_TYPE_WINDOW (gw_window_get_type ())
G_DECLARE_FINAL_TYPE (GwWindow, gw_window, GW, WINDOW, AdwApplicationWindow)

/* A window with an empty network. */
GwWindow *gw_window_new (GtkApplication *application);

/* Opens a tab, which takes the place of one that the user has not touched. */
void gw_window_open_file (GwWindow *self, GFile *file);

/* Reopens the unsaved work that an earlier run left behind. */
void gw_window_restore (GwWindow *self);
