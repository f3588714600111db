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
  GtkMenuButton *question_button;
  GMenu *question_menu, *examples_menu, *recent_menu, *copy_menu, *rules_menu;
  GArray *rule_items;  /* see window-rules.c; ends with a zeroed one */
  GSList *dialogs;     /* those that have been shown */
  GwExportJob *export; /* while its file's name is asked for */
  GtkLabel *toast;
  guint toast_timer;
  AdwTabView *tabs;
  GwActivity *activity;
  GwProblem *problem;
  GwProblem *restore_problem; /* apart, so that no other message takes its place */
  GwReading *refused;         /* whose offers the problem shows */
  GwSession *refuser; /* weak: that it was meant for; NULL if it was to have a tab of its own */

  GwPage *presented;   /* NULL unless presenting */
  GwBoard menus_board; /* that the question and copy menus were filled for */
  gboolean closing;    /* the tabs are being closed one by one */
  gboolean closes_when_written;
};

/* The current tab; NULL only while the window is closing. */
GwPage *gw_window_get_page (GwWindow *self);
GwSession *gw_window_get_session (GwWindow *self);
GwTool *gw_window_get_tool (GwWindow *self);
const GwDocument *gw_window_get_document (GwWindow *self); /* with the preview of a gesture */
GwSession *gw_window_get_nth_session (GwWindow *self, int position);

/* The tab of @session, or NULL once that is closed. */
AdwTabPage *gw_window_find_tab (GwWindow *self, GwSession *session);

/* The first session that saves to @file, or NULL. @file may be NULL. */
GwSession *gw_window_find_session (GwWindow *self, GFile *file);
void gw_window_add_session (GwWindow *self, GwSession *session);

/* Makes the dialog of @type once, so that it keeps its choices. @chosen, which may be NULL, gets
 * the window first. */
gpointer gw_window_get_dialog (GwWindow *self, GType type, GCallback chosen);

/* Starts a job that belongs to no document. The window is its owner, and may have closed by the
 * time that it ends; adding a session, a toast or a problem then does nothing. */
void gw_window_run (GwWindow *self, const char *title, const GwJobKind *kind, gpointer data,
                    GwJobDone done);
void gw_window_toast (GwWindow *self, const char *text);
void gw_window_show_problem (GwWindow *self, const char *title, const GError *error);

/* Adds the offers of @reading, if it has any, to the problem that says why it was refused. */
void gw_window_offer_readings (GwWindow *self, const GwReading *reading, GwSession *session);

/* The commands of each file, ending with a NULL name. */
extern const GActionEntry gw_window_open_actions[], gw_window_save_actions[],
  gw_window_edit_actions[], gw_window_rule_actions[], gw_window_replay_actions[],
  gw_window_export_actions[], gw_window_clipboard_actions[], gw_window_feeder_actions[];

/* window-actions.c */
void gw_window_add_actions (GwWindow *self);
void gw_window_update_actions (GwWindow *self);
void gw_window_enable (GwWindow *self, const char *names, gboolean enabled); /* "|"-separated */
void gw_window_set_state (GwWindow *self, const char *name, GVariant *state);

/* For a handler that serves several actions. */
gboolean gw_action_is (GSimpleAction *action, const char *name);

/* window-edit.c */
void gw_window_update_edit_actions (GwWindow *self);

/* window-feeder.c */
void gw_window_update_feeder_actions (GwWindow *self);

/* window-rules.c */
void gw_window_set_up_rules (GwWindow *self);
void gw_window_list_questions (GwWindow *self, GwBoard board);
void gw_window_update_rule_actions (GwWindow *self);

/* window-recent.c */
void gw_window_set_up_recent (GwWindow *self);
void gw_window_remember_file (GwWindow *self, GFile *file);

/* window-open.c */
void gw_window_list_examples (GwWindow *self);

/* window-clipboard.c */
void gw_window_set_up_dropping (GwWindow *self);

/* window-save.c */
void gw_window_ask (GwWindow *self, GwSessionPrompt question, GwSession *session);
extern const GwButton gw_buttons_on_overwriting[], gw_buttons_on_closing[];

/* window-code.c */
void gw_window_ask_about_code (GwWindow *self, GwSessionPrompt question, GwSession *session);

/* window-close.c */
void gw_window_set_up_closing (GwWindow *self);
void gw_window_finish_closing (GwWindow *self, gboolean closed, GwSession *session);
