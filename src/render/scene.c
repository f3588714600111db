#include "render/scene.h"

#include "render/drawing/lettering.h"
#include "render/drawing/shapes.h"
#include "render/network/tower-metrics.h"

#define RULER_HEIGHT 22
#define RULER_DIGIT_WIDTH 7
#define MIN_FAULT_RADIUS 11
#define MAX_MEASURED_TOWERS 20000

GwBox
gw_scene_get_window (const GwScene *scene)
{
  GwBox part = scene->part;

  if (gw_box_width (part) == 0)
    return scene->view;
  return gw_box_spanning (gw_camera_to_view (&scene->camera, (GwPoint){ part.left, part.top }),
                          gw_camera_to_view (&scene->camera, (GwPoint){ part.right, part.bottom }));
}

GwPoint
gw_thing_get_centre (const GwDocument *document, GwThing thing)
{
  if (thing.kind == GW_THING_CELL) {
    guint32 row = thing.index / document->maze->grid.columns,
            column = thing.index % document->maze->grid.columns;
    return (GwPoint){ (column + 0.5) * GW_CELL_SIZE, (row + 0.5) * GW_CELL_SIZE };
  }

  const GwNetwork *network = document->network;
  GwWire ends = thing.kind == GW_THING_WIRE ? network->graph.wires[thing.index]
                                            : (GwWire){ thing.index, thing.index };
  return gw_point_between (network->positions[ends.a], network->positions[ends.b], 0.5);
}

GwColour
gw_mark_colour (const GwScene *scene, GwMark mark)
{
  const GwPalette *palette = scene->palette;
  const GwMarks *marks = &scene->marks;

  switch (mark.role) {
  case GW_ROLE_FAINT:
    return palette->faint;
  case GW_ROLE_SIDE_A:
  case GW_ROLE_SIDE_B:
    return palette->sides[mark.role - GW_ROLE_SIDE_A];
  case GW_ROLE_HEAT:
    return gw_palette_heat (palette, ((double) mark.heat - marks->coldest) /
                                       MAX ((double) marks->hottest - marks->coldest, 1));
  case GW_ROLE_GROUP:
    return gw_palette_group (palette, mark.group);
  case GW_ROLE_SHORTCUT:
    return gw_palette_shortcut (palette, (double) mark.heat / marks->most_saved);
  case GW_ROLE_CUT:
  case GW_ROLE_WAY:
  case GW_ROLE_CLOSED_LOOP:
    return palette->cut;
  case GW_ROLE_SUPPLIED:
    return palette->lit;
  case GW_ROLE_DEAD:
    return palette->dead;
  case GW_ROLE_RESTORING:
    return palette->restoring;
  case GW_ROLE_BURNT:
    return gw_palette_burnt (palette);
  case GW_ROLE_WATER:
    return palette->water;
  case GW_ROLE_SEEN:
    return gw_palette_seen (palette);
  default:
    return palette->plain;
  }
}

void
gw_scene_ring_current (const GwScene *scene, cairo_t *cr, double radius)
{
  GwThingKind kind = scene->document->maze != NULL ? GW_THING_CELL : GW_THING_TOWER;

  if (!scene->marks.has_current)
    return;

  GwPoint to = gw_thing_get_centre (scene->document, (GwThing){ kind, scene->marks.current });
  GwPoint from = gw_thing_get_centre (scene->document, (GwThing){ kind, scene->marks.previous });
  GwPoint at = gw_camera_to_view (&scene->camera, gw_point_between (to, from, scene->lag));
  if (gw_box_contains (gw_box_grow (scene->view, radius), at))
    gw_draw_current (cr, scene->palette, gw_scene_get_ring_colour (scene), at, radius);
}

GwColour
gw_scene_get_ring_colour (const GwScene *scene)
{
  return scene->in_pair ? scene->palette->ink : scene->palette->cut;
}

void
gw_scene_frame_fault (const GwScene *scene, cairo_t *cr, double radius)
{
  GwThing fault = { scene->document->maze != NULL ? GW_THING_CELL : GW_THING_TOWER,
                    scene->marks.fault };

  if (!scene->marks.has_fault)
    return;

  GwPoint at = gw_camera_to_view (&scene->camera, gw_thing_get_centre (scene->document, fault));
  radius = MAX (radius, MIN_FAULT_RADIUS);
  if (gw_box_contains (gw_box_grow (scene->view, 2 * radius), at))
    gw_draw_fault (cr, scene->palette, at, radius);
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

GwBox
gw_scene_get_least_overhang (const GwDocument *document, double scale)
{
  double around = MAX (1.75 * gw_tower_radius (scale), 12);

  if (document->maze == NULL)
    return (GwBox){ around, MAX (around + 14, 44), around, around + 14 };
  return (GwBox){ 10 + RULER_DIGIT_WIDTH * (floor (log10 (document->maze->grid.rows)) + 1),
                  document->maze->grid.layer_columns > 0 ? 2 * RULER_HEIGHT : RULER_HEIGHT, 10,
                  10 };
}

GwBox
gw_scene_get_overhang (const GwDocument *document, double scale)
{
  const GwNetwork *network = document->network;
  double radius = gw_tower_radius (scale);
  GwBox reach = gw_scene_get_least_overhang (document, scale);

  if (network == NULL || network->graph.n_towers > MAX_MEASURED_TOWERS)
    return reach;

  g_autoptr (GwLettering) lettering = gw_lettering_new (NULL);
  GwBox bounds = gw_network_get_bounds (network);
  GwLook look = gw_tower_look (gw_document_has_plain_nodes (document), radius);
  gboolean long_names = gw_network_has_long_names (network);
  for (guint32 tower = 0; tower < network->graph.n_towers && radius >= GW_MIN_CAPTION_RADIUS;
       tower++) {
    const char *caption = gw_network_get_label (network, tower);
    GwPoint at = network->positions[tower];

    if (*caption == '\0' &&
        gw_tower_fit_own_name (network, tower, look, radius, long_names).size == 0)
      caption = gw_network_get_shown_name (network, tower);
    if (*caption == '\0')
      continue;

    g_autofree char *shown = gw_caption_shorten (caption);
    GwPoint size = gw_lettering_set (lettering, shown, gw_caption_font (radius), GW_CAPTION_WIDTH);
    reach.left = MAX (reach.left, size.x / 2 + 4 - (at.x - bounds.left) * scale);
    reach.right = MAX (reach.right, size.x / 2 + 4 - (bounds.right - at.x) * scale);
    reach.bottom = MAX (reach.bottom, 1.65 * radius + size.y + 6 - (bounds.bottom - at.y) * scale);
  }
  return reach;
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
