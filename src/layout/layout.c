/* Splits a network into components, sketches each, and packs the sketches. */
#include "layout/layout.h"

#include "base/sort.h"
#include "layout/incremental.h"
#include "layout/methods.h"
#include "layout/overlap-removal.h"
#include "layout/pack.h"

/* What all the costly methods may take together, in rough microseconds. */
#define BUDGET 2e6

/* Up to about this size stress is affordable, and it can keep open switches short. */
#define MAX_WIRES_WITH_SWITCHES 20000

typedef struct {
  GwLayout layout;
  guint32 start;
  const GwPoint *initial; /* positions to keep the shape of, in place of the layout; may be NULL */
} Request;

typedef struct {
  const GwGraph *graph;
  Request request;
  const GwNeighbours *neighbours;
  const GwSearch *search; /* a component is a run of its order */
  GwPoint *positions;
  double budget;
} Job;

static GwNeighbours *
find_neighbours (const GwGraph *graph, Request request)
{
  gboolean follows_switches =
    (request.layout == GW_LAYOUT_BEST || request.layout == GW_LAYOUT_STRESS) &&
    graph->n_wires <= MAX_WIRES_WITH_SWITCHES;

  return follows_switches || request.initial != NULL ? gw_neighbours_new_all_closed (graph)
                                                     : gw_neighbours_new (graph);
}

/* The first tower of each component that has no place yet, the largest first. */
static guint32 *
list_roots (const Job *job, guint32 *n_roots)
{
  const GwSearch *search = job->search;
  g_autofree guint32 *found = g_new (guint32, search->n_reached + 1);
  g_autofree guint64 *keys = g_new (guint64, search->n_reached + 1);
  guint32 n = 0;

  for (guint32 tower = 0; tower < search->n_reached; tower++) {
    if (search->via[tower] == GW_NONE && isnan (job->positions[tower].x)) {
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

static void
scale_to_wires (const GwGraph *graph, GwPoint *sketch)
{
  GwPoint origin = sketch[0];
  double length = 0;

  for (guint32 wire = 0; wire < graph->n_wires; wire++)
    length += gw_point_distance (sketch[graph->wires[wire].a], sketch[graph->wires[wire].b]);

  double factor = length > 0 ? GW_WIRE_LENGTH * graph->n_wires / length : 1;
  for (guint32 tower = 0; tower < graph->n_towers; tower++)
    sketch[tower] = gw_point_scale (gw_point_subtract (sketch[tower], origin), factor);
}

static GwPoint *
sketch_from_initial (const Job *job, guint32 root, const GwComponent *component,
                     GCancellable *cancellable)
{
  const guint32 *towers = job->search->order + job->search->rank[root];
  g_autofree GwPoint *sketch = g_new0 (GwPoint, component->graph.n_towers);

  for (guint32 i = 0; i < component->graph.n_towers; i++)
    sketch[i] = job->request.initial[towers[i]];
  scale_to_wires (&component->graph, sketch);
  gw_sketch_turn (&component->graph, sketch);
  return gw_remove_overlaps (component, sketch, cancellable) ? g_steal_pointer (&sketch) : NULL;
}

static GwPoint *
sketch_component (Job *job, guint32 root, GCancellable *cancellable)
{
  if (job->search->size[root] == 1)
    return g_new0 (GwPoint, 1);

  g_autoptr (GwComponent) component =
    gw_component_new (job->graph, job->neighbours, job->search, root);
  if (job->request.initial != NULL)
    return sketch_from_initial (job, root, component, cancellable);
  if (gw_search_is_below (job->search, root, job->request.start))
    component->start = job->search->rank[job->request.start] - job->search->rank[root];
  return gw_sketch_choose (component, job->request.layout, &job->budget, cancellable);
}

/* Places the component of @root with its top left corner at the origin, and returns its size. */
static GwPoint
adopt_sketch (Job *job, guint32 root, const GwPoint *sketch)
{
  const guint32 *towers = job->search->order + job->search->rank[root];
  GwBox box = gw_sketch_get_bounds (sketch, job->search->size[root]);

  for (guint32 i = 0; i < job->search->size[root]; i++)
    job->positions[towers[i]] =
      (GwPoint){ round (sketch[i].x - box.left), round (sketch[i].y - box.top) };
  return (GwPoint){ round (gw_box_width (box)), round (gw_box_height (box)) };
}

static gboolean
place_components (Job *job, GCancellable *cancellable)
{
  guint32 n;
  g_autofree guint32 *roots = list_roots (job, &n);
  g_autofree GwPoint *sizes = g_new (GwPoint, n);

  for (guint32 i = 0; i < n; i++) {
    g_autofree GwPoint *sketch = sketch_component (job, roots[i], cancellable);

    if (sketch == NULL || g_cancellable_is_cancelled (cancellable))
      return FALSE;
    sizes[i] = adopt_sketch (job, roots[i], sketch);
  }

  g_autofree GwPoint *corners = gw_pack (sizes, n);
  for (guint32 i = 0; i < n; i++) {
    const guint32 *towers = job->search->order + job->search->rank[roots[i]];

    for (guint32 k = 0; k < job->search->size[roots[i]]; k++)
      job->positions[towers[k]] = gw_point_add (job->positions[towers[k]], corners[i]);
  }
  return TRUE;
}

/* Lays out the components whose @positions are NaN, right of and below the origin. */
static gboolean
place_missing (const GwGraph *graph, Request request, GwPoint *positions, GCancellable *cancellable)
{
  g_autoptr (GwNeighbours) neighbours = find_neighbours (graph, request);
  g_autoptr (GwSearch) search = gw_search_new_everywhere (neighbours, GW_BY_STACK, cancellable);
  Job job = { graph, request, neighbours, search, positions, BUDGET };

  return search != NULL && place_components (&job, cancellable);
}

static GwNetwork *
arrange (const GwNetwork *network, Request request, GCancellable *cancellable)
{
  g_autofree GwPoint *positions = g_new0 (GwPoint, network->graph.n_towers);

  for (guint32 tower = 0; tower < network->graph.n_towers; tower++)
    positions[tower] = (GwPoint){ NAN, NAN };
  if (!place_missing (&network->graph, request, positions, cancellable))
    return NULL;
  return gw_network_with_positions (network, positions);
}

GwNetwork *
gw_layout_arrange (const GwNetwork *network, GwLayout layout, GCancellable *cancellable)
{
  return arrange (network, (Request){ layout, gw_network_get_start (network), NULL }, cancellable);
}

GwNetwork *
gw_layout_from_initial (const GwNetwork *network, const GwPoint *initial, GCancellable *cancellable)
{
  return arrange (network, (Request){ .initial = initial }, cancellable);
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

  if (!place_missing (graph, (Request){ .layout = GW_LAYOUT_BEST }, laid_out, cancellable))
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
