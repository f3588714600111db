/* Pivot MDS: the two main axes of the centred squared distances from towers to pivots. */
#include "layout/springs.h"

#define N_POWER_ROUNDS 100

static double
dot (const double *a, const double *b, guint32 n)
{
  double sum = 0;

  for (guint32 i = 0; i < n; i++)
    sum += a[i] * b[i];
  return sum;
}

static void
add_multiple (double *sum, const double *term, double factor, guint32 n)
{
  for (guint32 i = 0; i < n; i++)
    sum[i] += factor * term[i];
}

/* A row for each tower and a column for each pivot, all of which sum to zero. */
static double *
centre_distances (const GwSprings *springs)
{
  guint32 n = springs->n_towers, k = springs->n_pivots;
  double *table = g_new0 (double, (gsize) n *k);
  g_autofree double *column_sums = g_new0 (double, k);

  for (guint32 tower = 0; tower < n; tower++) {
    double *row = table + (gsize) tower * k, sum = 0;

    for (guint32 i = 0; i < k; i++) {
      row[i] = pow (gw_springs_get (springs, tower)[i].length, 2);
      sum += row[i];
    }
    for (guint32 i = 0; i < k; i++)
      row[i] -= sum / k;
    add_multiple (column_sums, row, 1, k);
  }
  for (guint32 tower = 0; tower < n; tower++)
    add_multiple (table + (gsize) tower * k, column_sums, -1.0 / n, k);
  return table;
}

/* Finds the main axis of the symmetric @matrix and takes it out, which leaves the next on top. */
static double *
take_main_axis (double *matrix, guint32 k, double phase)
{
  double *axis = g_new (double, k);
  g_autofree double *image = g_new (double, k);
  double size = 0;

  for (guint32 i = 0; i < k; i++)
    axis[i] = sin (phase + i * i);
  for (guint round = 0; round < N_POWER_ROUNDS; round++) {
    for (guint32 i = 0; i < k; i++)
      image[i] = dot (matrix + i * k, axis, k);
    size = sqrt (dot (image, image, k));
    for (guint32 i = 0; i < k && size > 0; i++)
      axis[i] = image[i] / size;
  }
  for (guint32 i = 0; i < k; i++)
    add_multiple (matrix + i * k, axis, -size * axis[i], k);
  return axis;
}

/* Scales @sketch so that the distances to the pivots are right on average. */
static void
match_scale (const GwSprings *springs, GwPoint *sketch)
{
  double wanted = 0, drawn = 0;

  for (guint32 tower = 0; tower < springs->n_towers; tower++) {
    for (guint32 i = 0; i < springs->n_pivots; i++) {
      GwSpring spring = gw_springs_get (springs, tower)[i];

      wanted += spring.length;
      drawn += gw_point_distance (sketch[tower], sketch[spring.tower]);
    }
  }
  for (guint32 tower = 0; tower < springs->n_towers && drawn > 0; tower++)
    sketch[tower] = gw_point_scale (sketch[tower], wanted / drawn);
}

GwPoint *
gw_sketch_pivot_mds (const GwSprings *springs)
{
  guint32 n = springs->n_towers, k = springs->n_pivots;
  g_autofree double *table = centre_distances (springs);
  g_autofree double *products = g_new0 (double, k *k);
  GwPoint *sketch = g_new0 (GwPoint, n);

  for (const double *row = table; row < table + (gsize) n * k; row += k)
    for (guint32 i = 0; i < k; i++)
      add_multiple (products + i * k, row, row[i], k);

  g_autofree double *across = take_main_axis (products, k, 1);
  g_autofree double *down = take_main_axis (products, k, 2);
  for (guint32 tower = 0; tower < n; tower++) {
    const double *row = table + (gsize) tower * k;

    sketch[tower] = (GwPoint){ dot (row, across, k), dot (row, down, k) };
  }
  match_scale (springs, sketch);
  return sketch;
}
