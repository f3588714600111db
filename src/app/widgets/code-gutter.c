/* GtkSourceView's own margin for marks is as wide as an icon, and the panel has little width to
 * spare. */
#include "app/widgets/code-gutter.h"

#include "app/widgets/helpers.h"

#define DOT_ROOM 16
#define DOT_SIZE 8
#define BAR_WIDTH 3
#define NUMBER_GAP 8
#define DARK_CARD 0.208F /* the grey of a card in the dark style */

/* Translucent, so that each suits both light and dark. */
static const GdkRGBA lit_band = { 0.21F, 0.52F, 0.89F, 0.2F };
static const GdkRGBA fault_band = { 0.93F, 0.2F, 0.23F, 0.18F };
static const GdkRGBA lit_bar = { 0.21F, 0.52F, 0.89F, 1 };
static const GdkRGBA fault_dot = { 0.88F, 0.15F, 0.19F, 1 };

struct _GwCodeGutter {
  GtkSourceGutterRenderer parent_instance;

  GtkSourceBuffer *buffer;
  char *reason;
  int n_digits;
};

G_DEFINE_FINAL_TYPE (GwCodeGutter, gw_code_gutter, GTK_SOURCE_TYPE_GUTTER_RENDERER)

static gboolean
has_mark (GwCodeGutter *self, int line, const char *category)
{
  g_autoptr (GSList) marks =
    gtk_source_buffer_get_source_marks_at_line (self->buffer, line, category);

  return marks != NULL;
}

static void
draw_dot (GtkSnapshot *snapshot, float middle)
{
  GskRoundedRect dot;

  gsk_rounded_rect_init_from_rect (
    &dot, &GRAPHENE_RECT_INIT (BAR_WIDTH + 3, middle - DOT_SIZE / 2.0F, DOT_SIZE, DOT_SIZE),
    DOT_SIZE / 2.0F);
  gtk_snapshot_push_rounded_clip (snapshot, &dot);
  gtk_snapshot_append_color (snapshot, &fault_dot, &dot.bounds);
  gtk_snapshot_pop (snapshot);
}

/* GtkSourceView 5.6 paints its gutter twice, so nothing in it may be translucent. */
static GdkRGBA
flatten (GdkRGBA colour)
{
  float card = adw_style_manager_get_dark (adw_style_manager_get_default ()) ? DARK_CARD : 1,
        rest = card * (1 - colour.alpha);

  return (GdkRGBA){ colour.red * colour.alpha + rest, colour.green * colour.alpha + rest,
                    colour.blue * colour.alpha + rest, 1 };
}

static void
gw_code_gutter_snapshot_line (GtkSourceGutterRenderer *renderer, GtkSnapshot *snapshot,
                              GtkSourceGutterLines *lines, guint line)
{
  GwCodeGutter *self = GW_CODE_GUTTER (renderer);
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean is_lit = has_mark (self, (int) line, GW_MARK_LIT);
  gboolean is_fault = has_mark (self, (int) line, GW_MARK_FAULT);
  g_autofree char *number = g_strdup_printf ("%u", line + 1);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, number);
  int width = gtk_widget_get_width (widget), y, height, number_width;
  GdkRGBA band = flatten (is_fault ? fault_band : lit_band), ink;

  gtk_source_gutter_lines_get_line_yrange (
    lines, line, GTK_SOURCE_GUTTER_RENDERER_ALIGNMENT_MODE_CELL, &y, &height);
  if (is_lit || is_fault)
    gtk_snapshot_append_color (snapshot, &band, &GRAPHENE_RECT_INIT (0, y, width, height));
  if (is_lit)
    gtk_snapshot_append_color (snapshot, &lit_bar, &GRAPHENE_RECT_INIT (0, y, BAR_WIDTH, height));
  if (is_fault)
    draw_dot (snapshot, (float) y + (float) height / 2);

  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &ink);
  ink.alpha *= is_lit || is_fault ? 1 : 0.55F;
  ink = flatten (ink);
  y += gtk_text_view_get_pixels_above_lines (gtk_source_gutter_lines_get_view (lines));
  pango_layout_get_pixel_size (layout, &number_width, NULL);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (width - NUMBER_GAP - number_width, y));
  gtk_snapshot_append_layout (snapshot, layout, &ink);
  gtk_snapshot_restore (snapshot);
}

static void
gw_code_gutter_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *least,
                        int *natural, int *least_baseline, int *natural_baseline)
{
  g_autoptr (PangoLayout) digit = gtk_widget_create_pango_layout (widget, "0");
  GtkSourceView *view = gtk_source_gutter_renderer_get_view (GTK_SOURCE_GUTTER_RENDERER (widget));
  /* What cannot be edited has no faults. */
  int room = gtk_text_view_get_editable (GTK_TEXT_VIEW (view)) ? DOT_ROOM : 2 * BAR_WIDTH, width;

  pango_layout_get_pixel_size (digit, &width, NULL);
  *least = *natural = orientation == GTK_ORIENTATION_HORIZONTAL
                        ? room + GW_CODE_GUTTER (widget)->n_digits * width + NUMBER_GAP
                        : 0;
}

static gboolean
gw_code_gutter_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_key, GtkTooltip *tooltip)
{
  GwCodeGutter *self = GW_CODE_GUTTER (widget);
  GtkTextView *view =
    GTK_TEXT_VIEW (gtk_source_gutter_renderer_get_view (GTK_SOURCE_GUTTER_RENDERER (self)));
  GtkTextIter at;

  gtk_text_view_window_to_buffer_coords (view, GTK_TEXT_WINDOW_LEFT, x, y, NULL, &y);
  gtk_text_view_get_line_at_y (view, &at, y, NULL);
  gtk_tooltip_set_text (tooltip, self->reason);
  return self->reason != NULL && has_mark (self, gtk_text_iter_get_line (&at), GW_MARK_FAULT);
}

static void
count_digits (GwCodeGutter *self)
{
  int n_digits = 2;

  for (int n = gtk_text_buffer_get_line_count (GTK_TEXT_BUFFER (self->buffer)); n >= 100; n /= 10)
    n_digits++;
  if (n_digits != self->n_digits)
    gtk_widget_queue_resize (GTK_WIDGET (self));
  self->n_digits = n_digits;
}

static void
colour_marks (GtkSourceView *view, const char *category, const GdkRGBA *band, int priority)
{
  g_autoptr (GtkSourceMarkAttributes) attributes = gtk_source_mark_attributes_new ();

  gtk_source_mark_attributes_set_background (attributes, band);
  gtk_source_view_set_mark_attributes (view, category, attributes, priority);
}

/* GtkSourceView 5.6 raises a critical when the line that the pointer was on scrolls out of view. */
static void
ignore_hovering (GtkWidget *gutter)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (gutter);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++) {
    g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

    if (GTK_IS_EVENT_CONTROLLER_MOTION (controller))
      gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (controller),
                                                  GTK_PHASE_NONE);
  }
}

GwCodeGutter *
gw_code_gutter_add (GtkSourceView *view)
{
  GwCodeGutter *self = g_object_new (GW_TYPE_CODE_GUTTER, "has-tooltip", TRUE, NULL);

  self->buffer = GTK_SOURCE_BUFFER (gtk_text_view_get_buffer (GTK_TEXT_VIEW (view)));
  colour_marks (view, GW_MARK_LIT, &lit_band, 1);
  colour_marks (view, GW_MARK_FAULT, &fault_band, 2);
  gw_connect (view, "notify::editable", gtk_widget_queue_resize, self);
  gw_connect (self->buffer, "changed", count_digits, self);
  gw_connect (self->buffer, "source-mark-updated", gtk_widget_queue_draw, self);
  count_digits (self);
  gtk_source_gutter_insert (gtk_source_view_get_gutter (view, GTK_TEXT_WINDOW_LEFT),
                            GTK_SOURCE_GUTTER_RENDERER (self), 0);
  ignore_hovering (gtk_widget_get_parent (GTK_WIDGET (self)));
  return self;
}

void
gw_code_gutter_set_reason (GwCodeGutter *self, const char *reason)
{
  g_free (self->reason);
  self->reason = g_strdup (reason);
}

static void
gw_code_gutter_finalize (GObject *object)
{
  g_free (GW_CODE_GUTTER (object)->reason);
  G_OBJECT_CLASS (gw_code_gutter_parent_class)->finalize (object);
}

static void
gw_code_gutter_class_init (GwCodeGutterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_code_gutter_finalize;
  GTK_WIDGET_CLASS (klass)->measure = gw_code_gutter_measure;
  GTK_WIDGET_CLASS (klass)->query_tooltip = gw_code_gutter_query_tooltip;
  GTK_SOURCE_GUTTER_RENDERER_CLASS (klass)->snapshot_line = gw_code_gutter_snapshot_line;
}

static void
gw_code_gutter_init (GwCodeGutter *self)
{
}
