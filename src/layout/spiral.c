/* The levels of a tree side by side in a strip, and the strip wound up from the inside. */
#include "layout/methods.h"

#define MIN_HEIGHT 40
#define MIN_SLENDERNESS 5

static guint32
count_widest_level (const GwTree *tree)
{
  guint32 widest = 0;

  for (guint32 first = 0; first < tree->n_nodes; first = tree->first_child[first])
    widest = MAX (widest, tree->first_child[first] - first);
  return widest;
}

gboolean
gw_spiral_suits (const GwTree *tree)
{
  return tree->height >= MAX (MIN_HEIGHT, MIN_SLENDERNESS * count_widest_level (tree));
}

GwPoint *
gw_sketch_spiral (const GwTree *tree)
{
  GwPoint *sketch = g_new (GwPoint, tree->n_nodes);
  guint32 widest = count_widest_level (tree);
  double pitch = (widest - 1) * GW_EASY_GAP + 1.5 * GW_WIRE_LENGTH;
  double angle = 3 * G_PI;

  for (guint32 first = 0; first < tree->n_nodes; first = tree->first_child[first]) {
    guint32 n = tree->first_child[first] - first;
    double inner_edge = pitch * angle / (2 * G_PI);

    for (guint32 i = 0; i < n; i++)
      sketch[tree->tower[first + i]] =
        gw_point_polar (inner_edge + ((widest - n) / 2.0 + i) * GW_EASY_GAP, angle);
    angle += GW_WIRE_LENGTH / inner_edge;
  }
  return sketch;
}
