/* GwWindow is split by concern: tabs in window.c, and the rest as the file names say. */
#pragma once

#include "app/dialogs/dialogs.h"
#include "app/widgets/activity.h"
#include "app/widgets/problem.h"
#include "app/window/page.h"
#include "app/window/window.h"
#include "controller/jobs/export-job.h"

struct _GwWindow {
  AdwApplicationWindow parent_instance;

  GtkWidget *bars, *open_button;
  GtkEventController *clicker_keys;
  AdwWindowTitle *title;
  GtkBox *puzzle_switch;
  GMenu *examples_menu, *recent_menu, *copy_menu;
  /* Kept, with their choices, once they have been shown. */
  GtkWindow *generate_dialog, *export_dialog, *worksheet_dialog;
  GwExportJob *export; /* while its file's name is asked for */
  GtkLabel *toast;
  guint toast_timer;
  AdwTabView *tabs;
  GwActivity *activity;
  GwProblem *problem;

  GwPage *presented; /* NULL unless presenting */
  GwBoard copy_menu_board;
  gboolean closing; /* the tabs are being closed one by one */
  gboolean closes_when_written;
};

/* The current tab; NULL only while the window is closing. */
GwPage *gw_window_get_page (GwWindow *self);
GwEditor *gw_window_get_editor (GwWindow *self);
GwCanvas *gw_window_get_canvas (GwWindow *self);
GwTool *gw_window_get_tool (GwWindow *self);
GwPage *gw_window_get_nth_page (GwWindow *self, int position);

/* The window that @page is in, or NULL once its tab is closed. */
GwWindow *gw_page_get_window (GwPage *page);

/* The first tab that saves to @file, or NULL. @file may be NULL. */
GwPage *gw_window_find_page (GwWindow *self, GFile *file);

/* Takes over @editor. @stored is the autosave that its document was restored from, or NULL. */
void gw_window_add_editor (GwWindow *self, GwEditor *editor, GFile *stored);

void gw_window_toast (GwWindow *self, const char *text);

/* window-actions.c */
void gw_window_add_actions (GwWindow *self);
void gw_window_update_actions (GwWindow *self);

void gw_window_enable (GwWindow *self, const char *names, gboolean enabled); /* "|"-separated */
void gw_window_set_state (GwWindow *self, const char *name, GVariant *state);

/* window-edit.c */
void gw_window_set_up_editing (GwWindow *self);
void gw_window_update_edit_actions (GwWindow *self);

/* window-rules.c */
void gw_window_set_up_rules (GwWindow *self);
void gw_window_update_rule_actions (GwWindow *self);

/* window-recent.c */
void gw_window_set_up_recent (GwWindow *self);
void gw_remember_file (GFile *file);

/* window-open.c */
void gw_window_set_up_opening (GwWindow *self);
void gw_window_choose_files (GwWindow *self);
void gw_window_paste (GwWindow *self);
void gw_window_reload (GwWindow *self);
void gw_window_reread (GwWindow *self, guint alternative);

/* window-save.c */
void gw_window_update_copy_menu (GwWindow *self);
void gw_page_save (GwPage *page, gboolean ask_name);
void gw_page_choose_name (GwPage *page, const char *title, const char *extension,
                          const char *const *kinds, GwFileChosen chosen);
void gw_page_copy_as (GwPage *page, const char *format);
void gw_page_export_table (GwPage *page);
void gw_page_copy_table (GwPage *page);

/* window-export.c */
void gw_window_set_up_export (GwWindow *self);

/* window-replay.c */
void gw_window_set_up_replay (GwWindow *self);

/* window-close.c */
void gw_window_set_up_closing (GwWindow *self);

/* Tells a tab that waits to close whether its document was saved. */
void gw_page_finish_closing (GwPage *page, gboolean may_close);
