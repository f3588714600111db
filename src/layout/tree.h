/* The breadth-first spanning tree of a component. */
#pragma once

#include "layout/component.h"

/* Nodes are numbered level by level from the root, 0, so siblings and levels are runs. */
typedef struct {
  guint32 n_nodes;
  guint32 height; /* the depth of the last node */
  guint32 *tower;
  guint32 *parent;
  guint32 *depth;
  guint32 *first_child; /* the children of v are first_child[v] … first_child[v + 1] − 1 */
} GwTree;

/* Both are O(towers + wires), and return NULL only when cancelled. */
GwTree *gw_tree_new (const GwComponent *component, guint32 root);

/* Rooted at the middle of a long path, which in a tree gives the least height. */
GwTree *gw_tree_new_centred (const GwComponent *component);

/* Rooted at the start, with siblings in the order in which a search of the network takes them. */
GwTree *gw_tree_new_as_searched (const GwComponent *component);

void gw_tree_free (GwTree *tree);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwTree, gw_tree_free)

static inline gboolean
gw_tree_is_leaf (const GwTree *tree, guint32 node)
{
  return tree->first_child[node] == tree->first_child[node + 1];
}
