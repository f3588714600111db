/* Each exercise at its largest size, from text to output: the CPU time and peak memory of its
 * costliest style, as a Markdown table. Fails if one misses the goal. */
#include <glib/gstdio.h>
#include <time.h>

#include "base/files.h"
#include "exercises/inputs.h"

#define MAX_MILLISECONDS 1000
#define MAX_MEGABYTES 256

typedef struct {
  double milliseconds, megabytes, input_megabytes;
} Cost;

/* Runs in a process of its own, since a peak never comes down. All of that process counts. */
static int
solve_file (const char *id, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GwInput) input =
    gw_take_input (gw_file_load (file, NULL, NULL), &(GwRequest){ .exercise = id }, NULL, NULL);
  g_autofree char *status = NULL;

  g_assert_nonnull (input);
  for (guint i = 0; i < input->cases->len; i++) {
    g_autoptr (GwSolution) solution =
      gw_answer (gw_input_get_case (input, i)->document, GW_SOLVE_ANSWER, NULL);

    g_assert_nonnull (solution->report.output);
  }
  g_assert_true (g_file_get_contents ("/proc/self/status", &status, NULL, NULL));
  g_print ("%f %f", 1000.0 * (double) clock () / CLOCKS_PER_SEC,
           g_ascii_strtod (strstr (status, "VmHWM:") + strlen ("VmHWM:"), NULL) / 1024);
  return 0;
}

static Cost
measure (const char *program, const GwExercise *exercise, GwStyle style)
{
  g_autoptr (GPtrArray) instances =
    generate (exercise, (GwGenerateRequest){ gw_exercise_get_largest_size (exercise), style, 1,
                                             TRUE, GW_MAX_CASES });
  g_autofree char *text = gw_exercise_write (exercise, instances), *path = NULL, *report = NULL;
  Cost cost = { INFINITY, INFINITY, (double) strlen (text) / (1 << 20) };
  char *end;

  g_close (g_file_open_tmp (NULL, &path, NULL), NULL);
  g_assert_true (g_file_set_contents_full (path, text, -1, 0, 0600, NULL));
  g_assert_true (g_spawn_sync (
    NULL, (char *[]){ (char *) program, "--solve", (char *) exercise->id, path, NULL }, NULL, 0,
    NULL, NULL, &report, NULL, NULL, NULL));
  g_unlink (path);
  if (*report != '\0') {
    cost.milliseconds = g_ascii_strtod (report, &end);
    cost.megabytes = g_ascii_strtod (end, NULL);
  }
  return cost;
}

static gboolean
print_row (const char *program, const GwExercise *exercise)
{
  Cost most = { 0 };

  for (GwStyle style = 0; style < GW_N_STYLES; style++) {
    Cost cost = measure (program, exercise, style);

    most = (Cost){ MAX (most.milliseconds, cost.milliseconds), MAX (most.megabytes, cost.megabytes),
                   MAX (most.input_megabytes, cost.input_megabytes) };
  }

  gboolean meets_goal = most.milliseconds <= MAX_MILLISECONDS && most.megabytes <= MAX_MEGABYTES;
  g_print ("| %s | %.1f MB | %.0f ms | %.0f MB |%s\n", exercise->id, most.input_megabytes,
           most.milliseconds, most.megabytes, meets_goal ? "" : " missed");
  return meets_goal;
}

/* An argument picks the exercises whose id contains it. */
int
main (int argc, char **argv)
{
  guint n_missed = 0;

  if (argc == 4 && g_str_equal (argv[1], "--solve"))
    return solve_file (argv[2], argv[3]);
  g_print ("| Exercise | Input | CPU time | Peak memory |\n|---|--:|--:|--:|\n");
  for (const GwExercise *const *exercise = gw_exercises_list (); *exercise != NULL; exercise++)
    if (argc < 2 || strstr ((*exercise)->id, argv[1]) != NULL)
      n_missed += !print_row (argv[0], *exercise);
  return n_missed > 0;
}
