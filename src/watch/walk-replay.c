/* A walk as a trace: the program's table on the board, and the right answer beside it. */
#include "watch/walk.h"

#define INFINITE_HEAT 1e9

/* The program's picture. Its marks have the walk as their source. */

static const GwWrite *
find_drawn (const GwMarks *marks, guint32 place)
{
  GwDrawn drawn = ((const GwWalk *) marks->source)->tables->drawn[marks->step];

  return drawn.history != NULL
           ? gw_table_history_find (drawn.history, drawn.object, place, marks->step)
           : NULL;
}

static GwMark
mark_number (double value)
{
  return (GwMark){ GW_ROLE_HEAT, .heat = (gint32) CLAMP (value, -INFINITE_HEAT, INFINITE_HEAT) };
}

static GwMark
mark_place (const GwMarks *marks, guint32 place)
{
  const GwTables *tables = ((const GwWalk *) marks->source)->tables;
  const GwWrite *write = find_drawn (marks, place),
                *waiting = gw_table_history_find (tables->waiting, 0, place, marks->step);
  GwMark mark = { GW_ROLE_PLAIN };

  if (write != NULL && !isnan (write->value))
    mark = tables->drawn[marks->step].history->has_numbers ? mark_number (write->value)
                                                           : (GwMark){ GW_ROLE_SEEN };
  if (waiting != NULL && waiting->value > 0 && !(marks->has_current && marks->current == place))
    mark.accent = GW_ACCENT_WAITING;
  return mark;
}

static void
mark_cells (const GwMarks *marks, guint32 first, const guint32 *columns, guint n, GwMark *out)
{
  for (guint i = 0; i < n; i++)
    out[i] = mark_place (marks, first + columns[i]);
}

static GwMark
with_tag (GwMark mark)
{
  mark.tag = mark.role == GW_ROLE_HEAT;
  return mark;
}

static GwMark
mark_tower (const GwMarks *marks, guint32 tower)
{
  return with_tag (mark_place (marks, tower));
}

static double
get_tag (const GwMarks *marks, guint32 tower)
{
  const GwWrite *write = find_drawn (marks, tower);

  return write != NULL ? write->value : 0;
}

/* The right distances, counted as the program counts them. */

static gboolean
shows_distances (const GwWalk *walk, guint32 step)
{
  return walk->tables->distances != NULL &&
         walk->tables->drawn[step].history == walk->tables->distances;
}

static double
get_right_tag (const GwMarks *marks, guint32 place)
{
  const GwWalk *walk = marks->source;

  return walk->board->distances[place] + walk->tables->distances->offset;
}

static GwMark
mark_right_place (const GwMarks *marks, guint32 place)
{
  double distance = get_right_tag (marks, place);

  return isfinite (distance) ? mark_number (distance) : (GwMark){ GW_ROLE_PLAIN };
}

static void
mark_right_cells (const GwMarks *marks, guint32 first, const guint32 *columns, guint n, GwMark *out)
{
  for (guint i = 0; i < n; i++)
    out[i] = mark_right_place (marks, first + columns[i]);
}

static GwMark
mark_right_tower (const GwMarks *marks, guint32 tower)
{
  return with_tag (mark_right_place (marks, tower));
}

/* Equal numbers have equal colours in the two pictures, and at every step. */
static GwMarks
begin_marks (const GwWalk *walk, guint32 step)
{
  const GwTableHistory *history = walk->tables->drawn[step].history;
  GwMarks marks = { .source = walk, .step = step, .cut_wire = GW_NONE };

  if (history != NULL && history->least <= history->most) {
    marks.coldest = (gint32) history->least;
    marks.hottest = (gint32) history->most;
  }
  if (shows_distances (walk, step)) {
    /* The ramp spans the right distances alone: a long detour would leave them all one colour. */
    marks.longest_count = MAX (marks.hottest, 0);
    marks.coldest = (gint32) walk->tables->distances->offset;
    marks.hottest = mark_number (walk->board->farthest + walk->tables->distances->offset).heat;
  }
  return marks;
}

static void
add_keys (const GwWalk *walk, GwMarks *marks)
{
  const GwTableHistory *last = walk->tables->drawn[walk->steps.n].history;

  if (walk->fit->main != NULL)
    gw_marks_add_key (marks, GW_KEY_CURRENT, _ ("now"));
  if (walk->tables->waiting->writes->len > 0)
    gw_marks_add_key (marks, GW_KEY_WAITING, _ ("waiting"));
  if (last != NULL && !last->has_numbers)
    gw_marks_add_key (marks, gw_reference_is_grid (walk->board) ? GW_KEY_SEEN : GW_KEY_DONE,
                      _ ("visited"));
  if (walk->fault != GW_NONE)
    gw_marks_add_key (marks, GW_KEY_FAULT, _ ("where it goes wrong"));
}

/* Without a queue or calls, the search is wherever it last wrote or printed. */
static guint32
find_current (const GwWalk *walk, guint32 step)
{
  const GwSteps *steps = &walk->steps;

  return steps->at[steps->at[step].current != 0 ? steps->at[step].current : step].place;
}

static GwMarks
mark_step (const GwWalk *walk, guint32 step, gboolean shows_fault)
{
  GwMarks marks = begin_marks (walk, step);

  if (gw_reference_is_grid (walk->board)) {
    marks.cells = mark_cells;
  } else {
    marks.tower = mark_tower;
    marks.get_tag = get_tag;
  }
  marks.has_fault = shows_fault && walk->fault != GW_NONE;
  marks.fault = walk->fault;
  add_keys (walk, &marks);
  return marks;
}

static void
mark (const GwTrace *trace, guint32 step, GwMarks *marks)
{
  const GwWalk *walk = trace->record;
  guint32 previous = find_current (walk, step - 1);

  *marks = mark_step (walk, step, trace->fault_step != 0 && step >= trace->fault_step);
  marks->trace = trace;
  marks->current = find_current (walk, step);
  marks->has_current = marks->current != GW_NONE;
  marks->previous = previous != GW_NONE ? previous : marks->current;
}

static GwShortText
name_drawn (const GwTableHistory *history)
{
  if (history == NULL)
    return gw_short_text ("%s", "");

  GwShortText name = gw_brief (history->name, -1);
  switch (history->kind) {
  case GW_TABLE_HISTORY_TABLE:
    return gw_short_text (_ ("%s, at this step"), name.text);
  case GW_TABLE_HISTORY_CARRIED:
    return gw_short_text (_ ("distances in %s"), name.text);
  case GW_TABLE_HISTORY_PRINTED:
    return gw_short_text ("%s", _ ("as it printed them"));
  default:
    return gw_short_text ("%s", _ ("where it has been"));
  }
}

static void
pair (const GwTrace *trace, guint32 step, GwPair *pair)
{
  const GwWalk *walk = trace->record;
  guint32 shown = MIN (step, walk->steps.n);
  const GwReport *report = &walk->board->solution->report;

  pair->titles[0] = gw_short_text ("%s", _ ("Your program"));
  pair->titles[1] = gw_short_text ("%s", _ ("The right answer"));
  pair->subtitles[0] = name_drawn (walk->tables->drawn[shown].history);
  if (!shows_distances (walk, shown)) {
    pair->second = gw_solution_mark (walk->board->solution, GW_FOCUS_NONE);
    if (report->heading != NULL && report->headline != NULL)
      pair->subtitles[1] =
        gw_short_text ("%s: %s", report->heading, gw_brief (report->headline, -1).text);
    return;
  }
  pair->second = begin_marks (walk, shown);
  pair->subtitles[1] = gw_short_text ("%s", _ ("distances from the start"));
  if (gw_reference_is_grid (walk->board)) {
    pair->second.cells = mark_right_cells;
  } else {
    pair->second.tower = mark_right_tower;
    pair->second.get_tag = get_right_tag;
  }
}

static void
tell (const GwTrace *trace, guint32 step, GwStepText *text)
{
  const GwWalk *walk = trace->record;
  const GwStep *told = walk->steps.at + step;

  text->event = gw_event_get_kind_name (told->event);
  text->sentence = gw_step_describe (told);
  text->line = told->event->line;
  gw_walk_list_waiting (walk, step, text->collections);
}

GwTrace *
gw_walk_trace (GwWalk *walk, const GwDocument *document, guint32 fault_step, char *conclusion)
{
  static const GwTraceKind kind = { (GDestroyNotify) gw_walk_free, tell, mark, .pair = pair };
  GwTrace *trace = gw_trace_new (&kind, document, walk, walk->steps.n);

  trace->fault_step = fault_step;
  gw_trace_conclude (trace, conclusion, mark_step (walk, walk->steps.n, TRUE), NULL, NULL);
  return trace;
}
