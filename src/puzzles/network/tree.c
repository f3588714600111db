/* The tree under the start: its parents, depths, subtree sizes or leaves, or the way to the target.
 */
#include "puzzles/network/towers.h"
#include "replay/stack-replay.h"
#include "solver/arrays.h"
#include "solver/network/rooted.h"

typedef enum {
  PARENTS,
  DEPTHS,
  SIZES,
  LEAVES,
  WAY
} Asked;

static const GwOption asking = {
  .name = "ask",
  .kind = GW_OPTION_CHOICE,
  .board = GW_BOARD_NETWORK,
  .help = N_ ("What is asked of a tree"),
  .usual = "parents",
  .choices =
    (const GwChoice[]){
      [PARENTS] = { "parents", N_ ("Ask for the _Parents"),
                    N_ ("Which is the parent of each tower?") },
      [DEPTHS] = { "depths", N_ ("Ask for the D_epths"), N_ ("How deep is each tower?") },
      [SIZES] = { "sizes", N_ ("Ask for the _Subtree Sizes"), N_ ("How large is each subtree?") },
      [LEAVES] = { "leaves", N_ ("Ask for the Lea_ves"), N_ ("How many leaves are there?"),
                   GW_USES_TARGET },
      [WAY] = { "way", N_ ("Ask for the _Way to the Target"),
                N_ ("How long is the way to the target?"), GW_USES_TARGET | GW_USES_LENGTHS },
      { NULL } },
};

typedef struct {
  GwSearch *walk;
  Asked asked;
  guint32 pruned; /* the root of a subtree that the leaves are counted without, or GW_NONE */
  guint32 *leaves, n_leaves;
  GwWay way;
  double length; /* of the way */
} Result;

static gboolean
is_pruned (const Result *self, guint32 tower)
{
  return self->pruned != GW_NONE && gw_search_is_below (self->walk, self->pruned, tower);
}

static inline gboolean
is_leaf (const Result *self, guint32 tower)
{
  const GwSearch *walk = self->walk;

  if (self->pruned == GW_NONE)
    return walk->size[tower] == 1;
  if (tower == gw_search_get_parent (walk, self->pruned))
    return walk->size[tower] == 1 + walk->size[self->pruned];
  return walk->size[tower] == 1 && !is_pruned (self, tower);
}

static gpointer
tree_solve (const GwDocument *document, GwSolveDepth depth, GCancellable *cancellable)
{
  const GwNetwork *network = document->network;
  guint32 root = gw_network_get_start (network), target = network->target;
  GwSearch *walk = gw_search_wires (&network->graph, GW_BY_STACK, NULL, root, cancellable);

  if (walk == NULL)
    return NULL;

  Result *self = GW_NEW (Result, walk, gw_option_get_choice (&asking, document) - asking.choices,
                         GW_NONE, GW_NEW_LARGE (guint32, walk->n_reached));
  if (self->asked == LEAVES && target != GW_NONE && walk->rank[target] != GW_NONE)
    self->pruned = target;
  self->way = gw_way_find (network, walk, self->asked == WAY ? target : GW_NONE);
  self->length = self->way.towers.n > 0 ? 0 : INFINITY;
  for (guint32 i = 1; i < self->way.towers.n; i++)
    self->length += gw_network_get_length (network, walk->via[self->way.towers.cells[i]]);
  for (guint32 tower = 0; tower < network->graph.n_towers; tower++) {
    self->leaves[self->n_leaves] = tower;
    self->n_leaves += is_leaf (self, tower);
  }
  return self;
}

static void
tree_free (gpointer data)
{
  Result *self = data;

  gw_search_free (self->walk);
  g_free (self->leaves);
  gw_way_clear (&self->way);
  g_free (self);
}

/* The index of the list says what is asked of each tower. */
static GwValue
get_of_tower (const GwValue *list, guint32 tower)
{
  const GwSearch *walk = ((const Result *) list->source)->walk;

  if (list->index == PARENTS || walk->rank[tower] == GW_NONE)
    return gw_value_place (gw_search_get_parent (walk, tower));
  return gw_value_count (list->index == DEPTHS ? walk->depth[tower] : walk->size[tower]);
}

static GwValue
get_parent_without_root (const GwValue *list, guint32 i)
{
  const GwSearch *walk = list->source;

  return gw_value_place (gw_search_get_parent (walk, i + (i >= walk->order[0])));
}

static GwValue
list_towers (const GwSolution *solution, Asked asked)
{
  return gw_value_list (solution->document->network->graph.n_towers, get_of_tower, solution->result,
                        asked);
}

/* The index of a row is its rank. */
static GwValue
get_field (const GwValue *row, guint32 i)
{
  guint32 tower = ((const Result *) row->source)->walk->order[row->index];

  return i == 0 ? gw_value_place (tower)
                : get_of_tower (&(GwValue){ .index = i - 1, .source = row->source }, tower);
}

static void
choose_answer (const GwSolution *solution, GwReport *report)
{
  const Result *self = solution->result;
  const char *headings[] = { _ ("Parents, without the root"), _ ("Depths"), _ ("Subtree sizes"),
                             self->pruned != GW_NONE ? _ ("Leaves without the target’s subtree")
                                                     : _ ("Leaves"),
                             _ ("Way from the root") };
  const GwValue answers[] = { gw_value_list (MAX (solution->document->network->graph.n_towers, 1) -
                                               1,
                                             get_parent_without_root, self->walk, 0),
                              list_towers (solution, DEPTHS), list_towers (solution, SIZES),
                              gw_value_count (self->n_leaves), gw_value_distance (self->length) };

  report->heading = headings[self->asked];
  report->answer = answers[self->asked];
  report->is_by_tower = report->answer.kind == GW_VALUE_LIST;
}

static char *
describe (const GwSolution *solution, gboolean as_released)
{
  const GwNetwork *network = solution->document->network;
  const Result *self = solution->result;

  if (self->way.towers.n > 0)
    return gw_way_spell (&self->way, network);
  if (self->asked == LEAVES && self->n_leaves > 0) {
    g_autofree char *leaves = (as_released ? gw_spell_list_briefly : gw_spell_list) (
      gw_value_list_places (self->leaves, self->n_leaves), solution->document, "");

    return g_strdup_printf (_ ("With no child: %s"), leaves);
  }
  if (self->asked == LEAVES)
    return g_strdup (
      gw_reword (solution->document, _ ("The target is the root, so no tower is left.")));
  return g_strdup_printf (_ ("Under the root %s: %s, at most %s deep"),
                          gw_name_tower (network, self->walk->order[0]).text,
                          gw_say_towers (solution->document, self->walk->n_reached - 1).text,
                          gw_say_wires (solution->document, self->walk->farthest).text);
}

static void
tree_report (const GwSolution *solution, GwReport *report)
{
  const GwNetwork *network = solution->document->network;
  const Result *self = solution->result;
  const GwSearch *walk = self->walk;

  choose_answer (solution, report);
  report->n_steps = 2 * walk->n_reached;
  report->listing = "tree";
  report->table = (GwTable){ gw_value_table (walk->n_reached, 4, get_field, self),
                             "tower,parent,depth,size",
                             { _ ("Order"), _ ("Subtree size") },
                             .greatest = walk->n_reached };
  if (gw_report_no_towers (solution->document, report))
    return;
  if (report->answer.kind == GW_VALUE_LIST)
    gw_report_list (solution->document, _ ("None"), report);
  else
    report->headline =
      g_strdup (report->answer.kind == GW_VALUE_NUMBER ? gw_amount (report->answer.number).text
                                                       : _ ("No way"));
  report->sentence = describe (solution, solution->document->question.exercise != NULL);
  if (solution->document->question.exercise == NULL)
    report->released_sentence = describe (solution, TRUE);
  if (gw_search_meets_loop (walk, &network->graph))
    gw_notes_add (
      report->notes,
      gw_reword (
        solution->document,
        _ ("This is no tree. The wires that close loops in a depth-first search are left out.")));
  gw_note_unreached (solution->document, walk, report->notes);
  if (self->asked == WAY && network->target == GW_NONE)
    gw_notes_add (report->notes, gw_reword (solution->document, _ ("No tower is the target yet.")));
}

static void
tree_list_values (const GwSolution *solution, gboolean all, GwValues *values)
{
  const Result *self = solution->result;

  gw_network_list_values (solution->document->network, values);
  gw_values_add (values, "parents", list_towers (solution, PARENTS));
  gw_values_add (values, "depths", list_towers (solution, DEPTHS));
  gw_values_add (values, "sizes", list_towers (solution, SIZES));
  gw_values_add (values, "height", gw_value_count (self->walk->farthest));
  gw_values_add (values, "leaves", gw_value_list_places (self->leaves, self->n_leaves));
  gw_values_add (values, "way", gw_value_list_places (self->way.towers.cells, self->way.towers.n));
}

static double
get_tag (const GwMarks *marks, guint32 tower)
{
  const Result *self = ((const GwSolution *) marks->source)->result;

  return self->asked == SIZES ? self->walk->size[tower] : self->walk->depth[tower];
}

static GwMark
mark_tower (const GwMarks *marks, guint32 tower)
{
  const GwSolution *solution = marks->source;
  const Result *self = solution->result;
  GwAccent accent = gw_accent_ends (
    self->walk, self->asked >= LEAVES ? solution->document->network->target : GW_NONE, tower);

  if (self->walk->rank[tower] == GW_NONE || is_pruned (self, tower))
    return (GwMark){ GW_ROLE_FAINT, accent };
  if (self->asked == LEAVES)
    return (GwMark){ is_leaf (self, tower) ? GW_ROLE_SIDE_B : GW_ROLE_SIDE_A, accent };
  return (GwMark){ GW_ROLE_HEAT, accent, (gint32) self->walk->depth[tower],
                   self->asked == DEPTHS || self->asked == SIZES };
}

static GwMark
mark_wire (const GwMarks *marks, guint32 wire)
{
  const Result *self = ((const GwSolution *) marks->source)->result;
  GwMark mark = gw_mark_tree_wire (marks, self->walk, &self->way, wire);

  return mark.role == GW_ROLE_SIDE_B ? (GwMark){ GW_ROLE_SIDE_A } : mark;
}

static void
tree_mark (const GwSolution *solution, GwFocus focus, GwMarks *marks)
{
  const Result *self = solution->result;
  g_autofree char *deepest =
    g_strdup_printf (_ ("%s deep"), gw_say_wires (solution->document, self->walk->farthest).text);

  marks->tower = mark_tower;
  marks->wire = mark_wire;
  marks->get_tag = get_tag;
  marks->tag_prefix = self->asked == SIZES ? "Σ" : "d=";
  marks->hottest = (gint32) self->walk->farthest;
  if (self->walk->n_reached == 0)
    return;
  gw_marks_add_key (marks, self->asked == LEAVES ? GW_KEY_SIDE_B : GW_KEY_RAMP,
                    self->asked == LEAVES ? _ ("leaf") : deepest);
  if (self->asked == LEAVES)
    gw_marks_add_key (marks, GW_KEY_SIDE_A, _ ("not a leaf"));
  else
    gw_add_search_keys (marks, solution->document, self->walk);
  gw_marks_add_key (marks, GW_KEY_START_TOWER, _ ("root"));
  if (self->pruned != GW_NONE ||
      self->walk->n_reached < solution->document->network->graph.n_towers)
    gw_marks_add_key (marks, GW_KEY_UNSEEN, _ ("not reached"));
  if (self->way.towers.n > 1)
    gw_marks_add_key (marks, GW_KEY_WAY, _ ("way"));
  if (self->asked == DEPTHS || self->asked == SIZES)
    gw_marks_add_key (marks, GW_KEY_TAG, self->asked == SIZES ? _ ("subtree size") : _ ("depth"));
  if (self->pruned != GW_NONE || self->way.towers.n > 0)
    gw_marks_add_key (marks, GW_KEY_TARGET, self->asked == LEAVES ? _ ("cut off") : _ ("target"));
}

/* The replay is that of a search by stack, told in the words of a tree. */

static gpointer
tree_record (const GwSolution *solution, GCancellable *cancellable)
{
  const GwSearch *walk = ((const Result *) solution->result)->walk;

  return gw_stack_timeline_new (walk, walk->n_reached > 0 ? walk->order[0] : GW_NONE);
}

static char *
tell_move (const GwTrace *trace, guint32 tower, gboolean enters)
{
  const GwSearch *walk = ((const GwStackTimeline *) trace->record)->search;
  guint32 parent = gw_search_get_parent (walk, tower);
  GwShortText name = gw_name_subject (trace->document, tower);

  if (enters && parent == GW_NONE)
    return g_strdup_printf (
      gw_reword (trace->document,
                 _ ("Enter the root, tower %s. It has no parent, and its depth is 0.")),
      name.text);
  if (enters)
    return g_strdup_printf (
      gw_reword (trace->document,
                 _ ("Enter tower %s. Its parent is tower %s, so its depth is %s.")),
      name.text, gw_name_subject (trace->document, parent).text,
      gw_count (walk->depth[tower]).text);
  if (walk->size[tower] == 1)
    return g_strdup_printf (
      gw_reword (trace->document,
                 _ ("Tower %s has no child: it is a leaf, and its subtree has size 1.")),
      name.text);
  return g_strdup_printf (
    gw_reword (trace->document,
               _ ("Tower %s is done. With the subtrees of its children, its own has size %s.")),
    name.text, gw_count (walk->size[tower]).text);
}

static void
tell (const GwTrace *trace, guint32 step, GwStepText *text)
{
  const GwStackTimeline *timeline = trace->record;

  gw_stack_replay.tell (trace, step, text);
  g_free (text->sentence);
  text->sentence =
    tell_move (trace, timeline->towers[step], gw_stack_timeline_enters (timeline, step));
}

/* A size is known only once its tower is left. */
static GwMark
reveal_tower (const GwMarks *marks, guint32 tower)
{
  const GwStackTimeline *timeline = ((const GwTrace *) marks->trace)->record;
  const Result *self = ((const GwSolution *) marks->source)->result;

  if (gw_stack_timeline_enter (timeline, tower) > marks->step)
    return (GwMark){ GW_ROLE_FAINT };

  gboolean waits = gw_stack_timeline_leave (timeline, tower) > marks->step;
  return (GwMark){ GW_ROLE_HEAT, waits ? GW_ACCENT_WAITING : GW_ACCENT_NONE,
                   (gint32) self->walk->depth[tower], !waits || self->asked != SIZES };
}

static void
mark (const GwTrace *trace, guint32 step, GwMarks *marks)
{
  gw_marks_add_key (marks, GW_KEY_TAG,
                    ((const Result *) ((const GwSolution *) marks->source)->result)->asked == SIZES
                      ? _ ("subtree size")
                      : _ ("depth"));
  gw_stack_replay.mark (trace, step, marks);
  marks->tower = reveal_tower;
}

static void
list_values (const GwTrace *trace, guint32 step, GwValues *values)
{
  gw_stack_replay.list_values (trace, step, values);
}

static gboolean
ask (const GwTrace *trace, guint32 step, GwQuiz *quiz)
{
  const GwStackTimeline *timeline = trace->record;
  guint32 tower = timeline->towers[step];

  if (gw_stack_timeline_enters (timeline, step))
    return gw_stack_replay.ask (trace, step, quiz);
  *quiz = (GwQuiz){ g_strdup_printf (gw_reword (trace->document,
                                                _ ("Tower %s is done. How large is its subtree?")),
                                     gw_name_subject (trace->document, tower).text),
                    gw_value_count (timeline->search->size[tower]) };
  return TRUE;
}

static char *
explain (const GwTrace *trace, guint32 step, guint32 answer)
{
  if (gw_stack_timeline_enters (trace->record, step))
    return gw_stack_replay.explain (trace, step, answer);
  return g_strdup (gw_reword (trace->document,
                              _ ("A subtree is the tower itself and the subtree of each child.")));
}

static const GwTraceKind replay = {
  .free_record = (GDestroyNotify) gw_stack_timeline_free,
  .tell = tell,
  .mark = mark,
  .list_values = list_values,
  .ask = ask,
  .explain = explain,
};

static void
tree_pose (const GwPosing *posing)
{
  gw_pose_start (posing, _ ("The root is tower %s."));
  if (gw_posing_follows (posing, "ask", "way"))
    gw_pose_tower (posing, _ ("The target is tower %s."), posing->document->network->target);
  if (gw_posing_follows (posing, "ask", "leaves"))
    gw_pose_tower (posing, _ ("Leave out the subtree of tower %s."),
                   posing->document->network->target);
}

const GwPuzzle gw_puzzle_tree = {
  .name = "tree",
  .title = N_ ("Rooted tree"),
  .board = GW_BOARD_NETWORK,
  .ends = GW_ENDS_START,
  .solve = tree_solve,
  .free_result = tree_free,
  .report = tree_report,
  .options = { &asking },
  .is_advanced = TRUE,
  .hangs_from_root = TRUE,
  .list_values = tree_list_values,
  .mark = tree_mark,
  .replay = &replay,
  .record = tree_record,
  .pose = tree_pose,
  .method = N_ (
    "One depth-first walk from the root tells all. A tower’s parent and depth are known when it is entered, and the size of its subtree when it is left."),
  .worksheet = { N_ (
                   "The root is the tower at the top. Write the parent of every other tower, in the order of their numbers."),
                 .find_misfit = gw_find_tree_misfit },
  .compared = { GW_COMPARE_SUBTREE_SIZES, NULL,
                N_ (
                  "Paste the subtree sizes that your program printed for the network on the canvas.") },
};
