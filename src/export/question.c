#include "export/question.h"

#include "exercises/catalogue.h"
#include "model/naming.h"
#include "puzzles/asking.h"
#include "values/names.h"

/* Longer lists would not be read. */
#define MAX_LISTED 40

typedef struct {
  const GwDocument *document;
  GPtrArray *sentences;
} Posing;

static gboolean
asks (const GwDocument *document, const char *puzzle)
{
  return g_str_equal (gw_question_get_puzzle (&document->question)->name, puzzle);
}

static gboolean
follows (const Posing *self, const char *rule, const char *value)
{
  return g_strcmp0 (gw_question_get_rule (&self->document->question, rule), value) == 0;
}

static void
say (const Posing *self, const char *sentence)
{
  gw_notes_add (self->sentences, "%s", gw_reword (self->document, sentence));
}

/* @format has one %s. */
static void G_GNUC_PRINTF (2, 0) say_of (const Posing *self, const char *format, guint32 tower)
{
  if (tower < self->document->network->graph.n_towers)
    gw_notes_add (self->sentences, gw_reword (self->document, format),
                  gw_name_subject (self->document, tower).text);
}

static void G_GNUC_PRINTF (2, 0) say_of_start (const Posing *self, const char *format)
{
  say_of (self, format, gw_network_get_start (self->document->network));
}

static char *
list_towers (const GwNetwork *network)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  for (guint32 tower = 0; tower < MIN (network->graph.n_towers, MAX_LISTED); tower++)
    gw_notes_add (names, "%s", gw_name_tower (network, tower).text);
  if (network->graph.n_towers > MAX_LISTED)
    gw_notes_add (names, "…");
  return gw_notes_join (names, ", ");
}

/* A search has one answer only if the reader knows which neighbour comes first. */
static void
say_order (const Posing *self)
{
  const GwNetwork *network = self->document->network;
  gboolean are_numbers = TRUE, are_letters = TRUE;
  gint64 number;

  for (guint32 tower = 0; tower < network->graph.n_towers; tower++) {
    const char *name = gw_network_get_name (network, tower);

    are_numbers = are_numbers && gw_parse_integer (name, strlen (name), &number);
    are_letters = are_letters && g_ascii_isalpha (name[0]);
  }
  if (are_numbers) {
    say (self, _ ("Take the lowest neighbour first."));
  } else if (gw_network_is_in_name_order (network)) {
    say (self, are_letters ? _ ("Take neighbours in alphabetical order.")
                           : _ ("Take neighbours in the order of their names."));
  } else {
    g_autofree char *names = list_towers (network);
    gw_notes_add (self->sentences,
                  gw_reword (self->document, _ ("Take neighbours in this order: %s.")), names);
  }
}

static void
pose_search (const Posing *self)
{
  say_of_start (self, asks (self->document, "dfs") ? _ ("Search depth first from tower %s.")
                                                   : _ ("Search breadth first from tower %s."));
  say_order (self);
  say (self, _ ("In which order are the towers visited?"));
}

static void
pose_cut (const Posing *self)
{
  if (follows (self, "start-part", GW_RULE_ON))
    say_of_start (self, _ ("Only the part that holds tower %s counts."));
  say (
    self,
    follows (self, "weights", GW_RULE_ON)
      ? _ (
          "Cut one wire so that the two parts have as nearly the same load as possible. Which wire is it, and what is the difference?")
      : _ (gw_question_get_puzzle (&self->document->question)->worksheet.task));
}

static void
pose_distances (const Posing *self)
{
  guint32 target = self->document->network->target;

  say_of_start (self, _ ("Start at tower %s."));
  if (target != GW_NONE)
    say_of (self, _ ("How long is the shortest way to tower %s?"), target);
  else if (follows (self, "at", NULL))
    say (self, _ ("How far away is each tower?"));
}

static void
pose_reach (const Posing *self)
{
  say_of_start (self, _ ("Start at tower %s."));
  say (self, _ ("How many other towers can you reach?"));
}

static void
pose_tree (const Posing *self)
{
  say_of_start (self, _ ("The root is tower %s."));
  if (follows (self, "ask", "way"))
    say_of (self, _ ("The target is tower %s."), self->document->network->target);
  if (follows (self, "ask", "leaves"))
    say_of (self, _ ("Leave out the subtree of tower %s."), self->document->network->target);
}

static void
pose_maze (const Posing *self)
{
  say (
    self,
    follows (self, "count", "moves")
      ? _ (
          "Go from the start (the disc) to the exit (the square). What is the least number of moves?")
      : _ (
          "Go from the start (the disc) to the exit (the square). How many cells are on the shortest way, the first and the last included?"));
}

static void
pose_spread (const Posing *self)
{
  say (
    self,
    _ (
      "It spreads from every start (the discs) at once, a cell with each move. After how many moves has it reached every open cell?"));
}

static void
pose_fire (const Posing *self)
{
  say (
    self,
    self->document->maze->border_exit
      ? _ (gw_question_get_puzzle (&self->document->question)->worksheet.task)
      : _ (
          "With each move from the start (the disc), the fire spreads a cell. Enter only cells that it reaches later. How many moves take you to the exit (the square)?"));
}

static void
pose_task (const Posing *self)
{
  say (self, _ (gw_question_get_puzzle (&self->document->question)->worksheet.task));
}

/* The puzzles whose caption is not all of their question. */
static const struct {
  const char *puzzle;
  void (*pose) (const Posing *self);
} posers[] = {
  { "bfs", pose_search },          { "dfs", pose_search },    { "cut", pose_cut },
  { "distances", pose_distances }, { "reach", pose_reach },   { "tree", pose_tree },
  { "maze", pose_maze },           { "spread", pose_spread }, { "fire", pose_fire },
  { "waypoint", pose_task },       { "cheapest", pose_task },
};

const char *
gw_name_question (const GwDocument *document)
{
  const GwExercise *exercise = gw_document_get_exercise (document);

  if (exercise != NULL && *gw_bilingual_get (exercise->title) != '\0')
    return gw_bilingual_get (exercise->title);
  if (asks (document, "bfs"))
    return _ ("Breadth-first search (BFS)");
  if (asks (document, "dfs"))
    return _ ("Depth-first search (DFS)");
  return gw_reword (document, _ (gw_question_get_puzzle (&document->question)->title));
}

char *
gw_pose_question (const GwDocument *document)
{
  const GwExercise *exercise = gw_document_get_exercise (document);

  if (exercise != NULL && *gw_bilingual_get (exercise->task) != '\0')
    return g_strdup (gw_bilingual_get (exercise->task));

  g_autoptr (GPtrArray) sentences = g_ptr_array_new_with_free_func (g_free);
  const Posing self = { document, sentences };

  for (guint i = 0; i < G_N_ELEMENTS (posers); i++)
    if (asks (document, posers[i].puzzle))
      posers[i].pose (&self);

  g_autofree char *rules =
    (sentences->len == 0 ? gw_document_describe_rules : gw_document_describe_variation) (document);
  if (rules != NULL)
    say (&self, rules);
  if (sentences->len == 0)
    gw_notes_add (sentences, "%s", gw_name_question (document));
  return gw_notes_join (sentences, " ");
}

char *
gw_pose_both_searches (const GwDocument *document)
{
  g_autoptr (GPtrArray) sentences = g_ptr_array_new_with_free_func (g_free);
  const Posing self = { document, sentences };

  say_of_start (&self, _ ("Search from tower %s, once breadth first and once depth first."));
  say_order (&self);
  say (&self, _ ("In which order are the towers visited?"));
  return gw_notes_join (sentences, " ");
}

GwMarks
gw_mark_question (const GwDocument *document)
{
  const GwNetwork *network = document->network;
  GwMarks marks = { 0 };

  if (network == NULL)
    return marks;
  if ((gw_document_get_uses (document) & GW_USES_SOURCES) != 0)
    gw_marks_add_source (&marks, network);
  if (asks (document, "cut") && gw_question_get_rule (&document->question, "weights") != NULL)
    gw_marks_show_loads (&marks, network);
  gw_marks_add_switch_key (&marks, &network->graph);
  return marks;
}

static char *
describe_grid (const GwDocument *document)
{
  const GwMaze *maze = document->maze;
  g_autoptr (GPtrArray) said = g_ptr_array_new_with_free_func (g_free);

  gw_notes_add (said, _ ("A grid of %u × %u cells."), maze->grid.rows, maze->grid.columns);
  if (maze->ends[GW_END_START].n == 1)
    gw_notes_add (said, _ ("Start: %s."),
                  gw_name_place (document, maze->ends[GW_END_START].cells[0]).text);
  if (maze->ends[GW_END_EXIT].n == 1)
    gw_notes_add (said, _ ("Exit: %s."),
                  gw_name_place (document, maze->ends[GW_END_EXIT].cells[0]).text);
  return gw_notes_join (said, " ");
}

char *
gw_describe_board (const GwDocument *document)
{
  const GwNetwork *network = document->network;

  if (network == NULL)
    return describe_grid (document);

  g_autoptr (GPtrArray) wires = g_ptr_array_new_with_free_func (g_free);
  for (guint32 i = 0; network->graph.n_wires <= MAX_LISTED && i < network->graph.n_wires; i++)
    gw_notes_add (wires, "%s", gw_name_wire (network, i).text);

  g_autofree char *listed = gw_notes_join (wires, ", ");
  g_autofree char *size = g_strdup_printf (gw_reword (document, _ ("A network of %s and %s")),
                                           gw_say_towers (document, network->graph.n_towers).text,
                                           gw_say_wires (document, network->graph.n_wires).text);
  return g_strconcat (size, wires->len > 0 ? ": " : "", listed, NULL);
}
