#include "render/hit.h"
#include "render/painters.h"
#include "render/shapes.h"

#define MIN_GRID_GAP 12
#define RULER_HEIGHT 22
#define RULER_DIGIT_WIDTH 7
#define MAX_MEASURED_TOWERS 20000

static void
paint_grid (const GwScene *scene, cairo_t *cr)
{
  double gap = GW_SNAP_SIZE * scene->camera.scale;

  if (gap < MIN_GRID_GAP)
    return;
  for (int row = 0; row * gap < scene->view.bottom + gap; row++)
    for (int column = 0; column * gap < scene->view.right + gap; column++)
      cairo_rectangle (cr, round (fmod (scene->camera.origin.x, gap) + column * gap) - 1,
                       round (fmod (scene->camera.origin.y, gap) + row * gap) - 1, 2, 2);
  gw_set_colour_alpha (cr, scene->palette->faint, 0.7);
  cairo_fill (cr);
}

/* Four corners, which leave what is under the cursor to be seen. */
static void
paint_cursor (const GwScene *scene, cairo_t *cr)
{
  GwPoint at = gw_camera_to_view (&scene->camera, scene->overlay.cursor);
  double reach = MAX (scene->document->maze != NULL ? GW_CELL_SIZE * scene->camera.scale / 2
                                                    : 1.3 * gw_tower_radius (scene->camera.scale),
                      9);

  for (guint corner = 0; corner < 4 && gw_box_contains (scene->view, at); corner++) {
    GwPoint out = { corner % 2 == 0 ? -reach : reach, corner < 2 ? -reach : reach };

    cairo_move_to (cr, at.x + out.x, at.y + out.y / 2);
    cairo_line_to (cr, at.x + out.x, at.y + out.y);
    cairo_line_to (cr, at.x + out.x / 2, at.y + out.y);
  }
  gw_set_colour (cr, scene->palette->paper);
  cairo_set_line_width (cr, 5);
  cairo_stroke_preserve (cr);
  gw_set_colour (cr, scene->palette->ink);
  cairo_set_line_width (cr, 2.5);
  cairo_stroke (cr);
}

void
gw_scene_draw (const GwScene *scene, cairo_t *cr)
{
  cairo_save (cr);
  cairo_rectangle (cr, scene->view.left, scene->view.top, gw_box_width (scene->view),
                   gw_box_height (scene->view));
  cairo_clip (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  if (scene->overlay.has_grid && scene->document->network != NULL)
    paint_grid (scene, cr);
  if (scene->document->maze != NULL)
    gw_paint_maze (scene, cr);
  else
    gw_paint_network (scene, cr);
  if (scene->overlay.has_cursor)
    paint_cursor (scene, cr);
  cairo_restore (cr);
}

void
gw_paint_spot (const GwScene *scene, cairo_t *cr, double radius)
{
  GwThingKind kind = scene->document->maze != NULL ? GW_THING_CELL : GW_THING_TOWER;

  if (!scene->marks.has_spot)
    return;

  GwPoint at = gw_camera_to_view (
    &scene->camera,
    gw_point_between (
      gw_thing_get_centre (scene->document, (GwThing){ kind, scene->marks.spot }),
      gw_thing_get_centre (scene->document, (GwThing){ kind, scene->marks.previous_spot }),
      scene->lag));
  if (gw_box_contains (gw_box_grow (scene->view, radius), at))
    gw_draw_spot (cr, scene->palette, at, radius);
}

GwBox
gw_scene_get_bounds (const GwDocument *document)
{
  if (document->maze != NULL)
    return (GwBox){ 0, 0, document->maze->grid.columns * GW_CELL_SIZE,
                    document->maze->grid.rows * GW_CELL_SIZE };
  return document->network->graph.n_towers > 0 ? gw_network_get_bounds (document->network)
                                               : (GwBox){ 0 };
}

static GwBox
measure_network_overhang (const GwNetwork *network, double scale)
{
  g_autoptr (GwLettering) lettering = gw_lettering_new ();
  double radius = gw_tower_radius (scale), around = MAX (1.75 * radius, 12);
  GwBox bounds = network->graph.n_towers <= MAX_MEASURED_TOWERS ? gw_network_get_bounds (network)
                                                                : GW_BOX_EMPTY,
        reach = { around, MAX (around + 8, 44), around, around };

  for (guint32 tower = 0;
       network->graph.n_towers <= MAX_MEASURED_TOWERS && tower < network->graph.n_towers; tower++) {
    const char *caption = gw_tower_caption (network, tower, radius);
    GwPoint at = network->positions[tower];

    if (*caption == '\0')
      continue;

    GwPoint size =
      gw_lettering_set (lettering, caption, (GwFont){ GW_CAPTION_SIZE, FALSE }, GW_CAPTION_WIDTH);
    reach.left = MAX (reach.left, size.x / 2 + 4 - (at.x - bounds.left) * scale);
    reach.right = MAX (reach.right, size.x / 2 + 4 - (bounds.right - at.x) * scale);
    reach.bottom = MAX (reach.bottom, 1.65 * radius + size.y + 6 - (bounds.bottom - at.y) * scale);
  }
  return reach;
}

GwBox
gw_scene_get_overhang (const GwDocument *document, double scale)
{
  if (document->network != NULL)
    return measure_network_overhang (document->network, scale);
  return (GwBox){ 10 + RULER_DIGIT_WIDTH * (floor (log10 (document->maze->grid.rows)) + 1),
                  RULER_HEIGHT, 10, 10 };
}

GwCamera
gw_scene_fit (const GwDocument *document, GwBox view, double max_scale)
{
  GwBox bounds = gw_scene_get_bounds (document);
  GwCamera camera = gw_camera_fit (bounds, view, max_scale);

  /* The overhang depends on the scale that it helps to choose; twice round is close enough. */
  for (guint round = 0; round < 2; round++) {
    GwBox reach = gw_scene_get_overhang (document, camera.scale);
    camera = gw_camera_fit (bounds,
                            (GwBox){ view.left + reach.left, view.top + reach.top,
                                     view.right - reach.right, view.bottom - reach.bottom },
                            max_scale);
  }
  return camera;
}
