#include "export/part.h"

#include "render/drawing/shapes.h"
#include "render/scene-painter.h"
#include "values/names.h"

/* Around the towers that are named: room for their names, and for their wires to be seen leaving.
 */
#define SURROUNDINGS (0.6 * GW_WIRE_LENGTH)

GwPart
gw_part_in_view (const GwCamera *camera, GwBox view)
{
  return (
    GwPart){ gw_box_spanning (gw_camera_to_world (camera, (GwPoint){ view.left, view.top }),
                              gw_camera_to_world (camera, (GwPoint){ view.right, view.bottom })),
             camera->scale };
}

static gboolean
read_cells (GwPart *part, const GwDocument *document, const char *text, GError **error)
{
  g_auto (GStrv) corners = g_strsplit_set (text, ":-", -1);
  const GwGrid *grid = &document->maze->grid;
  gint64 first = gw_document_get_first_number (document), row, column;
  GwBox cells = GW_BOX_EMPTY;

  for (guint i = 0; i < 2; i++) {
    if (g_strv_length (corners) != 2 || !gw_parse_cell (corners[i], &row, &column))
      return gw_fail (error, GW_ERROR_USAGE,
                      _ ("Name a part of a grid by two corner cells, as in --part 2,3:8,12."));
    if (row < first || column < first || row - first >= grid->rows ||
        column - first >= grid->columns)
      return gw_fail (error, GW_ERROR_USAGE,
                      _ ("The corner %s is outside the grid, which is %u × %u."),
                      gw_brief (corners[i], -1).text, grid->rows, grid->columns);
    cells = gw_box_include (cells, (GwPoint){ (double) (column - first), (double) (row - first) });
  }
  part->box = (GwBox){ cells.left * GW_CELL_SIZE, cells.top * GW_CELL_SIZE,
                       (cells.right + 1) * GW_CELL_SIZE, (cells.bottom + 1) * GW_CELL_SIZE };
  return TRUE;
}

static guint32
find_tower (const GwDocument *document, const char *name)
{
  guint32 tower = gw_find_named_place (document, name);

  return tower == GW_NONE && *name != '\0' ? gw_network_find_label (document->network, name)
                                           : tower;
}

static GwBox
span_neighbours (const GwNetwork *network, guint32 tower)
{
  GwBox box = gw_box_include (GW_BOX_EMPTY, network->positions[tower]);

  for (guint32 i = 0; i < network->graph.n_wires; i++) {
    GwWire wire = network->graph.wires[i];

    if (wire.a == tower || wire.b == tower)
      box = gw_box_include (box, network->positions[wire.a == tower ? wire.b : wire.a]);
  }
  return box;
}

static gboolean
read_towers (GwPart *part, const GwDocument *document, const char *text, GError **error)
{
  g_auto (GStrv) names = g_strsplit (text, ",", -1);
  /* A name may have a comma in it. */
  guint32 single = find_tower (document, text);
  GwBox box = single != GW_NONE ? span_neighbours (document->network, single) : GW_BOX_EMPTY;

  for (guint i = 0; single == GW_NONE && (i == 0 || names[i] != NULL); i++) {
    const char *name = names[i] != NULL ? g_strstrip (names[i]) : "";
    guint32 tower = find_tower (document, name);

    if (tower == GW_NONE)
      return gw_fail (
        error, GW_ERROR_USAGE,
        gw_reword (document,
                   _ ("There is no tower “%s”. Name the towers to show, as in --part 3,4,7.")),
        gw_brief (name, -1).text);
    box = gw_box_include (box, document->network->positions[tower]);
  }
  part->box = gw_box_grow (box, SURROUNDINGS);
  return TRUE;
}

gboolean
gw_part_read (GwPart *part, const GwDocument *document, const char *text, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  *part = (GwPart){ 0 };
  return (document->maze != NULL ? read_cells : read_towers) (part, document, valid, error);
}

static double
snap (double length)
{
  return round (length / GW_CELL_SIZE) * GW_CELL_SIZE;
}

gboolean
gw_part_trim (GwPart *part, const GwDocument *document, GError **error)
{
  GwBox box = part->box, all = gw_scene_get_bounds (document);
  double scale = part->scale > 0 ? part->scale : 1;

  if (document->maze != NULL)
    box = (GwBox){ snap (box.left), snap (box.top), snap (box.right), snap (box.bottom) };
  if (gw_part_is_whole (part) || (gw_box_contains (box, (GwPoint){ all.left, all.top }) &&
                                  gw_box_contains (box, (GwPoint){ all.right, all.bottom }))) {
    *part = (GwPart){ 0 };
    return TRUE;
  }
  if (document->network != NULL) {
    GwBox reach = gw_scene_get_overhang (document, scale);

    all = gw_box_grow (all, fmax (fmax (reach.left, reach.right), fmax (reach.top, reach.bottom)) *
                              1.3 / scale);
  }
  part->box = (GwBox){ fmax (box.left, all.left), fmax (box.top, all.top),
                       fmin (box.right, all.right), fmin (box.bottom, all.bottom) };
  return (gw_box_width (part->box) > 0 && gw_box_height (part->box) > 0) ||
         gw_fail (error, GW_ERROR_USAGE, _ ("Nothing of the drawing is in view."));
}

GwBox
gw_part_get_bounds (const GwPart *part, const GwDocument *document)
{
  return gw_part_is_whole (part) ? gw_scene_get_bounds (document) : part->box;
}

GwBox
gw_part_get_overhang (const GwPart *part, const GwDocument *document, double scale)
{
  if (gw_part_is_whole (part) || document->maze != NULL)
    return gw_scene_get_overhang (document, scale);
  return (GwBox){ 1, 1, 1, 1 };
}

GwCamera
gw_part_fit (const GwPart *part, const GwDocument *document, GwBox view, double max_scale)
{
  if (gw_part_is_whole (part))
    return gw_scene_fit (document, view, max_scale);

  GwBox reach = gw_part_get_overhang (part, document, max_scale);
  return gw_camera_fit (part->box,
                        (GwBox){ view.left + reach.left, view.top + reach.top,
                                 view.right - reach.right, view.bottom - reach.bottom },
                        max_scale);
}

void
gw_part_draw (const GwScene *scene, guint picture, cairo_t *cr, gpointer unused)
{
  gw_scene_draw (scene, cr);
  if (scene->document->network != NULL && gw_box_width (scene->part) > 0) {
    gw_trace_rounded (cr, gw_scene_get_window (scene), 2);
    gw_stroke (cr, scene->palette->faint, 1);
  }
}
