#include "app/widgets/exercise-offers.h"

#include "exercises/catalogue.h"

#define MAX_BUTTONS 3

gboolean
gw_offer_names_exercise (const GwOffer *offer)
{
  return g_str_equal (offer->option, "exercise") && *offer->value != '\0';
}

static GtkWidget *
create_button (const GwOffer *offer, const char *action, guint index)
{
  const GwExercise *exercise = gw_exercise_get (offer->value, NULL);
  GtkWidget *button = gw_button_new_for_index (offer->title, action, index);
  GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8));

  gtk_box_append (row, g_object_new (GTK_TYPE_LABEL, "label", gw_bilingual_get (exercise->title),
                                     "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                                     PANGO_ELLIPSIZE_END, "max-width-chars", 8, NULL));
  gtk_box_append (row, g_object_new (GTK_TYPE_LABEL, "label", exercise->id, "css-classes",
                                     (const char *[]){ "caption", "dim-label", NULL }, NULL));
  gtk_button_set_child (GTK_BUTTON (button), GTK_WIDGET (row));
  gtk_widget_set_tooltip_text (button, gw_bilingual_get (exercise->task));
  gw_widget_set_name (button, offer->title);
  return button;
}

static GtkWidget *
create_menu_button (GMenu *menu)
{
  g_autofree char *label =
    g_strdup_printf (_ ("%d More"), g_menu_model_get_n_items (G_MENU_MODEL (menu)));
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "label", label, "menu-model", menu,
                                    "has-frame", FALSE, "halign", GTK_ALIGN_START, NULL);

  gw_widget_set_name (button, _ ("More Exercises"));
  return button;
}

void
gw_show_exercise_offers (AdwBin *slot, const GPtrArray *offers, const char *action)
{
  GtkBox *box =
    g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, "margin-top",
                  6, "css-classes", (const char *[]){ "puzzles", NULL }, NULL);
  g_autoptr (GMenu) rest = g_menu_new ();
  guint n = 0;

  gtk_box_append (box,
                  g_object_new (GTK_TYPE_LABEL, "label", _ ("Is it an exercise?"), "xalign", 0.0,
                                "css-classes",
                                (const char *[]){ "caption-heading", "dim-label", NULL }, NULL));
  for (guint i = 0; i < offers->len; i++) {
    const GwOffer *offer = offers->pdata[i];

    if (!gw_offer_names_exercise (offer))
      continue;
    if (n++ < MAX_BUTTONS) {
      gtk_box_append (box, create_button (offer, action, i));
    } else {
      g_autoptr (GMenuItem) item = g_menu_item_new (offer->title, NULL);

      g_menu_item_set_action_and_target (item, action, "u", i);
      g_menu_append_item (rest, item);
    }
  }
  if (n > MAX_BUTTONS)
    gtk_box_append (box, create_menu_button (rest));
  adw_bin_set_child (slot, GTK_WIDGET (box));
  gtk_widget_set_visible (GTK_WIDGET (slot), n > 0);
}
