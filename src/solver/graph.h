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

static inline guint32
gw_graph_count_conducting (const GwGraph *graph)
{
  guint32 n = graph->n_wires;

  for (guint32 wire = 0; graph->open != NULL && wire < graph->n_wires; wire++)
    n -= graph->open[wire] != 0;
  return n;
}
