#include "app/panel/reading-card.h"

#include "app/widgets/exercise-offers.h"
#include "base/files.h"

/* Past this many examples, buttons stand for those around the current one. */
#define MAX_CASE_BUTTONS 18

struct _GwReadingCard {
  AdwBin parent_instance;

  GtkLabel *reading, *verdict, *agreeing_label;
  GtkBox *notes, *offers, *puzzles;
  GtkFlowBox *examples;
  AdwBin *exercises;
  GtkWidget *found, *agreeing;

  GwReading *shown;
  guint case_index;
  gboolean same_question;
  GwNodes nodes;
};

G_DEFINE_FINAL_TYPE (GwReadingCard, gw_reading_card, ADW_TYPE_BIN)

static GtkWidget *
create_paragraph (const char *text)
{
  GtkLabel *label =
    g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                  "width-chars", 12, "max-width-chars", 12, NULL);

  gw_label_show_without_options (label, text);
  return GTK_WIDGET (label);
}

static void
show_notes (GwReadingCard *self, const GPtrArray *notes)
{
  gw_box_empty (self->notes);
  for (guint i = 0; i < notes->len; i++)
    gtk_box_append (self->notes, create_paragraph (notes->pdata[i]));
  gtk_widget_set_visible (GTK_WIDGET (self->notes), notes->len > 0);
}

static GtkWidget *
create_text (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                       PANGO_ELLIPSIZE_END, "max-width-chars", 8, "hexpand", TRUE, NULL);
}

/* A row for the offers from @first on that stand in one menu. Leaves @first at the last of them. */
static GtkWidget *
create_menu_row (const GPtrArray *offers, guint *first)
{
  const char *title = ((GwOffer *) offers->pdata[*first])->menu, *taken = "";
  g_autoptr (GMenu) menu = g_menu_new ();

  for (guint i = *first;
       i < offers->len && g_strcmp0 (((GwOffer *) offers->pdata[i])->menu, title) == 0;
       *first = i++) {
    const GwOffer *offer = offers->pdata[i];
    g_autoptr (GString) label = g_string_new (offer->title);

    /* In a menu, an underscore would make a mnemonic of "from_bus". */
    g_string_replace (label, "_", "__", 0);

    g_autoptr (GMenuItem) item = g_menu_item_new (label->str, NULL);
    g_menu_item_set_action_and_target (item, "win.reread", "u", i);
    g_menu_append_item (menu, item);
    taken = offer->is_taken ? offer->title : taken;
  }

  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *button =
    g_object_new (GTK_TYPE_MENU_BUTTON, "child", create_text (taken), "always-show-arrow", TRUE,
                  "menu-model", menu, "hexpand", TRUE, NULL);
  gw_widget_set_name (button, title);
  gtk_box_append (GTK_BOX (row), g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0,
                                               "width-chars", 9, NULL));
  gtk_box_append (GTK_BOX (row), button);
  return row;
}

static void
show_offers (GwReadingCard *self, const GPtrArray *offers)
{
  gw_box_empty (self->offers);
  for (guint i = 0; i < offers->len; i++) {
    const GwOffer *offer = offers->pdata[i];

    if (!gw_offer_names_exercise (offer))
      gtk_box_append (self->offers, offer->menu != NULL
                                      ? create_menu_row (offers, &i)
                                      : gw_button_new_for_index (offer->title, "win.reread", i));
  }
  gtk_widget_set_visible (GTK_WIDGET (self->offers),
                          gtk_widget_get_first_child (GTK_WIDGET (self->offers)) != NULL);
  gw_show_exercise_offers (self->exercises, offers, "win.reread");
}

/* An example goes by its number, and a puzzle of a list by what and where it is. */
static GtkWidget *
create_case_button (const GwReadingCard *self, guint index, gboolean is_listed)
{
  static const char *const signs[] = { "", " ✓", " ✗" };
  const char *names[] = { _ ("Example %u"), _ ("Example %u, agrees"), _ ("Example %u, differs") };
  GwVerdict verdict = self->shown->verdicts[index];
  g_autofree char *title =
    is_listed ? gw_case_describe_briefly (gw_input_get_case (self->shown->input, index))
              : g_strdup_printf ("%u", index + 1);
  g_autofree char *label = g_strconcat (title, signs[verdict], NULL);
  g_autofree char *name =
    is_listed ? g_strdup (label) : g_strdup_printf (names[verdict], index + 1);
  GtkWidget *button = gw_button_new_for_index (label, "win.case", index);

  gtk_button_set_child (GTK_BUTTON (button),
                        is_listed ? create_paragraph (label) : gtk_label_new (label));
  gw_widget_set_name (button, name);
  gw_widget_set_class (button, "current", index == self->case_index);
  gw_widget_set_class (button, "success", verdict == GW_VERDICT_AGREES);
  gw_widget_set_class (button, "error", verdict == GW_VERDICT_DIFFERS);
  return button;
}

static void
show_cases (GwReadingCard *self)
{
  guint n = self->shown->input->cases->len, n_shown = MIN (n, MAX_CASE_BUTTONS);
  guint first = MIN (MAX (self->case_index, n_shown / 2) - n_shown / 2, n - n_shown);
  gboolean is_listed = FALSE;

  for (guint i = 0; i < n; i++)
    is_listed |= gw_input_get_case (self->shown->input, i)->is_aside;
  for (GtkWidget *child;
       (child = gtk_widget_get_first_child (GTK_WIDGET (self->examples))) != NULL;)
    gtk_flow_box_remove (self->examples, child);
  gw_box_empty (self->puzzles);
  for (guint i = first; n > 1 && i < first + n_shown; i++) {
    GtkWidget *button = create_case_button (self, i, is_listed);

    if (is_listed)
      gtk_box_append (self->puzzles, button);
    else
      gtk_flow_box_append (self->examples, g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", button,
                                                         "focusable", FALSE, NULL));
  }
  gtk_widget_set_visible (GTK_WIDGET (self->examples), n > 1 && !is_listed);
  gtk_widget_set_visible (self->found, is_listed);
}

static void
show_verdict (GwReadingCard *self, const GwCase *one)
{
  GwVerdict verdict =
    self->same_question ? self->shown->verdicts[self->case_index] : GW_VERDICT_NONE;

  g_autoptr (GString) expected = g_string_new (one->expected);

  g_string_replace (expected, "\n", " / ", 0);
  if (verdict == GW_VERDICT_NONE)
    gw_label_show (self->verdict, NULL);
  else
    gw_label_printf (self->verdict,
                     verdict == GW_VERDICT_AGREES
                       ? _ ("✓ The input expects %s, and the answer agrees.")
                       : _ ("✗ The input expects %s, but the answer differs."),
                     gw_brief (expected->str, -1).text);
  gw_widget_set_class (self->verdict, "success", verdict == GW_VERDICT_AGREES);
  gw_widget_set_class (self->verdict, "error", verdict == GW_VERDICT_DIFFERS);
}

static void
show_agreeing (GwReadingCard *self)
{
  GwAgreeingQuestion agreeing = self->shown->agreeing;

  gtk_widget_set_visible (self->agreeing, agreeing.puzzle != NULL);
  if (agreeing.puzzle == NULL)
    return;

  g_autoptr (GString) question = g_string_new (_ (agreeing.puzzle->title));
  g_autoptr (GRegex) mnemonic = g_regex_new ("\\(_.\\)|_", 0, 0, NULL);
  const char *rule = agreeing.option != NULL ? agreeing.option->label : NULL;

  if (agreeing.choice != NULL && agreeing.choice->label != NULL)
    rule = agreeing.choice->label;
  if (rule != NULL)
    g_string_append_printf (question, " · %s", _ (rule));

  g_autofree char *plain = g_regex_replace_literal (mnemonic, question->str, -1, 0, "", 0, NULL);
  gw_label_printf (self->agreeing_label, _ ("Ask “%s”, Which Agrees"), plain);
  gw_widget_set_name (self->agreeing, gtk_label_get_text (self->agreeing_label));
}

void
gw_reading_card_show (GwReadingCard *self, const GwUndoStep *step, const GwDocument *shown)
{
  gboolean worth_saying = step->reading != NULL &&
                          step->reading->input->format != &gw_format_gridwalk &&
                          !gw_name_has_extension (step->reading->name, "exercise");

  gtk_widget_set_visible (GTK_WIDGET (self), worth_saying);
  if (!worth_saying)
    return;

  const GwCase *one = gw_input_get_case (step->reading->input, step->case_index);
  gboolean same_question = gw_document_asks_the_same (one->document, step->document);
  GwNodes nodes = gw_document_has_plain_nodes (shown) ? GW_NODES_PLAIN : GW_NODES_TOWERS;
  if (step->reading == self->shown && step->case_index == self->case_index &&
      same_question == self->same_question && nodes == self->nodes)
    return;

  g_autofree char *reading = gw_case_describe (one, nodes);
  self->nodes = nodes;
  g_clear_pointer (&self->shown, gw_reading_unref);
  self->shown = gw_reading_ref (step->reading);
  self->case_index = step->case_index;
  self->same_question = same_question;
  gw_label_show (self->reading, reading);
  show_notes (self, one->notes);
  show_verdict (self, one);
  show_agreeing (self);
  show_offers (self, one->offers);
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
                   GW_CHILD (GwReadingCard, offers), GW_CHILD (GwReadingCard, examples),
                   GW_CHILD (GwReadingCard, exercises), GW_CHILD (GwReadingCard, found),
                   GW_CHILD (GwReadingCard, puzzles), GW_CHILD (GwReadingCard, agreeing),
                   GW_CHILD (GwReadingCard, agreeing_label), NULL);
}

static void
gw_reading_card_init (GwReadingCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
