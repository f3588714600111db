#include "export/collections.h"

#include "render/drawing/lettering.h"
#include "render/drawing/shapes.h"

#define FONT ((GwFont){ 13, FALSE })
#define TITLE_FONT ((GwFont){ 13, TRUE })
#define LINE 26
#define GAP 5

/* Most titles fit, so a longer one at a later step seldom takes room that was counted on. */
#define MIN_INDENT 52

/* Lays words out from left to right, and draws them if there is a @cr. */
typedef struct {
  const GwCollectionRoom *room;
  GwLettering *lettering;
  const GwPalette *palette;
  cairo_t *cr;
  GwPoint at;
  double right; /* of all words so far */
} Flow;

static void
flow_word (Flow *self, const char *text, gboolean on_chip)
{
  double indent = self->room->indent, padding = on_chip ? 14 : 0,
         room = MAX (self->room->width - indent - padding, LINE),
         width = gw_lettering_set_line (self->lettering, text, FONT, room).x + padding;

  if (self->at.x > indent && self->at.x + width > self->room->width)
    self->at = (GwPoint){ indent, self->at.y + LINE };

  GwPoint centre = { self->at.x + width / 2, self->at.y + LINE / 2.0 };
  self->right = fmax (self->right, self->at.x + width);
  self->at.x += width + GAP;
  if (self->cr == NULL)
    return;
  if (on_chip) {
    gw_trace_rounded (self->cr, gw_box_around (centre, width, LINE - GAP), GAP);
    gw_fill (self->cr, gw_colour_mix (self->palette->paper, self->palette->accent, 0.18));
  }
  gw_lettering_show (self->lettering, on_chip ? self->palette->ink : self->palette->dim_ink,
                     centre);
}

/* Returns it as it is after them. */
static Flow
flow_items (Flow self, const GwCollection *collection)
{
  guint n = collection->items->len, limit = self.room->max_items,
        n_cut = limit > 0 && n > limit ? n - limit : 0, first = collection->shows_last ? n_cut : 0;
  guint32 n_before = collection->n_before + first, n_after = collection->n_after + n_cut - first;

  self.at.x = self.room->indent;
  if (n_before > 0)
    flow_word (&self, gw_short_text ("+%s …", gw_count (n_before).text).text, FALSE);
  for (guint i = first; i < first + n - n_cut; i++)
    flow_word (&self, collection->items->pdata[i], TRUE);
  if (n_after > 0)
    flow_word (&self, gw_short_text ("… +%s", gw_count (n_after).text).text, FALSE);
  if (collection->items->len == 0)
    flow_word (&self, _ ("empty"), FALSE);
  return self;
}

void
gw_collections_make_room (GwCollectionRoom *room, const GwCollection *collections)
{
  g_autoptr (GwLettering) lettering = gw_lettering_new (NULL);

  for (guint i = 0; i < GW_MAX_COLLECTIONS && collections[i].title != NULL; i++)
    room->indent =
      fmax (fmax (room->indent, MIN_INDENT),
            gw_lettering_set (lettering, collections[i].title, TITLE_FONT, 0).x + 2 * GAP);
  for (guint i = 0; i < GW_MAX_COLLECTIONS && collections[i].title != NULL; i++) {
    Flow end = flow_items ((Flow){ room, lettering }, &collections[i]);

    room->heights[i] = fmax (room->heights[i], end.at.y + LINE);
    room->widest = fmax (room->widest, end.right);
  }
}

double
gw_collections_get_height (const GwCollectionRoom *room)
{
  double height = 0;

  for (guint i = 0; i < GW_MAX_COLLECTIONS; i++)
    height += room->heights[i];
  return height;
}

void
gw_collections_draw (const GwCollectionRoom *room, const GwCollection *collections,
                     const GwPalette *palette, cairo_t *cr)
{
  g_autoptr (GwLettering) lettering = gw_lettering_new (cr);
  Flow flow = { room, lettering, palette, cr };

  for (guint i = 0; i < GW_MAX_COLLECTIONS && collections[i].title != NULL; i++) {
    double width = gw_lettering_set (lettering, collections[i].title, TITLE_FONT, 0).x;

    gw_lettering_show (lettering, palette->dim_ink, (GwPoint){ width / 2, flow.at.y + LINE / 2.0 });
    flow_items (flow, &collections[i]);
    flow.at.y += room->heights[i];
  }
}
