/* One frame of 1920 × 1080 with the answer's marks, beside plain C that writes pixels from flat
 * arrays: a line for each wire, or the mean of four cells for each pixel. Ours also has the path,
 * the names and the rulers. */
#include "bench/bench.h"
#include "layout/layout.h"
#include "model/generate.h"
#include "puzzles/puzzle.h"
#include "render/scene-painter.h"

#define WIDTH 1920
#define HEIGHT 1080
#define VIEW ((GwBox){ 0, 0, WIDTH, HEIGHT })
#define N_TOWERS 1000000
#define MAZE_SIDE 4096
#define N_SAMPLED_STEPS 6

typedef struct {
  GwScene scene;
  cairo_t *cr;
  GwColour *colours; /* for plain C: of each wire or cell */
} Frame;

static void
draw_ours (gpointer data)
{
  const Frame *frame = data;

  gw_set_colour (frame->cr, frame->scene.palette->paper);
  cairo_paint (frame->cr);
  gw_scene_draw (&frame->scene, frame->cr);
}

static guint32 *
clear_pixels (const Frame *frame)
{
  return memset (cairo_image_surface_get_data (cairo_get_target (frame->cr)), 0xff,
                 sizeof (guint32) * WIDTH * HEIGHT);
}

static void
draw_wires_plainly (gpointer data)
{
  const Frame *frame = data;
  const GwNetwork *network = frame->scene.document->network;
  guint32 *pixels = clear_pixels (frame);

  for (guint32 wire = 0; wire < network->graph.n_wires; wire++) {
    GwWire ends = network->graph.wires[wire];
    GwPoint a = gw_camera_to_view (&frame->scene.camera, network->positions[ends.a]),
            b = gw_camera_to_view (&frame->scene.camera, network->positions[ends.b]);
    int n = (int) MAX (fabs (b.x - a.x), fabs (b.y - a.y)) + 1;
    GwPoint step = gw_point_scale (gw_point_subtract (b, a), 1.0 / n);

    for (int i = 0; i <= n; i++, a = gw_point_add (a, step))
      pixels[(int) a.y * WIDTH + (int) a.x] = frame->colours[wire];
  }
}

static void
draw_cells_plainly (gpointer data)
{
  const Frame *frame = data;
  guint32 *pixels = clear_pixels (frame);

  for (gsize y = 0; y < HEIGHT; y++) {
    for (gsize x = 0; x < HEIGHT; x++) {
      const GwColour *cell =
        frame->colours + y * MAZE_SIDE / HEIGHT * MAZE_SIDE + x * MAZE_SIDE / HEIGHT;

      pixels[y * WIDTH + x] = (cell[0] >> 2 & 0x3f3f3f) + (cell[1] >> 2 & 0x3f3f3f) +
                              (cell[MAZE_SIDE] >> 2 & 0x3f3f3f) +
                              (cell[MAZE_SIDE + 1] >> 2 & 0x3f3f3f);
    }
  }
}

static GwColour *
list_colours (const GwScene *scene)
{
  const GwNetwork *network = scene->document->network;
  guint32 n = network != NULL ? network->graph.n_wires : MAZE_SIDE * MAZE_SIDE;
  GwColour *colours = g_new (GwColour, n);

  for (guint32 i = 0; i < n; i++) {
    GwMark mark;

    if (network != NULL)
      mark = gw_marks_get_wire (&scene->marks, i);
    else
      scene->marks.cells (&scene->marks, i, (guint32[]){ 0 }, 1, &mark);
    colours[i] = gw_mark_colour (scene, mark);
  }
  return colours;
}

static void
keep_slower (Frame *slowest, double *milliseconds, Frame frame)
{
  double own = gw_bench_measure (draw_ours, &frame).milliseconds;

  g_debug ("Scale %g, step %u: %.1f ms", frame.scene.camera.scale, frame.scene.marks.step, own);
  if (own > *milliseconds)
    *slowest = frame;
  *milliseconds = MAX (*milliseconds, own);
}

/* Closes in on one tower or cell until it fills the view. */
static GwCost
measure_zooms (Frame frame, GwThing target)
{
  GwPoint centre = gw_thing_get_centre (frame.scene.document, target);
  GwCamera *camera = &frame.scene.camera;
  Frame slowest = frame;

  for (double milliseconds = 0; camera->scale < 6;) {
    camera->scale *= 1.5;
    camera->origin =
      gw_point_subtract (gw_box_centre (VIEW), gw_point_scale (centre, camera->scale));
    keep_slower (&slowest, &milliseconds, frame);
  }
  return gw_bench_measure_ours (draw_ours, &slowest);
}

static GwCost
measure_steps (Frame frame, const GwSolution *solution)
{
  g_autoptr (GwTrace) trace = gw_solution_trace (solution, NULL);
  Frame slowest = frame;
  double milliseconds = 0;

  for (guint i = 1; i <= N_SAMPLED_STEPS; i++) {
    frame.scene.marks = gw_trace_mark (trace, trace->n_steps / N_SAMPLED_STEPS * i - 1);
    keep_slower (&slowest, &milliseconds, frame);
  }
  return gw_bench_measure_ours (draw_ours, &slowest);
}

static void
build_index (gpointer network)
{
  gw_spatial_index_unref (gw_spatial_index_new (network));
}

static void
compare (const GwGenerator *generator, cairo_t *cr)
{
  gboolean is_maze = generator->board == GW_BOARD_MAZE;
  guint32 size = is_maze ? MAZE_SIDE : N_TOWERS;
  g_autoptr (GwDocument) made =
    gw_generate (&(GwRecipe){ generator, size, size, size, 1 }, NULL, NULL);
  g_autoptr (GwDocument) document = gw_layout_document (made, NULL);
  g_autoptr (GwSolution) solution = gw_solve (document, GW_SOLVE_ENTRIES, NULL);
  g_autoptr (GwSpatialIndex) spatial_index =
    is_maze ? NULL : gw_spatial_index_new (document->network);
  GwScene scene = { document,
                    gw_solution_mark (solution, GW_FOCUS_NONE),
                    gw_palette_get (GW_THEME_LIGHT),
                    gw_scene_fit (document, VIEW, 1),
                    VIEW,
                    1,
                    .spatial_index = spatial_index };
  g_autofree GwColour *colours = list_colours (&scene);
  Frame frame = { scene, cr, colours };
  GwThing target = is_maze ? (GwThing){ GW_THING_CELL, size * (size / 2) + size / 2 }
                           : (GwThing){ GW_THING_TOWER, size / 2 };
  GwCost whole = gw_bench_measure_ours (draw_ours, &frame);

  gw_bench_report (
    gw_short_text ("Frame, %s, %s", generator->shape, is_maze ? "4096²" : "10⁶ towers").text, whole,
    "Plain C", gw_bench_measure (is_maze ? draw_cells_plainly : draw_wires_plainly, &frame));
  gw_bench_report ("… its slowest zoom", measure_zooms (frame, target), "That frame", whole);
  gw_bench_report ("… its slowest step", measure_steps (frame, solution), "That frame", whole);
  if (is_maze)
    return;
  /* As during a drag, and after an edit until a job has built the next index. */
  frame.scene.spatial_index = NULL;
  gw_bench_report ("… without its index", gw_bench_measure_ours (draw_ours, &frame),
                   "Building the index", gw_bench_measure (build_index, document->network));
}

int
main (int argc, char **argv)
{
  static const char shapes[] = "random|path|loops|corridors|scattered";
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create (image);

  gw_bench_begin_table ();
  for (const GwGenerator *generator = gw_generators; generator->kind != NULL; generator++)
    if (gw_bench_is_chosen (argv, generator->shape) &&
        (argc > 1 || gw_is_one_of (generator->shape, strlen (generator->shape), shapes)))
      compare (generator, cr);
  cairo_destroy (cr);
  cairo_surface_destroy (image);
  return 0;
}
