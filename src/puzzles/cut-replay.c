/* Replaying the best cut: the walk that sums up the subtrees, then each wire weighed. */
#include "puzzles/results.h"

#define MAX_TERMS 8

typedef struct {
  GwStackTimeline *walk;
  double *best_so_far; /* the least difference up to each split */
} Timeline;

static const GwCut *
get_cut (const GwSolution *solution)
{
  return ((GwCutResult *) solution->result)->cut;
}

static const GwStackTimeline *
get_walk (const GwTrace *trace)
{
  return ((Timeline *) trace->timeline)->walk;
}

static const GwNetwork *
get_network (const GwTrace *trace)
{
  return trace->solution->document->network;
}

/* The split that @step weighs, or NULL while the walk goes on. */
static const GwSplit *
find_split (const GwTrace *trace, guint32 step)
{
  return step > 2 * get_walk (trace)->n
           ? &g_array_index (get_cut (trace->solution)->splits, GwSplit,
                             step - 2 * get_walk (trace)->n - 1)
           : NULL;
}

/* Infinite before the first wire is weighed. */
static double
get_best_so_far (const GwTrace *trace, guint32 step)
{
  return step > 2 * get_walk (trace)->n
           ? ((Timeline *) trace->timeline)->best_so_far[step - 2 * get_walk (trace)->n - 1]
           : INFINITY;
}

static guint32
count_steps (const GwSolution *solution)
{
  const GwCut *cut = get_cut (solution);

  return 2 * cut->n_towers + cut->splits->len;
}

static gpointer
new_timeline (const GwSolution *solution, GCancellable *cancellable)
{
  const GwCut *cut = get_cut (solution);
  Timeline *self = g_new (Timeline, 1);

  *self = (Timeline){ gw_stack_timeline_new (cut->walk, cut->root),
                      g_new (double, cut->splits->len + 1) };
  for (guint32 i = 0; i < cut->splits->len; i++)
    self->best_so_far[i] = fmin (i > 0 ? self->best_so_far[i - 1] : INFINITY,
                                 g_array_index (cut->splits, GwSplit, i).difference);
  return self;
}

static void
free_timeline (gpointer data)
{
  Timeline *self = data;

  gw_stack_timeline_free (self->walk);
  g_free (self->best_so_far);
  g_free (self);
}

static const char *
get_listing (const GwSolution *solution)
{
  if (get_cut (solution)->loads != NULL || (solution->document->rules & GW_RULE_START_PART))
    return NULL;
  return ((GwCutResult *) solution->result)->n_conducting > get_cut (solution)->n_bridges
           ? "bridges"
           : "cut";
}

static gboolean
is_by_load (const GwTrace *trace)
{
  return get_cut (trace->solution)->loads != NULL;
}

static GwPhrase
spell_subtree (const GwTrace *trace, guint32 tower)
{
  return gw_amount (gw_cut_get_sum (get_cut (trace->solution), tower));
}

/* "1 + 1 + 3": the tower itself, then each child's subtree. */
static GwPhrase
spell_sum (const GwTrace *trace, guint32 tower)
{
  const GwSearch *walk = get_walk (trace)->search;
  g_autoptr (GString) sum =
    g_string_new (gw_amount (is_by_load (trace) ? get_network (trace)->weights[tower] : 1).text);
  guint32 rank = walk->rank[tower] + 1, end = walk->rank[tower] + walk->size[tower];

  for (guint n_terms = 1; rank < end && n_terms < MAX_TERMS;
       n_terms++, rank += walk->size[walk->order[rank]])
    g_string_append_printf (sum, " + %s", spell_subtree (trace, walk->order[rank]).text);
  return gw_phrase ("%s%s", sum->str, rank < end ? " + …" : "");
}

static char *
tell_leaving (const GwTrace *trace, guint32 tower)
{
  const GwSearch *walk = get_walk (trace)->search;
  GwPhrase name = gw_call_tower (get_network (trace), tower);
  GString *sentence = g_string_new (NULL);

  if (is_by_load (trace) && walk->size[tower] == 1)
    g_string_printf (sentence, _ ("Tower %s is done: its subtree is itself alone, load %s."),
                     name.text, spell_subtree (trace, tower).text);
  else if (walk->size[tower] == 1)
    g_string_printf (sentence, _ ("Tower %s is done: its subtree is itself alone, size 1."),
                     name.text);
  else
    g_string_printf (sentence,
                     is_by_load (trace) ? _ ("Tower %s is done: its subtree has load %s = %s.")
                                        : _ ("Tower %s is done: its subtree has size %s = %s."),
                     name.text, spell_sum (trace, tower).text, spell_subtree (trace, tower).text);
  if (walk->low[tower] < walk->rank[tower])
    g_string_append_printf (
      g_string_append_c (sentence, ' '),
      _ (
        "It also reaches tower %s another way, so wire %s lies on a loop and cannot split the network."),
      gw_call_tower (get_network (trace), walk->order[walk->low[tower]]).text,
      gw_name_wire (get_network (trace), walk->via[tower]).text);
  return g_string_free (sentence, FALSE);
}

static char *
tell_weighing (const GwTrace *trace, guint32 step, const GwSplit *split)
{
  double before = get_best_so_far (trace, step - 1);
  GwPhrase verdict = gw_cut_ties (get_cut (trace->solution), split->difference, before)
                       ? gw_phrase ("%s", _ ("That ties with the best so far."))
                     : split->difference < before
                       ? gw_phrase ("%s", _ ("That is the best so far."))
                       : gw_phrase (_ ("The best so far stays %s."), gw_amount (before).text);

  return g_strdup_printf (
    is_by_load (trace) ? _ ("Cutting %s leaves loads of %s and %s, a difference of %s. %s")
                       : _ ("Cutting %s leaves %s and %s towers, a difference of %s. %s"),
    gw_name_wire (get_network (trace), split->wire).text, gw_amount (split->sides[0]).text,
    gw_amount (split->sides[1]).text, gw_amount (split->difference).text, verdict.text);
}

static GwShelf
shelve_sizes (const GwTrace *trace, guint32 n_left)
{
  const GwStackTimeline *walk = get_walk (trace);
  GwShelf shelf = gw_shelf_new (is_by_load (trace) ? _ ("Subtree loads") : _ ("Subtree sizes"),
                                trace->solution->document, walk->left, n_left, TRUE);

  for (guint i = 0; i < shelf.items->len; i++) {
    g_autofree char *name = shelf.items->pdata[i];
    shelf.items->pdata[i] = g_strdup_printf (
      "%s:\u00a0%s", name, spell_subtree (trace, walk->left[shelf.n_before + i]).text);
  }
  return shelf;
}

static void
tell (const GwTrace *trace, guint32 step, GwTelling *telling)
{
  const GwStackTimeline *walk = get_walk (trace);
  const GwSplit *split = find_split (trace, step);
  guint32 time = MIN (step, 2 * walk->n) - 1;

  if (split != NULL)
    *telling = (GwTelling){ "weigh", tell_weighing (trace, step, split) };
  else if (gw_stack_timeline_enters (walk, time))
    *telling = (GwTelling){ "enter", gw_walk_tell_entering (trace, walk, time) };
  else
    *telling = (GwTelling){ "leave", tell_leaving (trace, walk->events[time]) };
  telling->shelves[0] = gw_walk_shelve_stack (trace, walk, time);
  telling->shelves[1] =
    shelve_sizes (trace, (time + 1 - gw_stack_timeline_height (walk, time)) / 2);
}

static void
write_json (const GwTrace *trace, guint32 step, GString *out)
{
  const GwSplit *split = find_split (trace, step);

  if (split == NULL) {
    gw_walk_write_json (trace, get_walk (trace), step - 1, out);
    if (is_by_load (trace) && !gw_stack_timeline_enters (get_walk (trace), step - 1))
      gw_json_add_real (out, "load",
                        get_cut (trace->solution)->loads[get_walk (trace)->events[step - 1]]);
    return;
  }
  gw_json_append_split (g_string_append_c (out, ','), get_network (trace), split);
  gw_json_add_real (out, "difference", split->difference);
  gw_json_add_real (out, "best", get_best_so_far (trace, step));
}

static GwMark
mark_walked_tower (const GwMarks *marks, guint32 tower)
{
  const GwStackTimeline *walk = get_walk (marks->trace);

  if (gw_stack_timeline_enter (walk, tower) >= marks->step)
    return (GwMark){ GW_ROLE_FAINT };
  if (gw_stack_timeline_leave (walk, tower) >= marks->step)
    return (GwMark){ GW_ROLE_PLAIN, GW_ACCENT_WAITING };
  return (GwMark){ .role = GW_ROLE_SIDE_A, .tag = walk->search->size[tower] };
}

static GwMark
mark_walked_wire (const GwMarks *marks, guint32 wire)
{
  const GwStackTimeline *walk = get_walk (marks->trace);
  guint32 child = gw_search_find_child (walk->search, &get_network (marks->trace)->graph, wire);

  if (child == GW_NONE || gw_stack_timeline_enter (walk, child) >= marks->step)
    return (GwMark){ GW_ROLE_FAINT };

  /* A wire joins a finished subtree only when the tower above it is finished too. */
  GwMark above = mark_walked_tower (marks, gw_walk_get_parent (marks->trace, walk, child));
  gboolean on_loop = gw_stack_timeline_leave (walk, child) < marks->step &&
                     walk->search->low[child] < walk->search->rank[child];
  return (GwMark){ above.role, on_loop ? GW_ACCENT_LOOP : GW_ACCENT_NONE };
}

static GwMark
mark_weighed_tower (const GwMarks *marks, guint32 tower)
{
  GwMark mark = gw_cut_mark_tower (marks, tower);

  mark.tag = mark.role != GW_ROLE_FAINT ? get_walk (marks->trace)->search->size[tower] : 0;
  return mark;
}

/* Scissors mark the best so far, not the best that is still to come. */
static GwMark
mark_weighed_wire (const GwMarks *marks, guint32 wire)
{
  const GwTrace *trace = marks->trace;
  GwMark mark = gw_cut_mark_wire (marks, wire);
  GwSplit split;

  if (gw_cut_weigh (get_cut (trace->solution), &get_network (trace)->graph, wire, &split))
    mark.accent =
      wire < marks->cut_wire && gw_cut_ties (get_cut (trace->solution), split.difference,
                                             get_best_so_far (trace, marks->step))
        ? GW_ACCENT_TIE
        : GW_ACCENT_NONE;
  return mark;
}

static void
mark (const GwTrace *trace, guint32 step, GwMarks *marks)
{
  const GwSplit *split = find_split (trace, step);

  if (split != NULL) {
    *marks = gw_solution_mark (trace->solution, (GwFocus){ split->wire });
    marks->trace = trace;
    marks->step = step;
  }
  marks->n_keys = 0;
  marks->tower = split != NULL ? mark_weighed_tower : mark_walked_tower;
  marks->wire = split != NULL ? mark_weighed_wire : mark_walked_wire;
  marks->tag_prefix = "Σ";
  marks->tag_values = get_cut (trace->solution)->loads;
  if (split != NULL)
    gw_marks_add_key (
      marks, GW_KEY_CUT,
      gw_phrase (_ ("best so far: %s"), gw_amount (get_best_so_far (trace, step)).text).text);
  else
    gw_walk_mark (trace, get_walk (trace), step - 1, marks);
  gw_marks_add_key (marks, GW_KEY_TAG,
                    is_by_load (trace) ? _ ("subtree load") : _ ("subtree size"));
}

static gboolean
ask (const GwTrace *trace, guint32 step, GwQuestion *question)
{
  const GwStackTimeline *walk = get_walk (trace);
  const GwSplit *split = find_split (trace, step);

  if (split != NULL) {
    *question =
      (GwQuestion){ g_strdup_printf (_ ("What difference does cutting %s leave?"),
                                     gw_name_wire (get_network (trace), split->wire).text),
                    TRUE, split->difference };
    return TRUE;
  }
  if (gw_stack_timeline_enters (walk, step - 1))
    return gw_walk_ask (walk, step - 1, question);

  guint32 tower = walk->events[step - 1];
  *question =
    (GwQuestion){ g_strdup_printf (is_by_load (trace)
                                     ? _ ("Tower %s is done. What load does its subtree carry?")
                                     : _ ("Tower %s is done. How large is its subtree?"),
                                   gw_call_tower (get_network (trace), tower).text),
                  TRUE, gw_cut_get_sum (get_cut (trace->solution), tower) };
  return TRUE;
}

static char *
explain (const GwTrace *trace, guint32 step, guint32 answer)
{
  const GwStackTimeline *walk = get_walk (trace);
  const GwSplit *split = find_split (trace, step);

  if (split != NULL) {
    GwPhrase below = spell_subtree (
      trace, gw_search_find_child (walk->search, &get_network (trace)->graph, split->wire));

    if (is_by_load (trace))
      return g_strdup_printf (
        _ ("The subtree under the wire has load %s; the other side has the rest of %s."),
        below.text, spell_subtree (trace, get_cut (trace->solution)->root).text);
    return g_strdup_printf (
      _ ("The subtree under the wire has size %s; the other side is the rest of %s."), below.text,
      gw_count_towers (walk->n).text);
  }
  if (gw_stack_timeline_enters (walk, step - 1))
    return gw_walk_explain (trace, walk, step - 1, answer);
  if (walk->search->size[walk->events[step - 1]] == 1)
    return g_strdup (_ ("Nothing was entered from this tower, so it counts itself alone."));
  return g_strdup_printf (_ ("A subtree is the tower itself and the subtree of each child: %s."),
                          spell_sum (trace, walk->events[step - 1]).text);
}

const GwReplayKind gw_cut_replay = {
  .count_steps = count_steps,
  .new_timeline = new_timeline,
  .free_timeline = free_timeline,
  .get_listing = get_listing,
  .tell = tell,
  .write_json = write_json,
  .mark = mark,
  .ask = ask,
  .explain = explain,
};
