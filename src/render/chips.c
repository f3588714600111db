#include "render/chips.h"

#include "render/drawing/lettering.h"
#include "render/drawing/shapes.h"

#define FONT ((GwFont){ 13, FALSE })
#define NAME_FONT ((GwFont){ 13, TRUE })
#define MAX_TEXT_WIDTH 150
#define CHIP_HEIGHT 24
#define PADDING 8
#define GAP 5

/* Enough for "+12,345". */
#define COUNT_WIDTH 64

typedef struct {
  const GwPalette *palette;
  GwLettering *lettering;
  cairo_t *cr;
  GwPoint at; /* the middle of the next word's left edge */
} Row;

static double
set_chip (Row *self, const char *text)
{
  return gw_lettering_set_line (self->lettering, text, FONT, MAX_TEXT_WIDTH).x + 2 * PADDING;
}

static void
add_word (Row *self, const char *text, gboolean on_chip)
{
  const GwPalette *palette = self->palette;
  double width = set_chip (self, text) - (on_chip ? 0 : PADDING);
  GwPoint centre = { self->at.x + width / 2, self->at.y };

  if (on_chip) {
    gw_trace_rounded (self->cr, gw_box_around (centre, width, CHIP_HEIGHT), 5);
    gw_fill (self->cr, gw_colour_mix (palette->paper, palette->accent, 0.2));
  }
  gw_lettering_show (self->lettering, on_chip ? palette->ink : palette->dim_ink, centre);
  self->at.x += width + GAP;
}

static void
add_count (Row *self, guint32 n)
{
  if (n > 0)
    add_word (self, gw_short_text ("+%s", gw_count (n).text).text, FALSE);
}

/* The items from @gap[0] up to @gap[1] have no room. They lie next to those that are left out
 * already, or else in the middle, since a program may take from either end. */
static void
find_gap (Row *self, const GwCollection *collection, double room, guint gap[2])
{
  const GPtrArray *items = collection->items;
  double needed = 0;

  for (guint i = 0; i < items->len; i++)
    needed += set_chip (self, items->pdata[i]) + GAP;
  gap[0] = gap[1] = collection->n_before > 0  ? 0
                    : collection->n_after > 0 ? items->len
                                              : items->len / 2;
  if (needed > room || collection->n_before > 0 || collection->n_after > 0)
    needed += COUNT_WIDTH;
  while (needed > room && gap[1] - gap[0] < items->len)
    needed -=
      set_chip (self, items->pdata[gap[0] >= items->len - gap[1] ? --gap[0] : gap[1]++]) + GAP;
}

static void
add_items (Row *self, const GwCollection *collection, double room)
{
  const GPtrArray *items = collection->items;
  guint gap[2];

  find_gap (self, collection, room, gap);

  guint32 n_after = gap[1] < items->len ? collection->n_after : 0;
  for (guint i = 0; i < gap[0]; i++)
    add_word (self, items->pdata[i], TRUE);
  add_count (self, collection->n_before + gap[1] - gap[0] + collection->n_after - n_after);
  for (guint i = gap[1]; i < items->len; i++)
    add_word (self, items->pdata[i], TRUE);
  add_count (self, n_after);
  if (items->len == 0)
    add_word (self, _ ("empty"), FALSE);
}

void
gw_chips_draw (const GwCollection *collections, guint n_rows, const GwPalette *palette,
               double width, cairo_t *cr)
{
  g_autoptr (GwLettering) lettering = gw_lettering_new (cr);
  double indent = 0;

  for (guint i = 0; i < n_rows && collections[i].title != NULL; i++)
    indent = fmax (
      indent, gw_lettering_set_line (lettering, collections[i].title, NAME_FONT, MAX_TEXT_WIDTH).x);
  indent = ceil (fmax (indent + 2 * GAP, 32));
  for (guint i = 0; i < n_rows && collections[i].title != NULL; i++) {
    Row row = { palette, lettering, cr, { indent, (i + 0.6) * GW_CHIP_ROW_HEIGHT } };
    double name =
      gw_lettering_set_line (lettering, collections[i].title, NAME_FONT, MAX_TEXT_WIDTH).x;

    gw_lettering_show (lettering, palette->dim_ink,
                       (GwPoint){ indent - 2 * GAP - name / 2, row.at.y });
    add_items (&row, &collections[i], width - indent);
  }
}
