/* The odd named values against brute force, and which outputs will do. */
#include "exercises/inputs.h"

#define N_TRIES 120
#define MAX_PLACES 200
#define FAR 1000000000

/* A small instance, with the distances between all its towers or cells. */
typedef struct {
  const GwInstance *instance;
  int n, columns;
  gint64 far[MAX_PLACES][MAX_PLACES]; /* by one move or more */
  GString *out;
} Table;

static gint64
get_distance (const Table *self, gint64 from, gint64 to)
{
  return from == to ? 0 : self->far[from][to];
}

static void
close_table (Table *self)
{
  for (int via = 0; via < self->n; via++)
    for (int from = 0; from < self->n; from++)
      for (int to = 0; self->far[from][via] < FAR && to < self->n; to++)
        self->far[from][to] = MIN (self->far[from][to], self->far[from][via] + self->far[via][to]);
}

static void
join_towers (Table *self, gboolean is_directed)
{
  const GwInstance *instance = self->instance;

  for (int i = 0; i < self->n * self->n; i++)
    self->far[i / self->n][i % self->n] = FAR;
  for (guint32 i = 0; i < gw_instance_count (instance, GW_FIELD_FROM); i++) {
    gint64 from = gw_instance_at (instance, GW_FIELD_FROM)[i] - 1,
           to = gw_instance_at (instance, GW_FIELD_TO)[i] - 1,
           length = gw_instance_count (instance, GW_FIELD_LENGTH) > 0
                      ? gw_instance_at (instance, GW_FIELD_LENGTH)[i]
                      : 1;

    self->far[from][to] = MIN (self->far[from][to], length);
    if (!is_directed)
      self->far[to][from] = self->far[from][to];
  }
  close_table (self);
}

static char
get_cell (const Table *self, int cell)
{
  return gw_spell_cell (gw_instance_at (self->instance, GW_FIELD_CELL)[cell]).text[0];
}

/* Neighbours are joined if both are among @symbols. */
static void
join_cells (Table *self, const char *symbols)
{
  for (int a = 0; a < self->n; a++) {
    for (int b = 0; b < self->n; b++) {
      int apart =
        ABS (a / self->columns - b / self->columns) + ABS (a % self->columns - b % self->columns);

      self->far[a][b] = apart == 1 && strchr (symbols, get_cell (self, a)) != NULL &&
                            strchr (symbols, get_cell (self, b)) != NULL
                          ? 1
                          : FAR;
    }
  }
  close_table (self);
}

static int
find_cell (const Table *self, char symbol)
{
  int cell = 0;

  while (get_cell (self, cell) != symbol)
    cell++;
  return cell;
}

static void
print (const Table *self, gint64 number)
{
  g_string_append_printf (self->out, "%" G_GINT64_FORMAT " ", number);
}

static gint64
get_tower (const Table *self, guint field, guint32 i)
{
  return gw_instance_at (self->instance, field)[i] - 1;
}

static void
moves_table (Table *self)
{
  int start = find_cell (self, '2');

  join_cells (self, "12");
  for (int cell = 0; cell < self->n; cell++) {
    gint64 moves = get_cell (self, cell) == '0' ? 0 : get_distance (self, start, cell);

    print (self, moves < FAR ? moves : -1);
  }
}

static void
reached_letters (Table *self)
{
  int start = find_cell (self, 'I'), n = 0;

  join_cells (self, "IOP");
  for (int cell = 0; cell < self->n; cell++)
    n += get_cell (self, cell) == 'P' && self->far[start][cell] < FAR;
  g_string_append_printf (self->out, n > 0 ? "%d" : "TT", n);
}

static int
count_regions (Table *self, const char *symbols)
{
  int n = 0;

  join_cells (self, symbols);
  for (int cell = 0; cell < self->n; cell++) {
    int lowest = 0;

    while (get_distance (self, cell, lowest) == FAR)
      lowest++;
    n += lowest == cell && strchr (symbols, get_cell (self, cell)) != NULL;
  }
  return n;
}

static void
regions_joining (Table *self)
{
  int blue = count_regions (self, "B");

  print (self, blue + count_regions (self, "R") + count_regions (self, "G"));
  print (self, blue + count_regions (self, "RG"));
}

static void
visit (const Table *self, gint64 start, gboolean is_deep)
{
  gint64 order[MAX_PLACES] = { start };
  guint seen = 1U << start;

  print (self, start + 1);
  for (int n = 1, at = 0; at >= 0 && at < n;) {
    int next = 0;

    while (next < self->n && (self->far[order[at]][next] != 1 || (seen >> next & 1)))
      next++;
    if (next == self->n) {
      at += is_deep ? -1 : 1;
      continue;
    }
    seen |= 1U << next;
    at = is_deep ? n : at;
    order[n++] = next;
    print (self, next + 1);
  }
}

static void
bfs_order (Table *self)
{
  visit (self, get_tower (self, GW_FIELD_START, 0), TRUE);
  visit (self, get_tower (self, GW_FIELD_START, 0), FALSE);
}

static void
spanning_wires (Table *self)
{
  print (self, self->n - 1);
}

static void
how_many_farthest (Table *self)
{
  gint64 farthest = 0, n = 0;

  for (int tower = 1; tower < self->n; tower++)
    farthest = MAX (farthest, self->far[0][tower]);
  for (int tower = 1; tower < self->n; tower++)
    n += self->far[0][tower] == farthest;
  print (self, n);
}

static void
queries_joined (Table *self)
{
  gboolean are_joined = TRUE;

  for (guint32 i = 1; i < gw_instance_count (self->instance, GW_FIELD_QUERY); i++)
    if (get_distance (self, get_tower (self, GW_FIELD_QUERY, i - 1),
                      get_tower (self, GW_FIELD_QUERY, i)) == FAR)
      are_joined = FALSE;
  g_string_append (self->out, are_joined ? "YES" : "NO");
}

static void
query_sizes (Table *self)
{
  gint64 root = get_tower (self, GW_FIELD_START, 0);

  for (guint32 i = 0; i < gw_instance_count (self->instance, GW_FIELD_QUERY); i++) {
    gint64 top = get_tower (self, GW_FIELD_QUERY, i), n = 0;

    for (int tower = 0; tower < self->n; tower++)
      n += get_distance (self, root, tower) ==
           get_distance (self, root, top) + get_distance (self, top, tower);
    print (self, n);
  }
}

static void
query_distances (Table *self)
{
  for (guint32 i = 0; i < gw_instance_count (self->instance, GW_FIELD_QUERY); i++)
    print (self, get_distance (self, get_tower (self, GW_FIELD_QUERY, i),
                               get_tower (self, GW_FIELD_OTHER, i)));
}

static void
most_central (Table *self)
{
  gint64 least = FAR, best = 0;

  for (int tower = self->n - 1; tower >= 0; tower--) {
    gint64 sum = 0;

    for (int other = 0; other < self->n; other++)
      sum += get_distance (self, tower, other);
    best = sum <= least ? tower : best;
    least = MIN (least, sum);
  }
  print (self, best + 1);
}

static void
reach_matrix (Table *self)
{
  for (int i = 0; i < self->n * self->n; i++)
    print (self, self->far[i / self->n][i % self->n] < FAR);
}

static void
how_many_ranked (Table *self)
{
  int n = 0;

  for (int tower = 0; tower < self->n; tower++) {
    int n_known = 0;

    for (int other = 0; other < self->n; other++)
      n_known += self->far[tower][other] < FAR || self->far[other][tower] < FAR;
    n += n_known == self->n - 1;
  }
  print (self, n);
}

typedef struct {
  const char *id;
  void (*print) (Table *table);
} BruteForce;

static const BruteForce brute_forces[] = {
  { "boj-14940", moves_table },     { "boj-21736", reached_letters },
  { "boj-10026", regions_joining }, { "boj-1260", bfs_order },
  { "boj-9372", spanning_wires },   { "pg-49189", how_many_farthest },
  { "boj-1976", queries_joined },   { "boj-15681", query_sizes },
  { "boj-1240", query_distances },  { "boj-1389", most_central },
  { "boj-11403", reach_matrix },    { "pg-49191", how_many_ranked },
};

static void
test_brute_force (gconstpointer data)
{
  const BruteForce *brute_force = data;
  const GwExercise *exercise = get_exercise (brute_force->id);
  g_autofree Table *table = g_new0 (Table, 1);

  for (guint32 i = 0; i < N_TRIES; i++) {
    guint32 size = 1 + i / GW_N_STYLES % (exercise->board == GW_BOARD_MAZE ? 6 : 12);
    g_autoptr (GPtrArray) instances =
      generate (exercise, (GwGenerateRequest){ size, i % GW_N_STYLES, i });
    g_autoptr (GwAnswers) answers = gw_answers_new (exercise, instances, NULL);
    g_autoptr (GString) out = table->out = g_string_new (NULL);
    g_autofree char *ours = g_strdelimit (g_strdup (answers->output), "\n", ' ');

    table->instance = instances->pdata[0];
    table->n = (int) gw_instance_count_places (exercise, table->instance);
    table->columns = (int) gw_instance_get (table->instance, GW_FIELD_COLUMNS, 0);
    if (exercise->board == GW_BOARD_NETWORK)
      join_towers (table, exercise->is_directed);
    brute_force->print (table);
    g_assert_cmpstr (ours, ==, g_strchomp (out->str));
  }
}

static gboolean
accepts (const char *id, const char *text, const char *printed)
{
  g_autoptr (GwInput) input = take_text (id, text, NULL);
  g_autoptr (GwSolution) solution =
    gw_answer (gw_input_get_case (input, 0)->document, GW_SOLVE_ANSWER, NULL);

  return gw_answer_agrees (solution, printed);
}

static void
test_several_right_ways (void)
{
  static const char ring[] = "3 3\nA..\n.#.\n..B\n";
  static const char *const wrong[] = { "YES\n4\nRDRD", "YES\n4\nRRD",     "YES\n6\nRLRRDD",
                                       "YES\n4\nUURR", "YES\n4\nRRDD\nX", "YES\n5\nRRDD",
                                       "YES\n4\nrrdd", "YES\n4",          "NO" };

  g_assert_true (accepts ("cses-1193", ring, "YES\n4\nRRDD\n"));
  g_assert_true (accepts ("cses-1193", ring, "YES 4 DDRR"));
  for (guint i = 0; i < G_N_ELEMENTS (wrong); i++)
    g_assert_false (accepts ("cses-1193", ring, wrong[i]));
  /* Left from the first column must not lead to the end of the row above. */
  g_assert_false (accepts ("cses-1193", "2 2\n.B\nA.\n", "YES\n1\nL"));
  gw_assert_spelled (answer_text ("cses-1193", "3 3\n...\n.#A\nB##\n", NULL), "YES\n5\nULLDD");
  gw_assert_spelled (answer_text ("cses-1193", "1 3\nA#B\n", NULL), "NO");
}

static void
test_spacing_does_not_count (void)
{
  static const char islands[] = "[\"1X2\", \"XXX\", \"3X4\"]";

  g_assert_true (accepts ("pg-154540", islands, "[1,2,3,4]"));
  g_assert_false (accepts ("pg-154540", islands, "[12,3,4]"));
  g_assert_false (accepts ("pg-154540", islands, "[1,2,3]"));
  g_assert_true (accepts ("boj-11725", "3\n1 2\n2 3\n", "1 \r\n2\r\n\r\n"));
  g_assert_false (accepts ("boj-11725", "3\n1 2\n2 3\n", "[1, 2]"));
}

static void
test_empty_lists (void)
{
  gw_assert_spelled (answer_text ("pg-154540", "[\"XXX\", \"XXX\", \"XXX\"]", NULL), "[-1]");
  gw_assert_spelled (answer_text ("boj-2667", "2\n00\n00\n", NULL), "0");
  gw_assert_spelled (answer_text ("boj-18352", "2 1 2 1\n1 2\n", NULL), "-1");
  gw_assert_spelled (answer_text ("boj-1753", "3 1\n2\n2 3 4\n", NULL), "INF\n0\n4");
}

static void
test_largest_region (void)
{
  static const char grid[] = "input:\n rows columns\n rows lines: characters\n"
                             "cells: 1 open, 0 wall\npuzzle: regions\noutput: largest\n",
                    network[] =
                      "input:\n n m\n m lines: from to\npuzzle: regions\noutput: largest\n";

  gw_assert_spelled (answer_text (grid, "1 8\n10111011\n", NULL), "3");
  gw_assert_spelled (answer_text (grid, "1 2\n00\n", NULL), "0");
  gw_assert_spelled (answer_text (network, "6 3\n2 3\n3 4\n5 6\n", NULL), "3");
}

static void
test_other_question_is_set_aside (void)
{
  g_autoptr (GwInput) input = take_text ("boj-21736", "1 4\nIPXP\n", NULL);
  g_autoptr (GwSolution) solution =
    gw_answer (gw_input_get_case (input, 0)->document, GW_SOLVE_ANSWER, NULL);

  g_assert_cmpstr (solution->report.headline, ==, "1");
  g_assert_true (g_str_has_prefix (solution->report.sentence, "In the picture — "));
  g_assert_cmpuint (solution->report.notes->len, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (brute_forces); i++) {
    g_autofree char *path = g_strconcat ("/answers/brute-force/", brute_forces[i].id, NULL);

    g_test_add_data_func (path, &brute_forces[i], test_brute_force);
  }
  g_test_add_func ("/answers/several-right-ways", test_several_right_ways);
  g_test_add_func ("/answers/spacing", test_spacing_does_not_count);
  g_test_add_func ("/answers/empty-lists", test_empty_lists);
  g_test_add_func ("/answers/largest-region", test_largest_region);
  g_test_add_func ("/answers/other-question", test_other_question_is_set_aside);
  return g_test_run ();
}
