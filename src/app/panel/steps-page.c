#include "app/panel/pages.h"

#include "app/panel/listing.h"
#include "app/widgets/long-list.h"

/* A longer trace is listed a stretch at a time, around the current step, so that a jump lays out
 * few rows. */
#define MAX_LISTED_WHOLE 300
#define STRETCH 12

#define NUMBER_GAP 10

/* In characters. */
#define MAX_CHIP_LENGTH 22
#define MAX_UNBROKEN_CHIP_LENGTH 13

struct _GwStepsPage {
  GtkBox parent_instance;

  GtkWidget *practice, *again;
  GtkLabel *prompt, *feedback, *score;
  GtkEditable *reply;
  GtkWidget *collections; /* not a GtkGrid, whose least height GTK 4.22 overstates and warns of */
  GwListing *listing;
  GwLongList *steps;

  GwReplay *replay;
  guint32 first_listed;
};

G_DEFINE_FINAL_TYPE (GwStepsPage, gw_steps_page, GTK_TYPE_BOX)

static void
fill_row (gpointer data, GtkWidget *row, guint position)
{
  GwStepsPage *self = data;
  const GwTrace *trace = gtk_widget_get_mapped (data) ? gw_replay_get_trace (self->replay) : NULL;
  guint32 step = self->first_listed + position;

  if (trace == NULL || step > trace->n_steps)
    return;

  g_auto (GwStepText) told = gw_trace_tell (trace, step);
  GtkWidget *sentence = gtk_widget_get_first_child (row), *number = gtk_widget_get_last_child (row);
  int width;

  gw_label_show (GTK_LABEL (number), gw_count (step).text);
  gw_label_show (GTK_LABEL (sentence), told.sentence);
  gtk_widget_measure (number, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  gtk_widget_set_margin_start (sentence, width + NUMBER_GAP);
  gw_widget_set_class (row, "current", step == self->replay->step);
}

static void
activate_row (gpointer data, guint position)
{
  GwStepsPage *self = data;

  gw_replay_seek (self->replay, self->first_listed + position);
}

static void
show_steps (GwStepsPage *self, const GwTrace *trace)
{
  guint32 step = self->replay->step;
  /* In practice, the steps to come would give the answers away. */
  guint32 last = self->replay->is_practising ? step : trace->n_steps;

  self->first_listed = 1;
  if (last > MAX_LISTED_WHOLE) {
    /* The list moves a third of a stretch at a time, which keeps the step near its middle. */
    guint32 third = STRETCH / 3;

    self->first_listed += (MAX (step / third, 1) - 1) * third;
    last = MIN (last, self->first_listed + STRETCH - 1);
  }
  gw_long_list_refresh (self->steps, last - self->first_listed + 1);
  gw_long_list_reveal (self->steps, step - self->first_listed);
}

/* @item is a user's text, so it is escaped. A long one could widen the panel, so it loses its
 * middle and may be broken. */
static char *
make_chip (const char *item)
{
  glong length = g_utf8_strlen (item, -1), kept = MAX_CHIP_LENGTH / 2;
  gboolean is_cut = length > MAX_CHIP_LENGTH;
  g_autofree char *head = g_utf8_substring (item, 0, is_cut ? kept : length);

  return g_markup_printf_escaped (
    "<span bgcolor='#3584e4' bgalpha='20%%' allow_breaks='%s'>\u00a0%s%s%s\u00a0</span>",
    length > MAX_UNBROKEN_CHIP_LENGTH ? "true" : "false", head, is_cut ? "…" : "",
    is_cut ? g_utf8_offset_to_pointer (item, length - kept) : "");
}

static void
show_collection (GtkLabel *label, const GwCollection *collection)
{
  GwCollection chips = *collection;
  g_autoptr (GPtrArray) items = chips.items = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < collection->items->len; i++)
    g_ptr_array_add (items, make_chip (collection->items->pdata[i]));

  g_autofree char *markup =
    items->len > 0 ? gw_collection_join (&chips, " ")
                   : g_markup_printf_escaped ("<span alpha='55%%'>%s</span>", _ ("empty"));
  gtk_label_set_markup (label, markup);
}

static void
cover_collection (GtkLabel *label, const GwCollection *collection)
{
  guint32 n = collection->n_before + collection->items->len + collection->n_after;
  g_autofree char *words =
    g_strdup_printf (_ ("%s waiting, hidden while you choose"), gw_count (n).text);
  g_autofree char *markup = g_markup_printf_escaped ("<span alpha='55%%'>%s</span>", words);

  gtk_label_set_markup (label, markup);
}

static void
show_collections (GwStepsPage *self, const GwStepText *told, gboolean covers_first)
{
  GtkWidget *row = gtk_widget_get_first_child (self->collections);

  for (int i = 0; i < GW_MAX_COLLECTIONS; i++, row = gtk_widget_get_next_sibling (row)) {
    gw_label_show (GTK_LABEL (gtk_widget_get_first_child (row)), told->collections[i].title);
    gtk_widget_set_visible (row, told->collections[i].title != NULL);
    if (told->collections[i].title == NULL)
      continue;
    if (i == 0 && covers_first)
      cover_collection (GTK_LABEL (gtk_widget_get_last_child (row)), &told->collections[i]);
    else
      show_collection (GTK_LABEL (gtk_widget_get_last_child (row)), &told->collections[i]);
  }
}

static void
show_score (GwStepsPage *self, gboolean is_final)
{
  const GwScore *score = &self->replay->score;

  gtk_widget_set_visible (GTK_WIDGET (self->score), is_final && score->n_asked > 0);
  gtk_widget_set_visible (self->again, is_final && score->n_asked > 0);
  if (!is_final)
    return;
  gw_label_printf (self->score, _ ("%s of %s"), gw_count (score->n_right).text,
                   gw_count (score->n_asked).text);
  if (score->n_asked == 0)
    gw_label_show (self->prompt, _ ("There is nothing to ask from here on."));
  else if (score->n_right == score->n_asked)
    gw_label_show (self->prompt, _ ("All right at the first try. Well done!"));
  else
    gw_label_show (self->prompt, _ ("Right at the first try"));
}

/* @prompt is NULL if nothing is asked. */
static void
show_practice (GwStepsPage *self, const char *prompt)
{
  gboolean asks = prompt != NULL;

  gtk_widget_set_visible (self->practice, self->replay->is_practising);
  gw_label_show (self->prompt, prompt);
  show_score (self, !asks);
  gw_label_show (self->feedback, self->replay->feedback);
  gw_widget_set_class (self->feedback, "success", self->replay->was_right);
  gw_widget_set_class (self->feedback, "error", !self->replay->was_right);
  gtk_widget_set_visible (GTK_WIDGET (self->reply), asks);
  if (asks)
    gtk_widget_grab_focus (GTK_WIDGET (self->reply));
}

static void
refresh (GwStepsPage *self)
{
  const GwTrace *trace =
    gtk_widget_get_mapped (GTK_WIDGET (self)) ? gw_replay_get_trace (self->replay) : NULL;

  gtk_widget_set_opacity (GTK_WIDGET (self), trace != NULL ? 1 : 0);
  if (trace == NULL)
    return;

  g_auto (GwStepText) told = gw_trace_tell (trace, self->replay->step);
  GwQuiz quiz = { 0 };
  g_autofree char *prompt = gw_replay_ask (self->replay, &quiz) ? quiz.prompt : NULL;
  gboolean has_listing = trace->listing != NULL && !self->replay->is_practising;

  show_practice (self, prompt);
  show_collections (self, &told, quiz.is_waiting);
  gtk_widget_set_visible (GTK_WIDGET (self->listing), has_listing);
  if (has_listing)
    gw_listing_show (self->listing, trace, &told);
  show_steps (self, trace);
}

static void
on_reply (GwStepsPage *self)
{
  g_autofree char *text = g_strdup (gtk_editable_get_text (self->reply));

  gtk_editable_set_text (self->reply, "");
  gw_replay_answer_text (self->replay, text);
}

static void
on_again (GwStepsPage *self)
{
  gw_replay_set_practising (self->replay, TRUE);
}

GtkWidget *
gw_steps_page_new (GwSession *session)
{
  static const GwRows rows = { "step-row.ui", fill_row, activate_row };
  GwStepsPage *self = g_object_new (GW_TYPE_STEPS_PAGE, NULL);

  self->replay = session->replay;
  gw_long_list_set_rows (self->steps, &rows, self);
  gw_connect (self->replay, "changed", refresh, self);
  g_signal_connect_after (self, "map", G_CALLBACK (refresh), NULL);
  return GTK_WIDGET (self);
}

static void
gw_steps_page_class_init (GwStepsPageClass *klass)
{
  g_type_ensure (GW_TYPE_LISTING);
  g_type_ensure (GW_TYPE_LONG_LIST);
  gw_set_template (klass, "steps-page.ui", GW_CHILD (GwStepsPage, practice),
                   GW_CHILD (GwStepsPage, prompt), GW_CHILD (GwStepsPage, feedback),
                   GW_CHILD (GwStepsPage, reply), GW_CHILD (GwStepsPage, collections),
                   GW_CHILD (GwStepsPage, listing), GW_CHILD (GwStepsPage, steps),
                   GW_CHILD (GwStepsPage, score), GW_CHILD (GwStepsPage, again),
                   GW_CALLBACK (on_again), GW_CALLBACK (on_reply), NULL);
}

static void
gw_steps_page_init (GwStepsPage *self)
{
  g_autoptr (GtkSizeGroup) titles = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);

  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; i < GW_MAX_COLLECTIONS; i++) {
    GtkWidget *row = gw_build_row ("collection-row.ui");

    gtk_size_group_add_widget (titles, gtk_widget_get_first_child (row));
    gtk_box_append (GTK_BOX (self->collections), row);
  }
}
