#include "judge/trials.h"

#define N_RANDOM 90
#define MAX_SMALL_TOWERS 4
#define MAX_SMALL_SIDE 3

typedef struct {
  const GwPlan *plan;
  GPtrArray *trials;
  GRand *rand;
} Lister;

static guint32
pick (const Lister *self, guint32 n)
{
  return (guint32) g_rand_int_range (self->rand, 0, (gint32) n);
}

static gboolean
offer (const Lister *self, GwTrial *trial)
{
  gboolean fits =
    MAX (trial->n_towers, MAX (trial->rows, trial->columns)) <= self->plan->max_size &&
    gw_trial_keeps_promises (trial, self->plan->sealed);

  if (fits)
    g_ptr_array_add (self->trials, trial);
  else
    gw_trial_free (trial);
  return fits;
}

static GwTrial *
reverse_wires (GwTrial *trial)
{
  for (guint i = 0; i < trial->wires->len; i++) {
    GwWire *wire = &g_array_index (trial->wires, GwWire, i);
    *wire = (GwWire){ wire->b, wire->a };
  }
  return trial;
}

/* The towers' numbers, the order of the wires, and their ends. */
static GwTrial *
shuffle (const Lister *self, GwTrial *trial)
{
  g_autofree guint32 *numbers = g_new0 (guint32, trial->n_towers + 1);
  GwWire *wires = (GwWire *) trial->wires->data;

  for (guint32 i = 0; i < trial->n_towers; i++) {
    guint32 other = pick (self, i + 1);

    numbers[i] = numbers[other];
    numbers[other] = i;
  }
  for (guint32 i = 0; i < trial->wires->len; i++) {
    guint32 other = pick (self, i + 1), a = numbers[wires[i].a], b = numbers[wires[i].b];

    wires[i] = wires[other];
    wires[other] = pick (self, 2) == 0 ? (GwWire){ a, b } : (GwWire){ b, a };
  }
  trial->start = numbers[trial->start];
  return trial;
}

/* Each tower hangs on one of the @reach before it: 1 makes a chain. 0 makes a star. */
static GwTrial *
grow_tree (const Lister *self, guint32 n, guint32 reach)
{
  GwTrial *trial = gw_trial_new_network (self->plan->exercise, n);

  for (guint32 tower = 1; tower < n; tower++)
    gw_trial_add_wire (trial, reach > 0 ? tower - 1 - pick (self, MIN (reach, tower)) : 0, tower);
  return trial;
}

/* @wires are pairs of digits. */
static GwTrial *
spell_network (const Lister *self, guint32 n, const char *wires)
{
  GwTrial *trial = gw_trial_new_network (self->plan->exercise, n);

  for (gsize i = 0; i < strlen (wires); i += 3)
    gw_trial_add_wire (trial, wires[i] - '1', wires[i + 1] - '1');
  return trial;
}

static void
list_special_networks (const Lister *self)
{
  const guint32 sizes[] = { 2, 6, 11, self->plan->max_size };

  offer (self, spell_network (self, 9, "13 23 34 45 46 47 78 79"));
  offer (self, spell_network (self, 8, "12 13 18 27 34 35 45 67 78"));
  for (guint i = 0; i < 2 * G_N_ELEMENTS (sizes); i++) {
    offer (self, grow_tree (self, sizes[i / 2], i % 2));
    offer (self, reverse_wires (grow_tree (self, sizes[i / 2], i % 2)));
    offer (self, shuffle (self, grow_tree (self, sizes[i / 2], i % 2)));
  }
}

static GwTrial *
choose_wires (const Lister *self, guint32 n, guint chosen)
{
  GwTrial *trial = gw_trial_new_network (self->plan->exercise, n);

  for (guint32 a = 0; a < n; a++)
    for (guint32 b = a + 1; b < n; b++, chosen >>= 1)
      if (chosen & 1)
        gw_trial_add_wire (trial, a, b);
  return trial;
}

/* A tree is listed both ways round; a search of up to three towers starts from each. */
static void
list_small_networks (const Lister *self)
{
  gboolean is_tree = self->plan->exercise->input == GW_INPUT_TREE;

  for (guint32 n = 2; n <= MAX_SMALL_TOWERS; n++) {
    for (guint chosen = 1; chosen < 1U << (n * (n - 1) / 2); chosen++) {
      for (guint32 variant = 0; variant < (is_tree ? 2 : n < MAX_SMALL_TOWERS ? n : 1); variant++) {
        GwTrial *trial = choose_wires (self, n, chosen);

        trial->start = variant;
        offer (self, is_tree && variant > 0 ? reverse_wires (trial) : trial);
      }
    }
  }
}

static GwTrial *
make_random_network (const Lister *self, guint32 n)
{
  const guint32 reaches[] = { 2, 5, n };
  GwTrial *trial = grow_tree (self, n, reaches[pick (self, G_N_ELEMENTS (reaches))]);

  if (self->plan->exercise->input == GW_INPUT_SEARCH) {
    /* Each further wire joins a tower to an earlier one that is not its parent. */
    for (guint32 tower = 2; tower < n; tower++) {
      guint32 other = pick (self, tower);

      if (pick (self, 2) == 0 && other != g_array_index (trial->wires, GwWire, tower - 1).a)
        gw_trial_add_wire (trial, other, tower);
    }
    for (guint32 i = pick (self, 3); i > 0 && trial->wires->len > 1; i--)
      g_array_remove_index (trial->wires, pick (self, trial->wires->len));
    trial->start = pick (self, n);
  }
  return shuffle (self, trial);
}

static GwTrial *
spell_maze (const Lister *self, guint32 columns, const char *cells)
{
  GwTrial *trial = gw_trial_new_maze (self->plan->exercise, strlen (cells) / columns, columns);

  g_string_assign (trial->cells, cells);
  return trial;
}

/* One corridor that runs to and fro, so that the way must go left, or with @upright, up. */
static GwTrial *
wind_maze (const Lister *self, guint32 n_lanes, guint32 length, gboolean upright)
{
  GwTrial *trial = gw_trial_new_maze (self->plan->exercise, upright ? length : n_lanes,
                                      upright ? n_lanes : length);

  for (guint32 lane = 1; lane + 1 < n_lanes; lane += 2)
    for (guint32 i = 0; i < length; i++)
      if (i != (lane % 4 == 1 ? length - 1 : 0))
        trial->cells->str[upright ? i * n_lanes + lane : lane * length + i] = '0';
  return trial;
}

static void
list_special_mazes (const Lister *self)
{
  const guint32 sizes[] = { 5, 9, self->plan->max_size };

  offer (self, spell_maze (self, 3, "110010011"));
  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++) {
    offer (self, gw_trial_new_maze (self->plan->exercise, 1, sizes[i]));
    offer (self, gw_trial_new_maze (self->plan->exercise, sizes[i], 1));
    offer (self, gw_trial_new_maze (self->plan->exercise, sizes[i], sizes[i]));
    offer (self, wind_maze (self, sizes[i], sizes[i] - 1, FALSE));
    offer (self, wind_maze (self, sizes[i], sizes[i] - 1, TRUE));
  }
}

static void
list_small_mazes (const Lister *self)
{
  for (guint32 shape = 1; shape < MAX_SMALL_SIDE * MAX_SMALL_SIDE; shape++) {
    guint32 rows = 1 + shape / MAX_SMALL_SIDE, columns = 1 + shape % MAX_SMALL_SIDE;

    for (guint walls = 0; walls < 1U << (rows * columns - 2); walls++) {
      GwTrial *trial = gw_trial_new_maze (self->plan->exercise, rows, columns);

      for (guint32 cell = 1; cell + 1 < rows * columns; cell++)
        trial->cells->str[cell] = walls >> (cell - 1) & 1 ? '0' : '1';
      offer (self, trial);
    }
  }
}

static GwTrial *
make_random_maze (const Lister *self, guint32 side, double wall_share)
{
  guint32 other = side - pick (self, side / 2);
  GwTrial *trial = pick (self, 2) == 0 ? gw_trial_new_maze (self->plan->exercise, side, other)
                                       : gw_trial_new_maze (self->plan->exercise, other, side);

  for (gsize cell = 1; cell + 1 < trial->cells->len; cell++)
    trial->cells->str[cell] = g_rand_double (self->rand) < wall_share ? '0' : '1';
  return trial;
}

/* Most are small, since small inputs find most faults and shrink soonest. */
static void
list_random (const Lister *self)
{
  guint32 most = self->plan->max_size, least = MIN (5, most);

  for (guint i = 0; i < N_RANDOM; i++) {
    guint32 size =
      (guint32) round (least * pow ((double) most / least, pow (i / (N_RANDOM - 1.0), 2)));

    if (self->plan->exercise->input != GW_INPUT_MAZE)
      offer (self, make_random_network (self, size));
    else
      for (guint tries = 0; !offer (self, make_random_maze (self, size, 0.4 - 0.01 * tries));)
        tries++;
  }
}

static int
compare_weights (gconstpointer a, gconstpointer b)
{
  guint64 first = gw_trial_weigh (*(GwTrial *const *) a),
          second = gw_trial_weigh (*(GwTrial *const *) b);

  return (first > second) - (first < second);
}

GPtrArray *
gw_trials_list_small (const GwPlan *plan)
{
  Lister self = { plan, g_ptr_array_new_with_free_func ((GDestroyNotify) gw_trial_free) };

  (plan->exercise->input == GW_INPUT_MAZE ? list_small_mazes : list_small_networks) (&self);
  g_ptr_array_sort (self.trials, compare_weights);
  return self.trials;
}

GPtrArray *
gw_trials_list_all (const GwPlan *plan)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (plan->seed);
  Lister self = { plan, g_ptr_array_new_with_free_func ((GDestroyNotify) gw_trial_free), rand };

  (plan->exercise->input == GW_INPUT_MAZE ? list_special_mazes : list_special_networks) (&self);
  g_ptr_array_extend_and_steal (self.trials, gw_trials_list_small (plan));
  list_random (&self);
  return self.trials;
}
