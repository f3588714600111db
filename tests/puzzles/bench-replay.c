/* What jumping to a step costs: telling it, and drawing the whole view of it. */
#include <time.h>

#include "layout/layout.h"
#include "puzzles/puzzle.h"
#include "render/scene-painter.h"
#include "support/support.h"

#define N_JUMPS 20
#define VIEW ((GwBox){ 0, 0, 780, 600 })

static double
milliseconds (void)
{
  return 1000.0 * (double) clock () / CLOCKS_PER_SEC;
}

static void
measure (const char *title, const GwDocument *document, const char *puzzle)
{
  g_autoptr (GwDocument) asked = gw_test_ask (gw_document_ref (document), puzzle, NULL);
  g_autoptr (GwSolution) solution = gw_solve (asked, GW_SOLVE_ENTRIES, NULL);
  double began = milliseconds (), telling = 0, drawing = 0;
  g_autoptr (GwTrace) trace = gw_solution_trace (solution, NULL);
  double building = milliseconds () - began;
  cairo_surface_t *surface =
    cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) VIEW.right, (int) VIEW.bottom);
  cairo_t *cr = cairo_create (surface);
  GwScene scene = { .document = asked,
                    .palette = gw_palette_get (GW_THEME_LIGHT),
                    .camera = gw_scene_fit (asked, VIEW, 1),
                    .view = VIEW,
                    .pixel_ratio = 1 };

  for (guint jump = 0; jump < N_JUMPS; jump++) {
    guint32 step = 1 + (jump * 7 % N_JUMPS) * (trace->n_steps / N_JUMPS);

    began = milliseconds ();
    g_auto (GwStepText) told = gw_trace_tell (trace, step);
    scene.marks = gw_trace_mark (trace, step);
    telling += milliseconds () - began;
    began = milliseconds ();
    gw_scene_draw (&scene, cr);
    drawing += milliseconds () - began;
  }
  g_print ("%s, %s: %u steps; build %.0f ms; a jump %.3f ms; its frame %.0f ms\n", title, puzzle,
           trace->n_steps, building, telling / N_JUMPS, drawing / N_JUMPS);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

int
main (void)
{
  g_autoptr (GwDocument) maze = gw_document_new_maze (gw_maze_new (4096, 4096), GW_ENDS_BOTH);
  g_autoptr (GwDocument) bare = gw_document_new_network (gw_test_chain (1000000), GW_ENDS_NONE);
  g_autoptr (GwDocument) chain = gw_layout_document (bare, NULL);

  measure ("4096 x 4096 maze", maze, "maze");
  measure ("chain of 1,000,000", chain, "cut");
  measure ("chain of 1,000,000", chain, "bfs");
  measure ("chain of 1,000,000", chain, "dfs");
  return 0;
}
