/* Two colours: can the towers be coloured so that every wire joins two of different colours? The
 * replay is a search by queue that goes everywhere, a step for each tower, until two colours clash.
 */
#include "puzzles/network/towers.h"
#include "replay/queue-replay.h"

typedef struct {
  GwSearch *search; /* a tower's colour is its depth, odd or even */
  guint32 clash;    /* the first wire that is found to join two of one colour, or GW_NONE */
  guint32 n_taken;  /* towers, up to the one at which it is found */
  guint32 n_second; /* towers of the second colour */
  GwWay loop;       /* of odd length, through the clash */
} Result;

static void
find_clash (Result *self, const GwGraph *graph)
{
  const GwSearch *search = self->search;

  for (guint32 wire = 0; wire < graph->n_wires; wire++) {
    GwWire ends = graph->wires[wire];
    guint32 n_taken = MIN (search->rank[ends.a], search->rank[ends.b]) + 1;

    if (gw_graph_conducts (graph, wire) && search->depth[ends.a] == search->depth[ends.b] &&
        (self->clash == GW_NONE || n_taken < self->n_taken)) {
      self->clash = wire;
      self->n_taken = n_taken;
    }
  }
}

/* The ends of the clash are equally deep, so their ways up meet after as many wires. */
static GwWay
find_loop (const GwSearch *search, const GwGraph *graph, guint32 clash)
{
  GwWire ends = graph->wires[clash];
  guint32 n_up = 0;

  for (GwWire at = ends; at.a != at.b; n_up++)
    at = (GwWire){ gw_search_get_parent (search, at.a), gw_search_get_parent (search, at.b) };

  guint32 *towers = g_new (guint32, 2 * n_up + 2);
  GwWay loop = { { towers, 2 * n_up + 2 }, g_new0 (guint8, graph->n_wires) };
  for (guint32 i = n_up; i > 0; i--) {
    towers[i] = ends.a;
    towers[2 * n_up + 1 - i] = ends.b;
    loop.wires[search->via[ends.a]] = loop.wires[search->via[ends.b]] = TRUE;
    ends = (GwWire){ gw_search_get_parent (search, ends.a), gw_search_get_parent (search, ends.b) };
  }
  towers[0] = towers[2 * n_up + 1] = ends.a;
  loop.wires[clash] = TRUE;
  return loop;
}

static gpointer
colours_solve (const GwDocument *document, GwSolveDepth depth, GCancellable *cancellable)
{
  const GwGraph *graph = &document->network->graph;
  g_autoptr (GwNeighbours) neighbours = gw_neighbours_new (graph);
  GwSearch *search = gw_search_new_everywhere (neighbours, GW_BY_QUEUE, cancellable);

  if (search == NULL)
    return NULL;

  Result *self = GW_NEW (Result, search, GW_NONE, graph->n_towers);
  find_clash (self, graph);
  if (self->clash != GW_NONE)
    self->loop = find_loop (search, graph, self->clash);
  for (guint32 tower = 0; tower < graph->n_towers; tower++)
    self->n_second += search->depth[tower] % 2;
  return self;
}

static void
colours_free (gpointer data)
{
  Result *self = data;

  gw_search_free (self->search);
  gw_way_clear (&self->loop);
  g_free (self);
}

static GwValue
get_colour (const GwValue *list, guint32 tower)
{
  return gw_value_count (((const GwSearch *) list->source)->depth[tower] % 2 + 1);
}

/* The index of a row is its tower. */
static GwValue
get_field (const GwValue *row, guint32 i)
{
  return i == 0 ? gw_value_place (row->index) : get_colour (row, row->index);
}

static void
colours_report (const GwSolution *solution, GwReport *report)
{
  const GwNetwork *network = solution->document->network;
  const Result *self = solution->result;
  guint32 n_towers = network->graph.n_towers;

  report->answer = gw_value_text (self->clash == GW_NONE ? "YES" : "NO");
  report->heading = _ ("Two colours suffice");
  report->n_steps = self->n_taken;
  report->listing = "colours";
  report->table =
    (GwTable){ gw_value_table (self->clash == GW_NONE ? n_towers : 0, 2, get_field, self->search),
               "tower,colour" };
  if (gw_report_no_towers (solution->document, report))
    return;
  report->headline = g_strdup (self->clash == GW_NONE ? _ ("Yes") : _ ("No"));
  if (self->clash == GW_NONE) {
    report->sentence =
      g_strdup_printf (_ ("Colour 1 for %s, colour 2 for %s"),
                       gw_say_towers (solution->document, n_towers - self->n_second).text,
                       gw_say_towers (solution->document, self->n_second).text);
  } else {
    g_autofree char *loop = gw_way_spell (&self->loop, network);

    report->sentence =
      g_strdup_printf (_ ("Colours cannot alternate round a loop of %s: %s"),
                       gw_say_wires (solution->document, self->loop.towers.n - 1).text, loop);
  }
}

static void
colours_list_values (const GwSolution *solution, gboolean all, GwValues *values)
{
  const GwGraph *graph = &solution->document->network->graph;
  const Result *self = solution->result;

  gw_values_add (values, "towers", gw_value_count (graph->n_towers));
  gw_values_add (values, "wires", gw_value_count (gw_graph_count_conducting (graph)));
  gw_values_add (values, "colours",
                 self->clash == GW_NONE
                   ? gw_value_list (graph->n_towers, get_colour, self->search, 0)
                   : (GwValue){ GW_VALUE_NONE });
  gw_values_add (values, "odd_loop",
                 gw_value_list_places (self->loop.towers.cells, self->loop.towers.n));
}

static GwMark
mark_tower (const GwMarks *marks, guint32 tower)
{
  const Result *self = ((const GwSolution *) marks->source)->result;

  return (GwMark){ GW_ROLE_SIDE_A + self->search->depth[tower] % 2 };
}

static GwMark
mark_wire (const GwMarks *marks, guint32 wire)
{
  const GwSolution *solution = marks->source;
  const Result *self = solution->result;
  GwWire ends = solution->document->network->graph.wires[wire];

  if (marks->trace == NULL ? self->clash != GW_NONE && self->loop.wires[wire]
                           : wire == self->clash && marks->step == self->n_taken)
    return (GwMark){ GW_ROLE_WAY };
  return (GwMark){ marks->tower (marks, ends.a).role == GW_ROLE_FAINT ||
                       marks->tower (marks, ends.b).role == GW_ROLE_FAINT
                     ? GW_ROLE_FAINT
                     : GW_ROLE_PLAIN };
}

static void
colours_mark (const GwSolution *solution, GwFocus focus, GwMarks *marks)
{
  const Result *self = solution->result;

  marks->tower = mark_tower;
  marks->wire = mark_wire;
  if (self->search->n_reached == 0)
    return;
  gw_marks_add_key (marks, GW_KEY_SIDE_A, _ ("colour 1"));
  gw_marks_add_key (marks, GW_KEY_SIDE_B, _ ("colour 2"));
  if (self->clash != GW_NONE)
    gw_marks_add_key (marks, GW_KEY_WAY, _ ("a loop of odd length"));
}

static gpointer
colours_record (const GwSolution *solution, GCancellable *cancellable)
{
  const GwSearch *search = ((const Result *) solution->result)->search;

  return gw_queue_timeline_new (search, search->n_reached);
}

static const Result *
get_result (const GwTrace *trace)
{
  return ((const GwSolution *) trace->answer.source)->result;
}

static gboolean
finds_clash (const GwTrace *trace, guint32 step)
{
  return get_result (trace)->clash != GW_NONE && step == get_result (trace)->n_taken;
}

static GwQueueState
get_state (const GwTrace *trace, guint32 step)
{
  GwQueueState state = gw_queue_state_after (trace, step - 1);

  return finds_clash (trace, step) ? (GwQueueState){ step, state.tail - state.n_added } : state;
}

static void
tell (const GwTrace *trace, guint32 step, GwStepText *text)
{
  const Result *self = get_result (trace);
  guint32 tower = self->search->order[step - 1], depth = self->search->depth[tower];
  GwShortText name = gw_name_subject (trace->document, tower);
  GwQueueState state = get_state (trace, step);
  g_autofree char *visit = gw_queue_tell_visit (trace, state, FALSE);
  GString *sentence = g_string_new (NULL);

  text->event = depth == 0 ? "start" : "visit";
  text->ran = gw_queue_get_ran (state) | (depth == 0 ? GW_RAN_START : 0);
  if (depth == 0) {
    g_string_printf (
      sentence, gw_reword (trace->document, _ ("Tower %s has no colour yet, so it gets colour 1.")),
      name.text);
    g_string_append_c (sentence, ' ');
  }
  if (finds_clash (trace, step)) {
    guint32 other = gw_wire_other_end (trace->document->network->graph.wires[self->clash], tower);

    text->event = "clash";
    text->ran |= GW_RAN_CLASH;
    g_string_append_printf (
      sentence,
      other == tower
        ? gw_reword (
            trace->document,
            _ ("Take tower %s from the queue. A wire joins it to itself, so no colour will do."))
        : gw_reword (
            trace->document,
            _ (
              "Take tower %s from the queue. A wire joins it to tower %s, which has the same colour.")),
      name.text, gw_name_subject (trace->document, other).text);
  } else {
    g_string_append (sentence, visit);
    if (state.n_added > 0)
      g_string_append_printf (g_string_append_c (sentence, ' '),
                              _ ("Give each the other colour, %u."), 2 - depth % 2);
  }
  text->sentence = g_string_free (sentence, FALSE);
  text->collections[0] = gw_queue_collect (trace, state);
}

static void
list_values (const GwTrace *trace, guint32 step, GwValues *values)
{
  GwQueueState state = get_state (trace, step);

  gw_queue_list_values (trace, get_result (trace)->search->order[step - 1], &state, values);
  if (finds_clash (trace, step))
    gw_values_add (values, "wire", gw_value_wire (get_result (trace)->clash));
}

static GwMark
reveal_tower (const GwMarks *marks, guint32 tower)
{
  return gw_queue_reveal_tower (marks->trace, get_state (marks->trace, marks->step), tower);
}

static void
mark (const GwTrace *trace, guint32 step, GwMarks *marks)
{
  const guint32 *order = get_result (trace)->search->order;

  marks->tower = reveal_tower;
  marks->has_current = TRUE;
  marks->current = order[step - 1];
  marks->previous = order[MAX (step, 2) - 2];
  gw_marks_add_step_keys (marks, gw_document_get_board (trace->document), _ ("in the queue"));
}

static gboolean
ask (const GwTrace *trace, guint32 step, GwQuiz *quiz)
{
  const GwSearch *search = get_result (trace)->search;

  if (search->depth[search->order[step - 1]] == 0)
    return FALSE;
  *quiz = gw_queue_ask (trace, step - 1);
  return TRUE;
}

static char *
explain (const GwTrace *trace, guint32 step, guint32 answer)
{
  return gw_queue_explain (trace, step - 1, answer);
}

static const GwTraceKind replay = {
  .free_record = (GDestroyNotify) gw_queue_timeline_free,
  .tell = tell,
  .mark = mark,
  .list_values = list_values,
  .ask = ask,
  .explain = explain,
};

const GwPuzzle gw_puzzle_colours = {
  .name = "colours",
  .title = N_ ("Two colours"),
  .board = GW_BOARD_NETWORK,
  .ends = GW_ENDS_NONE,
  .solve = colours_solve,
  .free_result = colours_free,
  .report = colours_report,
  .is_advanced = TRUE,
  .caption =
    N_ ("Can you colour the towers with two colours, so that the ends of every wire differ?"),
  .list_values = colours_list_values,
  .mark = colours_mark,
  .replay = &replay,
  .record = colours_record,
  .method = N_ (
    "A breadth-first search gives each tower the colour that the tower it came from does not have. If a wire then joins two towers of one colour, it closes a loop of odd length, and no colouring can work."),
  .worksheet = { N_ (
    "Give each tower one of two colours, so that every wire joins two different ones. Can it be done?") },
};
