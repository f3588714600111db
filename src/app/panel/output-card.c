#include "app/panel/output-card.h"

#define MAX_SHOWN_LINES 3

struct _GwOutputCard {
  GtkBox parent_instance;

  GtkLabel *output;
  GtkScrolledWindow *scroller;

  GwRunner *runner;
};

G_DEFINE_FINAL_TYPE (GwOutputCard, gw_output_card, GTK_TYPE_BOX)

static char *
dup_output (const GwWatch *watch, guint32 step)
{
  g_autofree char *output = gw_watch_dup_output (watch, step);

  return g_strchomp (g_utf8_make_valid (output != NULL ? output : "", -1));
}

static void
show_output (GwOutputCard *self)
{
  const GwWatch *watch = self->runner->watch;

  if (watch == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  guint32 last = watch->trace->n_steps,
          step = gw_runner_is_on_show (self->runner) ? self->runner->replay->step : last;
  g_autofree char *output = dup_output (watch, step);
  const char *text = *output != '\0' ? output : _ ("Nothing printed so far");

  if (!g_str_equal (text, gtk_label_get_text (self->output)))
    gtk_label_set_text (self->output, text);
  gw_widget_set_class (self->output, "dim-label", *output == '\0');
}

/* The height is that of the whole run's output, so that stepping never moves the code. */
static void
fit_height (GwOutputCard *self, const char *output)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self->output), "0");
  int n_lines = 1, line_height, words_height;

  for (const char *at = output; *at != '\0' && n_lines < MAX_SHOWN_LINES; at++)
    n_lines += *at == '\n';
  pango_layout_get_pixel_size (layout, NULL, &line_height);
  pango_layout_set_text (layout, _ ("Nothing printed so far"), -1);
  pango_layout_get_pixel_size (layout, NULL, &words_height);
  gtk_scrolled_window_set_min_content_height (self->scroller,
                                              MAX (n_lines * line_height, words_height));
}

static void
refresh (GwOutputCard *self)
{
  const GwWatch *watch = self->runner->watch;
  g_autofree char *output =
    watch != NULL ? dup_output (watch, watch->trace->n_steps) : g_strdup ("");

  gtk_widget_set_visible (GTK_WIDGET (self), *output != '\0');
  fit_height (self, output);
  show_output (self);
}

static void
scroll_to_end (GtkAdjustment *down)
{
  gtk_adjustment_set_value (down, gtk_adjustment_get_upper (down));
  g_object_unref (down);
}

/* The newest line is the one that the step printed. This is called in the middle of a layout. */
static void
scroll_soon (GtkAdjustment *down)
{
  g_idle_add_once ((GSourceOnceFunc) scroll_to_end, g_object_ref (down));
}

void
gw_output_card_set_runner (GwOutputCard *self, GwRunner *runner)
{
  self->runner = runner;
  gw_connect (runner, "changed", refresh, self);
  gw_connect (runner->replay, "changed", show_output, self);
  g_signal_connect (self, "map", G_CALLBACK (refresh), NULL);
  refresh (self);
}

static void
gw_output_card_class_init (GwOutputCardClass *klass)
{
  gw_set_template (klass, "output-card.ui", GW_CHILD (GwOutputCard, output),
                   GW_CHILD (GwOutputCard, scroller), NULL);
}

static void
gw_output_card_init (GwOutputCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (gtk_scrolled_window_get_vadjustment (self->scroller), "changed",
                    G_CALLBACK (scroll_soon), NULL);
}
