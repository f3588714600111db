#include "values/writers.h"
#include "watch/findings/findings.h"

/* Of the output so far. */
#define MAX_SHOWN_LINES 200
#define MAX_SHOWN_BYTES 20000

void
gw_walk_free (GwWalk *walk)
{
  gw_tables_free (walk->tables);
  g_free (walk->steps.at);
  gw_fit_free (walk->fit);
  gw_recording_unref (walk->recording);
  g_free (walk);
}

static GwAxes
get_axes (const GwFit *fit)
{
  if (fit->main == NULL || fit->main->mapping.column == GW_NO_POSITION)
    return GW_AXES_BEST;
  return fit->main->mapping.row < fit->main->mapping.column ? GW_AXES_ROW_FIRST
                                                            : GW_AXES_COLUMN_FIRST;
}

static GwWalk *
walk_new (const GwRecording *recording, GwFitting fitting)
{
  /* Choosing the origin must not turn the board as well. */
  if (fitting.origin != GW_ORIGIN_BEST && fitting.axes == GW_AXES_BEST) {
    GwFit *best = gw_fit_new (recording, (GwFitting){ 0 });

    fitting.axes = get_axes (best);
    gw_fit_free (best);
  }

  GwWalk *self = GW_NEW (GwWalk, gw_recording_ref (recording), recording->reference,
                         gw_fit_new (recording, fitting), .fault = GW_NONE);

  self->steps = gw_steps_new (recording, self->fit);
  self->tables = gw_tables_new (&self->steps, self->board, fitting.table);
  return self;
}

static const GwWalk *
get_walk (const GwWatch *self)
{
  return self->trace->record;
}

/* Also notes the one that was asked for, if there is such a table. */
static void
list_tables (GwWatch *self, const GwWalk *walk, const char *chosen)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (guint i = 0; i < walk->tables->histories->len; i++) {
    const GwTableHistory *history = walk->tables->histories->pdata[i];

    if (history->kind > GW_TABLE_HISTORY_CARRIED)
      continue;
    g_strv_builder_add (names, history->name);
    if (g_strcmp0 (history->name, chosen) == 0)
      self->fitting.table = history->name;
  }
  self->tables = g_strv_builder_end (names);
}

static void
tell_fitting (GwWatch *self, const GwWalk *walk, GwFitting asked)
{
  const GwVariable *main = walk->fit->main;

  self->fitting = (GwFitting){ asked.axes, asked.origin };
  list_tables (self, walk, asked.table);
  if (main == NULL)
    return;
  self->fitting.origin = main->mapping.origin == 0 ? GW_ORIGIN_ZERO : GW_ORIGIN_ONE;
  if (asked.axes == GW_AXES_BEST)
    self->fitting.axes = get_axes (walk->fit);
}

static GwDocument *
number_document (const GwWatch *self)
{
  const GwRecording *recording = self->recording;
  gboolean is_from_zero = self->fitting.origin == GW_ORIGIN_BEST
                            ? recording->exercise.first == 0
                            : self->fitting.origin == GW_ORIGIN_ZERO;

  return gw_document_with_numbering (recording->reference->document,
                                     is_from_zero ? GW_NUMBERING_FROM_ZERO : GW_NUMBERING_FROM_ONE);
}

static char *
describe_outcome (const GwAttempt *attempt)
{
  if (attempt->is_wrong)
    return gw_attempt_describe (attempt);
  return g_strdup (
    attempt->expected != NULL
      ? _ ("The program gave the right answer.")
      : _ ("The program has finished. The right answer to this exercise is not known."));
}

static void
add_notes (GwWatch *self, const GwWalk *walk)
{
  const GwRecording *recording = self->recording;

  for (guint i = 0; i < recording->notes->len; i++)
    g_ptr_array_add (self->notes, g_strdup (recording->notes->pdata[i]));
  if (gw_log_find_last (recording->log, GW_EVENT_STOP) != NULL)
    gw_notes_add (self->notes, _ ("The run is long, so only its first steps were kept."));
  if (walk->fit->main != NULL || walk->tables->drawn[0].history != NULL ||
      *recording->errors != '\0')
    return;
  if (!recording->has_only_prints)
    gw_notes_add (
      self->notes,
      _ (
        "No queue, recursion or table of this program fits the board. Print a place or a table to see it drawn."));
  else if (gw_reference_is_grid (walk->board))
    gw_notes_add (
      self->notes,
      _ ("To see its steps, have it print each cell that it takes, such as “2 3”, or its table."));
  else
    gw_notes_add (
      self->notes,
      gw_reword (
        walk->board->document,
        _ (
          "To see its steps, have it print each tower that it takes, such as “visit 3”, or its table.")));
}

GwWatch *
gw_watch_new (const GwRecording *recording, GwFitting fitting)
{
  GwWatch *self = g_new (GwWatch, 1);
  GwWalk *walk = walk_new (recording, fitting);

  *self = (GwWatch){ .recording = gw_recording_ref (recording),
                     .verdict = gw_attempt_get_verdict (&recording->whole),
                     .output = recording->whole.run.output,
                     .expected = recording->whole.expected,
                     .errors = recording->errors,
                     .error_line = recording->error_line,
                     .outcome = describe_outcome (&recording->whole),
                     .notes = g_ptr_array_new_with_free_func (g_free) };
  tell_fitting (self, walk, fitting);
  if (gw_recording_get_attempt (recording)->is_wrong)
    self->finding = gw_walk_find_fault (walk, &walk->fault, self->notes);
  add_notes (self, walk);

  g_autoptr (GwDocument) document = number_document (self);
  self->trace = gw_walk_trace (walk, document, self->finding.step, g_strdup (self->outcome));
  self->trace->fault_reason = g_strdup (self->finding.text);
  return self;
}

void
gw_watch_free (GwWatch *watch)
{
  gw_trace_unref (watch->trace);
  gw_recording_unref (watch->recording);
  g_strfreev (watch->tables);
  g_free (watch->outcome);
  g_free (watch->finding.text);
  g_ptr_array_unref (watch->notes);
  g_free (watch);
}

char *
gw_watch_dup_output (const GwWatch *watch, guint32 step)
{
  const GwSteps *steps = &get_walk (watch)->steps;
  GString *out = g_string_new (NULL);
  guint n_lines = 0;

  for (guint32 i = MIN (step, steps->n);
       i > 0 && n_lines < MAX_SHOWN_LINES && out->len < MAX_SHOWN_BYTES; i--)
    if (gw_step_is (steps->at + i, GW_EVENT_PRINT)) {
      g_autofree char *line = gw_check_dup_excerpt (steps->at[i].event->text);

      g_string_prepend (g_string_prepend (out, n_lines++ > 0 ? "\n" : ""), line);
    }
  return g_string_free (out, FALSE);
}

char *
gw_watch_describe_step (const GwWatch *watch, guint32 step)
{
  const GwSteps *steps = &get_walk (watch)->steps;

  return step <= steps->n ? gw_step_describe (steps->at + step) : g_strdup (watch->outcome);
}

static GwValue
to_value (const char *text)
{
  return text != NULL ? gw_value_text (text) : (GwValue){ 0 };
}

static GwValue
to_line (guint line)
{
  return gw_value_count (line != 0 ? line : GW_NONE);
}

static GwValue
get_finding_item (const GwValue *record, guint32 i)
{
  const GwFinding *finding = record->source;

  return (GwValue[]){ gw_value_text (finding->kind), gw_value_count (finding->step),
                      to_line (finding->line), gw_value_text (finding->text) }[i];
}

static GwValue
get_note (const GwValue *list, guint32 i)
{
  return gw_value_text (((const GPtrArray *) list->source)->pdata[i]);
}

static void
list_conclusion (const GwWatch *self, GwValues *values)
{
  static const char *const keys[] = { "kind", "step", "line", "text" };

  gw_values_add (values, "line", to_line (self->error_line));
  gw_values_add (values, "event", gw_value_text ("done"));
  gw_values_add (values, "verdict", gw_value_text (self->verdict));
  gw_values_add (values, "output",
                 gw_value_text (strlen (self->output) <=
                                    2 * strlen (self->expected != NULL ? self->expected : "")
                                  ? self->output
                                  : gw_values_keep (values, gw_check_dup_excerpt (self->output))));
  gw_values_add (values, "expected", to_value (self->expected));
  gw_values_add (values, "errors", gw_value_text (self->errors));
  gw_values_add (values, "finding",
                 self->finding.kind != NULL
                   ? gw_value_record (G_N_ELEMENTS (keys), keys, get_finding_item, &self->finding)
                   : (GwValue){ 0 });
  gw_values_add (values, "notes", gw_value_list (self->notes->len, get_note, self->notes, 0));
}

static void
list_step (const GwWalk *walk, const GwStep *step, GwValues *values)
{
  const GwEvent *event = step->event;
  double number;

  gw_values_add (values, "line", to_line (event->line));
  gw_values_add (values, "event", gw_value_text (gw_event_get_kind_name (event)));
  if (step->place != GW_NONE)
    gw_values_add (values, gw_reference_is_grid (walk->board) ? "cell" : "tower",
                   gw_value_place (step->place));
  if (event->kind == GW_EVENT_PRINT)
    gw_values_add (values, "output", gw_value_text (event->text));
  else
    gw_values_add (values, "name", gw_value_text (event->name));
  if (event->kind == GW_EVENT_SET)
    gw_values_add (values, "value",
                   gw_parse_real (event->text, strlen (event->text), &number)
                     ? gw_value_number (number)
                     : gw_value_text (*event->text == '\0'              ? "True"
                                      : g_str_equal (event->text, "''") ? "False"
                                                                        : event->text));
}

void
gw_watch_write_json (const GwWatch *watch, guint32 step, GString *out)
{
  const GwWalk *walk = get_walk (watch);
  g_auto (GwValues) values = { 0 };

  gw_values_add (&values, "step", gw_value_count (step));
  if (step <= walk->steps.n)
    list_step (walk, walk->steps.at + step, &values);
  else
    list_conclusion (watch, &values);
  gw_values_add (&values, "text",
                 gw_value_text (gw_values_keep (&values, gw_watch_describe_step (watch, step))));
  gw_write_json (&values, walk->board->document, out);
}
