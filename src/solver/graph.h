/* A network as the solvers see it: numbered towers and a list of wires. */
#pragma once

#include "base/base.h"

/* How many steps ahead a loop over a large network asks for the memory that it will need. */
#define GW_LOOKAHEAD 32

typedef struct {
  guint32 a, b;
} GwWire;

typedef struct {
  guint32 n_towers;
  guint32 n_wires;
  const GwWire *wires;
  const guint8 *open; /* for each wire, whether it is an open switch; NULL if none is */
} GwGraph;

static inline gboolean
gw_graph_conducts (const GwGraph *graph, guint32 wire)
{
  return graph->open == NULL || !graph->open[wire];
}

/* Open switches and self-loops do not. */
static inline gboolean
gw_graph_leads_somewhere (const GwGraph *graph, guint32 wire)
{
  return gw_graph_conducts (graph, wire) && graph->wires[wire].a != graph->wires[wire].b;
}

static inline guint32
gw_wire_other_end (GwWire wire, guint32 tower)
{
  return wire.a ^ wire.b ^ tower;
}

guint32 gw_graph_count_conducting (const GwGraph *graph);

typedef struct {
  guint32 tower;
  guint32 wire;
} GwNeighbour;

/* The neighbours of tower t are list[first[t] … first[t + 1]), lowest first. */
typedef struct {
  guint32 n_towers;
  guint32 *first;
  GwNeighbour *list;
} GwNeighbours;

/* Leaves out the wires that lead nowhere. O(towers + wires). */
GwNeighbours *gw_neighbours_new (const GwGraph *graph);
void gw_neighbours_free (GwNeighbours *neighbours);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwNeighbours, gw_neighbours_free)
