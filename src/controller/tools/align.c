/* Lining up the selected towers, and spacing them evenly. */
#include "base/sort.h"
#include "controller/session/edit-queue.h"
#include "controller/tools/commands.h"

/* Towers that come into one line keep this far apart. It is a multiple of the grid. */
#define MIN_GAP (2 * GW_SNAP_SIZE)

static double *
get_along (GwPoint *point, gboolean across)
{
  return across ? &point->x : &point->y;
}

/* The selected among the @n @positions, from left to right or from the top down. */
static GPtrArray *
list_selected (GwPoint *positions, guint32 n, const GwEdit *edit)
{
  g_autofree guint64 *keys = g_new (guint64, n);
  GPtrArray *selected = g_ptr_array_new ();

  for (guint32 tower = 0; tower < n; tower++)
    keys[tower] = gw_sort_key_of_real (*get_along (&positions[tower], edit->across));

  g_autofree guint32 *order = gw_sort_order (keys, n);
  for (guint32 i = 0; i < n; i++)
    if (edit->selection.towers[order[i]])
      g_ptr_array_add (selected, &positions[order[i]]);
  return selected;
}

static void
line_up (GPtrArray *points, const GwEdit *edit)
{
  double sum = 0, unit = edit->snaps ? GW_SNAP_SIZE : 1, last = -INFINITY;

  for (guint i = 0; i < points->len; i++)
    sum += *get_along (points->pdata[i], !edit->across);
  for (guint i = 0; i < points->len; i++) {
    double *along = get_along (points->pdata[i], edit->across);

    *get_along (points->pdata[i], !edit->across) = unit * round (sum / points->len / unit);
    last = *along = MIN (MAX (*along, last + MIN_GAP), GW_MAX_COORDINATE);
  }
}

static void
space_evenly (GPtrArray *points, const GwEdit *edit)
{
  double first = *get_along (points->pdata[0], edit->across),
         last = *get_along (points->pdata[points->len - 1], edit->across);

  for (guint i = 1; i + 1 < points->len; i++)
    *get_along (points->pdata[i], edit->across) =
      first + round ((last - first) * i / (points->len - 1));
}

static GwDocument *
move_selected (const GwDocument *document, const GwEdit *edit,
               void (*move) (GPtrArray *points, const GwEdit *edit))
{
  const GwNetwork *network = document->network;
  gsize size = network->graph.n_towers * sizeof (GwPoint);
  g_autofree GwPoint *positions = g_memdup2 (network->positions, size);
  g_autoptr (GPtrArray) selected = list_selected (positions, network->graph.n_towers, edit);

  move (selected, edit);
  for (guint32 tower = 0; tower < network->graph.n_towers; tower++)
    if (gw_point_distance (positions[tower], network->positions[tower]) > 0)
      return gw_document_with_network (document, gw_network_with_positions (network, positions));
  return NULL;
}

static GwDocument *
align (const GwDocument *document, GwEdit *edit)
{
  return move_selected (document, edit, line_up);
}

static GwDocument *
distribute (const GwDocument *document, GwEdit *edit)
{
  return move_selected (document, edit, space_evenly);
}

static void
edit_selection (GwTool *tool, GwEdit edit)
{
  gw_tool_abandon (tool);
  if (gw_selection_count_towers (&tool->selection, 2) < 2)
    return;
  edit.names_a_place = TRUE;
  edit.selection = gw_selection_copy (&tool->selection);
  gw_editor_edit (tool->editor, edit);
}

void
gw_tool_align (GwTool *tool, gboolean across)
{
  edit_selection (tool, (GwEdit){ align, .across = across, .snaps = tool->snaps });
}

void
gw_tool_distribute (GwTool *tool, gboolean across)
{
  edit_selection (tool, (GwEdit){ distribute, .across = across });
}
