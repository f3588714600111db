#include "render/close-up.h"

#include "render/drawing/lettering.h"
#include "render/drawing/shapes.h"
#include "render/network/tower-metrics.h"
#include "render/scene-painter.h"

#define CELL_SIZE 34
#define MIN_LEGIBLE_SIZE 22
#define PADDING 6
#define DISTANCE 44
#define N_DIRECTIONS 8
#define MAX_COUNTED_TOWERS 2000
#define TOWER_CARD ((GwPoint){ 88, 46 })

/* The number of cells along a side: odd, so that the fault is in the middle; 0 if none has room. */
static guint
count_cells (GwBox board)
{
  double room = MIN (gw_box_width (board), gw_box_height (board));

  if (room >= 11 * CELL_SIZE)
    return 5;
  return room >= 6 * CELL_SIZE ? 3 : 0;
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

static void
draw_cells (const GwScene *scene, GwBox board, GwPoint fault, cairo_t *cr)
{
  const GwGrid *grid = &scene->document->maze->grid;
  guint32 cell = scene->marks.fault;
  guint n = count_cells (board);

  if (n == 0 || GW_CELL_SIZE * scene->camera.scale >= MIN_LEGIBLE_SIZE)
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

/* The middle of a tower's card within @board: near @fault, where it hides the fewest towers. */
static GwPoint
find_clearing (const GwScene *scene, GwBox board, GwPoint fault)
{
  const GwNetwork *network = scene->document->network;
  guint32 n = network->graph.n_towers, fewest = G_MAXUINT32;
  GwPoint best = fault;

  for (guint i = 0; i < 2 * N_DIRECTIONS; i++) {
    GwPoint way = gw_point_polar (i < N_DIRECTIONS ? 1 : 1.5, 2 * G_PI * i / N_DIRECTIONS - G_PI_2);
    GwPoint at = { round (fault.x + way.x * (DISTANCE + TOWER_CARD.x / 2)),
                   round (fault.y + way.y * (DISTANCE + TOWER_CARD.y / 2)) };
    GwBox card = gw_box_grow (gw_box_around (at, TOWER_CARD.x, TOWER_CARD.y), 2 * PADDING);
    guint32 n_hidden = card.left < board.left || card.right > board.right || card.top < board.top ||
                           card.bottom > board.bottom
                         ? n
                         : 0;

    for (guint32 tower = 0; tower < n; tower += n / MAX_COUNTED_TOWERS + 1)
      n_hidden +=
        gw_box_contains (card, gw_camera_to_view (&scene->camera, network->positions[tower]));
    if (n_hidden < fewest) {
      fewest = n_hidden;
      best = at;
    }
  }
  return best;
}

static void
draw_tower (const GwScene *scene, GwBox board, GwPoint fault, cairo_t *cr)
{
  const GwMarks *marks = &scene->marks;
  GwMark mark = gw_marks_get_tower (marks, marks->fault);

  if (mark.tag == 0 || gw_tower_radius (scene->camera.scale) >= GW_MIN_DISC_RADIUS)
    return;

  g_autoptr (GwLettering) lettering = gw_lettering_new (cr);
  GwShortText name =
    gw_short_text (gw_reword (scene->document, _ ("Tower %s")),
                   gw_network_get_shown_name (scene->document->network, marks->fault));
  GwShortText entry =
    gw_spell_entry (marks->get_tag != NULL ? marks->get_tag (marks, marks->fault) : mark.tag);
  GwPoint at = find_clearing (scene, board, fault);

  draw_card (scene->palette, gw_box_around (at, TOWER_CARD.x, TOWER_CARD.y), fault, cr);
  gw_lettering_set_line (lettering, name.text, (GwFont){ 12 }, TOWER_CARD.x - PADDING);
  gw_lettering_show (lettering, scene->palette->dim_ink, (GwPoint){ at.x, at.y - 11 });
  gw_lettering_set_line (lettering, entry.text, (GwFont){ 17, TRUE }, TOWER_CARD.x - PADDING);
  gw_lettering_show (lettering, scene->palette->ink, (GwPoint){ at.x, at.y + 8 });
}

void
gw_close_up_draw (const GwScene *scene, GwBox board, cairo_t *cr)
{
  const GwDocument *document = scene->document;
  GwThing thing = { document->maze != NULL ? GW_THING_CELL : GW_THING_TOWER, scene->marks.fault };

  if (!scene->marks.has_fault)
    return;

  GwPoint fault = gw_camera_to_view (&scene->camera, gw_thing_get_centre (document, thing));
  if (!gw_box_contains (scene->view, fault))
    return;
  if (document->maze != NULL)
    draw_cells (scene, board, fault, cr);
  else
    draw_tower (scene, (GwBox){ 0, board.top, scene->view.right, board.bottom }, fault, cr);
}
