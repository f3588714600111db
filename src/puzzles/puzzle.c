#include "puzzles/puzzle.h"

extern const GwPuzzle gw_puzzle_cut, gw_puzzle_bfs, gw_puzzle_dfs, gw_puzzle_maze;

const GwPuzzle *const gw_puzzles[] = { &gw_puzzle_cut, &gw_puzzle_bfs, &gw_puzzle_dfs,
                                       &gw_puzzle_maze, NULL };

GwPhrase
gw_puzzle_list_names (void)
{
  GwPhrase names = { "" };

  for (const GwPuzzle *const *puzzle = gw_puzzles; *puzzle != NULL; puzzle++)
    gw_phrase_list (&names, (*puzzle)->name);
  return names;
}

const GwPuzzle *
gw_puzzle_find (const char *name, GError **error)
{
  for (const GwPuzzle *const *puzzle = gw_puzzles; *puzzle != NULL; puzzle++)
    if (g_str_equal ((*puzzle)->name, name))
      return *puzzle;
  gw_fail (error, GW_ERROR_USAGE, _ ("There is no puzzle “%s”. Choose one of: %s."),
           gw_brief (name, -1).text, gw_puzzle_list_names ().text);
  return NULL;
}

static gboolean
check_puzzle (const GwDocument *document, GwRules asked, GError **error)
{
  const GwPuzzle *puzzle = gw_puzzle_find (document->puzzle, error);

  if (puzzle == NULL)
    return FALSE;
  if (puzzle->board != gw_document_get_board (document))
    return gw_fail (error, GW_ERROR_USAGE,
                    document->maze != NULL
                      ? _ ("The input is a maze, but the puzzle “%s” needs a network.")
                      : _ ("The input is a network, but the puzzle “%s” needs a maze."),
                    puzzle->name);
  return (asked & ~puzzle->rules) == 0 ||
         gw_fail (
           error, GW_ERROR_USAGE,
           _ ("Weights and components matter to the best cut alone, not to the puzzle “%s”."),
           puzzle->name);
}

GwInput *
gw_puzzle_take_input (GBytes *bytes, const GwRequest *request, GwProgress *progress, GError **error)
{
  g_autoptr (GBytes) taken = bytes;
  GwRequest narrowed = *request;

  if (request->puzzle != NULL) {
    const GwPuzzle *puzzle = gw_puzzle_find (request->puzzle, error);

    if (puzzle == NULL)
      return NULL;
    narrowed.board = puzzle->board;
  }

  g_autoptr (GwInput) input = gw_input_take (g_steal_pointer (&taken), &narrowed, progress, error);
  for (guint i = 0; input != NULL && i < input->cases->len; i++)
    if (!check_puzzle (gw_input_get_case (input, i)->document, gw_request_get_rules (request),
                       error))
      return NULL;
  return g_steal_pointer (&input);
}

GwSolution *
gw_solve (const GwDocument *document, GwSolveDepth depth, GCancellable *cancellable)
{
  const GwPuzzle *puzzle = gw_puzzle_find (document->puzzle, NULL);

  g_return_val_if_fail (puzzle != NULL && puzzle->board == gw_document_get_board (document), NULL);

  gpointer result = puzzle->solve (document, depth, cancellable);
  if (result == NULL)
    return NULL;

  GwSolution *self = g_atomic_rc_box_new (GwSolution);
  *self = (GwSolution){
    .puzzle = puzzle,
    .document = gw_document_ref (document),
    .result = result,
    .report = { .notes = g_ptr_array_new_with_free_func (g_free),
                .facts = g_ptr_array_new_with_free_func (g_free) },
  };
  puzzle->report (self, &self->report);
  self->n_steps++;
  return self;
}

static void
solution_clear (gpointer data)
{
  GwSolution *self = data;

  self->puzzle->free_result (self->result);
  gw_document_unref (self->document);
  g_free (self->report.headline);
  g_free (self->report.sentence);
  g_ptr_array_unref (self->report.notes);
  g_ptr_array_unref (self->report.facts);
}

GwSolution *
gw_solution_ref (const GwSolution *solution)
{
  return g_atomic_rc_box_acquire ((GwSolution *) solution);
}

void
gw_solution_unref (GwSolution *solution)
{
  g_atomic_rc_box_release_full (solution, solution_clear);
}

char *
gw_solution_dup_answer (const GwSolution *solution)
{
  GString *answer = g_string_new (NULL);

  solution->puzzle->write_answer (solution, answer);
  return g_string_free (answer, FALSE);
}

void
gw_solution_write_table (const GwSolution *solution, GwTableStyle style, GString *out)
{
  g_string_append (out, style == GW_TABLE_LIST ? "[\n" : "");
  solution->puzzle->write_table (solution, &(GwTable){ style, out });
  g_string_append (out, style == GW_TABLE_LIST ? "]\n" : "");
}

char *
gw_solution_describe (const GwSolution *solution)
{
  const GwReport *report = &solution->report;

  return g_strdup_printf ("%s: %s. %s", report->heading, report->headline, report->sentence);
}

gboolean
gw_solution_agrees (const GwSolution *solution, const char *expected)
{
  g_autofree char *answer = gw_solution_dup_answer (solution);
  g_auto (GStrv) lines = g_strsplit (expected, "\n", -1);
  g_autofree char *joined = g_strjoinv (" ", lines);

  /* A judge may print more than our answer (both orders, or YES before the length), or print an
   * order down the page. */
  return g_strv_contains ((const char *const *) lines, answer) || g_str_equal (joined, answer);
}

GwMarks
gw_solution_mark (const GwSolution *solution, GwFocus focus)
{
  GwMarks marks = { .source = solution };

  solution->puzzle->mark (solution, focus, &marks);
  return marks;
}

GwTrace *
gw_solution_trace (const GwSolution *solution, GCancellable *cancellable)
{
  gpointer record = solution->puzzle->record (solution, cancellable);

  if (record == NULL)
    return NULL;

  GwTrace *trace =
    gw_trace_new (solution->puzzle->replay, solution->document, record, solution->n_steps - 1);
  trace->listing = solution->listing;
  gw_trace_conclude (trace, gw_solution_describe (solution),
                     gw_solution_mark (solution, GW_FOCUS_NONE), gw_solution_ref (solution),
                     (GDestroyNotify) gw_solution_unref);
  return trace;
}

guint32
gw_solution_count_entries (const GwSolution *solution)
{
  return solution->puzzle->count_entries != NULL ? solution->puzzle->count_entries (solution) : 0;
}

void
gw_report_add_fact (GwReport *report, const char *name, const char *value)
{
  g_ptr_array_add (report->facts, g_strdup (name));
  g_ptr_array_add (report->facts, g_strdup (value));
}

void
gw_json_add_integer (GString *out, const char *key, gint64 value)
{
  g_string_append_printf (out, ",\"%s\":%" G_GINT64_FORMAT, key, value);
}

void
gw_json_add_real (GString *out, const char *key, double value)
{
  g_string_append_printf (out, ",\"%s\":%s", key, isfinite (value) ? gw_real (value).text : "null");
}

void
gw_json_add_count_or_null (GString *out, const char *key, guint32 value)
{
  if (value == GW_NONE)
    g_string_append_printf (out, ",\"%s\":null", key);
  else
    gw_json_add_integer (out, key, value);
}

void
gw_json_append_wire (GString *out, const GwNetwork *network, guint32 wire)
{
  g_string_append_c (out, '[');
  gw_append_json_string (out, gw_network_get_name (network, network->graph.wires[wire].a));
  g_string_append_c (out, ',');
  gw_append_json_string (out, gw_network_get_name (network, network->graph.wires[wire].b));
  g_string_append_c (out, ']');
}

void
gw_marks_add_switch_key (GwMarks *marks, const GwGraph *graph)
{
  if (graph->open != NULL && memchr (graph->open, TRUE, graph->n_wires) != NULL)
    gw_marks_add_key (marks, GW_KEY_SWITCH, _ ("open switch"));
}
