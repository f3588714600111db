/* The parts of gw_scene_draw (). Private to render/. */
#pragma once

#include "render/lettering.h"
#include "render/pen.h"
#include "render/scene.h"

void gw_paint_network (const GwScene *scene, cairo_t *cr);
void gw_paint_maze (const GwScene *scene, cairo_t *cr);

/* The ring of @radius around the marks' spot, if they have one. */
void gw_paint_spot (const GwScene *scene, cairo_t *cr, double radius);

/* A maze whose cells are too small to be shapes. */
void gw_paint_maze_pixels (const GwScene *scene, cairo_t *cr);

/* Towers shrink more slowly than the distances between them, to stay legible for longer. */
static inline double
gw_tower_radius (double scale)
{
  return CLAMP (MIN (26 * pow (scale, 0.6), 40 * scale), 0.8, 60);
}

/* A large network shows its detail later as the view closes in, to keep up with the frames. */
static inline gboolean
gw_network_is_large (const GwNetwork *network)
{
  return network->graph.n_towers + network->graph.n_wires > 20000;
}

/* The circle that stands for a wire from a tower at @centre to itself. */
static inline GwPoint
gw_self_loop_centre (GwPoint centre, double radius)
{
  return (GwPoint){ centre.x - 0.8 * radius, centre.y - 0.8 * radius };
}

#define GW_SELF_LOOP_SHARE 0.65
#define GW_CAPTION_WIDTH 150
#define GW_CAPTION_SIZE 12

/* A tower or wire that is in view. */
typedef struct {
  guint32 index;
  GwMark mark;
} GwSighting;

GwColour gw_mark_colour (const GwScene *scene, GwMark mark);

static inline GwColour
gw_wall_colour (const GwScene *scene, GwMark mark)
{
  return mark.role == GW_ROLE_SHORTCUT
           ? gw_palette_shortcut (scene->palette, (double) mark.heat / scene->marks.most_saved)
           : scene->palette->wall;
}

/* What the radius of @tower is multiplied by: its area follows its weight. */
static inline double
gw_tower_growth (const GwMarks *marks, guint32 tower)
{
  if (marks->weights == NULL || marks->heaviest == 0)
    return 1;
  return 0.72 + 0.63 * sqrt (fabs (marks->weights[tower]) / marks->heaviest);
}

/* Paints @towers (GwSighting) as pylons or numbered discs. Their radius must be at least
 * GW_MIN_DISC_RADIUS. */
#define GW_MIN_DISC_RADIUS 7.5
void gw_paint_towers (const GwScene *scene, cairo_t *cr, GwLettering *lettering,
                      const GArray *towers);

/* Writes names and labels under @towers, where they do not collide. */
void gw_paint_captions (const GwScene *scene, cairo_t *cr, GwLettering *lettering,
                        const GArray *towers);

/* What is written under @tower when towers have @radius; "" for nothing. */
const char *gw_tower_caption (const GwNetwork *network, guint32 tower, double radius);
