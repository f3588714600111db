/* One frame of 1920 × 1080, beside cairo drawing a shape for each wire or cell. */
#include "bench/bench.h"
#include "layout/layout.h"
#include "model/generate.h"
#include "puzzles/puzzle.h"
#include "render/hit.h"
#include "render/scene-painter.h"

#define VIEW ((GwBox){ 0, 0, 1920, 1080 })
#define N_SAMPLED_STEPS 6

typedef struct {
  GwScene scene;
  cairo_t *cr;
} Frame;

static void
draw_ours (gpointer data)
{
  const Frame *frame = data;

  gw_set_colour (frame->cr, frame->scene.palette->paper);
  cairo_paint (frame->cr);
  gw_scene_draw (&frame->scene, frame->cr);
}

static GwPoint
locate (const GwScene *scene, GwThingKind kind, guint32 index)
{
  return gw_camera_to_view (&scene->camera,
                            gw_thing_get_centre (scene->document, (GwThing){ kind, index }));
}

static void
draw_a_shape_each (gpointer data)
{
  const Frame *frame = data;
  const GwScene *scene = &frame->scene;
  const GwDocument *document = scene->document;
  double size = GW_CELL_SIZE * scene->camera.scale;

  cairo_set_line_width (frame->cr, 1);
  for (guint32 wire = 0; document->network != NULL && wire < document->network->graph.n_wires;
       wire++) {
    GwWire ends = document->network->graph.wires[wire];
    GwPoint a = locate (scene, GW_THING_TOWER, ends.a), b = locate (scene, GW_THING_TOWER, ends.b);

    gw_set_colour (frame->cr, scene->palette->sides[wire % 2]);
    cairo_move_to (frame->cr, a.x, a.y);
    cairo_line_to (frame->cr, b.x, b.y);
    cairo_stroke (frame->cr);
  }
  for (guint32 cell = 0;
       document->maze != NULL && cell < gw_grid_count_cells (&document->maze->grid); cell++) {
    GwPoint at = locate (scene, GW_THING_CELL, cell);

    gw_set_colour (frame->cr, gw_grid_is_wall (&document->maze->grid, cell)
                                ? scene->palette->wall
                                : scene->palette->ramp[cell % GW_RAMP_STOPS]);
    cairo_rectangle (frame->cr, at.x - size / 2, at.y - size / 2, size, size);
    cairo_fill (frame->cr);
  }
}

static GwCost
slower (GwCost a, GwCost b)
{
  return a.milliseconds > b.milliseconds ? a : b;
}

/* Closes in on one tower or cell until it fills the view. */
static GwCost
measure_zooms (Frame frame, GwThing target)
{
  GwPoint centre = gw_thing_get_centre (frame.scene.document, target);
  GwCamera *camera = &frame.scene.camera;
  GwCost worst = { 0 };

  while (camera->scale < 6) {
    camera->scale *= 1.5;
    camera->origin =
      gw_point_subtract (gw_box_centre (VIEW), gw_point_scale (centre, camera->scale));
    GwCost cost = gw_bench_measure (draw_ours, &frame);
    g_debug ("Scale %g: %.1f ms", camera->scale, cost.milliseconds);
    worst = slower (worst, cost);
  }
  return worst;
}

static GwCost
measure_steps (Frame frame, const GwSolution *solution)
{
  g_autoptr (GwTrace) trace = gw_solution_trace (solution, NULL);
  GwCost worst = { 0 };

  for (guint i = 1; i <= N_SAMPLED_STEPS; i++) {
    frame.scene.marks = gw_trace_mark (trace, trace->n_steps / N_SAMPLED_STEPS * i - 1);
    worst = slower (worst, gw_bench_measure (draw_ours, &frame));
  }
  return worst;
}

static void
compare (const GwGenerator *generator, guint32 size, gboolean has_target, cairo_t *cr)
{
  gboolean is_maze = generator->board == GW_BOARD_MAZE;
  g_autoptr (GwDocument) made =
    gw_generate (&(GwRecipe){ generator, size, size, size, 1 }, NULL, NULL);
  g_autoptr (GwDocument) document = gw_layout_document (made, NULL);
  g_autoptr (GwSolution) solution = gw_solve (document, GW_SOLVE_ENTRIES, NULL);
  Frame frame = { { document, gw_solution_mark (solution, GW_FOCUS_NONE),
                    gw_palette_get (GW_THEME_LIGHT), gw_scene_fit (document, VIEW, 1), VIEW, 1 },
                  cr };
  GwShortText name =
    gw_short_text (is_maze ? "Frame, %s, %u²" : "Frame, %s, %u towers", generator->shape, size);
  GwThing target = is_maze ? (GwThing){ GW_THING_CELL, size * (size / 2) + size / 2 }
                           : (GwThing){ GW_THING_TOWER, size / 2 };
  GwCost peer = gw_bench_measure (draw_a_shape_each, &frame);
  g_autoptr (GwSpatialIndex) spatial_index =
    is_maze ? NULL : gw_spatial_index_new (document->network);

  frame.scene.spatial_index = spatial_index;

  gw_bench_report (name.text, gw_bench_measure (draw_ours, &frame), "cairo", peer,
                   has_target ? 100 : 0);
  if (has_target) {
    gw_bench_report ("… its slowest zoom", measure_zooms (frame, target), "cairo", peer, 50);
    gw_bench_report ("… its slowest step", measure_steps (frame, solution), "cairo", peer, 50);
  }
}

int
main (int argc, char **argv)
{
  const char *shapes = argc > 1 ? argv[1] : "random|path|loops|corridors|scattered";
  cairo_surface_t *image =
    cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) VIEW.right, (int) VIEW.bottom);
  cairo_t *cr = cairo_create (image);

  gw_bench_begin_table ();
  for (const GwGenerator *generator = gw_generators; generator->kind != NULL; generator++) {
    if (gw_is_one_of (generator->shape, strlen (generator->shape), shapes)) {
      compare (generator, generator->board == GW_BOARD_MAZE ? 1024 : 100000, FALSE, cr);
      compare (generator, generator->board == GW_BOARD_MAZE ? 4096 : 1000000, TRUE, cr);
    }
  }
  cairo_destroy (cr);
  cairo_surface_destroy (image);
  return 0;
}
