#include "judge/case-generator.h"

#define N_RANDOM 90
#define MAX_SMALL_TOWERS 4
#define MAX_SMALL_SIDE 3

typedef struct {
  const GwTestPlan *plan;
  GPtrArray *cases;
  GRand *rand;
} Generator;

static guint32
pick (const Generator *self, guint32 n)
{
  return (guint32) g_rand_int_range (self->rand, 0, (gint32) n);
}

/* Takes over @test, and lists it if the plan allows it. Returns whether it did. */
static gboolean
offer (const Generator *self, GwTestCase *test)
{
  gboolean fits = MAX (test->n_towers, MAX (test->rows, test->columns)) <= self->plan->max_size &&
                  gw_test_case_keeps_promises (test, self->plan->sealed);

  if (fits)
    g_ptr_array_add (self->cases, test);
  else
    gw_test_case_free (test);
  return fits;
}

static GwTestCase *
reverse_wires (GwTestCase *test)
{
  for (guint i = 0; i < test->wires->len; i++) {
    GwWire *wire = &g_array_index (test->wires, GwWire, i);
    *wire = (GwWire){ wire->b, wire->a };
  }
  return test;
}

/* Shuffles the towers' numbers, the order of the wires, and their ends. */
static GwTestCase *
shuffle (const Generator *self, GwTestCase *test)
{
  g_autofree guint32 *numbers = g_new0 (guint32, test->n_towers + 1);
  GwWire *wires = (GwWire *) test->wires->data;

  for (guint32 i = 0; i < test->n_towers; i++) {
    guint32 other = pick (self, i + 1);

    numbers[i] = numbers[other];
    numbers[other] = i;
  }
  for (guint32 i = 0; i < test->wires->len; i++) {
    guint32 other = pick (self, i + 1), a = numbers[wires[i].a], b = numbers[wires[i].b];

    wires[i] = wires[other];
    wires[other] = pick (self, 2) == 0 ? (GwWire){ a, b } : (GwWire){ b, a };
  }
  test->start = numbers[test->start];
  return test;
}

/* Each tower hangs on one of the @reach before it: 1 makes a chain. 0 makes a star. */
static GwTestCase *
grow_tree (const Generator *self, guint32 n, guint32 reach)
{
  GwTestCase *test = gw_test_case_new_network (self->plan->exercise, n);

  for (guint32 tower = 1; tower < n; tower++)
    gw_test_case_add_wire (test, reach > 0 ? tower - 1 - pick (self, MIN (reach, tower)) : 0,
                           tower);
  return test;
}

/* @wires are pairs of digits. */
static GwTestCase *
spell_network (const Generator *self, guint32 n, const char *wires)
{
  GwTestCase *test = gw_test_case_new_network (self->plan->exercise, n);

  for (gsize i = 0; i < strlen (wires); i += 3)
    gw_test_case_add_wire (test, wires[i] - '1', wires[i + 1] - '1');
  return test;
}

static void
list_special_networks (const Generator *self)
{
  const guint32 sizes[] = { 2, 6, 11, self->plan->max_size };

  offer (self, spell_network (self, 9, "13 23 34 45 46 47 78 79"));
  offer (self, spell_network (self, 8, "12 13 18 27 34 35 45 67 78"));
  /* A star and a chain of each size. */
  for (guint i = 0; i < 2 * G_N_ELEMENTS (sizes); i++) {
    offer (self, grow_tree (self, sizes[i / 2], i % 2));
    offer (self, reverse_wires (grow_tree (self, sizes[i / 2], i % 2)));
    offer (self, shuffle (self, grow_tree (self, sizes[i / 2], i % 2)));
  }
}

/* @chosen has a bit for each pair of the @n towers. */
static GwTestCase *
choose_wires (const Generator *self, guint32 n, guint chosen, guint32 start)
{
  GwTestCase *test = gw_test_case_new_network (self->plan->exercise, n);

  test->start = start;
  for (guint32 a = 0; a < n; a++)
    for (guint32 b = a + 1; b < n; b++, chosen >>= 1)
      if (chosen & 1)
        gw_test_case_add_wire (test, a, b);
  return test;
}

/* A tree is listed both ways round; a search of up to three towers starts from each. */
static void
list_small_networks (const Generator *self)
{
  gboolean is_tree = self->plan->exercise->input == GW_INPUT_TREE;

  for (guint32 n = 2; n <= MAX_SMALL_TOWERS; n++) {
    guint32 n_starts = is_tree || n == MAX_SMALL_TOWERS ? 1 : n;

    for (guint chosen = 1; chosen < 1U << (n * (n - 1) / 2); chosen++) {
      for (guint32 start = 0; start < n_starts; start++)
        offer (self, choose_wires (self, n, chosen, start));
      if (is_tree)
        offer (self, reverse_wires (choose_wires (self, n, chosen, 0)));
    }
  }
}

static GwTestCase *
make_random_network (const Generator *self, guint32 n)
{
  const guint32 reaches[] = { 2, 5, n };
  GwTestCase *test = grow_tree (self, n, reaches[pick (self, G_N_ELEMENTS (reaches))]);

  if (self->plan->exercise->input == GW_INPUT_SEARCH) {
    /* Each further wire joins a tower to an earlier one that is not its parent. */
    for (guint32 tower = 2; tower < n; tower++) {
      guint32 other = pick (self, tower);

      if (pick (self, 2) == 0 && other != g_array_index (test->wires, GwWire, tower - 1).a)
        gw_test_case_add_wire (test, other, tower);
    }
    for (guint32 i = pick (self, 3); i > 0 && test->wires->len > 1; i--)
      g_array_remove_index (test->wires, pick (self, test->wires->len));
    test->start = pick (self, n);
  }
  return shuffle (self, test);
}

/* One corridor that runs to and fro, so that the way must go left, or with @upright, up. */
static GwTestCase *
wind_maze (const Generator *self, guint32 n_lanes, guint32 length, gboolean upright)
{
  GwTestCase *test = gw_test_case_new_open_maze (self->plan->exercise, upright ? length : n_lanes,
                                                 upright ? n_lanes : length);

  for (guint32 lane = 1; lane + 1 < n_lanes; lane += 2)
    for (guint32 i = 0; i < length; i++)
      if (i != (lane % 4 == 1 ? length - 1 : 0))
        test->cells->str[upright ? i * n_lanes + lane : lane * length + i] = '0';
  return test;
}

static void
list_special_mazes (const Generator *self)
{
  const guint32 sizes[] = { 5, 9, self->plan->max_size };
  GwTestCase *classic = gw_test_case_new_open_maze (self->plan->exercise, 3, 3);

  g_string_assign (classic->cells, "110010011");
  offer (self, classic);
  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++) {
    offer (self, gw_test_case_new_open_maze (self->plan->exercise, 1, sizes[i]));
    offer (self, gw_test_case_new_open_maze (self->plan->exercise, sizes[i], 1));
    offer (self, gw_test_case_new_open_maze (self->plan->exercise, sizes[i], sizes[i]));
    offer (self, wind_maze (self, sizes[i], sizes[i] - 1, FALSE));
    offer (self, wind_maze (self, sizes[i], sizes[i] - 1, TRUE));
  }
}

static void
list_small_mazes (const Generator *self)
{
  /* Every size but 1 × 1, with a bit of @walls for each cell but the two ends. */
  for (guint32 shape = 1; shape < MAX_SMALL_SIDE * MAX_SMALL_SIDE; shape++) {
    guint32 rows = 1 + shape / MAX_SMALL_SIDE, columns = 1 + shape % MAX_SMALL_SIDE;

    for (guint walls = 0; walls < 1U << (rows * columns - 2); walls++) {
      GwTestCase *test = gw_test_case_new_open_maze (self->plan->exercise, rows, columns);

      for (guint32 cell = 1; cell + 1 < rows * columns; cell++)
        test->cells->str[cell] = walls >> (cell - 1) & 1 ? '0' : '1';
      offer (self, test);
    }
  }
}

static GwTestCase *
make_random_maze (const Generator *self, guint32 side, double wall_share)
{
  guint32 other = side - pick (self, side / 2);
  gboolean is_tall = pick (self, 2) == 0;
  GwTestCase *test = gw_test_case_new_open_maze (self->plan->exercise, is_tall ? side : other,
                                                 is_tall ? other : side);

  for (gsize cell = 1; cell + 1 < test->cells->len; cell++)
    test->cells->str[cell] = g_rand_double (self->rand) < wall_share ? '0' : '1';
  return test;
}

/* Most are small, since small inputs find most faults and shrink soonest. */
static void
list_random (const Generator *self)
{
  guint32 most = self->plan->max_size, least = MIN (5, most);

  for (guint i = 0; i < N_RANDOM; i++) {
    guint32 size =
      (guint32) round (least * pow ((double) most / least, pow (i / (N_RANDOM - 1.0), 2)));

    if (self->plan->exercise->input != GW_INPUT_MAZE)
      offer (self, make_random_network (self, size));
    else
      /* With fewer walls each time, until there is a way out. */
      for (guint tries = 0; !offer (self, make_random_maze (self, size, 0.4 - 0.01 * tries));)
        tries++;
  }
}

static int
compare_sizes (gconstpointer a, gconstpointer b)
{
  return gw_test_case_compare_sizes (*(GwTestCase *const *) a, *(GwTestCase *const *) b);
}

GPtrArray *
gw_generate_small_cases (const GwTestPlan *plan)
{
  Generator self = { plan, g_ptr_array_new_with_free_func ((GDestroyNotify) gw_test_case_free) };

  (plan->exercise->input == GW_INPUT_MAZE ? list_small_mazes : list_small_networks) (&self);
  g_ptr_array_sort (self.cases, compare_sizes);
  return self.cases;
}

GPtrArray *
gw_generate_cases (const GwTestPlan *plan)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (plan->seed);
  Generator self = { plan, g_ptr_array_new_with_free_func ((GDestroyNotify) gw_test_case_free),
                     rand };

  (plan->exercise->input == GW_INPUT_MAZE ? list_special_mazes : list_special_networks) (&self);
  g_ptr_array_extend_and_steal (self.cases, gw_generate_small_cases (plan));
  list_random (&self);
  return self.cases;
}
