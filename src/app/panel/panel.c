#include "app/panel/panel.h"

#include "app/panel/entry-list.h"
#include "app/panel/exercise-card.h"
#include "app/panel/pages.h"
#include "app/panel/reading-card.h"
#include "app/panel/split.h"
#include "app/widgets/code-view.h"
#include "app/widgets/elastic.h"
#include "app/widgets/text-scroller.h"
#include "controller/session/invitation.h"
#include "controller/tools/commands.h"

/* A longer headline, such as an order of towers, is set in smaller type. */
#define MAX_LARGE_HEADLINE 11

struct _GwPanel {
  GtkBox parent_instance;

  GtkLabel *heading, *headline, *sentence, *notes, *title_column, *value_column;
  GtkWidget *spinner, *size_box, *edge, *summary;
  GtkButton *widen_button;
  GtkScrolledWindow *details_scroller;
  GwReadingCard *reading_card;
  GwExerciseCard *exercise_card;
  GtkListBox *facts;
  GtkAdjustment *rows, *columns;
  GwLongList *entries;
  GtkStack *pages;

  GwSession *session;
  gboolean refreshing, hides_answer;
};

G_DEFINE_FINAL_TYPE (GwPanel, gw_panel, GTK_TYPE_BOX)

/* Rows are reused, since this runs on every frame of a stroke. */
static void
show_facts (GwPanel *self, const GPtrArray *facts)
{
  int n = (int) facts->len / 2;
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (self->facts, n)) != NULL)
    gtk_list_box_remove (self->facts, GTK_WIDGET (row));
  for (gsize i = 0; i < (gsize) n; i++) {
    if (gtk_list_box_get_row_at_index (self->facts, (int) i) == NULL)
      gtk_list_box_append (self->facts, gw_build_row ("fact-row.ui"));

    GtkWidget *box =
      gtk_list_box_row_get_child (gtk_list_box_get_row_at_index (self->facts, (int) i));
    gtk_label_set_text (GTK_LABEL (gtk_widget_get_first_child (box)), facts->pdata[2 * i]);
    gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (box)), facts->pdata[2 * i + 1]);
  }
  gtk_widget_set_visible (GTK_WIDGET (self->facts), n > 0);
}

static void
show_report (GwPanel *self, const GwReport *report)
{
  g_autofree char *said = gw_notes_join (report->notes, "\n\n");
  g_autofree char *notes = g_strchug (g_strjoin (" ", said, report->hint, NULL));
  g_autofree char *headline = gw_report_fit_headline (report);

  gtk_label_set_text (self->heading, report->heading);
  gtk_label_set_text (self->headline, headline);
  gw_widget_set_class (self->headline, "long", g_utf8_strlen (headline, -1) > MAX_LARGE_HEADLINE);
  gw_label_show (self->sentence, report->sentence);
  gw_label_show (self->title_column, report->table.titles[0]);
  gw_label_show (self->value_column, report->table.titles[1]);
  gw_label_show (self->notes, notes);
  show_facts (self, report->facts);
}

static void
invite (GwPanel *self, GwInvitation invitation)
{
  if (!invitation.replaces_answer) {
    if (invitation.sentence != NULL && !gtk_widget_get_visible (GTK_WIDGET (self->notes)))
      gw_label_show (self->notes, invitation.sentence);
    return;
  }
  gtk_label_set_text (self->headline, invitation.headline);
  gw_widget_set_class (self->headline, "long", TRUE);
  gw_label_show (self->sentence, invitation.sentence);
  gw_label_show (self->notes, NULL);
  gtk_widget_hide (GTK_WIDGET (self->facts));
}

/* An answer between ends that were only guessed would be none. */
static void
ask_for_end (GwPanel *self, gboolean is_start)
{
  gtk_label_set_text (self->headline,
                      is_start ? _ ("Where is the start?") : _ ("Where is the exit?"));
  gw_widget_set_class (self->headline, "long", TRUE);
  gw_label_show (self->sentence, _ ("Click it in the picture. Esc keeps the guess."));
  gw_label_show (self->notes, NULL);
  gtk_widget_hide (GTK_WIDGET (self->facts));
}

static void
show_size (GwPanel *self, const GwMaze *maze)
{
  gtk_widget_set_visible (self->size_box, maze != NULL);
  /* A network's facts are part of its answer. A grid's matter less than how it was read. */
  gtk_box_reorder_child_after (GTK_BOX (gtk_widget_get_parent (self->size_box)),
                               GTK_WIDGET (self->facts),
                               maze != NULL ? self->size_box : GTK_WIDGET (self->notes));
  if (maze == NULL)
    return;
  self->refreshing = TRUE;
  gtk_adjustment_configure (self->rows, maze->grid.rows, 1,
                            floor ((double) GW_MAX_CELLS / maze->grid.columns), 1, 10, 0);
  gtk_adjustment_configure (self->columns, gw_grid_get_width (&maze->grid), 1,
                            floor ((double) GW_MAX_CELLS / gw_grid_count_cells (&maze->grid) *
                                   gw_grid_get_width (&maze->grid)),
                            1, 10, 0);
  self->refreshing = FALSE;
}

/* A line above the list shows that the details go on beneath it. */
static void
show_edge (GwPanel *self, GtkAdjustment *scrolling)
{
  gboolean is_cut = gtk_adjustment_get_upper (scrolling) > gtk_adjustment_get_page_size (scrolling);

  gtk_widget_set_opacity (self->edge, is_cut ? 1 : 0);
}

static void
refresh (GwPanel *self)
{
  const GwSolution *solution = gw_editor_get_solution (self->session->editor);

  self->hides_answer = gw_replay_is_asking (self->session->replay);
  if (solution != NULL) {
    show_report (self, &solution->report);
    invite (self, gw_invitation_find (solution->document));
    if (self->hides_answer) {
      gtk_label_set_text (self->headline, "?");
      gw_label_show (self->sentence, NULL);
      gtk_widget_hide (GTK_WIDGET (self->facts));
    }
  } else {
    gtk_label_set_text (self->headline, "…");
    gw_label_show (self->sentence, _ ("Solving…"));
    gw_label_show (self->notes, NULL);
  }
  if (self->session->tool->n_awaited_ends > 0)
    ask_for_end (self, self->session->tool->n_awaited_ends == 2);
  gtk_widget_set_visible (self->spinner, solution == NULL);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->title_column)),
                          solution != NULL && gw_solution_count_entries (solution) > 0);
  gw_entry_list_show (self->entries, solution);
  gtk_widget_set_child_visible (GTK_WIDGET (self->entries), !self->hides_answer);
  gtk_widget_set_opacity (GTK_WIDGET (self->facts), solution != NULL ? 1 : 0);
  gw_reading_card_show (self->reading_card, gw_editor_get_step (self->session->editor),
                        gw_editor_get_shown (self->session->editor));
  gw_exercise_card_show (self->exercise_card, gw_editor_get_shown (self->session->editor),
                         self->hides_answer ? NULL : solution);
  show_size (self, gw_editor_get_document (self->session->editor)->maze);
}

/* The answer would give the questions away. */
static void
on_replay_changed (GwPanel *self, GwReplay *replay)
{
  if (self->hides_answer != gw_replay_is_asking (replay))
    refresh (self);
}

static void
on_size_changed (GwPanel *self)
{
  if (!self->refreshing && gw_session_get_document (self->session)->maze != NULL)
    gw_tool_resize (self->session->tool, (guint32) gtk_adjustment_get_value (self->rows),
                    (guint32) gtk_adjustment_get_value (self->columns));
}

/* Most tabs never show the other pages, and building them all would stall the opening of each. */
static void
build_visible_page (GwPanel *self)
{
  GtkWidget *slot = gtk_stack_get_visible_child (self->pages);
  const char *name = gtk_stack_get_visible_child_name (self->pages);

  gtk_widget_set_visible (self->summary, ADW_IS_BIN (slot) && !g_str_equal (name, "check"));
  if (!ADW_IS_BIN (slot) || adw_bin_get_child (ADW_BIN (slot)) != NULL)
    return;
  if (g_str_equal (name, "steps"))
    adw_bin_set_child (ADW_BIN (slot), gw_steps_page_new (self->session));
  else if (g_str_equal (name, "text"))
    adw_bin_set_child (ADW_BIN (slot), gw_text_page_new (self->session));
  else
    adw_bin_set_child (ADW_BIN (slot), gw_code_page_new (self->session));
}

void
gw_panel_set_session (GwPanel *self, GwSession *session)
{
  self->session = session;
  gw_long_list_set_rows (self->entries, &gw_entry_rows, session);
  gw_connect (self->pages, "notify::visible-child", build_visible_page, self);
  if (gw_editor_get_step (self->session->editor)->typed != NULL)
    gtk_stack_set_visible_child_name (self->pages, "text");
  else if (session->runner->outcome != NULL || gw_session_has_code (session))
    gtk_stack_set_visible_child_name (self->pages, "check");
  gw_connect (session, "changed", refresh, self);
  gw_connect (adw_style_manager_get_default (), "notify::dark", refresh, self);
  gw_connect (session->replay, "changed", on_replay_changed, self);
  refresh (self);
}

void
gw_panel_show_page (GwPanel *self, const char *name)
{
  gtk_stack_set_visible_child_name (self->pages, name);
  if (g_str_equal (name, "text") || g_str_equal (name, "check"))
    gtk_widget_grab_focus (adw_bin_get_child (ADW_BIN (gtk_stack_get_visible_child (self->pages))));
}

static void
gw_panel_class_init (GwPanelClass *klass)
{
  g_type_ensure (GW_TYPE_CODE_VIEW); /* for the pages */
  g_type_ensure (GW_TYPE_ELASTIC);
  g_type_ensure (GW_TYPE_EXERCISE_CARD);
  g_type_ensure (GW_TYPE_LONG_LIST);
  g_type_ensure (GW_TYPE_READING_CARD);
  g_type_ensure (GW_TYPE_TEXT_SCROLLER); /* for the pages */
  gw_set_template (
    klass, "panel.ui", GW_CHILD (GwPanel, heading), GW_CHILD (GwPanel, headline),
    GW_CHILD (GwPanel, sentence), GW_CHILD (GwPanel, notes), GW_CHILD (GwPanel, title_column),
    GW_CHILD (GwPanel, value_column), GW_CHILD (GwPanel, spinner), GW_CHILD (GwPanel, edge),
    GW_CHILD (GwPanel, summary), GW_CHILD (GwPanel, widen_button),
    GW_CHILD (GwPanel, details_scroller), GW_CHILD (GwPanel, reading_card),
    GW_CHILD (GwPanel, exercise_card), GW_CHILD (GwPanel, facts), GW_CHILD (GwPanel, size_box),
    GW_CHILD (GwPanel, rows), GW_CHILD (GwPanel, columns), GW_CHILD (GwPanel, entries),
    GW_CHILD (GwPanel, pages), GW_CALLBACK (on_size_changed), NULL);
}

static void
gw_panel_init (GwPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gw_split_adopt_button (self->widen_button);
  gw_connect (gtk_scrolled_window_get_vadjustment (self->details_scroller), "changed", show_edge,
              self);
}
