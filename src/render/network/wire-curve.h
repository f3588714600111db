/* The line along which a wire is drawn. Parallel wires bow out to either side by turns. */
#pragma once

#include "model/network.h"

/* A Bézier curve from the wire's end a to its end b. */
typedef struct {
  GwPoint points[4];
} GwCurve;

/* Counts the wires between the same two towers, as they are met. */
GHashTable *gw_parallels_new (void);

/* How many wires between these @ends came before. */
guint gw_parallels_count (GHashTable *seen, GwWire ends);

/* Of the @nth wire between @ends, which lie at @a and @b, where a tower has @radius. */
GwCurve gw_wire_curve (const GwNetwork *network, GwWire ends, GwPoint a, GwPoint b, guint nth,
                       double radius);

/* The point @share of the way along. */
GwPoint gw_curve_get_point (const GwCurve *curve, double share);
double gw_curve_distance (const GwCurve *curve, GwPoint p);

/* The radius of a wire from a tower to itself, as a share of the tower's. */
#define GW_SELF_LOOP_SHARE 0.65

/* Finds the side of a tower that its other wires leave free for such a loop. Begin with the first
 * two members, and show it at least the tower's wires. */
#define GW_N_LOOP_WAYS 7
typedef struct {
  const GwNetwork *network;
  guint32 tower;
  double crowding[GW_N_LOOP_WAYS];
} GwLoopRoom;

void gw_loop_room_see (GwLoopRoom *self, guint32 wire);

/* From the centre of a tower of @radius to that of its loop. */
GwPoint gw_loop_room_get_offset (const GwLoopRoom *self, double radius);

/* Whether each wire has something of its own to show, and to be picked for. */
static inline gboolean
gw_network_has_wire_details (const GwNetwork *network)
{
  return network->is_directed || network->lengths != NULL;
}
