#include "app/canvas/canvas-private.h"
#include "app/settings.h"
#include "render/drawing/shapes.h"
#include "render/scene-painter.h"

#define USUAL_TEXT_PIXELS 15

#define GLIDE_MS 220

/* What a network costs to paint depends on how it lies, so beyond a few wires and words a worker
 * paints it. A frame waits a moment for that, unless the document is large. */
#define MAX_FEW_WIRES 100
#define MAX_FEW_BYTES 1000
#define PATIENCE_MICROSECONDS 12000

G_DEFINE_FINAL_TYPE (GwCanvas, gw_canvas, GTK_TYPE_DRAWING_AREA)

static double
measure_text_scale (GwCanvas *self)
{
  const PangoFontDescription *font =
    pango_context_get_font_description (gtk_widget_get_pango_context (GTK_WIDGET (self)));

  return pango_units_to_double (pango_font_description_get_size (font)) / USUAL_TEXT_PIXELS;
}

static void
redraw (GwCanvas *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (self->painters); i++)
    gw_background_painter_invalidate (self->painters[i]);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
forget_pictures (GwCanvas *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (self->painters); i++)
    gw_background_painter_clear (self->painters[i]);
}

/* A screen reader speaks the description of the focused widget whenever that changes. */
static void
on_view_changed (GwCanvas *self)
{
  g_autofree char *sentence = gw_replay_dup_sentence (self->session->replay);
  g_autofree char *place = self->tool->has_cursor ? gw_tool_describe_hover (self->tool) : NULL;
  g_autofree char *old = self->description;

  self->description =
    place != NULL ? g_strconcat (place, ". ", sentence, NULL) : g_steal_pointer (&sentence);
  if (g_strcmp0 (old, self->description) != 0)
    gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    self->description, -1);
  redraw (self);
}

/* GTK 4.8 raises a critical for a popover that points at no monitor. */
void
gw_canvas_pop_up (GwCanvas *self, GtkPopover *popover, GwPoint at, int reach)
{
  GwPoint size = self->session->view_size;

  gtk_popover_set_pointing_to (popover, &(GdkRectangle){ (int) CLAMP (at.x, 0, size.x) - reach,
                                                         (int) CLAMP (at.y, 0, size.y) - reach,
                                                         2 * reach + 1, 2 * reach + 1 });
  gtk_popover_popup (popover);
}

/* The maze is opaque, so the picture that it was read from is blended over it, as if it shone
 * through. */
static void
show_picture (const GwCase *one, const GwScene *scene, double opacity, cairo_t *cr)
{
  int width = (int) one->backdrop_width, height = (int) one->backdrop_height;
  cairo_surface_t *picture =
    cairo_image_surface_create_for_data ((guchar *) g_bytes_get_data (one->backdrop, NULL),
                                         CAIRO_FORMAT_ARGB32, width, height, 4 * width);
  const GwGrid *grid = &scene->document->maze->grid;
  double side = GW_CELL_SIZE * scene->camera.scale;

  cairo_save (cr);
  cairo_translate (cr, scene->camera.origin.x, scene->camera.origin.y);
  cairo_scale (cr, side * grid->columns / width, side * grid->rows / height);
  cairo_set_source_surface (cr, picture, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_paint_with_alpha (cr, opacity);
  cairo_restore (cr);
  cairo_surface_destroy (picture);
}

/* Whether it is within @times × MAX_FEW_WIRES and @times × MAX_FEW_BYTES. */
static gboolean
is_slight (const GwNetwork *network, guint times)
{
  gsize n_bytes = 0;

  if (MAX (network->graph.n_towers, network->graph.n_wires) > times * MAX_FEW_WIRES)
    return FALSE;
  for (guint32 tower = 0; tower < network->graph.n_towers; tower++)
    n_bytes += strlen (gw_network_get_name (network, tower)) +
               strlen (gw_network_get_label (network, tower));
  return n_bytes <= (gsize) times * MAX_FEW_BYTES;
}

static void
draw_picture (const GwScene *scene, guint picture, cairo_t *cr, gpointer data)
{
  GwCanvas *self = data;
  const GwReplay *replay = self->session->replay;
  gboolean is_small = gw_editor_is_small (self->session->editor);
  const GwNetwork *network = scene->document->network;

  if (is_small && (network == NULL || is_slight (network, 1))) {
    gw_background_painter_clear (self->painters[picture]);
    gw_scene_draw (scene, cr);
    return;
  }

  gboolean is_drawn = gw_background_painter_draw (self->painters[picture], scene,
                                                  replay->is_run ? replay->trace : NULL,
                                                  is_small ? PATIENCE_MICROSECONDS : 0, cr);
  /* A drawing that has just outgrown the few must not blink while the worker begins. */
  if (!is_drawn && is_small && is_slight (network, 2))
    gw_scene_draw (scene, cr);
}

static void
draw_pair (GwCanvas *self, const GwScene *scene, cairo_t *cr)
{
  const GwReplay *replay = self->session->replay;
  g_auto (GwStepText) told = gw_trace_tell (replay->trace, replay->step);
  GwPair pair;

  gw_trace_pair (replay->trace, replay->step, &pair);
  gw_pair_draw (&self->session->pair, scene, &pair,
                (const GwCollection *[]){ told.collections, told.second_collections }, cr,
                draw_picture, self);
}

static void
draw_alone (GwCanvas *self, const GwScene *scene, cairo_t *cr)
{
  GwEditor *editor = self->session->editor;
  const GwCase *pictured = gw_editor_find_pictured_case (editor);

  draw_picture (scene, 0, cr, self);
  if (pictured != NULL)
    show_picture (pictured, scene, self->tool->n_awaited_ends > 0 ? 0.6 : 0.3, cr);
  if (!gw_editor_keeps_up (editor)) {
    gw_set_colour_alpha (cr, scene->palette->paper, 0.3);
    cairo_paint (cr);
  }
  gw_session_draw_collections (self->session, scene->palette, cr);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  GwCanvas *self = GW_CANVAS (area);
  g_autoptr (GwDocument) shown = gw_session_dup_shown (self->session);
  GwScene scene = {
    .document = shown,
    .marks = gw_replay_mark (self->session->replay),
    .lag = self->lag,
    .palette = gw_palette_get (gw_current_theme ()),
    .camera = self->session->camera,
    .view = gw_session_get_picture_box (self->session),
    .pixel_ratio = gtk_widget_get_scale_factor (GTK_WIDGET (self)),
    .in_pair = self->session->shows_pair && !self->session->pair.of_searches,
    .overlay = gw_tool_get_overlay (self->tool),
    .spatial_index = self->session->editor->index,
  };

  if (self->tool->n_awaited_ends > 0 && !scene.in_pair)
    scene.marks = (GwMarks){ 0 };
  scene.legend = gw_session_locate_legend (self->session, &scene.marks);
  gw_set_colour (cr, scene.palette->paper);
  cairo_paint (cr);
  cairo_save (cr);
  cairo_rectangle (cr, 0, scene.view.top, width, height);
  cairo_clip (cr);
  (self->session->shows_pair ? draw_pair : draw_alone) (self, &scene, cr);
  cairo_restore (cr);
  cairo_rectangle (cr, 0, scene.view.top - 1, width, 1);
  gw_set_colour_alpha (cr, scene.palette->ink, 0.08);
  cairo_fill (cr);
  gw_session_draw_legend (self->session, scene, cr);
}

static void
on_numbering_changed (GwCanvas *self)
{
  gw_session_set_numbering (self->session,
                            g_settings_get_boolean (gw_get_settings (), "number-from-zero")
                              ? GW_NUMBERING_FROM_ZERO
                              : GW_NUMBERING_OWN);
}

static void
on_loads_changed (GwCanvas *self)
{
  gw_session_show_loads (self->session, g_settings_get_boolean (gw_get_settings (), "show-loads"));
}

static void
on_nodes_changed (GwCanvas *self)
{
  gw_session_set_nodes (self->session, g_settings_get_enum (gw_get_settings (), "nodes"));
}

static void
on_snap_changed (GwCanvas *self)
{
  self->tool->snaps = g_settings_get_boolean (gw_get_settings (), "snap");
  redraw (self);
}

static void
set_lag (double lag, gpointer self)
{
  GW_CANVAS (self)->lag = lag;
  redraw (self);
}

static void
on_replay_changed (GwCanvas *self)
{
  guint32 step = self->session->replay->step;
  GwMarks marks = gw_replay_mark (self->session->replay);
  gboolean at_fault = marks.has_fault && step == self->session->replay->trace->fault_step;

  if (marks.has_current && step == self->shown_step + 1 &&
      adw_animation_get_state (self->glide) != ADW_ANIMATION_PLAYING)
    adw_animation_play (self->glide);
  else if (step != self->shown_step)
    adw_animation_skip (self->glide);
  if ((marks.has_current || at_fault) && step != self->shown_step)
    gw_session_reveal (self->session,
                       (GwThing){ marks.cells != NULL ? GW_THING_CELL : GW_THING_TOWER,
                                  at_fault ? marks.fault : marks.current });
  if (self->session->shows_pair != self->showed_pair)
    forget_pictures (self);
  self->showed_pair = self->session->shows_pair;
  self->shown_step = step;
  on_view_changed (self);
}

void
gw_canvas_set_session (GwCanvas *self, GwSession *session)
{
  self->session = g_object_ref (session);
  self->tool = session->tool;
  self->glide = adw_timed_animation_new (GTK_WIDGET (self), 1, 0, GLIDE_MS,
                                         adw_callback_animation_target_new (set_lag, self, NULL));
  gw_connect (self->session->replay, "changed", on_replay_changed, self);
  gw_connect (session, "view-changed", on_view_changed, self);
  gw_connect (session->editor, "replaced", forget_pictures, self);
  gw_connect (self, "notify::scale-factor", redraw, self);
  gw_connect (session->editor, "refocused", redraw, self);
  gw_connect (adw_style_manager_get_default (), "notify", redraw, self);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  gw_connect (gw_get_settings (), "changed::snap", on_snap_changed, self);
  gw_connect (gw_get_settings (), "changed::number-from-zero", on_numbering_changed, self);
  gw_connect (gw_get_settings (), "changed::nodes", on_nodes_changed, self);
  on_snap_changed (self);
  on_nodes_changed (self);
  gw_connect (gw_get_settings (), "changed::show-loads", on_loads_changed, self);
  on_loads_changed (self);
  on_numbering_changed (self);
  on_view_changed (self);
}

static gboolean
update_view_later (gpointer session)
{
  gw_session_update_view (session);
  return G_SOURCE_REMOVE;
}

static void
gw_canvas_resize (GtkDrawingArea *area, int width, int height)
{
  GwCanvas *self = GW_CANVAS (area);

  redraw (self);
  /* Later, since the zoom's label may not change size in the middle of a layout. */
  if (gw_session_resize_view (self->session, (GwPoint){ width, height }, measure_text_scale (self)))
    g_idle_add_full (G_PRIORITY_DEFAULT, update_view_later, g_object_ref (self->session),
                     g_object_unref);
}

static void
gw_canvas_dispose (GObject *object)
{
  GwCanvas *self = GW_CANVAS (object);

  g_clear_object (&self->glide);
  G_OBJECT_CLASS (gw_canvas_parent_class)->dispose (object);
  g_clear_object (&self->session);
  for (guint i = 0; i < G_N_ELEMENTS (self->painters); i++)
    g_clear_object (&self->painters[i]);
  g_clear_pointer (&self->description, g_free);
}

static void
gw_canvas_class_init (GwCanvasClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = gw_canvas_dispose;
  GTK_DRAWING_AREA_CLASS (klass)->resize = gw_canvas_resize;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
  gw_canvas_set_template (klass);
}

static void
gw_canvas_init (GwCanvas *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (self->painters); i++) {
    self->painters[i] = g_object_new (GW_TYPE_BACKGROUND_PAINTER, NULL);
    gw_connect (self->painters[i], "painted", gtk_widget_queue_draw, self);
  }
  gtk_widget_init_template (GTK_WIDGET (self));
}
