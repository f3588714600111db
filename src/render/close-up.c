#include "render/close-up.h"

#include "render/drawing/shapes.h"
#include "render/scene-painter.h"

#define CELL_SIZE 34
#define MIN_LEGIBLE_SIZE 22
#define PADDING 6
#define DISTANCE 44

/* The number of cells along a side: odd, so that the fault is in the middle; 0 if none has room. */
static guint
count_cells (GwBox board)
{
  double room = MIN (gw_box_width (board), gw_box_height (board));

  return room >= 11 * CELL_SIZE ? 5 : room >= 6 * CELL_SIZE ? 3 : 0;
}

static double
find_first (guint32 middle, guint n_shown, guint32 n)
{
  return MIN (MAX (middle, n_shown / 2) - n_shown / 2, n - n_shown);
}

/* Where something of @size begins, on that side of @fault which has more room. */
static double
place_beside (double fault, double size, double low, double high)
{
  return round (fault < (low + high) / 2 ? fmin (fault + DISTANCE, high - size - 2 * PADDING)
                                         : fmax (fault - DISTANCE - size, low + 2 * PADDING));
}

static void
draw_card (const GwPalette *palette, GwBox card, GwPoint fault, cairo_t *cr)
{
  GwPoint centre = gw_box_centre (card);
  GwPoint from = gw_point_between (fault, centre, 14 / MAX (gw_point_distance (fault, centre), 14));

  for (int is_halo = TRUE; is_halo >= FALSE; is_halo--) {
    GwColour colour = is_halo ? palette->paper : palette->cut;

    cairo_move_to (cr, from.x, from.y);
    cairo_line_to (cr, centre.x, centre.y);
    gw_stroke (cr, colour, is_halo ? 6 : 2);
    gw_trace_rounded (cr, card, 10);
    gw_stroke (cr, colour, is_halo ? 8 : 4);
  }
  gw_trace_rounded (cr, card, 10);
  gw_fill (cr, palette->paper);
}

void
gw_close_up_draw (const GwScene *scene, GwBox board, cairo_t *cr)
{
  const GwDocument *document = scene->document;
  guint n = count_cells (board);

  if (document->maze == NULL || !scene->marks.has_fault || n == 0 ||
      GW_CELL_SIZE * scene->camera.scale >= MIN_LEGIBLE_SIZE)
    return;

  const GwGrid *grid = &document->maze->grid;
  guint32 cell = scene->marks.fault;
  GwPoint fault = gw_camera_to_view (
    &scene->camera, gw_thing_get_centre (document, (GwThing){ GW_THING_CELL, cell }));
  if (!gw_box_contains (board, fault))
    return;

  /* Rulers keep to the edges of a view, so these leave them just their own depth. */
  GwPoint first = { find_first (cell % grid->columns, n, grid->columns),
                    find_first (cell / grid->columns, n, grid->rows) },
          rulers = { 11 + 6 * (floor (log10 (first.y + n)) + 1),
                     grid->layer_columns > 0 ? 40 : 20 },
          size = { rulers.x + n * CELL_SIZE, rulers.y + n * CELL_SIZE };
  GwPoint at = { place_beside (fault.x, size.x, board.left, board.right),
                 place_beside (fault.y, size.y, board.top, board.bottom) };
  GwScene near = *scene;

  near.overlay = (GwOverlay){ 0 };
  near.view = (GwBox){ at.x, at.y, at.x + size.x, at.y + size.y };
  near.camera =
    (GwCamera){ CELL_SIZE / GW_CELL_SIZE,
                { at.x + rulers.x - first.x * CELL_SIZE, at.y + rulers.y - first.y * CELL_SIZE } };
  draw_card (scene->palette, gw_box_grow (near.view, PADDING), fault, cr);
  gw_scene_draw (&near, cr);
  /* Where the rulers meet lies the number of a row that is not shown. */
  cairo_rectangle (cr, at.x, at.y, rulers.x, rulers.y - 2);
  gw_fill (cr, scene->palette->paper);
}
