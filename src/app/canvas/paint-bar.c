#include "app/canvas/paint-bar.h"

#include "render/drawing/shapes.h"

#define SWATCH_SIZE 16

struct _GwPaintBar {
  GtkBox parent_instance;
  GtkBox *buttons;
  GtkSpinButton *number;
  GwSession *session;
  GwPaints shown; /* that there are buttons for */
  gboolean refreshing;
};

G_DEFINE_FINAL_TYPE (GwPaintBar, gw_paint_bar, GTK_TYPE_BOX)

static void
draw_swatch (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const GwPaint *paint = data;
  const GwPalette *palette = gw_palette_get (gw_current_theme ());
  GwPoint centre = { width / 2.0, height / 2.0 };

  if (paint->is_wall) {
    gw_trace_rounded (cr, gw_box_around (centre, SWATCH_SIZE - 3, SWATCH_SIZE - 3), 2);
    gw_fill_outlined (cr, palette->wall, palette->dim_ink, 1);
  } else if (paint->ground.kind == GW_KIND_FIRE) {
    gw_draw_fire (cr, palette, centre, SWATCH_SIZE / 2.0 - 1);
  } else {
    gw_draw_waypoint (cr, palette, centre, SWATCH_SIZE / 2.0 - 2);
  }
}

/* @paint must outlast the button. */
static GtkWidget *
make_button (const GwPaint *paint, guint index)
{
  GtkWidget *button = gtk_toggle_button_new (), *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  char kind = paint->ground.kind;

  if (paint->is_wall || kind == GW_KIND_FIRE || kind == GW_KIND_WAYPOINT) {
    GtkWidget *swatch = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_SIZE, NULL);

    gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (swatch), draw_swatch, (gpointer) paint, NULL);
    gw_connect (adw_style_manager_get_default (), "notify", gtk_widget_queue_draw, swatch);
    gtk_box_append (GTK_BOX (box), swatch);
  }
  gtk_box_append (GTK_BOX (box), gtk_label_new (gw_paint_get_name (*paint).text));
  gtk_button_set_child (GTK_BUTTON (button), box);
  gtk_widget_set_focus_on_click (button, FALSE);
  gw_widget_set_name (button, gw_paint_get_name (*paint).text);
  gtk_actionable_set_action_target_value (GTK_ACTIONABLE (button),
                                          g_variant_new_printf ("%u", index));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.paint");
  return button;
}

static gboolean
is_shown (GwPaintBar *self, const GwPaints *paints)
{
  for (guint i = 0; i < paints->n; i++)
    if (!gw_paint_equal (paints->paints[i], self->shown.paints[i]))
      return FALSE;
  return paints->n == self->shown.n && paints->least == self->shown.least &&
         paints->most == self->shown.most;
}

static void
refresh (GwPaintBar *self)
{
  const GwTool *tool = self->session->tool;
  const GwDocument *document = gw_editor_get_document (tool->editor);
  GwPaints paints = gw_list_paints (document);

  gtk_widget_set_visible (GTK_WIDGET (self),
                          gw_has_paints (document) && !self->session->is_presenting);
  gtk_widget_set_sensitive (GTK_WIDGET (self), !tool->replay->is_run);
  gtk_widget_set_visible (GTK_WIDGET (self->number), gw_paint_is_number (tool->paint));
  if (is_shown (self, &paints))
    return;
  gw_box_empty (self->buttons);
  self->shown = paints;
  for (guint i = 0; i < paints.n; i++)
    gtk_box_append (self->buttons, make_button (&self->shown.paints[i], i));
  self->refreshing = TRUE;
  gtk_spin_button_set_range (self->number, paints.least, paints.most);
  gtk_spin_button_set_value (self->number, tool->number);
  self->refreshing = FALSE;
}

/* What is typed counts at once: the next click paints before the field has lost the focus. */
static void
on_number_changed (GwPaintBar *self)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (self->number));
  gint64 value;

  if (self->session != NULL && !self->refreshing && gw_parse_integer (text, strlen (text), &value))
    self->session->tool->number = CLAMP (value, self->shown.least, self->shown.most);
}

void
gw_paint_bar_set_session (GwPaintBar *self, GwSession *session)
{
  self->session = session;
  gw_connect (session, "view-changed", refresh, self);
  gw_connect (session->replay, "changed", refresh, self);
  refresh (self);
}

static void
gw_paint_bar_class_init (GwPaintBarClass *klass)
{
  gw_set_template (klass, "paint-bar.ui", GW_CHILD (GwPaintBar, buttons),
                   GW_CHILD (GwPaintBar, number), GW_CALLBACK (on_number_changed), NULL);
}

static void
gw_paint_bar_init (GwPaintBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
