/* Towers that stand on each other. Only the top one can be seen, and only a few find room for their
 * names, so the rest are not drawn, and neither are the wires that lie under them. */
#include "render/painters.h"

/* So many of a pile are kept, besides the one on top. */
#define N_KEPT 8

/* A pile lies in one square, whose side is this share of a tower's radius. */
#define SQUARE_SHARE 0.25
#define MIN_SQUARE 2

/* Smaller towers are cheap, and crowd each other in any layout. */
#define MIN_RADIUS 2

typedef struct {
  guint32 n_towers, n_passed;
} Square;

typedef struct {
  GwBox box;
  double side;
  gsize columns;
  Square *squares;
} Piles;

static Square *
find_square (const Piles *self, GwPoint p)
{
  return &self->squares[(gsize) ((p.y - self->box.top) / self->side) * self->columns +
                        (gsize) ((p.x - self->box.left) / self->side)];
}

static gboolean
stands_out (const GwScene *scene, const GwVisibleTower *tower)
{
  return tower->is_landmark || tower->mark.accent == GW_ACCENT_START ||
         tower->mark.accent == GW_ACCENT_TARGET ||
         (scene->marks.has_start && scene->marks.start == tower->index) ||
         (scene->overlay.hover.kind == GW_THING_TOWER &&
          scene->overlay.hover.index == tower->index);
}

static gboolean
is_buried (const Piles *self, const GwVisibleItems *items, const GwVisibleWire *wire)
{
  GwWire ends = items->network->graph.wires[wire->index];

  return fabs (wire->a.x - wire->b.x) + fabs (wire->a.y - wire->b.y) < 2 * self->side &&
         gw_box_contains (self->box, wire->a) &&
         find_square (self, wire->a)->n_towers > N_KEPT + 1 && ends.a != ends.b &&
         wire->mark.role != GW_ROLE_CUT && wire->mark.accent != GW_ACCENT_BEST;
}

void
gw_visible_thin_piles (GwVisibleItems *self)
{
  Piles piles = { GW_BOX_EMPTY, MAX (SQUARE_SHARE * self->radius, MIN_SQUARE) };
  guint n_towers = 0, n_wires = 0;

  if (self->n_towers <= N_KEPT + 1 || self->radius < MIN_RADIUS)
    return;
  for (guint i = 0; i < self->n_towers; i++)
    piles.box = gw_box_include (piles.box, self->towers[i].centre);
  piles.columns = (gsize) (gw_box_width (piles.box) / piles.side) + 1;
  piles.squares =
    g_new0 (Square, piles.columns * ((gsize) (gw_box_height (piles.box) / piles.side) + 1));
  for (guint i = 0; i < self->n_towers; i++)
    find_square (&piles, self->towers[i].centre)->n_towers++;
  for (guint i = 0; i < self->n_towers; i++) {
    Square *square = find_square (&piles, self->towers[i].centre);

    if (++square->n_passed <= N_KEPT || square->n_passed == square->n_towers ||
        stands_out (self->scene, &self->towers[i]))
      self->towers[n_towers++] = self->towers[i];
  }
  for (guint i = 0; i < self->n_wires; i++)
    if (!is_buried (&piles, self, &self->wires[i]))
      self->wires[n_wires++] = self->wires[i];
  self->n_towers = n_towers;
  self->n_wires = n_wires;
  g_free (piles.squares);
}
