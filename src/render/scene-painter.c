#include "render/scene-painter.h"

#include "render/painters.h"

#define MIN_GRID_GAP 12

static void
paint_snap_grid (const GwScene *scene, cairo_t *cr)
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

static void
paint_rubber_band (const GwScene *scene, cairo_t *cr)
{
  GwPoint from = gw_camera_to_view (&scene->camera, scene->overlay.from),
          to = gw_camera_to_view (&scene->camera, scene->overlay.to);

  gw_trace_rounded (cr, gw_box_spanning (from, to), 3);
  gw_set_colour_alpha (cr, scene->palette->accent, 0.14);
  cairo_fill_preserve (cr);
  gw_stroke (cr, scene->palette->accent, 1);
}

static void
paint_guides (const GwScene *scene, cairo_t *cr)
{
  for (guint i = 0; i < scene->overlay.n_guides; i++) {
    GwPoint from = gw_camera_to_view (&scene->camera, scene->overlay.guides[i].from),
            to = gw_camera_to_view (&scene->camera, scene->overlay.guides[i].to);

    if (gw_segment_clip (&from, &to, scene->view)) {
      cairo_move_to (cr, from.x, from.y);
      cairo_line_to (cr, to.x, to.y);
    }
  }
  cairo_set_dash (cr, (double[]){ 5, 5 }, 2, 0);
  gw_stroke (cr, scene->palette->accent, 1.5);
  cairo_set_dash (cr, NULL, 0, 0);
}

GwBox
gw_scene_locate_cursor (const GwScene *scene)
{
  double side = MAX (scene->document->maze != NULL ? GW_CELL_SIZE * scene->camera.scale
                                                   : 4.2 * gw_tower_radius (scene->camera.scale),
                     18);

  return gw_box_around (gw_camera_to_view (&scene->camera, scene->overlay.cursor), side, side);
}

/* Four corners, which leave what is under the cursor to be seen, and the name on its badge. */
static void
paint_cursor (const GwScene *scene, cairo_t *cr)
{
  GwBox frame = gw_scene_locate_cursor (scene);
  GwPoint at = gw_box_centre (frame);
  double reach = gw_box_width (frame) / 2;

  for (guint corner = 0; corner < 4 && gw_box_contains (scene->view, at); corner++) {
    GwPoint out = { corner % 2 == 0 ? -reach : reach, corner < 2 ? -reach : reach };

    cairo_move_to (cr, at.x + out.x, at.y + out.y / 2);
    cairo_line_to (cr, at.x + out.x, at.y + out.y);
    cairo_line_to (cr, at.x + out.x / 2, at.y + out.y);
  }
  gw_set_colour (cr, scene->palette->paper);
  cairo_set_line_width (cr, 5);
  cairo_stroke_preserve (cr);
  gw_stroke (cr, scene->palette->ink, 2.5);
}

void
gw_scene_draw (const GwScene *scene, cairo_t *cr)
{
  GwBox clip = scene->document->network != NULL ? gw_scene_get_window (scene) : scene->view;

  cairo_save (cr);
  cairo_rectangle (cr, clip.left, clip.top, gw_box_width (clip), gw_box_height (clip));
  cairo_clip (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  if (scene->overlay.has_grid && scene->document->network != NULL)
    paint_snap_grid (scene, cr);
  paint_guides (scene, cr);
  if (scene->document->maze != NULL)
    gw_paint_maze (scene, cr);
  else
    gw_paint_network (scene, cr);
  if (scene->overlay.has_band && scene->document->network != NULL)
    paint_rubber_band (scene, cr);
  if (scene->overlay.has_cursor)
    paint_cursor (scene, cr);
  cairo_restore (cr);
}
