/* A network so far out that its towers are a pixel or two. What would land on pixels that are taken
 * is skipped before it is even marked, so the cost is bounded by the view. */
#include "render/sight.h"

/* A wire of this many pixels is looked for at three places, and has a colour of its own. */
#define LONG_WIRE 6
#define MARKED_WIRE 24

/* Wires are sifted in batches without a branch, so that their cache misses overlap. */
#define BATCH 512

typedef struct {
  const GwSight *sight;
  GwPen pen;
  GwSpot *spots;
  guint64 *taken; /* a bit for each pixel; unlike the pixels, these stay in the cache */
} Crowd;

static inline gboolean
is_taken (const Crowd *self, int x, int y)
{
  gsize pixel = (gsize) y * self->pen.width + x;

  return (self->taken[pixel / 64] >> pixel % 64 & 1) != 0;
}

static inline void
take (Crowd *self, int x, int y, guint32 value)
{
  gsize pixel = (gsize) y * self->pen.width + x;

  if (is_taken (self, x, y))
    return;
  self->taken[pixel / 64] |= G_GUINT64_CONSTANT (1) << pixel % 64;
  self->pen.pixels[pixel] = value;
}

static void
put_tower (Crowd *self, guint32 tower, int side, gboolean is_selected)
{
  const GwScene *scene = self->sight->scene;
  GwSpot at = self->spots[tower];

  if (at.x == GW_SPOT_OUTSIDE || is_taken (self, at.x, at.y))
    return;

  GwColour colour = is_selected
                      ? scene->palette->ink
                      : gw_mark_colour (scene, scene->marks.tower != NULL
                                                 ? scene->marks.tower (&scene->marks, tower)
                                                 : (GwMark){ 0 });
  for (int y = MAX (at.y - side / 2, 0); y < MIN (at.y - side / 2 + side, self->pen.height); y++)
    for (int x = MAX (at.x - side / 2, 0); x < MIN (at.x - side / 2 + side, self->pen.width); x++)
      take (self, x, y, 0xff000000U | colour);
}

static inline gboolean
is_covered (const Crowd *self, GwSpot a, GwSpot b)
{
  return is_taken (self, (a.x + b.x) / 2, (a.y + b.y) / 2) &&
         (abs (a.x - b.x) + abs (a.y - b.y) < LONG_WIRE ||
          (is_taken (self, (7 * a.x + b.x) / 8, (7 * a.y + b.y) / 8) &&
           is_taken (self, (a.x + 7 * b.x) / 8, (a.y + 7 * b.y) / 8)));
}

static GwSpot
find_nearest_spot (const Crowd *self, GwPoint p)
{
  return (GwSpot){
    (guint16) CLAMP ((p.x - self->pen.view.left) * self->pen.pixel_ratio, 0, self->pen.width - 1),
    (guint16) CLAMP ((p.y - self->pen.view.top) * self->pen.pixel_ratio, 0, self->pen.height - 1)
  };
}

static gboolean
clip_wire (const Crowd *self, guint32 wire, GwSpot *a, GwSpot *b)
{
  GwPoint from, to;

  gw_sight_locate_wire (self->sight, wire, &from, &to);
  if (!gw_segment_clip (&from, &to, self->pen.view))
    return FALSE;
  *a = find_nearest_spot (self, from);
  *b = find_nearest_spot (self, to);
  return TRUE;
}

static GwColour
choose_wire_colour (const Crowd *self, guint32 wire, GwSpot a, GwSpot b)
{
  const GwScene *scene = self->sight->scene;
  guint32 end = self->pen.pixels[(gsize) a.y * self->pen.width + a.x];

  if (abs (a.x - b.x) + abs (a.y - b.y) < MARKED_WIRE && end >> 24 == 0xff)
    return end;

  GwMark mark = scene->marks.wire != NULL ? scene->marks.wire (&scene->marks, wire) : (GwMark){ 0 };
  return gw_mark_colour (scene, mark.accent == GW_ACCENT_LOOP ? (GwMark){ GW_ROLE_FAINT } : mark);
}

/* Half transparent, so that the towers stand out from their wires. */
static void
put_wire (Crowd *self, guint32 wire, GwSpot a, GwSpot b)
{
  guint32 value = 0x80000000U | (choose_wire_colour (self, wire, a, b) >> 1 & 0x7f7f7f);
  int n = MAX (MAX (abs (a.x - b.x), abs (a.y - b.y)), 1);
  gint64 x = (gint64) a.x * 65536 + 32768, y = (gint64) a.y * 65536 + 32768,
         dx = (gint64) (b.x - a.x) * 65536 / n, dy = (gint64) (b.y - a.y) * 65536 / n;

  for (int i = 0; i <= n; i++, x += dx, y += dy)
    take (self, (int) (x >> 16), (int) (y >> 16), value);
  /* Or every wire that differs from this one by a rounding would be drawn again. */
  take (self, (a.x + b.x) / 2, (a.y + b.y) / 2, value);
  take (self, (7 * a.x + b.x) / 8, (7 * a.y + b.y) / 8, value);
  take (self, (a.x + 7 * b.x) / 8, (a.y + 7 * b.y) / 8, value);
}

typedef struct {
  guint32 wire;
  GwSpot a, b;
} Candidate;

/* Drops the wires that lie beyond the view, and those that their towers' own pixels cover. */
static guint
sift_wires (const Crowd *self, guint32 first, guint32 end, Candidate *kept)
{
  const GwWire *wires = self->sight->network->graph.wires;
  guint n = 0;

  for (guint32 wire = first; wire < end; wire++)
    kept[wire - first] =
      (Candidate){ wire, self->spots[wires[wire].a], self->spots[wires[wire].b] };
  for (guint i = 0; i < end - first; i++) {
    GwSpot a = kept[i].a, b = kept[i].b;
    gboolean is_tiny = (abs (a.x - b.x) <= 1) & (abs (a.y - b.y) <= 1) & (a.x != GW_SPOT_OUTSIDE);

    kept[n] = kept[i];
    n += !(is_tiny | gw_spots_are_beyond_one_side (a, b));
  }
  return n;
}

static void
put_wires (Crowd *self)
{
  guint32 n_wires = self->sight->network->graph.n_wires;
  Candidate batch[BATCH];

  for (guint32 first = 0; first < n_wires; first += BATCH) {
    for (Candidate *c = batch,
                   *end = c + sift_wires (self, first, MIN (first + BATCH, n_wires), batch);
         c < end; c++)
      if ((MAX (c->a.x, c->b.x) != GW_SPOT_OUTSIDE || clip_wire (self, c->wire, &c->a, &c->b)) &&
          !is_covered (self, c->a, c->b))
        put_wire (self, c->wire, c->a, c->b);
  }
}

void
gw_paint_crowd (const GwSight *sight)
{
  const GwScene *scene = sight->scene;
  const guint8 *selected = scene->overlay.towers;
  Crowd self = { sight, gw_pen_begin (scene, sight->cr, G_MAXSIZE) };
  int side = (int) MAX (round (1.7 * sight->radius * scene->pixel_ratio), 1);

  if (self.pen.pixels != NULL) {
    self.spots = gw_spots_find (scene, scene->view, scene->pixel_ratio);
    self.taken = g_new0 (guint64, (gsize) self.pen.width * self.pen.height / 64 + 1);
    for (guint32 tower = 0; selected != NULL && tower < sight->network->graph.n_towers; tower++)
      if (selected[tower])
        put_tower (&self, tower, side + 2, TRUE);
    for (guint32 tower = 0; tower < sight->network->graph.n_towers; tower++)
      put_tower (&self, tower, side, FALSE);
    put_wires (&self);
  }
  gw_pen_end (&self.pen);
  g_free (self.spots);
  g_free (self.taken);
}
