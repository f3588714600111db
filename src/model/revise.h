/* Edits to a network that go by towers' names. Each is O(towers + wires). */
#pragma once

#include "model/network.h"

/* @weight is NaN for none. Fails if @name is empty or another tower's. */
GwNetwork *gw_network_describe_tower (const GwNetwork *network, guint32 tower, const char *name,
                                      const char *label, double weight, GError **error);

/* Fails as that would. */
gboolean gw_network_check_name (const GwNetwork *network, guint32 tower, const char *name,
                                GError **error);

/* The set of @towers, and the wires between them. */
GwNetwork *gw_network_extract (const GwNetwork *network, const guint8 *towers);

/* Adds @piece, moved by @offset. A tower whose name is taken gets the next free number. @added
 * receives the set of the new towers. NULL past the limits. */
GwNetwork *gw_network_merge (const GwNetwork *network, const GwNetwork *piece, GwPoint offset,
                             guint8 **added);

/* @typed, with all that its text could not say taken from @old: positions, labels, weights, open
 * switches, arrows, lengths, the start, the target, the queries, the sources, the unit, and
 * towers that were left out. @shown is what the text said of @old before it was edited. */
GwNetwork *gw_network_inherit (const GwNetwork *typed, const GwNetwork *old,
                               const GwNetwork *shown);
