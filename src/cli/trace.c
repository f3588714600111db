#include "cli/invocation.h"

static gboolean json, markdown, from_zero;

static void
write_text (const GwTrace *trace, guint32 step, GString *out)
{
  g_auto (GwStepText) told = gw_trace_tell_briefly (trace, step);

  g_string_append_printf (out, "%u. %s", step, told.sentence);
}

static void
append_cell (GString *out, const char *text)
{
  gw_append_markdown (g_string_append_c (out, ' '), text);
  g_string_append (out, " |");
}

static void
write_markdown (const GwTrace *trace, guint32 step, GString *out)
{
  g_auto (GwStepText) first = gw_trace_tell_briefly (trace, 1),
                      told = gw_trace_tell_briefly (trace, step);
  /* The columns are the collections that the first step has. */
  guint n_columns = (first.collections[0].title != NULL) + (first.collections[1].title != NULL);

  if (step == 1) {
    append_cell (g_string_append (out, "| # |"), _ ("What happens"));
    for (guint i = 0; i < n_columns; i++)
      append_cell (out, first.collections[i].title);
    g_string_append (out, "\n|--:|---|");
    for (guint i = 0; i < n_columns; i++)
      g_string_append (out, "---|");
    g_string_append_c (out, '\n');
  }
  g_string_append_printf (out, "| %u |", step);
  append_cell (out, told.sentence);
  for (guint i = 0; i < n_columns; i++) {
    g_autofree char *items = gw_collection_join (&told.collections[i], ", ");
    append_cell (out, items);
  }
}

static GwExit
trace_case (const GwInput *input, guint index)
{
  const GwCase *one = gw_input_get_case (input, index);
  g_autoptr (GwDocument) shown = gw_document_with_numbering (
    one->document, from_zero ? GW_NUMBERING_FROM_ZERO : GW_NUMBERING_OWN);
  g_autoptr (GwSolution) solution = gw_answer (shown, GW_SOLVE_ENTRIES, NULL);
  g_autoptr (GwTrace) trace = gw_solution_trace (solution, NULL);
  g_autoptr (GString) out = g_string_new (index > 0 && !json ? "\n" : "");

  gw_cli_say_reading (one);
  gw_cli_say_notes (solution->report.notes);
  for (guint32 step = 1; step <= trace->n_steps; step++) {
    if (json)
      gw_trace_write_json (trace, step, out);
    else if (markdown)
      write_markdown (trace, step, out);
    else
      write_text (trace, step, out);
    g_string_append_c (out, '\n');
    if (gw_cli_print_when_full (out, step == trace->n_steps) == GW_EXIT_REFUSED)
      return GW_EXIT_REFUSED;
  }
  return GW_EXIT_ANSWERED;
}

static GwExit
run_trace (char **arguments)
{
  const GOptionEntry entries[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Print one JSON object for each step"), NULL },
    { "markdown", 0, 0, G_OPTION_ARG_NONE, &markdown,
      N_ ("Print a Markdown table, with the queue or stack"), NULL },
    gw_cli_numbering_option (&from_zero),
    { NULL },
  };

  if (!gw_cli_parse_with_input (&gw_command_trace, entries, arguments))
    return GW_EXIT_REFUSED;
  if (json && markdown)
    return gw_cli_refuse_usage (_ ("Choose either --json or --markdown."));
  return gw_cli_run_cases (trace_case);
}

const GwCommand gw_command_trace = {
  .name = "trace",
  .arguments = "FILE",
  .summary = N_ ("Tell the search step by step."),
  .examples = "  gridwalk-cli trace grid.txt --puzzle bfs --markdown\n",
  .run = run_trace,
};
