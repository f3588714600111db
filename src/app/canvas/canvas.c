#include "app/canvas/canvas.h"

#include "app/application.h"
#include "controller/jobs/background-painter.h"
#include "render/hit.h"
#include "render/legend.h"
#include "render/scene-painter.h"
#include "render/shapes.h"

/* What the floating tools, legend and zoom leave free. */
#define INSET ((GwBox){ 20, 54, 20, 56 })
#define ZOOM_BAR_WIDTH 190
#define LEGEND_MARGIN 16

#define MAX_FIT_SCALE_NETWORK 1.15
#define MAX_FIT_SCALE_MAZE 2.2
#define PRESENTATION_ZOOM 2
#define PRESENTATION_LEGEND 1.5

#define USUAL_TEXT_PIXELS 15

#define GLIDE_MS 220

struct _GwCanvas {
  GtkDrawingArea parent_instance;

  GwTool *tool;
  GwBackgroundPainter *painter;
  gboolean presenting;
  AdwAnimation *glide; /* of the replay's ring; skipped when animations are turned off */
  double lag;
  guint32 shown_step;
  gboolean wants_fit; /* as soon as there is a size to fit */
  GwThing pointed_out;
  char *description; /* for screen readers */
  GwBox maze_bounds; /* as last seen */
  GwRules rules;     /* likewise */
  GwCamera fitted;   /* the last fit */
  gboolean edited;   /* since then */
};

G_DEFINE_FINAL_TYPE (GwCanvas, gw_canvas, GTK_TYPE_DRAWING_AREA)

GwTool *
gw_canvas_get_tool (GwCanvas *self)
{
  return self->tool;
}

static GwBox
get_view (GwCanvas *self)
{
  return (GwBox){ 0, 0, gtk_widget_get_width (GTK_WIDGET (self)),
                  gtk_widget_get_height (GTK_WIDGET (self)) };
}

/* The legend follows the size of text that the user has asked for. */
static double
measure_text_growth (GwCanvas *self)
{
  const PangoFontDescription *font =
    pango_context_get_font_description (gtk_widget_get_pango_context (GTK_WIDGET (self)));

  if (self->presenting)
    return PRESENTATION_LEGEND;
  return CLAMP (pango_units_to_double (pango_font_description_get_size (font)) / USUAL_TEXT_PIXELS,
                1, 2);
}

static double
measure_legend_room (double width)
{
  return MAX (width - ZOOM_BAR_WIDTH - 2 * LEGEND_MARGIN, 200);
}

static GwBox
get_free_view (GwCanvas *self)
{
  GwBox view = get_view (self);
  GwMarks marks = gw_editor_mark (self->tool->editor);
  double growth = measure_text_growth (self),
         legend = growth * gw_legend_measure (&marks, measure_legend_room (view.right / growth)).y;

  return (GwBox){ INSET.left, INSET.top, view.right - INSET.right,
                  view.bottom - MAX (INSET.bottom, legend + LEGEND_MARGIN) };
}

static void
redraw (GwCanvas *self)
{
  gw_background_painter_invalidate (self->painter);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* A screen reader speaks the description of the focused widget whenever that changes. */
static void
describe (GwCanvas *self)
{
  g_autofree char *sentence = gw_replay_dup_sentence (self->tool->replay);
  g_autofree char *place = self->tool->has_cursor ? gw_tool_describe_hover (self->tool) : NULL;
  g_autofree char *old = self->description;

  self->description =
    place != NULL ? g_strconcat (place, ". ", sentence, NULL) : g_steal_pointer (&sentence);
  if (g_strcmp0 (old, self->description) != 0)
    gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    self->description, -1);
}

void
gw_canvas_look (GwCanvas *self)
{
  describe (self);
  redraw (self);
  g_signal_emit_by_name (self, "looked");
}

static GwCamera
find_fit (GwCanvas *self)
{
  const GwDocument *document = gw_editor_get_document (self->tool->editor);

  double max_scale = document->maze != NULL                  ? MAX_FIT_SCALE_MAZE
                     : document->network->graph.n_towers > 0 ? MAX_FIT_SCALE_NETWORK
                                                             : 1;

  return gw_scene_fit (document, get_free_view (self),
                       self->presenting ? PRESENTATION_ZOOM * max_scale : max_scale);
}

static void
take_fit (GwCanvas *self)
{
  self->tool->camera = self->fitted = find_fit (self);
  self->edited = FALSE;
}

static gboolean
has_outgrown_its_fit (GwCanvas *self)
{
  const GwCamera *camera = &self->tool->camera;

  return camera->scale == self->fitted.scale &&
         gw_point_distance (camera->origin, self->fitted.origin) == 0 &&
         find_fit (self).scale < camera->scale;
}

void
gw_canvas_fit (GwCanvas *self)
{
  self->wants_fit = get_view (self).right == 0;
  if (self->wants_fit)
    return;
  take_fit (self);
  gw_canvas_look (self);
}

void
gw_canvas_keep_in_view (GwCanvas *self)
{
  const GwCamera *camera = &self->tool->camera;
  GwBox bounds = gw_scene_get_bounds (gw_editor_get_document (self->tool->editor));

  if ((!gw_box_contains (get_free_view (self),
                         gw_camera_to_view (camera, (GwPoint){ bounds.left, bounds.top })) ||
       !gw_box_contains (get_free_view (self),
                         gw_camera_to_view (camera, (GwPoint){ bounds.right, bounds.bottom }))) &&
      find_fit (self).scale > camera->scale / 3)
    gw_canvas_fit (self);
}

void
gw_canvas_set_presenting (GwCanvas *self, gboolean presenting)
{
  self->presenting = presenting;
  gtk_widget_set_can_target (GTK_WIDGET (self), !presenting);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  gw_canvas_fit (self);
  self->wants_fit = TRUE;
}

void
gw_canvas_zoom (GwCanvas *self, double factor, const GwPoint *anchor)
{
  GwCamera *camera = &self->tool->camera;
  /* Zooming out stops before the document is lost from sight. */
  double least = factor < 1 ? MIN (MIN (find_fit (self).scale / 4, 0.1), camera->scale) : 0;

  gw_camera_zoom (camera, MAX (camera->scale * factor, least),
                  anchor != NULL ? *anchor : gw_box_centre (get_view (self)));
  gw_canvas_look (self);
}

void
gw_canvas_pan (GwCanvas *self, GwPoint offset)
{
  self->tool->camera.origin = gw_point_add (self->tool->camera.origin, offset);
  gw_canvas_look (self);
}

void
gw_canvas_reveal (GwCanvas *self, GwThing thing)
{
  gw_canvas_reveal_point (self,
                          gw_thing_get_centre (gw_editor_get_document (self->tool->editor), thing));
}

void
gw_canvas_reveal_point (GwCanvas *self, GwPoint point)
{
  GwPoint at = gw_camera_to_view (&self->tool->camera, point);

  if (!gw_box_contains (get_free_view (self), at))
    gw_canvas_pan (self, gw_point_subtract (gw_box_centre (get_view (self)), at));
}

void
gw_canvas_point_out (GwCanvas *self, GwThing thing)
{
  self->pointed_out = thing;
  if (thing.kind != GW_THING_NONE)
    gw_canvas_reveal (self, thing);
  redraw (self);
}

/* GTK 4.8 raises a critical for a popover that points at no monitor. */
void
gw_canvas_pop_up (GwCanvas *self, GtkPopover *popover, GwPoint at, int reach)
{
  GwBox view = get_view (self);

  gtk_popover_set_pointing_to (popover, &(GdkRectangle){ (int) CLAMP (at.x, 0, view.right) - reach,
                                                         (int) CLAMP (at.y, 0, view.bottom) - reach,
                                                         2 * reach + 1, 2 * reach + 1 });
  gtk_popover_popup (popover);
}

static void
draw_legend (const GwScene *scene, cairo_t *cr)
{
  double room = measure_legend_room (scene->view.right);
  GwPoint size = gw_legend_measure (&scene->marks, room);
  GwPoint at = { LEGEND_MARGIN + 4, scene->view.bottom - LEGEND_MARGIN - size.y };

  if (size.x == 0)
    return;
  gw_trace_rounded (cr, (GwBox){ at.x - 10, at.y - 5, at.x + size.x + 10, at.y + size.y + 5 }, 8);
  gw_set_colour_alpha (cr, scene->palette->paper, 0.9);
  cairo_fill (cr);
  gw_legend_draw (scene, cr, at, room);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  GwCanvas *self = GW_CANVAS (area);
  GwEditor *editor = self->tool->editor;
  GwScene scene = {
    .document = gw_editor_get_document (editor),
    .marks = gw_replay_mark (self->tool->replay),
    .lag = self->lag,
    .palette = gw_palette_get (gw_current_theme ()),
    .camera = self->tool->camera,
    .view = { 0, 0, width, height },
    .pixel_ratio = gtk_widget_get_scale_factor (GTK_WIDGET (self)),
    .overlay = gw_tool_get_overlay (self->tool),
    .spatial_index = gw_index_updater_get_index (self->tool->index),
  };

  if (self->pointed_out.kind != GW_THING_NONE && !scene.marks.has_current) {
    scene.marks.has_current = TRUE;
    scene.marks.current = scene.marks.previous = self->pointed_out.index;
  }
  gw_set_colour (cr, scene.palette->paper);
  cairo_paint (cr);
  if (gw_editor_is_small (editor)) {
    gw_background_painter_clear (self->painter);
    gw_scene_draw (&scene, cr);
  } else {
    gw_background_painter_draw (self->painter, &scene, cr);
  }
  if (gw_editor_get_solution (editor) == NULL) {
    gw_set_colour_alpha (cr, scene.palette->paper, 0.3);
    cairo_paint (cr);
  }
  double growth = measure_text_growth (self);
  cairo_scale (cr, growth, growth);
  scene.view = (GwBox){ 0, 0, width / growth, height / growth + LEGEND_MARGIN * (1 - 1 / growth) };
  draw_legend (&scene, cr);
}

static void
follow_size (GwCanvas *self)
{
  const GwDocument *document = gw_editor_get_document (self->tool->editor);
  GwBox before = self->maze_bounds;

  self->maze_bounds = document->maze != NULL ? gw_scene_get_bounds (document) : (GwBox){ 0 };
  if (before.right != self->maze_bounds.right || before.bottom != self->maze_bounds.bottom)
    gw_canvas_fit (self);
}

/* A rule adds to the legend, which must not cover the maze. */
static void
follow_rules (GwCanvas *self)
{
  const GwDocument *document = gw_editor_get_document (self->tool->editor);

  if (document->rules != self->rules && document->maze != NULL && has_outgrown_its_fit (self))
    gw_canvas_fit (self);
  self->rules = document->rules;
}

static void
on_changed (GwCanvas *self)
{
  if (!gw_editor_get_step (self->tool->editor)->replaces &&
      gw_editor_can_travel (self->tool->editor, -1))
    self->edited = TRUE;
  self->pointed_out.kind = GW_THING_NONE;
  follow_size (self);
  follow_rules (self);
  gw_canvas_look (self);
}

static void
on_pasted (GwCanvas *self)
{
  guint32 first = gw_selection_find_first_tower (&self->tool->selection);

  gw_canvas_keep_in_view (self);
  if (first != GW_NONE)
    gw_canvas_reveal (self, (GwThing){ GW_THING_TOWER, first });
  gw_canvas_look (self);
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
  guint32 step = gw_replay_get_step (self->tool->replay);
  GwMarks marks = gw_replay_mark (self->tool->replay);

  if (marks.has_current && step == self->shown_step + 1 &&
      adw_animation_get_state (self->glide) != ADW_ANIMATION_PLAYING)
    adw_animation_play (self->glide);
  else if (step != self->shown_step)
    adw_animation_skip (self->glide);
  if (marks.has_current && step != self->shown_step)
    gw_canvas_reveal (
      self, (GwThing){ marks.cells != NULL ? GW_THING_CELL : GW_THING_TOWER, marks.current });
  self->shown_step = step;
  gw_canvas_look (self);
}

void
gw_canvas_set_editor (GwCanvas *self, GwEditor *editor)
{
  self->tool = gw_tool_new (editor);
  self->glide = adw_timed_animation_new (GTK_WIDGET (self), 1, 0, GLIDE_MS,
                                         adw_callback_animation_target_new (set_lag, self, NULL));
  gw_connect (self->tool->replay, "changed", on_replay_changed, self);
  self->wants_fit = TRUE;
  gw_connect (editor, "changed", on_changed, self);
  gw_connect (editor, "replaced", gw_background_painter_clear, self->painter);
  gw_connect (self->painter, "painted", gtk_widget_queue_draw, self);
  gw_connect (self, "notify::scale-factor", redraw, self);
  gw_connect (editor, "pasted", on_pasted, self);
  gw_connect (editor, "replaced", gw_canvas_fit, self);
  gw_connect (editor, "refocused", redraw, self);
  gw_connect (adw_style_manager_get_default (), "notify", redraw, self);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  gw_canvas_add_input (self);
  gw_canvas_add_keys (self);
  gw_connect (gw_get_settings (), "changed::snap", on_snap_changed, self);
  on_snap_changed (self);
  on_changed (self);
}

static gboolean
look_later (gpointer self)
{
  gw_canvas_look (self);
  return G_SOURCE_REMOVE;
}

static void
gw_canvas_resize (GtkDrawingArea *area, int width, int height)
{
  GwCanvas *self = GW_CANVAS (area);

  gw_background_painter_invalidate (self->painter);
  /* Resizing leaves the drawing in its place, unless that would hide part of a fresh fit. */
  if (width == 0 ||
      !(self->wants_fit || self->presenting || (!self->edited && has_outgrown_its_fit (self))))
    return;
  self->wants_fit = FALSE;
  take_fit (self);
  /* The zoom's label may not change size in the middle of a layout. */
  g_idle_add_full (G_PRIORITY_DEFAULT, look_later, g_object_ref (self), g_object_unref);
}

static void
gw_canvas_dispose (GObject *object)
{
  g_clear_object (&GW_CANVAS (object)->glide);
  if (GW_CANVAS (object)->tool != NULL)
    g_signal_handlers_disconnect_by_data (GW_CANVAS (object)->tool->replay, object);
  G_OBJECT_CLASS (gw_canvas_parent_class)->dispose (object);
}

static void
gw_canvas_finalize (GObject *object)
{
  g_clear_pointer (&GW_CANVAS (object)->tool, gw_tool_free);
  g_object_unref (GW_CANVAS (object)->painter);
  g_free (GW_CANVAS (object)->description);
  G_OBJECT_CLASS (gw_canvas_parent_class)->finalize (object);
}

static void
gw_canvas_class_init (GwCanvasClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = gw_canvas_dispose;
  G_OBJECT_CLASS (klass)->finalize = gw_canvas_finalize;
  GTK_DRAWING_AREA_CLASS (klass)->resize = gw_canvas_resize;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
  g_signal_new ("looked", GW_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
gw_canvas_init (GwCanvas *self)
{
  self->painter = gw_background_painter_new ();
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
}
