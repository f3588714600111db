#include "app/panel/output-card.h"

#define MAX_SHOWN_LINES 3

/* Pango takes long over more than this. Copying takes all of it. */
#define MAX_INPUT_LENGTH 2000

struct _GwOutputCard {
  GtkBox parent_instance;

  GtkMenuButton *input_button;
  GtkLabel *about_input, *input, *output;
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
  const char *none = step < last ? _ ("Nothing printed so far") : _ ("Nothing printed"),
             *text = *output != '\0' ? output : none;

  if (!g_str_equal (text, gtk_label_get_text (self->output)))
    gtk_label_set_text (self->output, text);
  gw_widget_set_class (self->output, "dim-label", *output == '\0');
  gw_widget_set_class (self->output, "monospace", *output != '\0');
}

static int
measure_line (gpointer widget, const char *text)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, text);
  int height;

  pango_layout_get_pixel_size (layout, NULL, &height);
  return height;
}

/* The height is that of the whole run's output, so that stepping never moves the code. */
static void
fit_height (GwOutputCard *self, const GwWatch *watch)
{
  g_autofree char *output = dup_output (watch, watch->trace->n_steps);
  int n_lines = 1;

  for (const char *at = output; *at != '\0' && n_lines < MAX_SHOWN_LINES; at++)
    n_lines += *at == '\n';
  /* The input is set in the type of the output. */
  gtk_scrolled_window_set_min_content_height (
    self->scroller,
    MAX (n_lines * measure_line (self->input, "0"), measure_line (self, _ ("Nothing printed"))));
}

/* The picture does not show the order of the input, which is often the cause. */
static void
show_input (GwOutputCard *self, const GwOutcome *outcome)
{
  g_autofree char *head = g_strndup (outcome->input, MAX_INPUT_LENGTH),
                  *valid = g_strchomp (g_utf8_make_valid (head, -1)),
                  *shown =
                    g_strconcat (valid, outcome->input[strlen (head)] != '\0' ? " …" : "", NULL);

  gtk_label_set_text (self->input, shown);
  gw_label_show (self->about_input, outcome->about_input);
}

static void
refresh (GwOutputCard *self)
{
  const GwRunner *runner = self->runner;
  gboolean has_input = runner->outcome != NULL && runner->outcome->input != NULL;

  if (has_input)
    show_input (self, runner->outcome);
  if (runner->watch != NULL)
    fit_height (self, runner->watch);
  gtk_widget_set_visible (GTK_WIDGET (self->input_button), has_input);
  gtk_widget_set_visible (GTK_WIDGET (self->scroller), runner->watch != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), has_input || runner->watch != NULL);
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

static void
on_copy (GwOutputCard *self)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)),
                          self->runner->outcome->input);
  gtk_menu_button_popdown (self->input_button);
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
  gw_set_template (klass, "output-card.ui", GW_CHILD (GwOutputCard, input_button),
                   GW_CHILD (GwOutputCard, about_input), GW_CHILD (GwOutputCard, input),
                   GW_CHILD (GwOutputCard, output), GW_CHILD (GwOutputCard, scroller),
                   GW_CALLBACK (on_copy), NULL);
}

static void
gw_output_card_init (GwOutputCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (gtk_scrolled_window_get_vadjustment (self->scroller), "changed",
                    G_CALLBACK (scroll_soon), NULL);
}
