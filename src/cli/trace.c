#include "cli/invocation.h"

/* Steps go out as they are told, in pieces of about this size. */
#define FLUSH_SIZE 16384

typedef void (*StepWriter) (const GwTrace *trace, guint32 step, GString *out);

static void
write_text (const GwTrace *trace, guint32 step, GString *out)
{
  g_auto (GwStepText) told = gw_trace_tell (trace, step);

  g_string_append_printf (out, "%u. %s", step, told.sentence);
}

static void
append_cell (GString *out, const char *text)
{
  gw_append_markdown (g_string_append_c (out, ' '), text);
  g_string_append (out, " |");
}

/* The columns are the collections that the first step has. */
static guint
count_collections (const GwStepText *told)
{
  return (told->collections[0].title != NULL) + (told->collections[1].title != NULL);
}

static void
write_markdown (const GwTrace *trace, guint32 step, GString *out)
{
  g_auto (GwStepText) first = gw_trace_tell (trace, 1), told = gw_trace_tell (trace, step);

  if (step == 1) {
    append_cell (g_string_append (out, "| # |"), _ ("What happens"));
    for (guint i = 0; i < count_collections (&first); i++)
      append_cell (out, first.collections[i].title);
    g_string_append (out, "\n|--:|---|");
    for (guint i = 0; i < count_collections (&first); i++)
      g_string_append (out, "---|");
    g_string_append_c (out, '\n');
  }
  g_string_append_printf (out, "| %u |", step);
  append_cell (out, told.sentence);
  for (guint i = 0; i < count_collections (&first); i++) {
    g_autofree char *items = gw_collection_join (&told.collections[i], ", ");
    append_cell (out, items);
  }
}

static gboolean
trace_case (const GwCase *one, StepWriter write, gboolean set_apart)
{
  g_autoptr (GwSolution) solution = gw_solve (one->document, GW_SOLVE_ENTRIES, NULL);
  g_autoptr (GwTrace) trace = gw_solution_trace (solution, NULL);
  g_autoptr (GString) out = g_string_new (set_apart ? "\n" : "");

  gw_cli_say_reading (one);
  gw_cli_say_notes (solution->report.notes);
  for (guint32 step = 1; step <= trace->n_steps; step++) {
    write (trace, step, out);
    g_string_append_c (out, '\n');
    if (out->len < FLUSH_SIZE && step < trace->n_steps)
      continue;
    if (gw_cli_print (out->str, out->len) == GW_EXIT_REFUSED)
      return FALSE;
    g_string_truncate (out, 0);
  }
  return TRUE;
}

static GwExit
run_trace (char **arguments)
{
  gboolean json = FALSE, markdown = FALSE;
  const GOptionEntry entries[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Print one JSON object for each step"), NULL },
    { "markdown", 0, 0, G_OPTION_ARG_NONE, &markdown,
      N_ ("Print a Markdown table, with the queue or stack"), NULL },
    { NULL },
  };

  if (!gw_cli_parse_with_input (&gw_command_trace, entries, arguments))
    return GW_EXIT_REFUSED;
  if (json && markdown)
    return gw_cli_refuse_usage (_ ("Choose either --json or --markdown."));

  g_autoptr (GwInput) input = gw_cli_read_input ();
  gboolean ok = input != NULL;
  StepWriter write = markdown ? write_markdown : write_text;
  for (guint i = 0; ok && i < input->cases->len; i++)
    ok =
      trace_case (gw_input_get_case (input, i), json ? gw_trace_write_json : write, i > 0 && !json);
  return ok ? GW_EXIT_ANSWERED : GW_EXIT_REFUSED;
}

const GwCommand gw_command_trace = {
  .name = "trace",
  .arguments = "FILE",
  .summary = N_ ("Tell the search step by step."),
  .examples = "  gridwalk-cli trace grid.txt --puzzle bfs --markdown\n",
  .run = run_trace,
};
