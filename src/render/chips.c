#include "render/chips.h"

#include "render/drawing/lettering.h"
#include "render/drawing/shapes.h"

#define FONT ((GwFont){ 13, FALSE })
#define NAME_FONT ((GwFont){ 13, TRUE })
#define MAX_TITLE_WIDTH 150
#define USUAL_INDENT 56
#define CHIP_HEIGHT 24
#define PADDING 8
#define GAP 5

/* Of the names that room is made for. */
#define MAX_MEASURED 26

/* Chips shrink by twentieths, to half their size. */
#define N_SHRINKINGS 10

/* Lays words out from left to right, and draws them if there is a @cr. */
typedef struct {
  const GwPalette *palette;
  GwLettering *lettering;
  double width;
  cairo_t *cr;
  double x;
  guint line;
} Flow;

static void
add_word (Flow *self, const char *text, gboolean on_chip)
{
  const GwPalette *palette = self->palette;
  double width =
    gw_lettering_set_line (self->lettering, text, FONT, MAX (self->width - 2 * PADDING, 1)).x +
    (on_chip ? 2 : 1) * PADDING;

  if (self->x > 0 && self->x + width > self->width) {
    self->x = 0;
    self->line++;
  }

  GwPoint centre = { self->x + width / 2, (self->line + 0.5) * GW_CHIP_LINE_HEIGHT };
  self->x += width + GAP;
  if (self->cr == NULL)
    return;
  if (on_chip) {
    gw_trace_rounded (self->cr, gw_box_around (centre, width, CHIP_HEIGHT), 5);
    gw_fill (self->cr, gw_colour_mix (palette->paper, palette->accent, 0.2));
  }
  gw_lettering_show (self->lettering, on_chip ? palette->ink : palette->dim_ink, centre);
}

static void
add_count (Flow *self, guint32 n)
{
  if (n > 0)
    add_word (self, gw_short_text ("+%s", gw_count (n).text).text, FALSE);
}

/* Returns the lines that they take. The @n_cut items that are left out lie next to those that are
 * left out already, or else in the middle, since a program may take from either end. */
static guint
add_items (Flow self, const GwCollection *collection, guint n_cut)
{
  const GPtrArray *items = collection->items;
  guint n_kept = items->len - n_cut, n_first = 0;

  if (collection->n_before == 0)
    n_first = collection->n_after > 0 ? n_kept : (n_kept + 1) / 2;

  guint32 n_after = n_first < n_kept ? collection->n_after : 0;

  for (guint i = 0; i < n_first; i++)
    add_word (&self, items->pdata[i], TRUE);
  add_count (&self, collection->n_before + n_cut + collection->n_after - n_after);
  for (guint i = n_first + n_cut; i < items->len; i++)
    add_word (&self, items->pdata[i], TRUE);
  add_count (&self, n_after);
  if (items->len == 0)
    add_word (&self, _ ("empty"), FALSE);
  return self.line + 1;
}

/* Only a collection that is whole is worth small type. */
static void
draw_row (Flow flow, const GwCollection *collection, guint n_lines, cairo_t *cr)
{
  gboolean is_whole = collection->n_before + collection->n_after == 0;
  double width = flow.width, scale = 1;
  guint n_cut = 0, n_shrunk = 0, n_taken;

  while ((n_taken = add_items (flow, collection, n_cut)) * scale > n_lines + 1e-6 &&
         n_cut < collection->items->len) {
    if (is_whole && n_shrunk < N_SHRINKINGS)
      scale = 1 - ++n_shrunk / 20.0;
    else
      n_cut++;
    flow.width = width / scale;
  }
  cairo_save (cr);
  cairo_translate (cr, 0, fmax (1 - n_taken * scale, 0) * GW_CHIP_LINE_HEIGHT / 2);
  cairo_scale (cr, scale, scale);

  g_autoptr (GwLettering) lettering = flow.lettering = gw_lettering_new (cr);
  flow.cr = cr;
  add_items (flow, collection, n_cut);
  cairo_restore (cr);
}

GwChipRoom
gw_chips_make_room (const GwDocument *document, double width)
{
  const GwNetwork *network = document->network;
  g_autoptr (GwLettering) lettering = gw_lettering_new (NULL);
  Flow flow = { NULL, lettering, MAX (width - USUAL_INDENT, 1) };

  for (guint32 i = 0; network != NULL && i < MIN (network->graph.n_towers, MAX_MEASURED); i++)
    add_word (&flow, gw_brief (gw_network_get_shown_name (network, i), -1).text, TRUE);

  /* Shrinking a little saves the picture a line. */
  double needed = flow.line + flow.x / flow.width;
  if (needed <= 1.15)
    return (GwChipRoom){ { 1, 1 } };
  return needed <= 4 ? (GwChipRoom){ { 1, 2 } } : (GwChipRoom){ { 2, 3 } };
}

double
gw_chips_get_height (GwChipRoom room, guint n_rows)
{
  guint n_lines = 0;

  for (guint i = 0; i < n_rows; i++)
    n_lines += room.lines[i];
  return n_lines * GW_CHIP_LINE_HEIGHT;
}

void
gw_chips_draw (const GwCollection *collections, guint n_rows, GwChipRoom room,
               const GwPalette *palette, double width, cairo_t *cr)
{
  g_autoptr (GwLettering) lettering = gw_lettering_new (cr);
  double indent = 0;

  for (guint i = 0; i < n_rows && collections[i].title != NULL; i++)
    indent =
      fmax (indent,
            gw_lettering_set_line (lettering, collections[i].title, NAME_FONT, MAX_TITLE_WIDTH).x);
  indent = ceil (fmax (indent + 2 * GAP, 32));
  for (guint i = 0; i < n_rows && collections[i].title != NULL; i++) {
    double top = gw_chips_get_height (room, i) + 0.1 * GW_CHIP_LINE_HEIGHT,
           name =
             gw_lettering_set_line (lettering, collections[i].title, NAME_FONT, MAX_TITLE_WIDTH).x;

    gw_lettering_show (lettering, palette->dim_ink,
                       (GwPoint){ indent - 2 * GAP - name / 2, top + GW_CHIP_LINE_HEIGHT / 2.0 });
    cairo_save (cr);
    cairo_translate (cr, indent, top);
    draw_row ((Flow){ palette, lettering, width - indent }, &collections[i], room.lines[i], cr);
    cairo_restore (cr);
  }
}
