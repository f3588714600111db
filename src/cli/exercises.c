#include "cli/invocation.h"

static void
append_json (const GwExercise *exercise, GString *out)
{
  g_autofree char *input = gw_exercise_describe_input (exercise);
  const char *const members[][2] = {
    { "id", exercise->id },
    { "title", gw_bilingual_get (exercise->title) },
    { "topics", gw_bilingual_get (exercise->topics) },
    { "question", gw_bilingual_get (exercise->task) },
    { "puzzle", exercise->question.puzzle },
    { "function", exercise->signature },
    { "input", input },
    { "example", exercise->n_examples > 0 ? exercise->examples[0] : NULL },
  };

  for (guint i = 0; i < G_N_ELEMENTS (members); i++) {
    g_string_append_printf (out, "%c\"%s\":", i > 0 ? ',' : '{', members[i][0]);
    if (members[i][1] != NULL)
      gw_append_json_string (out, members[i][1]);
    else
      g_string_append (out, "null");
  }
  g_string_append (out, "}\n");
}

static GwExit
run_exercises (char **arguments)
{
  g_auto (GStrv) words = NULL;
  gboolean json = FALSE;
  const GOptionEntry entries[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Print one JSON object for each exercise"),
      NULL },
    { NULL },
  };

  if (!gw_cli_parse (&gw_command_exercises, entries, NULL, arguments, &words))
    return GW_EXIT_REFUSED;

  g_autofree char *typed = words != NULL ? g_strjoinv (" ", words) : g_strdup ("");
  g_autofree char *query = g_utf8_make_valid (typed, -1);
  g_autoptr (GString) out = g_string_new (NULL);

  for (const GwExercise *const *exercise = gw_exercises_list (); *exercise != NULL; exercise++) {
    if (!gw_exercise_matches (*exercise, query))
      continue;
    if (json)
      append_json (*exercise, out);
    else
      g_string_append_printf (out, "%-12s %s\n", (*exercise)->id,
                              gw_bilingual_get ((*exercise)->title));
  }
  if (out->len == 0)
    gw_cli_say (_ ("No exercise matches “%s”."), gw_brief (query, -1).text);
  return gw_cli_print (out->str, out->len);
}

const GwCommand gw_command_exercises = {
  .name = "exercises",
  .arguments = "[WORD…]",
  .summary = N_ ("List the exercises, or find them by number, title or topic."),
  .examples = "  gridwalk-cli exercises shortest way\n",
  .run = run_exercises,
};
