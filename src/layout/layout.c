/* Splits a network into components, sketches each, and packs the sketches. */
#include "layout/layout.h"

#include "base/parallel-for.h"
#include "base/sort.h"
#include "layout/methods.h"
#include "solver/network/rooted.h"

/* What all the costly methods may take together, in rough microseconds. */
#define BUDGET 2e6

/* Up to about this size stress is affordable, and it can keep open switches short. */
#define MAX_WIRES_WITH_SWITCHES 20000

typedef struct {
  const GwGraph *graph;
  GCancellable *cancellable;
  GwLayout layout;
  guint32 start;
  const GwPoint *initial;  /* positions to keep the shape of, in place of the layout; may be NULL */
  const GwNetwork *feeder; /* whose sources the layout grows from, if it has them; may be NULL */
} Request;

/* The first tower of each component that has no place yet, the largest first. Without @positions,
 * none has. */
static guint32 *
list_roots (const GwSearch *search, const GwPoint *positions, guint32 *n_roots)
{
  g_autofree guint32 *found = g_new (guint32, search->n_reached + 1);
  g_autofree guint64 *keys = g_new (guint64, search->n_reached + 1);
  guint32 n = 0;

  for (guint32 tower = 0; tower < search->n_reached; tower++) {
    if (search->via[tower] == GW_NONE && (positions == NULL || isnan (positions[tower].x))) {
      found[n] = tower;
      keys[n++] = G_MAXUINT32 - search->size[tower];
    }
  }

  guint32 *roots = gw_sort_order (keys, n);
  for (guint32 i = 0; i < n; i++)
    roots[i] = found[roots[i]];
  *n_roots = n;
  return roots;
}

/* Scales the points that @towers have in @initial to the usual length of a wire, and mends them. */
static GwPoint *
sketch_from_initial (const GwComponent *component, const guint32 *towers, const GwPoint *initial)
{
  const GwGraph *graph = &component->graph;
  g_autofree GwPoint *sketch = g_new0 (GwPoint, graph->n_towers);
  double length = 0;

  for (guint32 i = 0; i < graph->n_wires; i++)
    length +=
      gw_point_distance (initial[towers[graph->wires[i].a]], initial[towers[graph->wires[i].b]]);

  double factor = length > 0 ? GW_WIRE_LENGTH * graph->n_wires / length : 1;
  for (guint32 i = 0; i < graph->n_towers; i++)
    sketch[i] = gw_point_scale (gw_point_subtract (initial[towers[i]], initial[towers[0]]), factor);
  gw_sketch_turn (graph, sketch);
  return gw_remove_overlaps (component, sketch) ? g_steal_pointer (&sketch) : NULL;
}

static GwPoint *
sketch_component (const Request *request, const GwNeighbours *neighbours, const GwSearch *search,
                  guint32 root, double *budget)
{
  if (search->size[root] == 1)
    return g_new0 (GwPoint, 1);

  g_autoptr (GwComponent) component = gw_component_new (request->graph, neighbours, search, root);
  component->cancellable = request->cancellable;
  if (request->initial != NULL)
    return sketch_from_initial (component, search->order + search->rank[root], request->initial);
  if (gw_search_is_below (search, root, request->start))
    component->start = search->rank[request->start] - search->rank[root];
  for (guint32 tower = request->feeder != NULL ? component->graph.n_towers : 0; tower-- > 0;) {
    if (gw_network_is_source (request->feeder, component->towers[tower])) {
      component->feeder = request->feeder;
      component->start = tower;
    }
  }
  return gw_sketch_choose (component, request->layout, budget);
}

typedef struct {
  GwPoint *positions;
  const guint32 *towers;
  const GwPoint *sketch;
  GwPoint corner;
} Adoption;

static void
adopt_points (gpointer data, guint32 first, guint32 end)
{
  const Adoption self = *(const Adoption *) data;

  for (guint32 i = first; i < end; i++) {
    __builtin_prefetch (&self.positions[self.towers[MIN (i + GW_LOOKAHEAD, end - 1)]], 1);
    self.positions[self.towers[i]] = (GwPoint){ round (self.sketch[i].x - self.corner.x),
                                                round (self.sketch[i].y - self.corner.y) };
  }
}

/* Places the @n @towers as in @sketch, with its top left corner at the origin. Returns its size. */
static GwPoint
adopt_sketch (GwPoint *positions, const guint32 *towers, guint32 n, const GwPoint *sketch)
{
  GwBox box = gw_sketch_get_bounds (sketch, n);

  gw_parallel_for (adopt_points, &(Adoption){ positions, towers, sketch, { box.left, box.top } }, n,
                   GW_POINTS_IN_A_BATCH, NULL);
  return (GwPoint){ round (gw_box_width (box)), round (gw_box_height (box)) };
}

/* Depth first, so that a component is a run of its order. One whole tree needs no @neighbours. */
static GwSearch *
walk (const Request *request, GwNeighbours **neighbours)
{
  const GwGraph *graph = request->graph;
  gboolean by_stress = request->layout == GW_LAYOUT_BEST || request->layout == GW_LAYOUT_STRESS;
  gboolean follows_switches =
    request->initial != NULL || (by_stress && graph->n_wires <= MAX_WIRES_WITH_SWITCHES);

  if (graph->open == NULL && graph->n_wires + 1 == graph->n_towers) {
    g_autoptr (GwRooted) tree = gw_rooted_new (graph, 0, request->cancellable);
    g_autoptr (GwSearch) search = tree != NULL ? gw_rooted_walk (tree, request->cancellable) : NULL;

    if (search != NULL && search->n_reached == graph->n_towers)
      return g_steal_pointer (&search);
  }
  *neighbours = follows_switches ? gw_neighbours_new_all_closed (graph) : gw_neighbours_new (graph);
  return gw_search_new_everywhere (*neighbours, GW_BY_STACK, request->cancellable);
}

/* Lays out the components whose @positions are NaN, or all if @is_blank, right of and below the
 * origin. */
static gboolean
place_missing (const Request *request, GwPoint *positions, gboolean is_blank)
{
  g_autoptr (GwNeighbours) neighbours = NULL;
  g_autoptr (GwSearch) search = walk (request, &neighbours);

  if (search == NULL)
    return FALSE;

  guint32 n;
  g_autofree guint32 *roots = list_roots (search, is_blank ? NULL : positions, &n);
  g_autofree GwPoint *sizes = g_new (GwPoint, n);
  double budget = BUDGET;
  /* Fresh memory is a good part of what a large layout costs. */
  g_clear_pointer (&search->via, g_free);
  g_clear_pointer (&search->depth, g_free);
  g_clear_pointer (&search->low, g_free);
  for (guint32 i = 0; i < n; i++) {
    g_autofree GwPoint *sketch = sketch_component (request, neighbours, search, roots[i], &budget);

    if (sketch == NULL || g_cancellable_is_cancelled (request->cancellable))
      return FALSE;
    sizes[i] = adopt_sketch (positions, search->order + search->rank[roots[i]],
                             search->size[roots[i]], sketch);
  }

  g_autofree GwPoint *corners = gw_pack (sizes, n);
  for (guint32 i = 0; i < n; i++) {
    const guint32 *towers = search->order + search->rank[roots[i]];

    if (corners[i].x == 0 && corners[i].y == 0)
      continue;
    for (guint32 k = 0; k < search->size[roots[i]]; k++)
      positions[towers[k]] = gw_point_add (positions[towers[k]], corners[i]);
  }
  return TRUE;
}

GwNetwork *
gw_layout_from_initial (const GwNetwork *network, GwLayout layout, const GwPoint *initial,
                        GCancellable *cancellable)
{
  Request request = { &network->graph, cancellable, layout, gw_network_get_start (network),
                      initial };
  GwPoint *positions;
  g_autoptr (GwNetwork) placed = gw_network_with_blank_positions (network, &positions);

  /* Levels are those of a search, and a start on a plain graph is no source. */
  if (layout != GW_LAYOUT_LEVELS && gw_network_names_source (network) &&
      (network->n_sources > 0 || network->weights != NULL || network->graph.open != NULL))
    request.feeder = network;
  return place_missing (&request, positions, TRUE) ? g_steal_pointer (&placed) : NULL;
}

GwNetwork *
gw_layout_arrange (const GwNetwork *network, GwLayout layout, GCancellable *cancellable)
{
  return gw_layout_from_initial (network, layout, NULL, cancellable);
}

static guint32
count_missing (const GwPoint *positions, guint32 n)
{
  guint32 n_missing = 0;

  for (guint32 tower = 0; tower < n; tower++)
    n_missing += positions == NULL || isnan (positions[tower].x);
  return n_missing;
}

/* Where a box of @size goes beside @picture: on the side that suits the view, and within range. */
static GwPoint
find_corner (GwBox picture, GwPoint size)
{
  GwPoint last = gw_point_subtract ((GwPoint){ GW_MAX_COORDINATE, GW_MAX_COORDINATE }, size);
  GwPoint corner = { MIN (round (picture.left), last.x), MIN (round (picture.top), last.y) };
  GwBox around = gw_box_grow (picture, GW_WIRE_LENGTH);

  if (gw_box_width (picture) > GW_VIEW_ASPECT * gw_box_height (picture))
    corner.y = round (around.bottom < last.y ? around.bottom : around.top - size.y);
  else
    corner.x = round (around.right < last.x ? around.right : around.left - size.x);
  return (GwPoint){ MAX (corner.x, -GW_MAX_COORDINATE), MAX (corner.y, -GW_MAX_COORDINATE) };
}

/* Puts the components that have no place at all beside the picture. */
static gboolean
place_strays (const GwGraph *graph, GwPoint *positions, GCancellable *cancellable)
{
  g_autofree GwPoint *laid_out = g_memdup2 (positions, graph->n_towers * sizeof *positions);
  GwBox picture = GW_BOX_EMPTY, strays = GW_BOX_EMPTY;

  if (!place_missing (&(Request){ graph, cancellable, GW_LAYOUT_BEST }, laid_out, FALSE))
    return FALSE;
  for (guint32 tower = 0; tower < graph->n_towers; tower++) {
    GwBox *box = isnan (positions[tower].x) ? &strays : &picture;

    *box = gw_box_include (*box, laid_out[tower]);
  }

  GwPoint corner = find_corner (picture, (GwPoint){ strays.right, strays.bottom });
  for (guint32 tower = 0; tower < graph->n_towers; tower++)
    if (isnan (positions[tower].x))
      positions[tower] = gw_point_add (laid_out[tower], corner);
  return TRUE;
}

GwNetwork *
gw_layout_complete (const GwNetwork *network, GCancellable *cancellable)
{
  guint32 n = network->graph.n_towers, n_missing = count_missing (network->positions, n);

  if (n_missing == 0)
    return gw_network_ref (network);
  if (n_missing == n)
    return gw_layout_arrange (network, GW_LAYOUT_BEST, cancellable);

  g_autofree GwPoint *positions = g_memdup2 (network->positions, n * sizeof *positions);
  if (!gw_place_near_neighbours (&network->graph, positions, cancellable))
    return NULL;
  if (count_missing (positions, n) > 0 && !place_strays (&network->graph, positions, cancellable))
    return NULL;
  return gw_network_with_positions (network, positions);
}

GwDocument *
gw_layout_document (const GwDocument *document, GCancellable *cancellable)
{
  if (document->network == NULL)
    return gw_document_ref (document);

  GwNetwork *placed = gw_layout_complete (document->network, cancellable);
  return placed != NULL ? gw_document_with_network (document, placed) : NULL;
}
