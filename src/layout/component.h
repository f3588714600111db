/* A connected part of a network, which is laid out on its own. */
#pragma once

#include "model/network.h"
#include "solver/network/neighbours.h"

/* Towers are numbered from 0 in depth-first order. There are no self-loops or parallel wires. */
typedef struct {
  GwGraph graph;
  GwNeighbours *neighbours; /* by open switches too */
  const guint32 *towers;    /* the number of each in the network; borrowed from the search */
  guint32 max_degree;
  guint32 start;             /* the network's source or start if that lies here, else 0 */
  const GwNetwork *feeder;   /* the network, if that is a source for the picture to grow from */
  GCancellable *cancellable; /* once it fires, a sketch may come back unfinished, or as NULL */
} GwComponent;

/* The component that starts at @root in @search, which walked all @neighbours of @graph depth
 * first. Its tower t is search->order[search->rank[root] + t]. If it is all of @graph, and a
 * tree without switches, @neighbours may be NULL. O(its towers + its wires). */
GwComponent *gw_component_new (const GwGraph *graph, const GwNeighbours *neighbours,
                               const GwSearch *search, guint32 root);
void gw_component_free (GwComponent *component);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwComponent, gw_component_free)

/* An array of @n zeroed items, and one to spare. Threads share a very large one, since the system
 * takes as long to hand over fresh memory as a pass over it does. */
gpointer gw_layout_new_array (guint32 n, gsize item_size);
#define GW_LAYOUT_NEW(Type, n) ((Type *) gw_layout_new_array (n, sizeof (Type)))

/* The neighbours in @graph, counting open switches as wires. */
GwNeighbours *gw_neighbours_new_all_closed (const GwGraph *graph);

static inline guint32
gw_component_get_degree (const GwComponent *component, guint32 tower)
{
  return component->neighbours->first[tower + 1] - component->neighbours->first[tower];
}

static inline gboolean
gw_component_has_loops (const GwComponent *component)
{
  return component->graph.n_wires >= component->graph.n_towers;
}
