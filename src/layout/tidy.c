/* Walker's tidy tree, in the linear form of Buchheim, Jünger and Leipert. Going through the nodes
 * backwards meets children before parents, which takes the place of recursion. */
#include "layout/methods.h"

/* Places are across the levels, in gaps between siblings. */
typedef struct {
  double place;         /* before the offsets of its ancestors */
  double offset;        /* for all below it */
  double shift, change; /* moves still to be shared among the siblings before it */
  guint32 thread;       /* for a leaf, the next node of the outline; 0 if none */
  guint32 ancestor;
} Node;

/* A walk down one side of some subtrees. */
typedef struct {
  guint32 node;
  double offset;
} Outline;

typedef enum {
  LEFT,
  RIGHT,
} Side;

static guint32
next_on (const GwTree *tree, const Node *nodes, guint32 node, Side side)
{
  if (gw_tree_is_leaf (tree, node))
    return nodes[node].thread;
  return side == LEFT ? tree->first_child[node] : tree->first_child[node + 1] - 1;
}

static void
descend (const GwTree *tree, const Node *nodes, Outline *outline, Side side)
{
  outline->offset += nodes[outline->node].offset;
  outline->node = next_on (tree, nodes, outline->node, side);
}

/* Lets the outline that ends at @shorter go on along @longer. Returns whether it had to. */
static gboolean
join (const GwTree *tree, Node *nodes, Outline shorter, Outline longer, Side side)
{
  if (next_on (tree, nodes, shorter.node, side) != 0 ||
      next_on (tree, nodes, longer.node, side) == 0)
    return FALSE;
  descend (tree, nodes, &longer, side);
  nodes[shorter.node].thread = longer.node;
  nodes[shorter.node].offset = longer.offset - shorter.offset;
  return TRUE;
}

static void
move_subtree (Node *nodes, guint32 obstacle, guint32 node, double distance)
{
  double share = distance / (node - obstacle);

  nodes[obstacle].change += share;
  nodes[node].change -= share;
  nodes[node].shift += distance;
  nodes[node].place += distance;
  nodes[node].offset += distance;
}

/* Moves the subtree of @node clear of those of its elder siblings. @deepest is the last of the
 * siblings to have made the outline longer. */
static void
clear_siblings (const GwTree *tree, Node *nodes, guint32 node, guint32 *deepest)
{
  Outline elder_left = { tree->first_child[tree->parent[node]] }, elder_right = { node - 1 };
  Outline left = { node }, right = { node };

  while (next_on (tree, nodes, elder_right.node, RIGHT) && next_on (tree, nodes, left.node, LEFT)) {
    descend (tree, nodes, &elder_left, LEFT);
    descend (tree, nodes, &elder_right, RIGHT);
    descend (tree, nodes, &left, LEFT);
    descend (tree, nodes, &right, RIGHT);
    nodes[right.node].ancestor = node;

    double overlap =
      nodes[elder_right.node].place + elder_right.offset + 1 - nodes[left.node].place - left.offset;
    if (overlap > 0) {
      guint32 obstacle = nodes[elder_right.node].ancestor;
      gboolean is_sibling = obstacle != 0 && tree->parent[obstacle] == tree->parent[node];

      move_subtree (nodes, is_sibling ? obstacle : *deepest, node, overlap);
      left.offset += overlap;
      right.offset += overlap;
    }
  }
  join (tree, nodes, right, elder_right, RIGHT);
  if (join (tree, nodes, elder_left, left, LEFT))
    *deepest = node;
}

static void
place_children (const GwTree *tree, Node *nodes, guint32 parent)
{
  guint32 first = tree->first_child[parent], last = tree->first_child[parent + 1] - 1;
  guint32 deepest = first;
  double shift = 0, change = 0;

  for (guint32 child = first + 1; child <= last; child++) {
    nodes[child].offset = nodes[child - 1].place + 1 - nodes[child].place;
    nodes[child].place = nodes[child - 1].place + 1;
    clear_siblings (tree, nodes, child, &deepest);
  }
  for (guint32 child = last; child >= first; child--) {
    nodes[child].place += shift;
    nodes[child].offset += shift;
    change += nodes[child].change;
    shift += nodes[child].shift + change;
  }
  nodes[parent].place = (nodes[first].place + nodes[last].place) / 2;
}

/* Turns a sketch whose levels lie along x to hang from the top. A broad one has its levels drawn
 * apart, which costs no room and keeps the wires off the towers. */
static void
hang (GwPoint *sketch, guint32 n, GwBox box)
{
  double stretch = MAX (1, gw_box_height (box) / (2 * GW_VIEW_ASPECT) / gw_box_width (box));

  for (guint32 tower = 0; tower < n; tower++)
    sketch[tower] = (GwPoint){ sketch[tower].y, sketch[tower].x * stretch };
}

GwPoint *
gw_sketch_tree (const GwTree *tree, GCancellable *cancellable)
{
  if (tree == NULL)
    return NULL;

  g_autofree Node *nodes = g_new0 (Node, tree->n_nodes);
  for (guint32 node = tree->n_nodes; node-- > 0;) {
    if (gw_should_stop (cancellable, node))
      return NULL;
    if (!gw_tree_is_leaf (tree, node))
      place_children (tree, nodes, node);
  }

  GwPoint *sketch = g_new (GwPoint, tree->n_nodes);
  for (guint32 node = 0; node < tree->n_nodes; node++) {
    double offset = nodes[tree->parent[node]].offset;

    nodes[node].offset += offset;
    sketch[tree->tower[node]] =
      (GwPoint){ tree->depth[node] * GW_WIRE_LENGTH, (nodes[node].place + offset) * GW_EASY_GAP };
  }

  hang (sketch, tree->n_nodes, gw_sketch_get_bounds (sketch, tree->n_nodes));
  return sketch;
}

GwPoint *
gw_sketch_tidy (const GwComponent *component)
{
  g_autoptr (GwTree) tree = gw_tree_new_as_searched (component);

  return gw_sketch_tree (tree, component->cancellable);
}
