/* Each subtree gets a wedge by its number of leaves, and each level a ring with room for it. */
#include "base/parallel-for.h"
#include "layout/methods.h"
#include "solver/arrays.h"

/* Rings have this much more room than their towers need, so that few must leave their wedge. */
#define SLACK 1.3

/* A level whose wedges cover less of the circle than this spills out of them. */
#define MIN_COVER 0.5

static guint32 *
count_leaves (const GwTree *tree)
{
  guint32 *leaves = GW_LAYOUT_NEW (guint32, tree->n_nodes);

  for (guint32 node = tree->n_nodes; node-- > 0;) {
    leaves[node] = MAX (leaves[node], 1);
    if (node > 0)
      leaves[tree->parent[node]] += leaves[node];
  }
  return leaves;
}

static double *
find_angles (const GwTree *tree, const guint32 *leaves)
{
  double *angles = GW_LAYOUT_NEW (double, tree->n_nodes);

  angles[0] = G_PI;
  for (guint32 node = 1; node < tree->n_nodes; node++) {
    guint32 parent = tree->parent[node];
    double half = G_PI / leaves[0];
    double start = node == tree->first_child[parent] ? angles[parent] - half * leaves[parent]
                                                     : angles[node - 1] + half * leaves[node - 1];

    angles[node] = start + half * leaves[node];
  }
  return angles;
}

/* Each ring has room for its level. Those inside a crowded one grow with it, or the picture would
 * be a hollow hoop. */
static double *
find_radii (const GwTree *tree, const guint32 *leaves)
{
  double *radii = g_new0 (double, tree->height + 1);
  double step = 0;

  for (guint32 first = 1; first < tree->n_nodes; first = tree->first_child[first]) {
    guint32 n = tree->first_child[first] - first;
    double cover = 0;

    for (guint32 i = 0; i < n; i++)
      cover += (double) leaves[first + i] / leaves[0];
    radii[tree->depth[first]] = n * SLACK * GW_SAFE_GAP / (2 * G_PI * MAX (cover, MIN_COVER));
  }
  for (guint32 level = tree->height; level > 0; level--) {
    step = MAX (step, radii[level] / level);
    radii[level] = step * level;
  }
  for (guint32 level = 1; level <= tree->height; level++)
    radii[level] = MAX (radii[level], radii[level - 1] + GW_WIRE_LENGTH);
  return radii;
}

/* Pushing the rising @angles forwards leaves them @gap apart, and so does pushing them backwards.
 * Then so does the mean of the two, which leans neither way. */
static void
space_ring (double *angles, double *forwards, guint32 n, double gap)
{
  double limit = -INFINITY;

  for (guint32 i = 0; i < n; i++) {
    angles[i] = CLAMP (angles[i], (i + 0.5) * gap, 2 * G_PI - (n - i - 0.5) * gap);
    limit = forwards[i] = MAX (angles[i], limit + gap);
  }
  limit = INFINITY;
  for (guint32 i = n; i-- > 0;) {
    limit = MIN (angles[i], limit - gap);
    angles[i] = (limit + forwards[i]) / 2;
  }
}

typedef struct {
  const GwTree *tree;
  const double *radii, *angles;
  double turn;
  GwPoint *sketch;
} Rings;

static void
place_nodes (gpointer data, guint32 first, guint32 end)
{
  const Rings *self = data;
  const GwTree *tree = self->tree;

  for (guint32 node = first; node < end; node++) {
    __builtin_prefetch (&self->sketch[tree->tower[MIN (node + GW_LOOKAHEAD, end - 1)]], 1);
    self->sketch[tree->tower[node]] =
      gw_point_polar (self->radii[tree->depth[node]], self->angles[node] + self->turn);
  }
}

GwPoint *
gw_sketch_radial (const GwTree *tree)
{
  g_autofree guint32 *leaves = count_leaves (tree);
  g_autofree double *angles = find_angles (tree, leaves);
  g_autofree double *radii = find_radii (tree, leaves);
  g_autofree double *spare = GW_NEW_LARGE (double, tree->n_nodes);
  /* The first ring starts due left, so that a tree of two branches lies level. */
  double turn = G_PI - (tree->n_nodes > 1 ? angles[1] : 0);

  for (guint32 first = 1; first < tree->n_nodes; first = tree->first_child[first])
    space_ring (angles + first, spare, tree->first_child[first] - first,
                2 * asin (GW_SAFE_GAP / (2 * radii[tree->depth[first]])));
  g_clear_pointer (&leaves, g_free);
  g_clear_pointer (&spare, g_free);

  GwPoint *sketch = GW_NEW_LARGE (GwPoint, tree->n_nodes);
  gw_parallel_for (place_nodes, &(Rings){ tree, radii, angles, turn, sketch }, tree->n_nodes,
                   GW_POINTS_IN_A_BATCH, NULL);
  return sketch;
}
