#include "app/panel/pages.h"

#include "app/dialogs/check-options.h"
#include "app/dialogs/dialogs.h"
#include "app/panel/code-menu.h"
#include "app/panel/output-card.h"
#include "app/panel/split.h"
#include "app/panel/verdict-card.h"
#include "app/widgets/code-view.h"

/* The least height of the editor, and what it yields to a notice. */
#define EDITOR_HEIGHT 150
#define NOTICE_HEIGHT 90

struct _GwCodePage {
  GtkBox parent_instance;

  GwCodeMenu *menu;
  GtkLabel *notice;
  GtkWidget *choices, *widen_button;
  GwCodeView *editor;
  GwVerdictCard *verdict;
  GwOutputCard *output;

  GwSession *session;
  GFile *offered;      /* while the user is asked whether it may replace their code */
  gboolean is_copying; /* the text, to or from the editor */
  guint lit_line;
};

G_DEFINE_FINAL_TYPE (GwCodePage, gw_code_page, GTK_TYPE_BOX)

static GtkWindow *
get_window (GwCodePage *self)
{
  return GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
}

static guint
get_fault_line (GwMarkedLines lines)
{
  return lines.finding != 0 ? lines.finding : lines.error;
}

static void
light_line (GwCodePage *self)
{
  GwMarkedLines lines = gtk_widget_get_mapped (GTK_WIDGET (self))
                          ? gw_runner_mark_lines (self->session->runner)
                          : (GwMarkedLines){ 0 };

  if (lines.current == self->lit_line)
    return;
  self->lit_line = lines.current;
  gw_code_view_light (self->editor, &lines.current, lines.current != 0);
  gw_code_view_reveal_also (self->editor, get_fault_line (lines));
}

static void
mark_lines (GwCodePage *self)
{
  GwRunner *runner = self->session->runner;
  guint fault = get_fault_line (gw_runner_mark_lines (runner));

  light_line (self);
  gw_code_view_set_fault (self->editor, fault, fault != 0 ? runner->outcome->reason : NULL);
  if (fault != 0 && !self->is_copying) {
    gw_code_view_reveal (self->editor, fault);
    gw_code_view_reveal_also (self->editor, self->lit_line);
  }
}

static void
show_notice (GwCodePage *self, GwMyCode *code)
{
  g_autofree char *name = gw_my_code_dup_name (code);

  if (code->state == GW_CODE_CONFLICT)
    gw_label_printf (self->notice, _ ("“%s” has changed, and so has the code here."), name);
  else if (code->state == GW_CODE_ORPHANED)
    gw_label_printf (self->notice, _ ("“%s” is gone or cannot be read. The code here is kept."),
                     name);
  else
    gw_label_show (self->notice, NULL);
  gtk_widget_set_visible (self->choices, code->state == GW_CODE_CONFLICT);
  gtk_widget_set_size_request (
    GTK_WIDGET (self->editor), -1,
    EDITOR_HEIGHT - (gtk_widget_get_visible (GTK_WIDGET (self->notice)) ? NOTICE_HEIGHT : 0));
}

static GtkAdjustment *
get_scrolling (GwCodePage *self)
{
  return gtk_scrollable_get_hadjustment (GTK_SCROLLABLE (gw_code_view_get_view (self->editor)));
}

static gboolean
offer_widening (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  GwCodePage *self = GW_CODE_PAGE (widget);
  GtkAdjustment *across = get_scrolling (self);

  gtk_widget_set_visible (self->widen_button,
                          !gw_split_is_widest () && gtk_adjustment_get_upper (across) >
                                                      gtk_adjustment_get_page_size (across) + 1);
  return G_SOURCE_REMOVE;
}

/* Lines may be cut off now. This comes in the middle of a frame, when no size may change. */
static void
on_width_changed (GwCodePage *self)
{
  gtk_widget_add_tick_callback (GTK_WIDGET (self), offer_widening, NULL, NULL);
}

/* Also while out of sight: GTK 4.8 can fail to lay out a text that changes as it is shown. */
static void
refresh (GwCodePage *self)
{
  GwMyCode *code = self->session->code;
  const char *extensions = code->language != NULL ? code->language->extensions : NULL;
  g_autofree char *shown = self->is_copying ? NULL : gw_code_view_dup_text (self->editor),
                  *id =
                    extensions != NULL ? g_strndup (extensions, strcspn (extensions, "|")) : NULL;

  if (shown != NULL && !g_str_equal (shown, code->text)) {
    self->is_copying = TRUE;
    gw_code_view_set_text (self->editor, code->text);
    self->is_copying = FALSE;
    self->lit_line = 0;
  }
  gw_code_view_set_language (self->editor, id);
  show_notice (self, code);
  mark_lines (self);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "program.run",
                                 self->session->runner->refusal == NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "program.check",
                                 self->session->runner->refusal == NULL);
}

static void
on_typed (GwCodePage *self)
{
  if (self->is_copying)
    return;

  g_autofree char *text = gw_code_view_dup_text (self->editor);

  self->is_copying = TRUE;
  gw_my_code_set_text (self->session->code, text);
  self->is_copying = FALSE;
}

static void
on_line_chosen (GwCodePage *self, guint line)
{
  gw_code_view_go_to (self->editor, line, 0);
}

static void
on_keep_text (GwCodePage *self)
{
  gw_my_code_settle (self->session->code, FALSE);
}

static void
on_take_file (GwCodePage *self)
{
  gw_my_code_settle (self->session->code, TRUE);
}

static void
on_replacing_answered (const char *id, gpointer data)
{
  g_autoptr (GwCodePage) self = data;
  g_autoptr (GFile) file = g_steal_pointer (&self->offered);

  if (g_str_equal (id, "replace") && get_window (self) != NULL)
    gw_my_code_open (self->session->code, file);
}

static void
open_file (GFile *file, gpointer data)
{
  static const GwButton buttons[] = { { "replace", N_ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE },
                                      { NULL } };
  GwCodePage *self = data;

  if (file == NULL || get_window (self) == NULL || self->offered != NULL)
    return;
  if (!gw_my_code_is_unsaved (self->session->code)) {
    gw_my_code_open (self->session->code, file);
    return;
  }
  self->offered = g_object_ref (file);
  gw_ask (get_window (self), _ ("Replace Your Code?"),
          _ ("The code here is not saved, and will be lost."), buttons, on_replacing_answered,
          g_object_ref (self));
}

static gboolean
on_drop (GwCodePage *self, const GValue *value)
{
  open_file (g_value_get_object (value), self);
  return TRUE;
}

static void
act (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GwCodePage *self = GW_CODE_PAGE (widget);
  GwSession *session = self->session;

  if (g_str_equal (action, "program.open")) {
    gw_choose_source_to_open (get_window (self),
                              session->code->file != NULL ? session->code->file : session->origin,
                              open_file, self);
  } else if (g_str_equal (action, "program.options")) {
    gw_check_options_present (get_window (self), session->runner);
  } else {
    gw_session_run_code (session,
                         g_str_equal (action, "program.run") ? GW_TASK_RUN : GW_TASK_CHECK);
  }
}

GtkWidget *
gw_code_page_new (GwSession *session)
{
  GwCodePage *self = g_object_new (GW_TYPE_CODE_PAGE, NULL);

  self->session = session;
  gw_code_menu_set_session (self->menu, session);
  gw_verdict_card_set_runner (self->verdict, session->runner);
  gw_output_card_set_runner (self->output, session->runner);
  gw_connect (gw_code_view_get_buffer (self->editor), "changed", on_typed, self);
  gw_connect (session->runner, "changed", refresh, self); /* it passes on the code's changes */
  gw_connect (session->replay, "changed", light_line, self);
  gw_connect (get_scrolling (self), "changed", on_width_changed, self);
  g_signal_connect (self, "map", G_CALLBACK (mark_lines), NULL);
  refresh (self);
  return GTK_WIDGET (self);
}

static gboolean
gw_code_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (GW_CODE_PAGE (widget)->editor));
}

static void
gw_code_page_class_init (GwCodePageClass *klass)
{
  static const char *const actions[] = { "program.run", "program.check", "program.open",
                                         "program.options" };

  GTK_WIDGET_CLASS (klass)->grab_focus = gw_code_page_grab_focus;
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), actions[i], NULL, act);
  g_type_ensure (GW_TYPE_CODE_MENU);
  g_type_ensure (GW_TYPE_OUTPUT_CARD);
  g_type_ensure (GW_TYPE_VERDICT_CARD);
  gw_set_template (klass, "code-page.ui", GW_CHILD (GwCodePage, menu),
                   GW_CHILD (GwCodePage, notice), GW_CHILD (GwCodePage, choices),
                   GW_CHILD (GwCodePage, editor), GW_CHILD (GwCodePage, verdict),
                   GW_CHILD (GwCodePage, output), GW_CHILD (GwCodePage, widen_button),
                   GW_CALLBACK (gw_split_toggle_width), GW_CALLBACK (on_line_chosen),
                   GW_CALLBACK (on_keep_text), GW_CALLBACK (on_take_file), NULL);
}

static void
gw_code_page_init (GwCodePage *self)
{
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY);

  gtk_widget_init_template (GTK_WIDGET (self));
  gw_code_view_set_name (self->editor, _ ("Your program"));
  /* Before the editor, which would insert the file's name. */
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (target), GTK_PHASE_CAPTURE);
  gw_connect (target, "drop", on_drop, self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
}
