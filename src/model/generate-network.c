/* Trees, and networks with loops. */
#include "model/generate-private.h"

#define MIN_RING 3
#define MAX_RING 6
#define MAX_BYPASS 3

static void
join (GwWorkshop *workshop, guint32 a, guint32 b)
{
  gw_builder_add_wire (workshop->builder, MIN (a, b), MAX (a, b), FALSE);
}

static gboolean
has_tower (const GwWorkshop *workshop, guint32 tower)
{
  return tower < workshop->n_towers && gw_workshop_goes_on (workshop, tower);
}

/* Decodes a random Prüfer sequence, so every tree on these towers is as likely as any other. */
void
gw_make_random_tree (GwWorkshop *workshop)
{
  guint32 n = workshop->n_towers, lowest = 0, leaf = GW_NONE;
  g_autofree guint32 *parents = g_new0 (guint32, n);
  g_autofree guint32 *n_children = g_new0 (guint32, n);

  for (guint32 i = 0; has_tower (workshop, i + 1); i++) {
    parents[i] = i + 2 < n ? gw_workshop_pick (workshop, n) : n - 1;
    n_children[parents[i]]++;
  }
  for (guint32 i = 0; has_tower (workshop, i + 1); i++) {
    if (leaf == GW_NONE) {
      while (n_children[lowest] > 0)
        lowest++;
      leaf = lowest++;
    }
    join (workshop, leaf, parents[i]);
    leaf = --n_children[parents[i]] == 0 && parents[i] < lowest ? parents[i] : GW_NONE;
  }
}

void
gw_make_path (GwWorkshop *workshop)
{
  for (guint32 tower = 1; has_tower (workshop, tower); tower++)
    join (workshop, tower - 1, tower);
}

void
gw_make_star (GwWorkshop *workshop)
{
  for (guint32 tower = 1; has_tower (workshop, tower); tower++)
    join (workshop, 0, tower);
}

void
gw_make_caterpillar (GwWorkshop *workshop)
{
  guint32 spine = 0, n_legs = 1 + gw_workshop_pick (workshop, 3);

  for (guint32 tower = 1; has_tower (workshop, tower); tower++) {
    join (workshop, spine, tower);
    if (tower > spine + n_legs) {
      spine = tower;
      n_legs = gw_workshop_pick (workshop, 4);
    }
  }
}

void
gw_make_binary_tree (GwWorkshop *workshop)
{
  for (guint32 tower = 1; has_tower (workshop, tower); tower++)
    join (workshop, (tower - 1) / 2, tower);
}

/* A network that grows by rings, bypasses and spurs. */
typedef struct {
  GwWorkshop *workshop;
  guint32 n_joined;
  GArray *rim; /* GwWire: those on a loop that have no bypass yet */
} Growth;

/* Leads a line from @a to @b through @n new towers. */
static void
add_line (Growth *growth, guint32 a, guint32 b, guint32 n)
{
  for (guint32 i = 0; i <= n; i++) {
    GwWire wire = { a, i < n ? growth->n_joined++ : b };

    join (growth->workshop, wire.a, wire.b);
    g_array_append_val (growth->rim, wire);
    a = wire.b;
  }
}

/* Closes a ring through the newest tower, with at most @room more. */
static void
add_ring (Growth *growth, guint32 room)
{
  guint32 size = MIN_RING + gw_workshop_pick (growth->workshop, MAX_RING - MIN_RING + 1);

  add_line (growth, growth->n_joined - 1, growth->n_joined - 1, MIN (size - 1, room));
}

/* One bypass a wire keeps the network drawable without crossings. */
static void
add_bypass (Growth *growth, guint32 room)
{
  guint32 index = gw_workshop_pick (growth->workshop, growth->rim->len);
  guint32 length = 1 + gw_workshop_pick (growth->workshop, MAX_BYPASS);
  GwWire wire = g_array_index (growth->rim, GwWire, index);

  g_array_remove_index_fast (growth->rim, index);
  add_line (growth, wire.a, wire.b, MIN (length, room));
}

/* No loop ever takes in a spur, so it stays a bridge. Preferring newer towers avoids hubs. */
static void
add_spur (Growth *growth)
{
  guint32 tower = growth->n_joined++;

  join (growth->workshop, tower - 1 - gw_workshop_pick (growth->workshop, (tower + 1) / 2), tower);
}

void
gw_make_loops (GwWorkshop *workshop)
{
  g_autoptr (GArray) rim = g_array_new (FALSE, FALSE, sizeof (GwWire));
  Growth growth = { workshop, 1, rim };
  guint32 last = workshop->n_towers - 1;

  add_ring (&growth, last - 1);
  for (gsize round = 0; growth.n_joined < last && gw_workshop_goes_on (workshop, round); round++) {
    guint32 room = last - growth.n_joined, roll = gw_workshop_pick (workshop, 4);

    if (roll == 0) {
      add_bypass (&growth, room);
      continue;
    }
    add_spur (&growth);
    if (roll == 1 && room >= MIN_RING)
      add_ring (&growth, room - 1);
  }
  add_spur (&growth);
}
