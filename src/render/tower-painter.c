/* Towers that are large enough to carry their names. */
#include "render/painters.h"
#include "render/shapes.h"

#define MIN_PYLON_RADIUS 16
#define MIN_PYLON_RADIUS_OF_LARGE 28
#define MIN_CAPTION_RADIUS 4
#define MIN_TAG_RADIUS 11
#define MAX_CAPTIONS 600

/* Captions claim squares of this many pixels. */
#define PLOT_SIZE 4

static GwPoint
locate (const GwScene *scene, guint32 tower)
{
  return gw_camera_to_view (&scene->camera, scene->document->network->positions[tower]);
}

/* Whether the badge, or the disc itself, has room for @name. A wide character counts twice. */
static gboolean
name_fits (const char *name, double radius)
{
  guint room = radius >= MIN_PYLON_RADIUS           ? 5
               : radius >= 13                       ? 4
               : radius >= 10                       ? 3
               : radius >= MIN_CAPTION_RADIUS + 3.5 ? 2
                                                    : 0;
  guint width = 0;

  for (const char *p = name; *p != '\0' && width <= room; p = g_utf8_next_char (p))
    width += *p == '\n' ? room + 1 : g_unichar_iswide (g_utf8_get_char (p)) ? 2 : 1;
  return width <= room;
}

const char *
gw_tower_caption (const GwNetwork *network, guint32 tower, double radius)
{
  const char *name = gw_network_get_name (network, tower),
             *label = gw_network_get_label (network, tower);

  if (radius < MIN_CAPTION_RADIUS)
    return "";
  return *label != '\0' || name_fits (name, radius) ? label : name;
}

static void
paint_badge (const GwScene *scene, cairo_t *cr, GwLettering *lettering, const char *name,
             GwPoint centre, double radius, GwColour colour)
{
  double height = MAX (0.92 * radius, 17);
  GwPoint size = gw_lettering_set (lettering, name, (GwFont){ 0.62 * height, TRUE }, 0);
  double width = MAX (height, size.x + 0.4 * height);
  GwPoint at = { centre.x + 0.76 * radius + (width - height) / 3, centre.y + 0.76 * radius };

  gw_trace_rounded (cr, gw_box_around (at, width, height), height / 2);
  gw_fill_outlined (cr, colour, scene->palette->paper, 0);
  gw_set_colour (cr, gw_colour_ink_on (colour));
  gw_lettering_show (lettering, cr, at);
}

static void
paint_tag (const GwScene *scene, cairo_t *cr, GwLettering *lettering, GwSighting tower,
           double radius)
{
  const GwMarks *marks = &scene->marks;
  GwFont font = { CLAMP (0.48 * radius, 10, 20), TRUE };
  GwPoint centre = locate (scene, tower.index);
  GwPhrase value =
    gw_amount (marks->tag_values != NULL ? marks->tag_values[tower.index] : tower.mark.tag);
  GwPoint size =
    gw_lettering_set (lettering, gw_phrase ("%s%s", marks->tag_prefix, value.text).text, font, 0);
  GwPoint at = { centre.x, centre.y - 1.12 * radius - 3 - 0.72 * font.size };

  gw_trace_rounded (cr, gw_box_around (at, size.x + 6, 1.15 * font.size), font.size / 2);
  gw_set_colour_alpha (cr, scene->palette->paper, 0.85);
  cairo_fill (cr);
  gw_set_colour (cr, scene->palette->ink);
  gw_lettering_show (lettering, cr, at);
}

static void
paint_pylon (const GwScene *scene, cairo_t *cr, GwLettering *lettering, GwSighting tower,
             double radius)
{
  const GwPalette *palette = scene->palette;
  const char *name = gw_network_get_name (scene->document->network, tower.index);
  GwColour colour = gw_mark_colour (scene, tower.mark);
  GwPoint centre = locate (scene, tower.index);
  gboolean filled = tower.mark.role == GW_ROLE_HEAT;

  gw_trace_circle (cr, centre, radius);
  gw_fill_outlined (cr, filled ? colour : palette->paper,
                    filled ? gw_colour_mix (colour, palette->ink, 0.3) : colour, radius / 9);
  if (scene->for_pencil) {
    gw_lettering_set (lettering, name, (GwFont){ 1.05 * radius, TRUE }, 0);
    gw_set_colour (cr, filled ? gw_colour_ink_on (colour) : palette->ink);
    gw_lettering_show (lettering, cr, centre);
    return;
  }
  gw_set_colour (cr, filled ? gw_colour_ink_on (colour) : colour);
  gw_draw_pylon (cr, centre, 0.64 * radius);
  if (name_fits (name, gw_tower_radius (scene->camera.scale)))
    paint_badge (scene, cr, lettering, name, centre, radius,
                 filled                             ? palette->ink
                 : tower.mark.role == GW_ROLE_FAINT ? palette->dim_ink
                                                    : colour);
}

static void
paint_disc (const GwScene *scene, cairo_t *cr, GwLettering *lettering, GwSighting tower,
            double radius)
{
  const char *name = gw_network_get_name (scene->document->network, tower.index);
  GwColour colour = gw_mark_colour (scene, tower.mark);
  GwPoint centre = locate (scene, tower.index);

  gw_trace_circle (cr, centre, radius);
  gw_fill_outlined (cr, colour, 0, 0);
  if (!name_fits (name, gw_tower_radius (scene->camera.scale)))
    return;
  gw_lettering_set (lettering, name,
                    (GwFont){ radius * MIN (1.12, 2.85 / (double) MAX (strlen (name), 1)), TRUE },
                    0);
  gw_set_colour (cr, gw_colour_ink_on (colour));
  gw_lettering_show (lettering, cr, centre);
}

void
gw_paint_towers (const GwScene *scene, cairo_t *cr, GwLettering *lettering, const GArray *towers)
{
  double radius = gw_tower_radius (scene->camera.scale);

  for (guint i = 0; i < towers->len; i++) {
    GwSighting tower = g_array_index (towers, GwSighting, i);

    double grown = radius * gw_tower_growth (&scene->marks, tower.index);

    if (radius >= (gw_network_is_large (scene->document->network) ? MIN_PYLON_RADIUS_OF_LARGE
                                                                  : MIN_PYLON_RADIUS))
      paint_pylon (scene, cr, lettering, tower, grown);
    else
      paint_disc (scene, cr, lettering, tower, grown);
    if (tower.mark.tag > 0 && radius >= MIN_TAG_RADIUS)
      paint_tag (scene, cr, lettering, tower, grown);
  }
}

/* Which squares of the view are taken. */
typedef struct {
  GwBox view;
  int columns, rows;
  guint8 *taken;
} Plots;

/* Takes the squares under @box; with @if_free, only if none was taken. Returns whether it did. */
static gboolean
claim (Plots *plots, GwBox box, gboolean if_free)
{
  int left = (int) MAX ((box.left - plots->view.left) / PLOT_SIZE, 0),
      top = (int) MAX ((box.top - plots->view.top) / PLOT_SIZE, 0);
  int right = (int) MIN ((box.right - plots->view.left) / PLOT_SIZE, plots->columns - 1);
  int bottom = (int) MIN ((box.bottom - plots->view.top) / PLOT_SIZE, plots->rows - 1);

  for (int row = top; if_free && left <= right && row <= bottom; row++)
    if (memchr (plots->taken + (gsize) row * plots->columns + left, TRUE, right - left + 1) != NULL)
      return FALSE;
  for (int row = top; left <= right && row <= bottom; row++)
    memset (plots->taken + (gsize) row * plots->columns + left, TRUE, right - left + 1);
  return TRUE;
}

static gboolean
is_at_cut (const GwScene *scene, guint32 tower)
{
  const GwWire *wires = scene->document->network->graph.wires;
  guint32 cut = scene->marks.subject;

  return *scene->marks.sides[0] != '\0' && (wires[cut].a == tower || wires[cut].b == tower);
}

/* Moves @at from under its tower to over it, if there is room. */
static gboolean
claim_above (Plots *plots, GwPoint size, GwPoint *at, double radius)
{
  at->y -= 2.6 * radius + 4 + size.y;
  return at->y - size.y / 2 >= plots->view.top &&
         claim (plots, gw_box_around (*at, size.x + 2, size.y - 6), TRUE);
}

static void
paint_caption (const GwScene *scene, cairo_t *cr, GwLettering *lettering, Plots *plots,
               guint32 tower)
{
  double radius = gw_tower_radius (scene->camera.scale);
  const char *caption = gw_tower_caption (scene->document->network, tower, radius);

  if (*caption == '\0')
    return;

  GwPoint size = gw_lettering_set (
    lettering, caption, (GwFont){ radius < 10 ? 10 : GW_CAPTION_SIZE, FALSE }, GW_CAPTION_WIDTH);
  GwPoint at =
    gw_point_add (locate (scene, tower),
                  (GwPoint){ 0, 1.2 * radius * MAX (gw_tower_growth (&scene->marks, tower), 1) + 2 +
                                  size.y / 2 });
  if (!claim (plots, gw_box_around (at, size.x + 2, size.y - 6), TRUE) &&
      !(is_at_cut (scene, tower) && claim_above (plots, size, &at, radius)))
    return;
  gw_trace_rounded (cr, gw_box_around (at, size.x + 6, size.y), 4);
  gw_set_colour_alpha (cr, scene->palette->paper, 0.72);
  cairo_fill (cr);
  gw_set_colour (cr, scene->palette->ink);
  gw_lettering_show (lettering, cr, at);
}

void
gw_paint_captions (const GwScene *scene, cairo_t *cr, GwLettering *lettering, const GArray *towers)
{
  double radius = gw_tower_radius (scene->camera.scale);
  Plots plots = { scene->view, (int) (gw_box_width (scene->view) / PLOT_SIZE) + 1,
                  (int) (gw_box_height (scene->view) / PLOT_SIZE) + 1, NULL };

  if (radius < MIN_CAPTION_RADIUS ||
      (towers->len > MAX_CAPTIONS &&
       (radius < GW_MIN_DISC_RADIUS || gw_network_is_large (scene->document->network))))
    return;
  plots.taken = g_malloc0_n (plots.columns, plots.rows);
  for (guint i = 0; i < towers->len; i++)
    claim (&plots,
           gw_box_around (locate (scene, g_array_index (towers, GwSighting, i).index), 1.6 * radius,
                          1.6 * radius),
           FALSE);
  /* The ends of the cut come first. */
  for (int at_cut = TRUE; at_cut >= FALSE; at_cut--)
    for (guint i = 0; i < towers->len; i++)
      if (is_at_cut (scene, g_array_index (towers, GwSighting, i).index) == at_cut)
        paint_caption (scene, cr, lettering, &plots, g_array_index (towers, GwSighting, i).index);
  g_free (plots.taken);
}
