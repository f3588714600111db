#include "app/panel/input-button.h"

/* Pango takes long over more than this. Copying takes all of it. */
#define MAX_INPUT_LENGTH 2000

struct _GwInputButton {
  AdwBin parent_instance;

  GtkMenuButton *button;
  GtkLabel *about_input, *input;

  GwRunner *runner;
};

G_DEFINE_FINAL_TYPE (GwInputButton, gw_input_button, ADW_TYPE_BIN)

/* The picture does not show the order of the input, which is often the cause. */
static void
refresh (GwInputButton *self)
{
  const GwOutcome *outcome = self->runner->outcome;
  const char *input = outcome != NULL ? outcome->input : NULL;

  gtk_widget_set_visible (GTK_WIDGET (self->button), input != NULL);
  if (input == NULL)
    return;

  g_autofree char *head = g_strndup (input, MAX_INPUT_LENGTH),
                  *valid = g_strchomp (g_utf8_make_valid (head, -1)),
                  *shown = g_strconcat (valid, input[strlen (head)] != '\0' ? " …" : "", NULL);

  gtk_label_set_text (self->input, shown);
  gw_label_show (self->about_input, outcome->about_input);
}

static void
on_copy (GwInputButton *self)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)),
                          self->runner->outcome->input);
  gtk_menu_button_popdown (self->button);
}

void
gw_input_button_set_runner (GwInputButton *self, GwRunner *runner)
{
  self->runner = runner;
  gw_connect (runner, "changed", refresh, self);
  refresh (self);
}

static void
gw_input_button_class_init (GwInputButtonClass *klass)
{
  gw_set_template (klass, "input-button.ui", GW_CHILD (GwInputButton, button),
                   GW_CHILD (GwInputButton, about_input), GW_CHILD (GwInputButton, input),
                   GW_CALLBACK (on_copy), NULL);
}

static void
gw_input_button_init (GwInputButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
