/* Replaying the best cut: the walk that sums up the subtrees, then each wire weighed. */
#include "model/loads.h"
#include "puzzles/network/cut.h"
#include "replay/stack-replay.h"

#define MAX_TERMS 8

typedef struct {
  const GwSolution *solution; /* the trace's owner */
  GwCut *cut;                 /* with the walk */
  GwSplit *splits;            /* in the order of the wires */
  GwTrace *walk;              /* of the first steps, as a depth-first search tells them */
  double *best_so_far;        /* the least difference up to each split */
  guint32 *best_wires;        /* and the first wire that has it */
  gboolean has_ties;          /* with the best so far, at any step */
} Record;

gpointer
gw_cut_record (const GwSolution *solution, GCancellable *cancellable)
{
  GwCut *cut = gw_cut_find_by_walk (solution->document, cancellable);
  if (cut == NULL)
    return NULL;

  Record *self =
    GW_NEW (Record, solution, cut, g_new (GwSplit, cut->n_splits),
            gw_trace_new (&gw_stack_replay, solution->document,
                          gw_stack_timeline_new (cut->walk, cut->root), 2 * cut->n_towers),
            g_new (double, cut->n_splits), g_new (guint32, cut->n_splits));

  for (guint32 wire = 0, i = 0; i < cut->n_splits; wire++)
    i += gw_cut_weigh (cut, wire, &self->splits[i]);
  for (guint32 i = 0; i < cut->n_splits; i++) {
    const GwSplit *split = &self->splits[i];
    double best = i > 0 ? self->best_so_far[i - 1] : INFINITY;
    gboolean ties = gw_cut_ties (cut, split->difference, best);

    self->best_so_far[i] = fmin (best, split->difference);
    self->best_wires[i] =
      i == 0 || (split->difference < best && !ties) ? split->wire : self->best_wires[i - 1];
    self->has_ties |= ties;
  }
  return self;
}

static void
free_record (gpointer data)
{
  Record *self = data;

  gw_trace_unref (self->walk);
  gw_cut_free (self->cut);
  g_free (self->splits);
  g_free (self->best_so_far);
  g_free (self->best_wires);
  g_free (self);
}

static const GwNetwork *
get_network (const Record *self)
{
  return self->solution->document->network;
}

/* The split that @step weighs, or NULL while the walk goes on. */
static const GwSplit *
find_split (const Record *self, guint32 step)
{
  if (step <= self->walk->n_steps)
    return NULL;
  return &self->splits[step - self->walk->n_steps - 1];
}

/* The tower that @step leaves, or GW_NONE. */
static guint32
find_left (const Record *self, guint32 step)
{
  const GwStackTimeline *timeline = self->walk->record;

  if (step > self->walk->n_steps || gw_stack_timeline_enters (timeline, step))
    return GW_NONE;
  return timeline->towers[step];
}

/* Infinite before the first wire is weighed. */
static double
get_best_so_far (const Record *self, guint32 step)
{
  return step > self->walk->n_steps ? self->best_so_far[step - self->walk->n_steps - 1] : INFINITY;
}

static gboolean
is_by_load (const Record *self)
{
  return self->cut->loads != NULL;
}

static GwShortText
name (const Record *self, guint32 tower)
{
  return gw_name_subject (self->solution->document, tower);
}

static GwShortText
spell_subtree (const Record *self, guint32 tower)
{
  return gw_amount (gw_cut_get_sum (self->cut, tower));
}

/* "1 + 1 + 3": the tower itself, then each child's subtree. */
static char *
spell_sum (const Record *self, guint32 tower)
{
  const GwSearch *walk = self->cut->walk;
  GString *sum =
    g_string_new (gw_amount (is_by_load (self) ? get_network (self)->weights[tower] : 1).text);
  guint32 rank = walk->rank[tower] + 1, end = walk->rank[tower] + walk->size[tower];

  for (guint n_terms = 1; rank < end && n_terms < MAX_TERMS;
       n_terms++, rank += walk->size[walk->order[rank]])
    g_string_append_printf (sum, " + %s", spell_subtree (self, walk->order[rank]).text);
  return g_string_free (g_string_append (sum, rank < end ? " + …" : ""), FALSE);
}

static char *
tell_leaving (const Record *self, guint32 tower)
{
  const GwSearch *walk = self->cut->walk;
  g_autofree char *sum = spell_sum (self, tower);
  GString *sentence = g_string_new (NULL);

  if (is_by_load (self) && walk->size[tower] == 1)
    g_string_printf (sentence,
                     gw_reword (self->solution->document,
                                _ ("Tower %s is done: its subtree is itself alone, load %s.")),
                     name (self, tower).text, spell_subtree (self, tower).text);
  else if (walk->size[tower] == 1)
    g_string_printf (sentence,
                     gw_reword (self->solution->document,
                                _ ("Tower %s is done: its subtree is itself alone, size 1.")),
                     name (self, tower).text);
  else
    g_string_printf (sentence,
                     is_by_load (self)
                       ? gw_reword (self->solution->document,
                                    _ ("Tower %s is done: its subtree has load %s = %s."))
                       : gw_reword (self->solution->document,
                                    _ ("Tower %s is done: its subtree has size %s = %s.")),
                     name (self, tower).text, sum, spell_subtree (self, tower).text);
  if (walk->low[tower] < walk->rank[tower])
    g_string_append_printf (
      g_string_append_c (sentence, ' '),
      gw_reword (
        self->solution->document,
        _ (
          "It also reaches tower %s another way, so wire %s lies on a loop and cannot split the network.")),
      name (self, walk->order[walk->low[tower]]).text,
      gw_name_wire (get_network (self), walk->via[tower]).text);
  return g_string_free (sentence, FALSE);
}

static char *
compare_with_best (const Record *self, double difference, double best)
{
  if (gw_cut_ties (self->cut, difference, best))
    return g_strdup (_ ("That ties with the best so far."));
  if (difference < best)
    return g_strdup (_ ("That is the best so far."));
  return g_strdup_printf (_ ("The best so far stays %s."), gw_amount (best).text);
}

static char *
tell_weighing (const Record *self, guint32 step, const GwSplit *split)
{
  g_autofree char *verdict =
    compare_with_best (self, split->difference, get_best_so_far (self, step - 1));

  return g_strdup_printf (
    is_by_load (self)
      ? _ ("Cutting %s leaves loads of %s and %s, a difference of %s. %s")
      : gw_reword (self->solution->document,
                   _ ("Cutting %s leaves %s and %s towers, a difference of %s. %s")),
    gw_name_wire (get_network (self), split->wire).text, gw_amount (split->sides[0]).text,
    gw_amount (split->sides[1]).text, gw_amount (split->difference).text, verdict);
}

static GwCollection
collect_sums (const Record *self, guint32 step)
{
  const GwStackTimeline *timeline = self->walk->record;
  guint32 n_left = (step - gw_stack_timeline_height (timeline, step)) / 2;
  GwCollection sums =
    gw_collection_new (is_by_load (self) ? _ ("Subtree loads") : _ ("Subtree sizes"),
                       self->solution->document, timeline->left, n_left, TRUE);

  for (guint i = 0; i < sums.items->len; i++) {
    g_autofree char *tower = sums.items->pdata[i];

    sums.items->pdata[i] = g_strdup_printf (
      "%s:\u00a0%s", tower, spell_subtree (self, timeline->left[sums.n_before + i]).text);
  }
  return sums;
}

static void
tell (const GwTrace *trace, guint32 step, GwStepText *text)
{
  const Record *self = trace->record;
  guint32 walked = MIN (step, self->walk->n_steps);

  *text = gw_trace_tell (self->walk, walked);
  g_ptr_array_unref (text->collections[1].items);
  text->collections[1] = collect_sums (self, walked);
  if (find_split (self, step) != NULL) {
    g_free (text->sentence);
    text->event = "weigh";
    text->ran = GW_RAN_WEIGH;
    text->sentence = tell_weighing (self, step, find_split (self, step));
  } else if (find_left (self, step) != GW_NONE) {
    guint32 left = find_left (self, step);

    g_free (text->sentence);
    text->sentence = tell_leaving (self, left);
    if (left != self->cut->root && self->cut->walk->low[left] >= self->cut->walk->rank[left])
      text->ran |= GW_RAN_SPLIT;
  }
}

static void
list_values (const GwTrace *trace, guint32 step, GwValues *values)
{
  const Record *self = trace->record;
  const GwSplit *split = find_split (self, step);

  if (split == NULL) {
    gw_stack_replay.list_values (self->walk, step, values);
    if (is_by_load (self) && find_left (self, step) != GW_NONE)
      gw_values_add (values, "load", gw_value_number (self->cut->loads[find_left (self, step)]));
    return;
  }
  gw_values_add (values, "wire", gw_value_wire (split->wire));
  gw_values_add (values, "sides", gw_cut_list_sides (self->cut, split->wire));
  gw_values_add (values, "difference", gw_value_number (split->difference));
  gw_values_add (values, "best", gw_value_number (get_best_so_far (self, step)));
}

static const Record *
get_record (const GwMarks *marks)
{
  return ((const GwTrace *) marks->trace)->record;
}

static GwMark
mark_walked_tower (const GwMarks *marks, guint32 tower)
{
  const GwStackTimeline *timeline = get_record (marks)->walk->record;

  if (gw_stack_timeline_enter (timeline, tower) > marks->step)
    return (GwMark){ GW_ROLE_FAINT };
  if (gw_stack_timeline_leave (timeline, tower) > marks->step)
    return (GwMark){ GW_ROLE_PLAIN, GW_ACCENT_WAITING };
  return (GwMark){ .role = GW_ROLE_SEEN, .tag = timeline->search->size[tower] };
}

static GwMark
mark_walked_wire (const GwMarks *marks, guint32 wire)
{
  const GwStackTimeline *timeline = get_record (marks)->walk->record;
  const GwSearch *walk = timeline->search;
  guint32 child = gw_search_find_child (walk, &get_network (get_record (marks))->graph, wire);

  if (child == GW_NONE || gw_stack_timeline_enter (timeline, child) > marks->step)
    return (GwMark){ GW_ROLE_FAINT };

  /* A wire joins a finished subtree only when the tower above it is finished too. */
  GwMark above = mark_walked_tower (marks, gw_search_get_parent (walk, child));
  gboolean on_loop = gw_stack_timeline_leave (timeline, child) <= marks->step &&
                     walk->low[child] < walk->rank[child];
  return (GwMark){ above.role, on_loop ? GW_ACCENT_LOOP : GW_ACCENT_NONE };
}

static GwMark
mark_weighed_tower (const GwMarks *marks, guint32 tower)
{
  GwMark mark = gw_cut_mark_tower (marks, tower);

  mark.tag = mark.role != GW_ROLE_FAINT ? get_record (marks)->cut->walk->size[tower] : 0;
  return mark;
}

/* Scissors mark the best so far, not the best that is still to come. */
static GwMark
mark_weighed_wire (const GwMarks *marks, guint32 wire)
{
  const Record *self = get_record (marks);
  GwMark mark = gw_cut_mark_wire (marks, wire);
  GwSplit split;

  if (gw_cut_weigh (self->cut, wire, &split)) {
    gboolean ties = gw_cut_ties (self->cut, split.difference, get_best_so_far (self, marks->step));

    mark.accent = ties && wire <= marks->cut_wire ? GW_ACCENT_TIE : GW_ACCENT_NONE;
    if (wire == self->best_wires[marks->step - self->walk->n_steps - 1])
      mark.accent = GW_ACCENT_BEST;
  }
  return mark;
}

static double
get_load (const GwMarks *marks, guint32 tower)
{
  return get_record (marks)->cut->loads[tower];
}

static void
add_weighing_keys (const Record *self, GwMarks *marks)
{
  gw_marks_add_key (marks, GW_KEY_SIDE_A, _ ("one side"));
  gw_marks_add_key (marks, GW_KEY_SIDE_B, _ ("the other"));
  gw_marks_add_key (marks, GW_KEY_CUT, _ ("best so far"));
  if (self->has_ties)
    gw_marks_add_key (marks, GW_KEY_TIE, _ ("just as good"));
  gw_marks_add_key (marks, GW_KEY_WEIGHED, _ ("being weighed"));
  gw_marks_add_key (marks, GW_KEY_SIZES, _ ("the two sides"));
}

static void
mark (const GwTrace *trace, guint32 step, GwMarks *marks)
{
  const Record *self = trace->record;
  const GwSplit *split = find_split (self, step);

  if (split != NULL) {
    *marks = gw_solution_mark (self->solution, (GwFocus){ split->wire });
    marks->trace = trace;
    marks->step = step;
    marks->is_weighing = TRUE;
    /* As the step's sentence and the sums at the towers have them: in the file's unit. */
    marks->tells_b_first = FALSE;
    for (guint end = 0; end < 2 && is_by_load (self); end++)
      g_strlcpy (marks->sides[end], gw_load_spell (split->sides[end]).text,
                 sizeof marks->sides[end]);
    gw_marks_copy_keys (marks, &trace->answer);
  } else {
    marks->cut_wire = GW_NONE;
  }
  if (self->cut->n_splits > 0)
    add_weighing_keys (self, marks);
  if (split == NULL)
    gw_stack_replay.mark (self->walk, step, marks);
  marks->tower = split != NULL ? mark_weighed_tower : mark_walked_tower;
  marks->wire = split != NULL ? mark_weighed_wire : mark_walked_wire;
  marks->tag_prefix = "Σ";
  marks->get_tag = is_by_load (self) ? get_load : NULL;
  gw_marks_add_key (marks, GW_KEY_DONE, _ ("summed up"));
  gw_marks_add_key (marks, GW_KEY_TAG, is_by_load (self) ? _ ("subtree load") : _ ("subtree size"));
}

static gboolean
ask (const GwTrace *trace, guint32 step, GwQuiz *quiz)
{
  const Record *self = trace->record;
  const GwSplit *split = find_split (self, step);
  guint32 left = find_left (self, step);

  if (split != NULL)
    *quiz = (GwQuiz){ g_strdup_printf (_ ("What difference does cutting %s leave?"),
                                       gw_name_wire (get_network (self), split->wire).text),
                      gw_value_number (split->difference) };
  else if (left != GW_NONE)
    *quiz = (GwQuiz){
      g_strdup_printf (
        is_by_load (self)
          ? gw_reword (trace->document, _ ("Tower %s is done. What load does its subtree carry?"))
          : gw_reword (trace->document, _ ("Tower %s is done. How large is its subtree?")),
        name (self, left).text),
      gw_value_number (gw_cut_get_sum (self->cut, left))
    };
  else
    return gw_trace_ask (self->walk, step, quiz);
  return TRUE;
}

static char *
explain_difference (const Record *self, guint32 wire)
{
  GwShortText below =
    spell_subtree (self, gw_search_find_child (self->cut->walk, &get_network (self)->graph, wire));

  if (is_by_load (self))
    return g_strdup_printf (
      gw_reword (self->solution->document,
                 _ ("The subtree under the wire has load %s; the other side has the rest of %s.")),
      below.text, spell_subtree (self, self->cut->root).text);
  return g_strdup_printf (
    gw_reword (self->solution->document,
               _ ("The subtree under the wire has size %s; the other side is the rest of %s.")),
    below.text, gw_say_towers (self->solution->document, self->cut->n_towers).text);
}

static char *
explain (const GwTrace *trace, guint32 step, guint32 answer)
{
  const Record *self = trace->record;
  guint32 left = find_left (self, step);

  if (find_split (self, step) != NULL)
    return explain_difference (self, find_split (self, step)->wire);
  if (left == GW_NONE)
    return gw_stack_replay.explain (self->walk, step, answer);
  if (self->cut->walk->size[left] == 1)
    return g_strdup (gw_reword (
      trace->document, _ ("Nothing was entered from this tower, so it counts itself alone.")));

  g_autofree char *sum = spell_sum (self, left);
  return g_strdup_printf (
    gw_reword (trace->document,
               _ ("A subtree is the tower itself and the subtree of each child: %s.")),
    sum);
}

const GwTraceKind gw_cut_replay = {
  .free_record = free_record,
  .tell = tell,
  .mark = mark,
  .list_values = list_values,
  .ask = ask,
  .explain = explain,
};
