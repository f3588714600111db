#include "app/panel/reading-card.h"

/* Past this many examples, buttons stand for those around the current one. */
#define MAX_CASE_BUTTONS 18

struct _GwReadingCard {
  AdwBin parent_instance;

  GtkLabel *reading, *notes, *verdict;
  GtkBox *alternatives;
  GtkFlowBox *cases;

  GwReading *shown;
  guint case_index;
  gboolean same_question;
};

G_DEFINE_FINAL_TYPE (GwReadingCard, gw_reading_card, ADW_TYPE_BIN)

static void
show_notes (GwReadingCard *self, const GwCase *one)
{
  g_autofree char *notes = gw_notes_join (one->notes, "\n");

  /* A note may name an option of the command line; here a button stands for it. */
  g_autoptr (GRegex) option = g_regex_new (" ?\\(--[-a-z]+ [-a-z0-9]+\\)", 0, 0, NULL);
  g_autofree char *plain = g_regex_replace_literal (option, notes, -1, 0, "", 0, NULL);
  gw_label_show (self->notes, plain);
}

static void
show_alternatives (GwReadingCard *self, const GwCase *one)
{
  for (GtkWidget *old;
       (old = gtk_widget_get_first_child (GTK_WIDGET (self->alternatives))) != NULL;)
    gtk_box_remove (self->alternatives, old);
  for (guint i = 0; i < one->offers->len; i++) {
    GtkWidget *button = gtk_button_new_with_label (((GwOffer *) one->offers->pdata[i])->title);

    gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", i);
    gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.reread");
    gtk_box_append (self->alternatives, button);
  }
  gtk_widget_set_visible (GTK_WIDGET (self->alternatives), one->offers->len > 0);
}

static GtkWidget *
create_case_button (const GwReadingCard *self, guint index)
{
  static const char *const signs[] = { "", " ✓", " ✗" };
  const char *names[] = { _ ("Example %u"), _ ("Example %u, agrees"), _ ("Example %u, differs") };
  GwVerdict verdict = self->shown->verdicts[index];
  g_autofree char *label = g_strdup_printf ("%u%s", index + 1, signs[verdict]);
  g_autofree char *name = g_strdup_printf (names[verdict], index + 1);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", gtk_label_new (label), NULL);

  gw_widget_set_name (button, name);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.case");
  gw_widget_set_class (button, "current", index == self->case_index);
  gw_widget_set_class (button, "success", verdict == GW_VERDICT_AGREES);
  gw_widget_set_class (button, "error", verdict == GW_VERDICT_DIFFERS);
  return g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", button, "focusable", FALSE, NULL);
}

static void
show_cases (GwReadingCard *self)
{
  guint n = self->shown->input->cases->len, n_shown = MIN (n, MAX_CASE_BUTTONS);
  guint first = MIN (MAX (self->case_index, n_shown / 2) - n_shown / 2, n - n_shown);

  for (GtkWidget *child; (child = gtk_widget_get_first_child (GTK_WIDGET (self->cases))) != NULL;)
    gtk_flow_box_remove (self->cases, child);
  for (guint i = first; n > 1 && i < first + n_shown; i++)
    gtk_flow_box_append (self->cases, create_case_button (self, i));
  gtk_widget_set_visible (GTK_WIDGET (self->cases), n > 1);
}

static void
show_verdict (GwReadingCard *self, const GwCase *one)
{
  GwVerdict verdict =
    self->same_question ? self->shown->verdicts[self->case_index] : GW_VERDICT_NONE;

  if (verdict == GW_VERDICT_NONE)
    gw_label_show (self->verdict, NULL);
  else
    gw_label_printf (self->verdict,
                     verdict == GW_VERDICT_AGREES
                       ? _ ("✓ The input expects %s, and the answer agrees.")
                       : _ ("✗ The input expects %s, but the answer differs."),
                     gw_brief (one->expected, -1).text);
  gw_widget_set_class (self->verdict, "success", verdict == GW_VERDICT_AGREES);
  gw_widget_set_class (self->verdict, "error", verdict == GW_VERDICT_DIFFERS);
}

void
gw_reading_card_show (GwReadingCard *self, const GwStep *step)
{
  gboolean worth_saying =
    step->reading != NULL && step->reading->input->format != &gw_format_gridwalk;

  gtk_widget_set_visible (GTK_WIDGET (self), worth_saying);
  if (!worth_saying)
    return;

  const GwCase *one = gw_input_get_case (step->reading->input, step->case_index);
  gboolean same_question = gw_document_asks_the_same (one->document, step->document);
  if (step->reading == self->shown && step->case_index == self->case_index &&
      same_question == self->same_question)
    return;

  g_autofree char *reading = gw_case_describe (one);
  g_clear_pointer (&self->shown, gw_reading_unref);
  self->shown = gw_reading_ref (step->reading);
  self->case_index = step->case_index;
  self->same_question = same_question;
  gw_label_show (self->reading, reading);
  show_notes (self, one);
  show_verdict (self, one);
  show_alternatives (self, one);
  show_cases (self);
}

static void
gw_reading_card_finalize (GObject *object)
{
  g_clear_pointer (&GW_READING_CARD (object)->shown, gw_reading_unref);
  G_OBJECT_CLASS (gw_reading_card_parent_class)->finalize (object);
}

static void
gw_reading_card_class_init (GwReadingCardClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_reading_card_finalize;
  gw_set_template (klass, "reading-card.ui", GW_CHILD (GwReadingCard, reading),
                   GW_CHILD (GwReadingCard, notes), GW_CHILD (GwReadingCard, verdict),
                   GW_CHILD (GwReadingCard, alternatives), GW_CHILD (GwReadingCard, cases), NULL);
}

static void
gw_reading_card_init (GwReadingCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
