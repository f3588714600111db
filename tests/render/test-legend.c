/* The legend explains what is drawn and stays still; and colours keep their meaning. */
#include "../controller/session/fixtures.h"
#include "puzzles/puzzle.h"
#include "render/legend.h"
#include "render/network/tower-body.h"

#define LOOPS "1-2 1-3 2-4 3-4 4-5 5-6 5-7 7~1 8-9"
#define TREE "1-3 2-3 3-4 4-5 4-6 4-7 7-8 7-9"

static GwSession *
open_asked (const char *spelling, const char *puzzle)
{
  g_autoptr (GwNetwork) network = gw_test_network (spelling);
  g_autofree GwPoint *positions = g_new0 (GwPoint, network->graph.n_towers);
  g_autoptr (GwDocument) document = gw_test_ask (
    gw_document_new_network (gw_network_with_positions (network, positions), GW_ENDS_NONE), puzzle,
    NULL);

  return gw_session_new (document, GW_SESSION_BLANK, "Title");
}

static gboolean
has_key (const GwMarks *marks, GwKeySymbol symbol)
{
  return gw_marks_find_key (marks, symbol) != NULL;
}

static void
assert_explained (const GwMarks *marks, GwMark mark, gboolean is_wire)
{
  static const struct {
    GwRole role;
    gboolean is_wire;
    GwKeySymbol key, or_key;
  } roles[] = {
    { GW_ROLE_FAINT, FALSE, GW_KEY_UNSEEN, GW_KEY_UNSEEN },
    { GW_ROLE_SIDE_A, FALSE, GW_KEY_SIDE_A, GW_KEY_SIDE_A },
    { GW_ROLE_SIDE_B, FALSE, GW_KEY_SIDE_B, GW_KEY_SIDE_B },
    { GW_ROLE_HEAT, FALSE, GW_KEY_RAMP, GW_KEY_VISITED },
    { GW_ROLE_GROUP, FALSE, GW_KEY_GROUPS, GW_KEY_GROUPS },
    { GW_ROLE_SEEN, FALSE, GW_KEY_DONE, GW_KEY_DONE },
    { GW_ROLE_SUPPLIED, FALSE, GW_KEY_SUPPLIED, GW_KEY_SUPPLIED },
    { GW_ROLE_DEAD, FALSE, GW_KEY_DEAD, GW_KEY_DEAD },
    { GW_ROLE_HEAT, TRUE, GW_KEY_TREE_WIRE, GW_KEY_TREE_WIRE },
    { GW_ROLE_CUT, TRUE, GW_KEY_CUT, GW_KEY_WEIGHED },
    { GW_ROLE_WAY, TRUE, GW_KEY_WAY, GW_KEY_WAY },
    { GW_ROLE_RESTORING, TRUE, GW_KEY_RESTORING, GW_KEY_RESTORING },
    { GW_ROLE_CLOSED_LOOP, TRUE, GW_KEY_CLOSED_LOOP, GW_KEY_CLOSED_LOOP },
  };
  static const GwKeySymbol accents[] = {
    [GW_ACCENT_LOOP] = GW_KEY_LOOP,     [GW_ACCENT_TIE] = GW_KEY_TIE,
    [GW_ACCENT_BEST] = GW_KEY_CUT,      [GW_ACCENT_START] = GW_KEY_START_TOWER,
    [GW_ACCENT_TARGET] = GW_KEY_TARGET, [GW_ACCENT_WAITING] = GW_KEY_WAITING,
  };

  for (guint i = 0; i < G_N_ELEMENTS (roles); i++)
    if (roles[i].role == mark.role && roles[i].is_wire == is_wire)
      g_assert_true (has_key (marks, roles[i].key) || has_key (marks, roles[i].or_key));
  g_assert_true (mark.accent == GW_ACCENT_NONE || has_key (marks, accents[mark.accent]));
  g_assert_true (mark.tag == 0 || has_key (marks, GW_KEY_TAG));
}

static void
assert_all_explained (GwSession *session)
{
  const GwGraph *graph = &gw_session_get_document (session)->network->graph;
  GwMarks marks = gw_replay_mark (session->replay);

  for (guint32 tower = 0; tower < graph->n_towers; tower++)
    assert_explained (&marks, gw_marks_get_tower (&marks, tower), FALSE);
  for (guint32 wire = 0; wire < graph->n_wires; wire++) {
    assert_explained (&marks, gw_marks_get_wire (&marks, wire), TRUE);
    g_assert_true (gw_graph_conducts (graph, wire) || has_key (&marks, GW_KEY_SWITCH));
  }
  g_assert_true (!marks.has_current || has_key (&marks, GW_KEY_CURRENT));
}

static void
assert_still (GwReplay *replay)
{
  gw_replay_seek (replay, 1);

  GwMarks first = gw_replay_mark (replay);
  g_assert_cmpuint (replay->n_steps, >, 1);
  while (!gw_replay_is_at_rest (replay)) {
    gw_replay_step (replay, 1);

    GwMarks marks = gw_replay_mark (replay);
    g_assert_cmpmem (marks.keys, marks.n_keys * sizeof (GwKey), first.keys,
                     first.n_keys * sizeof (GwKey));
  }
}

static void
test_networks (void)
{
  const char *const puzzles[] = { "cut",   "bfs",     "dfs",  "regions",  "distances",
                                  "reach", "colours", "tree", "diameter", "supply" };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (puzzles); i++) {
    g_autoptr (GwSession) session = open_asked (i % 2 == 0 ? TREE : LOOPS, puzzles[i / 2]);

    g_test_message ("%s", puzzles[i / 2]);
    assert_all_explained (session);
    for (guint32 step = 1; step <= session->replay->n_steps; step++) {
      gw_replay_seek (session->replay, step);
      assert_all_explained (session);
    }
    if (session->replay->n_steps > 1)
      assert_still (session->replay);
  }
}

static void
test_grids (void)
{
  const char *const puzzles[] = { "maze", "cheapest", "waypoint", "fire", "regions" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (guint i = 0; i < G_N_ELEMENTS (puzzles); i++) {
    g_autoptr (GwDocument) document = gw_test_ask (
      gw_document_new_maze (gw_test_random_maze (rand, 6, 7, 0), GW_ENDS_BOTH), puzzles[i], NULL);
    g_autoptr (GwSession) session = gw_session_new (document, GW_SESSION_BLANK, "Title");
    GwMarks marks = gw_replay_mark (session->replay);

    g_assert_cmpint (has_key (&marks, GW_KEY_PATH), ==, marks.path.n > 0);
    assert_still (session->replay);
  }
}

static void
test_the_best_so_far_is_not_the_one_weighed (void)
{
  g_autoptr (GwSession) session = open_asked (TREE, "cut");
  const guint32 best[] = { 0, 0, 2, 2, 2, 2, 2, 2 };

  for (guint32 weighed = 0; weighed < G_N_ELEMENTS (best); weighed++) {
    gw_replay_seek (session->replay, 2 * 9 + 1 + weighed);

    GwMarks marks = gw_replay_mark (session->replay);
    g_assert_true (marks.is_weighing);
    for (guint32 wire = 0; wire < G_N_ELEMENTS (best); wire++) {
      GwMark mark = gw_marks_get_wire (&marks, wire);

      g_assert_cmpint (mark.role == GW_ROLE_CUT, ==, wire == weighed);
      g_assert_cmpint (mark.accent == GW_ACCENT_BEST, ==, wire == best[weighed]);
    }
  }
}

static void
test_no_tie_has_no_key (void)
{
  g_autoptr (GwSession) path = open_asked ("2-3 1-2 3-4", "cut");

  gw_replay_seek (path->replay, 1);

  GwMarks marks = gw_replay_mark (path->replay);
  g_assert_false (has_key (&marks, GW_KEY_TIE));
}

static guint32
count_recoloured (const GwMarks *a, const GwMarks *b, guint32 n_towers)
{
  guint32 n = 0;

  for (guint32 tower = 0; tower < n_towers; tower++)
    n += gw_marks_get_tower (a, tower).role != gw_marks_get_tower (b, tower).role;
  return n;
}

static void
assert_bar_matches (const GwSolution *solution, guint32 index)
{
  guint32 n = solution->document->network->graph.n_towers, n_first = 0;
  GwEntry entry = gw_solution_get_entry (solution, index);
  GwMarks marks = gw_solution_mark (solution, (GwFocus){ entry.subject.index });

  for (guint32 tower = 0; tower < n; tower++)
    n_first += gw_marks_get_tower (&marks, tower).role == GW_ROLE_SIDE_A;
  g_assert_cmpfloat_with_epsilon (entry.share, (double) n_first / n, 1e-9);
}

/* Of the two ways to colour a neighbouring cut, it is the one that changes fewer towers; or nearly,
 * where three large branches meet and no choice suits every pair. */
static void
test_sides_keep_their_colours (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint round = 0; round < 40; round++) {
    g_autoptr (GwDocument) document =
      gw_document_new_network (gw_test_random_tree (rand, 30), GW_ENDS_NONE);
    g_autoptr (GwSolution) solution = gw_solve (document, GW_SOLVE_ENTRIES, NULL);
    const GwWire *wires = document->network->graph.wires;

    for (guint32 i = 0; i < 29 * 29; i++) {
      GwWire a = wires[i / 29], b = wires[i % 29];

      if (a.a != b.a && a.a != b.b && a.b != b.a && a.b != b.b)
        continue;

      GwMarks one = gw_solution_mark (solution, (GwFocus){ i / 29 }),
              other = gw_solution_mark (solution, (GwFocus){ i % 29 });
      g_assert_cmpuint (count_recoloured (&one, &other, 30), <=, 2 * 30 / 3);
    }
    for (guint32 i = 0; i < 29; i++)
      assert_bar_matches (solution, i);
  }
}

/* The cut moves from one side of tower 1 to the other. */
static void
test_an_edit_keeps_the_colours (void)
{
  g_autoptr (GwSession) session = open_asked ("1-2 2-3 3-4 1-5 5-6 7 8", "cut");
  GwMarks marks = gw_editor_mark (session->editor);
  GwRole left = gw_marks_get_tower (&marks, 3).role, right = gw_marks_get_tower (&marks, 5).role;

  g_assert_cmpuint (marks.cut_wire, ==, 0);
  for (guint32 tower = 5; tower < 7; tower++) {
    const GwDocument *document = gw_session_get_document (session);

    gw_editor_apply (session->editor,
                     gw_document_with_network (
                       document, gw_network_add_wire (document->network, tower, tower + 1)));
    marks = gw_editor_mark (session->editor);
    g_assert_cmpint (gw_marks_get_tower (&marks, 3).role, ==, left);
    g_assert_cmpint (gw_marks_get_tower (&marks, 5).role, ==, right);
  }
  g_assert_cmpuint (marks.cut_wire, ==, 3);
}

static void
test_a_search_works_in_grey (void)
{
  GwScene scene = { .palette = gw_palette_get (GW_THEME_PRINT), .marks.hottest = 5 };
  GwTowerBody unseen = gw_tower_body (&scene, (GwMark){ GW_ROLE_FAINT }, FALSE),
              waiting =
                gw_tower_body (&scene, (GwMark){ GW_ROLE_HEAT, GW_ACCENT_WAITING, 5 }, FALSE),
              visited = gw_tower_body (&scene, (GwMark){ GW_ROLE_HEAT }, FALSE);

  g_assert_cmpuint (waiting.fill & 0xff, >, (visited.fill & 0xff) + 32);
  g_assert_cmpuint (unseen.line & 0xff, >, (waiting.line & 0xff) + 128);
  g_assert_cmpuint (scene.palette->path & 0xff, >, (scene.palette->wall & 0xff) + 128);
}

/* A slide of 16:9 has about so much room. */
static void
test_a_search_has_one_line (void)
{
  static const char *const puzzles[] = { "bfs", "dfs" };

  for (guint i = 0; i < G_N_ELEMENTS (puzzles); i++) {
    GwSession *session = open_asked ("A-B A-C B-D C-D", puzzles[i]);

    AWAIT (session->replay->n_steps > 0);
    gw_replay_seek (session->replay, 2);

    GwMarks marks = gw_replay_mark (session->replay);
    GwPoint whole = gw_legend_measure (&marks, INFINITY);
    g_assert_cmpfloat (whole.x, <, 900);
    /* With a little less, the last key does not stand alone. */
    g_assert_cmpfloat (gw_legend_measure (&marks, whole.x - 1).x, <, 0.65 * whole.x);
    release (session);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/legend/networks", test_networks);
  g_test_add_func ("/legend/grids", test_grids);
  g_test_add_func ("/legend/best-so-far", test_the_best_so_far_is_not_the_one_weighed);
  g_test_add_func ("/legend/sides-keep-their-colours", test_sides_keep_their_colours);
  g_test_add_func ("/legend/an-edit-keeps-the-colours", test_an_edit_keeps_the_colours);
  g_test_add_func ("/legend/one-line", test_a_search_has_one_line);
  g_test_add_func ("/legend/grey", test_a_search_works_in_grey);
  g_test_add_func ("/legend/no-tie", test_no_tie_has_no_key);
  return run_in_new_home ();
}
