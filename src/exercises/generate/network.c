/* A network is first made with each wire leading from a lower tower to a higher, and then
 * renumbered. */
#include "exercises/generate/maker.h"

/* Past this many towers a chain leaves out a tenth of them. Accepted programs often set their limit
 * on recursion to exactly the most towers, and no judge's data is that cruel. */
#define MAX_WHOLE_CHAIN 500

typedef struct {
  const GwMaker *maker;
  guint32 n;
  GArray *wires;    /* GwWire */
  GHashTable *seen; /* the wires, if they must not repeat */
} Wiring;

static gboolean
is_promised (const Wiring *self, GwPromises any)
{
  return (self->maker->exercise->promises & any) != 0;
}

static gboolean
is_example (const Wiring *self)
{
  return self->maker->order.style == GW_STYLE_NATURAL && !self->maker->order.is_full;
}

/* Once chance has failed to give a promised way, all towers hang on the start. */
static gboolean
forces_way (const Wiring *self)
{
  return is_promised (self, GW_PROMISE_HAS_WAY) && self->maker->attempt >= 5;
}

static void
add_wire (Wiring *self, GwWire wire)
{
  gboolean is_directed = self->maker->exercise->is_directed;
  guint64 key = is_directed || wire.a < wire.b ? (guint64) wire.a * self->n + wire.b
                                               : (guint64) wire.b * self->n + wire.a;

  if (self->seen == NULL || g_hash_table_add (self->seen, g_memdup2 (&key, sizeof key)))
    g_array_append_val (self->wires, wire);
}

static guint32
choose_parent (const Wiring *self, guint32 tower, guint32 reach)
{
  GwStyle style = self->maker->order.style;

  if (style == GW_STYLE_WIDE)
    return 0;
  if (style == GW_STYLE_LONG && (self->n <= MAX_WHOLE_CHAIN || tower < self->n / 10 * 9))
    return tower - 1;
  return gw_maker_pick (self->maker, tower - MIN (reach, tower),
                        style == GW_STYLE_LONG ? tower / 2 : tower - 1);
}

/* Each tower hangs on an earlier one, unless it is left loose. */
static void
grow_forest (Wiring *self, gint64 most)
{
  static const double loose_shares[GW_N_STYLES] = {
    [GW_STYLE_NATURAL] = 0.12, [GW_STYLE_SPARSE] = 0.5
  };
  const GwMaker *maker = self->maker;
  const guint32 reaches[] = { 3, 6, self->n };
  guint32 reach = maker->order.style >= GW_STYLE_SPARSE || maker->order.style == GW_STYLE_LONG
                    ? self->n
                    : reaches[gw_maker_pick (maker, 0, 2)];
  double loose_share = maker->order.style == GW_STYLE_WILD
                         ? 0.3 * (double) gw_maker_pick (maker, 0, 3)
                         : loose_shares[maker->order.style];

  if (is_promised (self, GW_PROMISE_TREE | GW_PROMISE_CONNECTED) || forces_way (self) ||
      (maker->order.is_full && maker->order.style != GW_STYLE_SPARSE))
    loose_share = 0;
  for (guint32 tower = 1; tower < self->n && self->wires->len < most; tower++)
    if (!gw_maker_chance (maker, loose_share))
      add_wire (self, (GwWire){ choose_parent (self, tower, reach), tower });
}

static gint64
choose_number_of_wires (const Wiring *self, gint64 most)
{
  const GwGenerateRequest *order = &self->maker->order;
  gint64 n = self->n, made = self->wires->len;

  if (order->is_full && (order->style == GW_STYLE_DENSE || order->style == GW_STYLE_NATURAL))
    return MIN (order->style == GW_STYLE_DENSE ? most : MIN (most, 3 * n), n * n);
  if (order->style == GW_STYLE_DENSE)
    return gw_maker_pick (self->maker, n, MIN (n * n / 2, 6 * n));
  if (order->style == GW_STYLE_NATURAL)
    return made + gw_maker_pick (self->maker, n / 5, n / 2);
  if (order->style == GW_STYLE_WILD && gw_maker_chance (self->maker, 0.25))
    return made + gw_maker_pick (self->maker, 1, n * MIN (n, 4));
  if (order->style == GW_STYLE_SPARSE)
    return made + gw_maker_pick (self->maker, 0, 2);
  return order->style == GW_STYLE_WILD
           ? made + gw_maker_pick (self->maker, 0, gw_maker_pick (self->maker, 0, n + 1))
           : made;
}

/* Some networks get wires only between towers at an odd distance, or none would ever have two
 * colours. Some get none between their parts, so that a loop lies where the first search misses it.
 */
static void
add_loops (Wiring *self, gint64 n_wires)
{
  const GwMaker *maker = self->maker;
  gboolean keeps_colours = gw_maker_chance (maker, 0.3);
  g_autofree guint8 *colours = g_new0 (guint8, self->n);
  gboolean keeps_parts = maker->order.style >= GW_STYLE_SPARSE && gw_maker_chance (maker, 0.6);
  g_autofree guint32 *roots = gw_maker_arrange (maker, self->n, FALSE);

  for (guint i = 0; i < self->wires->len; i++) {
    GwWire wire = g_array_index (self->wires, GwWire, i);

    colours[wire.b] = colours[wire.a] == 0;
    roots[wire.b] = roots[wire.a];
  }
  for (gint64 tries = 4 * n_wires + 20; self->wires->len < n_wires && tries > 0; tries--) {
    guint32 a = gw_maker_pick (maker, 0, self->n - 1);
    guint32 b = is_example (self) ? gw_maker_pick (maker, a - MIN (a, 4), MIN (a + 4, self->n - 1))
                                  : gw_maker_pick (maker, 0, self->n - 1);
    GwWire wire =
      is_promised (self, GW_PROMISE_NO_CYCLE) && a > b ? (GwWire){ b, a } : (GwWire){ a, b };

    if (self->seen == NULL && self->wires->len > 0 && gw_maker_chance (maker, 0.1))
      wire = g_array_index (self->wires, GwWire, gw_maker_pick (maker, 0, self->wires->len - 1));
    else if ((a == b && (is_example (self) ||
                         is_promised (self, GW_PROMISE_NO_SELF_LOOPS | GW_PROMISE_NO_CYCLE))) ||
             (keeps_colours && colours[a] == colours[b] && tries > n_wires) ||
             (keeps_parts && roots[a] != roots[b] && self->wires->len > 0))
      continue;
    add_wire (self, wire);
  }
}

/* How often the search starts where the wires grew from. Arrows lead nowhere from most other
 * towers. */
static double
choose_root_share (const Wiring *self)
{
  const GwMaker *maker = self->maker;

  if (is_example (self) || forces_way (self) ||
      (maker->exercise->is_directed && maker->order.is_full))
    return 1;
  if (maker->order.style == GW_STYLE_WILD)
    return maker->exercise->is_directed ? 0.5 : 0;
  return 0.6;
}

static void
add_to_instance (const Wiring *self)
{
  const GwMaker *maker = self->maker;
  const GwExercise *exercise = maker->exercise;
  gboolean is_plain =
    maker->order.style != GW_STYLE_WILD &&
    gw_maker_chance (maker, maker->order.style == GW_STYLE_LONG && maker->order.is_full ? 1 : 0.2);
  g_autofree guint32 *numbers = gw_maker_arrange (maker, self->n, !is_plain),
                     *order = gw_maker_arrange (maker, self->wires->len, !is_plain);
  gboolean starts_at_root = gw_maker_chance (maker, is_plain ? 1 : choose_root_share (self));

  /* Where the input names no start, the first tower is one. */
  for (guint32 i = 0; starts_at_root && !gw_exercise_has (exercise, GW_FIELD_START) && i < self->n;
       i++) {
    if (numbers[i] == 0) {
      numbers[i] = numbers[0];
      numbers[0] = 0;
    }
  }
  for (guint32 i = 0; i < self->wires->len; i++) {
    GwWire wire = g_array_index (self->wires, GwWire, order[i]);
    gboolean is_turned = !exercise->is_directed && !is_plain &&
                         !is_promised (self, GW_PROMISE_PARENT_FIRST) &&
                         gw_maker_chance (maker, 0.5);

    gw_instance_add (maker->instance, GW_FIELD_FROM,
                     exercise->first + numbers[is_turned ? wire.b : wire.a]);
    gw_instance_add (maker->instance, GW_FIELD_TO,
                     exercise->first + numbers[is_turned ? wire.a : wire.b]);
  }
  if (gw_exercise_has (exercise, GW_FIELD_START))
    gw_instance_set (maker->instance, GW_FIELD_START,
                     exercise->first +
                       numbers[starts_at_root ? 0 : gw_maker_pick (maker, 0, self->n - 1)]);
  if (gw_exercise_has (exercise, GW_FIELD_TARGET))
    gw_instance_set (maker->instance, GW_FIELD_TARGET,
                     exercise->first +
                       numbers[gw_maker_pick (
                         maker, is_plain || is_example (self) ? self->n / 3 * 2 : 0, self->n - 1)]);

  g_autofree guint32 *listers = gw_exercise_has (exercise, GW_FIELD_LISTER)
                                  ? gw_maker_arrange (maker, self->n, gw_maker_chance (maker, 0.7))
                                  : NULL;
  for (guint32 i = 0; listers != NULL && i < self->n; i++)
    gw_instance_add (maker->instance, GW_FIELD_LISTER, exercise->first + listers[i]);
}

void
gw_maker_add_network (const GwMaker *maker)
{
  g_autoptr (GArray) wires = g_array_new (FALSE, FALSE, sizeof (GwWire));
  Wiring self = { maker, gw_maker_limit (maker, GW_FIELD_N, maker->order.size), wires };
  const GwFieldInfo *count = gw_maker_find_count (maker, GW_FIELD_FROM);
  gint64 most =
    count != NULL
      ? count->most
      : MIN ((gint64) self.n * self.n / (maker->exercise->is_directed ? 1 : 2), GW_MAX_WIRES);
  gboolean is_forest = is_promised (&self, GW_PROMISE_TREE | GW_PROMISE_FOREST);
  g_autoptr (GHashTable) seen =
    !is_forest && (is_promised (&self, GW_PROMISE_NO_REPEATS) || is_example (&self))
      ? g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL)
      : NULL;

  self.seen = seen;
  gw_instance_set (maker->instance, GW_FIELD_N, self.n);
  grow_forest (&self, most);

  gint64 wanted = choose_number_of_wires (&self, most);
  for (guint i = 0; count == NULL && i < maker->exercise->n_lines; i++)
    if (maker->exercise->lines[i].kind == GW_LINE_REPEATED &&
        maker->exercise->lines[i].fields[0] <= GW_FIELD_TO)
      wanted = most = self.n - maker->exercise->lines[i].one_less;
  if (!is_forest)
    add_loops (&self, CLAMP (wanted, count != NULL ? count->least : 0, most));
  add_to_instance (&self);
  if (gw_exercise_has (maker->exercise, GW_FIELD_LENGTH))
    gw_maker_add_numbers (maker, GW_FIELD_LENGTH, wires->len);
}
