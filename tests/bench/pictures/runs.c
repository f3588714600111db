/* A learner's run on an open maze of 100 × 100: the time until it is ready, and its slowest step.
 */
#include "bench/bench.h"
#include "judge/question.h"
#include "render/scene-painter.h"
#include "watch/watch.h"

#define SIDE 100

/* Each of the two pictures has half of a window. */
#define VIEW ((GwBox){ 0, 0, 700, 800 })
#define N_SAMPLED_STEPS 50

#define BEGINNING                                                                                  \
  "import sys; sys.setrecursionlimit(10 ** 5)\n"                                                   \
  "from collections import deque\n"                                                                \
  "n, m = map(int, input().split())\n"                                                             \
  "grid = [list(map(int, input())) for _ in range(n)]\n"

#define FOR_NEIGHBOURS                                                                             \
  "    for a, b in ((r, c + 1), (r, c - 1), (r + 1, c), (r - 1, c)):\n"                            \
  "        if 0 <= a < n and 0 <= b < m and grid[a][b] == 1:\n"                                    \
  "            grid[a][b] = grid[r][c] + 1\n"

static const char *const programs[][2] = {
  { "A queue", BEGINNING "q = deque([(0, 0)])\nwhile q:\n    r, c = q.popleft()\n" FOR_NEIGHBOURS
                         "            q.append((a, b))\nprint(grid[-1][-1])\n" },
  { "Recursion 10,000 calls deep", BEGINNING
    "def go(r, c):\n" FOR_NEIGHBOURS "            go(a, b)\ngo(0, 0)\nprint(grid[-1][-1])\n" },
};

typedef struct {
  GwRunRequest request;
  GwWatch *watch;
  guint32 step;
  cairo_t *cr;
} Run;

static void
prepare (gpointer data)
{
  Run *run = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GwRecording) recording = gw_record (&run->request, NULL, &error);

  g_assert_no_error (error);
  g_clear_pointer (&run->watch, gw_watch_free);
  run->watch = gw_watch_new (recording, (GwFitting){ 0 });
}

static void
show_step (gpointer data)
{
  const Run *run = data;
  const GwTrace *trace = run->watch->trace;
  g_auto (GwStepText) told = gw_trace_tell (trace, run->step);
  GwScene scene = { trace->document,
                    gw_trace_mark (trace, run->step),
                    gw_palette_get (GW_THEME_LIGHT),
                    gw_scene_fit (trace->document, VIEW, 1),
                    VIEW,
                    1 };
  GwPair pair;

  g_free (gw_watch_dup_output (run->watch, run->step));
  gw_scene_draw (&scene, run->cr);
  gw_trace_pair (trace, run->step, &pair);
  scene.marks = pair.second;
  gw_scene_draw (&scene, run->cr);
}

int
main (void)
{
  g_autoptr (GwDocument) document = gw_document_new_maze (gw_maze_new (SIDE, SIDE), GW_ENDS_BOTH);
  cairo_surface_t *surface =
    cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) VIEW.right, (int) VIEW.bottom);

  g_print ("| Program | Steps | Ready after | Slowest step |\n|---|--:|--:|--:|\n");
  for (guint i = 0; i < G_N_ELEMENTS (programs); i++) {
    Run run = { { .program.source = (char *) programs[i][1], .document = document },
                .cr = cairo_create (surface) };
    double slowest = 0;

    gw_exercise_for_document (document, &run.request.exercise, NULL);

    GwCost ready = gw_bench_measure (prepare, &run);
    guint32 n_steps = run.watch->trace->n_steps;
    g_assert_cmpuint (n_steps, >, (guint32) SIDE * SIDE);
    for (guint32 k = 1; k <= N_SAMPLED_STEPS; k++) {
      run.step = n_steps * k / N_SAMPLED_STEPS;

      GwCost cost = gw_bench_measure (show_step, &run);
      slowest = MAX (slowest, cost.milliseconds);
    }
    g_print ("| %s | %s | %.0f ms | %.1f ms |\n", programs[i][0], gw_count (n_steps).text,
             ready.milliseconds, slowest);
    gw_watch_free (run.watch);
    cairo_destroy (run.cr);
  }
  cairo_surface_destroy (surface);
  return 0;
}
