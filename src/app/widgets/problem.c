#include "app/widgets/problem.h"

#include "app/widgets/exercise-offers.h"

struct _GwProblem {
  AdwBin parent_instance;

  GtkLabel *title, *message, *excerpt;
  GtkBox *offers;
  AdwBin *exercises;
};

G_DEFINE_FINAL_TYPE (GwProblem, gw_problem, ADW_TYPE_BIN)

static void
show_excerpt (GwProblem *self, const GwTextPosition *place)
{
  /* The space gives the mark something to sit on at the end of a line. */
  g_autofree char *text = g_strconcat (place->excerpt, " ", NULL);
  const char *mark =
    g_utf8_offset_to_pointer (text, MIN (place->excerpt_column, g_utf8_strlen (text, -1) - 1));
  g_autoptr (PangoAttrList) list = pango_attr_list_new ();
  PangoAttribute *attributes[] = { pango_attr_background_new (0xc000, 0x1c00, 0x2800),
                                   pango_attr_foreground_new (0xffff, 0xffff, 0xffff) };

  for (guint i = 0; i < G_N_ELEMENTS (attributes); i++) {
    attributes[i]->start_index = mark - text;
    attributes[i]->end_index = g_utf8_next_char (mark) - text;
    pango_attr_list_insert (list, attributes[i]);
  }
  gw_label_show (self->excerpt, text);
  gtk_label_set_attributes (self->excerpt, list);
}

void
gw_problem_show (GwProblem *self, const char *title, const GError *error)
{
  const GwTextPosition *place = gw_error_get_position (error);
  gboolean has_place = place != NULL && place->line > 0;
  g_autofree char *message = has_place ? g_strdup_printf (_ ("Line %u, column %u: %s"), place->line,
                                                          place->column, error->message)
                                       : g_utf8_make_valid (error->message, -1);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  gtk_label_set_text (self->title, title);
  gw_label_show_without_options (self->message, message);
  gtk_widget_hide (GTK_WIDGET (self->offers));
  gtk_widget_hide (GTK_WIDGET (self->exercises));
  if (has_place && *place->excerpt != '\0')
    show_excerpt (self, place);
  else
    gw_label_show (self->excerpt, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
}

void
gw_problem_offer (GwProblem *self, const GPtrArray *offers, const char *action)
{
  gw_box_empty (self->offers);
  for (guint i = 0; i < offers->len; i++)
    if (!gw_offer_names_exercise (offers->pdata[i]))
      gtk_box_append (self->offers,
                      gw_button_new_for_index (((GwOffer *) offers->pdata[i])->title, action, i));
  gtk_widget_set_visible (GTK_WIDGET (self->offers),
                          gtk_widget_get_first_child (GTK_WIDGET (self->offers)) != NULL);
  gw_show_exercise_offers (self->exercises, offers, action);
}

void
gw_problem_hide (GwProblem *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

static void
gw_problem_class_init (GwProblemClass *klass)
{
  gw_set_template (klass, "problem.ui", GW_CHILD (GwProblem, title), GW_CHILD (GwProblem, message),
                   GW_CHILD (GwProblem, excerpt), GW_CHILD (GwProblem, offers),
                   GW_CHILD (GwProblem, exercises), GW_CALLBACK (gw_problem_hide), NULL);
}

static void
gw_problem_init (GwProblem *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
