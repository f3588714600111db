/* Switches to a tab whose text and size have changed while it was hidden, as the title changes too.
 * Without the guard, GTK 4.8 warns of the overlay, which is fatal here. */
#include "app/widgets/layout-guard.h"

#define N_SWITCHES 8

static AdwTabView *tabs;
static GtkTextBuffer *texts[2];
static GtkLabel *title;
static int n_frames;

static gboolean
on_frame (GtkWidget *window, GdkFrameClock *clock, gpointer data)
{
  int round = ++n_frames / 10, tab = round % 2;

  if (n_frames % 10 == 5)
    gtk_widget_set_margin_top (GTK_WIDGET (tabs), 3 * round);
  if (n_frames % 10 == 0) {
    gtk_text_buffer_set_text (texts[tab], round % 3 != 0 ? "a\nb\nc\nd" : "x", -1);
    gtk_label_set_text (title, tab == 0 ? "one" : "another");
    adw_tab_view_set_selected_page (tabs, adw_tab_view_get_nth_page (tabs, tab));
  }
  return G_SOURCE_CONTINUE;
}

static void
test_switching (void)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *window = g_object_new (GTK_TYPE_WINDOW, "default-height", 300, "child",
                                    g_object_new (GW_TYPE_LAYOUT_GUARD, "child", box, NULL), NULL);

  tabs = adw_tab_view_new ();
  title = GTK_LABEL (gtk_label_new (""));
  for (int i = 0; i < 2; i++) {
    GtkTextView *view = g_object_new (GTK_TYPE_TEXT_VIEW, "focusable", FALSE, NULL);

    texts[i] = gtk_text_view_get_buffer (view);
    adw_tab_view_append (tabs, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", view, NULL));
  }
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (title));
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_OVERLAY, "child", tabs, "vexpand", TRUE, NULL));
  gtk_widget_add_tick_callback (window, on_frame, NULL, NULL);
  gtk_window_present (GTK_WINDOW (window));
  while (n_frames < 10 * N_SWITCHES + 3)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpint (
    gtk_widget_get_height (adw_tab_page_get_child (adw_tab_view_get_selected_page (tabs))), ==,
    gtk_widget_get_height (GTK_WIDGET (tabs)));
  gtk_window_destroy (GTK_WINDOW (window));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  adw_init ();
  g_test_add_func ("/layout-guard/switching", test_switching);
  return g_test_run ();
}
