/* A network so far out that its towers are a pixel or two. What would land on pixels that are taken
 * is skipped before it is even marked, so the cost is bounded by the view. */
#include "base/system.h"
#include "render/painters.h"

/* From this many pixels on, a wire counts as drawn if three of its pixels are taken, not one. */
#define LONG_WIRE 6

/* A shorter wire takes the colour of its first tower, which saves asking for its mark. */
#define MARKED_WIRE 24

/* Wires are sifted in batches without a branch, so that their cache misses overlap. */
#define BATCH 512

/* The alpha of a tower's pixel. */
#define OPAQUE 0xff000000U

/* The pixel of a tower. Out of view, x is OUTSIDE and y has a bit for each side of the
 * view that the tower lies beyond. A million of these fit a cache that their positions would not.
 */
typedef struct {
  guint16 x, y;
} Pixel;

#define OUTSIDE G_MAXUINT16

typedef struct {
  const GwVisibleItems *visible;
  GwPen pen;
  Pixel *tower_pixels;
  guint64 *taken; /* a bit for each pixel; unlike the pixels, these stay in the cache */
} Painter;

static Pixel *
find_tower_pixels (const GwScene *scene, const GwPen *pen)
{
  GwBox box = scene->view;
  double ratio = scene->pixel_ratio;
  const GwNetwork *network = scene->document->network;
  Pixel *tower_pixels =
    gw_system_alloc_large ((network->graph.n_towers + 1) * sizeof *tower_pixels);
  GwPoint origin = gw_pen_to_pixels (pen, scene->camera.origin);
  double scale = scene->camera.scale * ratio, width = MIN (gw_box_width (box) * ratio, OUTSIDE),
         height = MIN (gw_box_height (box) * ratio, OUTSIDE);

  for (guint32 tower = 0; tower < network->graph.n_towers; tower++) {
    double x = origin.x + network->positions[tower].x * scale,
           y = origin.y + network->positions[tower].y * scale;
    guint sides = (x < 0) | (x >= width) << 1 | (y < 0) << 2 | (y >= height) << 3;

    /* A mask of all ones or none, since a branch would be mispredicted for half of the towers. */
    guint inside = -(guint) (sides == 0);
    x = x > 0 ? x : 0;
    y = y > 0 ? y : 0;
    tower_pixels[tower] = (Pixel){ (guint) (x < width ? x : 0) | ~inside,
                                   ((guint) (y < height ? y : 0) & inside) | sides };
  }
  return tower_pixels;
}

static inline gboolean
is_taken (const Painter *self, int x, int y)
{
  gsize pixel = (gsize) y * self->pen.width + x;

  return (self->taken[pixel / 64] >> pixel % 64 & 1) != 0;
}

static inline void
take (Painter *self, int x, int y, guint32 value)
{
  gsize pixel = (gsize) y * self->pen.width + x;

  if (is_taken (self, x, y))
    return;
  self->taken[pixel / 64] |= G_GUINT64_CONSTANT (1) << pixel % 64;
  self->pen.pixels[pixel] = value;
}

static void
put_tower (Painter *self, guint32 tower, int side, gboolean is_selected)
{
  const GwScene *scene = self->visible->scene;
  Pixel at = self->tower_pixels[tower];

  if (at.x == OUTSIDE || is_taken (self, at.x, at.y))
    return;

  GwColour colour = is_selected ? scene->palette->ink
                                : gw_mark_colour (scene, gw_marks_get_tower (&scene->marks, tower));
  for (int y = MAX (at.y - side / 2, 0); y < MIN (at.y - side / 2 + side, self->pen.height); y++)
    for (int x = MAX (at.x - side / 2, 0); x < MIN (at.x - side / 2 + side, self->pen.width); x++)
      take (self, x, y, OPAQUE | colour);
}

static inline gboolean
is_covered (const Painter *self, Pixel a, Pixel b)
{
  return is_taken (self, (a.x + b.x) / 2, (a.y + b.y) / 2) &&
         (abs (a.x - b.x) + abs (a.y - b.y) < LONG_WIRE ||
          (is_taken (self, (7 * a.x + b.x) / 8, (7 * a.y + b.y) / 8) &&
           is_taken (self, (a.x + 7 * b.x) / 8, (a.y + 7 * b.y) / 8)));
}

static Pixel
find_nearest_pixel (const Painter *self, GwPoint p)
{
  p = gw_pen_to_pixels (&self->pen, p);
  return (Pixel){ (guint16) CLAMP (p.x, 0, self->pen.width - 1),
                  (guint16) CLAMP (p.y, 0, self->pen.height - 1) };
}

static gboolean
clip_wire (const Painter *self, guint32 wire, Pixel *a, Pixel *b)
{
  GwWire ends = self->visible->network->graph.wires[wire];
  GwPoint from = gw_visible_locate (self->visible, ends.a),
          to = gw_visible_locate (self->visible, ends.b);

  if (!gw_segment_clip (&from, &to, self->pen.view))
    return FALSE;
  *a = find_nearest_pixel (self, from);
  *b = find_nearest_pixel (self, to);
  return TRUE;
}

static GwColour
choose_wire_colour (const Painter *self, guint32 wire, Pixel a, Pixel b)
{
  const GwScene *scene = self->visible->scene;
  guint32 end = self->pen.pixels[(gsize) a.y * self->pen.width + a.x];

  if (abs (a.x - b.x) + abs (a.y - b.y) < MARKED_WIRE && end >= OPAQUE)
    return end;

  GwMark mark = gw_marks_get_wire (&scene->marks, wire);
  return gw_mark_colour (scene, mark.accent == GW_ACCENT_LOOP ? (GwMark){ GW_ROLE_FAINT } : mark);
}

/* Half transparent, so that the towers stand out from their wires. */
static void
put_wire (Painter *self, guint32 wire, Pixel a, Pixel b)
{
  guint32 value = 0x80000000U | (choose_wire_colour (self, wire, a, b) >> 1 & 0x7f7f7f);
  int n = MAX (MAX (abs (a.x - b.x), abs (a.y - b.y)), 1);
  /* In 65,536ths of a pixel, from its middle. */
  gint64 x = (gint64) a.x * 65536 + 32768, y = (gint64) a.y * 65536 + 32768,
         dx = (gint64) (b.x - a.x) * 65536 / n, dy = (gint64) (b.y - a.y) * 65536 / n;

  for (int i = 0; i <= n; i++, x += dx, y += dy)
    take (self, (int) (x >> 16), (int) (y >> 16), value);
  /* The pixels that is_covered () tests, which rounding may have put beside the line. */
  take (self, (a.x + b.x) / 2, (a.y + b.y) / 2, value);
  take (self, (7 * a.x + b.x) / 8, (7 * a.y + b.y) / 8, value);
  take (self, (a.x + 7 * b.x) / 8, (a.y + 7 * b.y) / 8, value);
}

typedef struct {
  guint32 wire;
  Pixel a, b;
} Candidate;

/* Drops the wires that lie beyond the view, and those that their towers' own pixels cover. */
static guint
sift_wires (const Painter *self, guint32 first, guint32 end, Candidate *kept)
{
  const GwWire *wires = self->visible->network->graph.wires;
  guint n = 0;

  for (guint32 wire = first; wire < end; wire++)
    kept[wire - first] =
      (Candidate){ wire, self->tower_pixels[wires[wire].a], self->tower_pixels[wires[wire].b] };
  for (guint i = 0; i < end - first; i++) {
    Pixel a = kept[i].a, b = kept[i].b;
    gboolean is_tiny = (abs (a.x - b.x) <= 1) & (abs (a.y - b.y) <= 1) & (a.x != OUTSIDE);
    gboolean is_beyond = ((a.x & b.x) == OUTSIDE) & ((a.y & b.y) != 0);

    kept[n] = kept[i];
    n += !(is_tiny | is_beyond);
  }
  return n;
}

static void
put_wires (Painter *self)
{
  guint32 n_wires = self->visible->network->graph.n_wires;
  Candidate batch[BATCH];

  for (guint32 first = 0; first < n_wires; first += BATCH) {
    guint n = sift_wires (self, first, MIN (first + BATCH, n_wires), batch);

    for (Candidate *c = batch; c < batch + n; c++) {
      gboolean is_inside = MAX (c->a.x, c->b.x) != OUTSIDE;

      if ((is_inside || clip_wire (self, c->wire, &c->a, &c->b)) && !is_covered (self, c->a, c->b))
        put_wire (self, c->wire, c->a, c->b);
    }
  }
}

void
gw_paint_dense_network (const GwVisibleItems *visible)
{
  const GwScene *scene = visible->scene;
  const guint8 *selected = scene->overlay.towers;
  Painter self = { visible, gw_pen_begin (scene, visible->cr, G_MAXSIZE) };
  int side = (int) MAX (round (1.7 * visible->radius * scene->pixel_ratio), 1);

  if (self.pen.pixels != NULL) {
    self.tower_pixels = find_tower_pixels (scene, &self.pen);
    self.taken = g_new0 (guint64, (gsize) self.pen.width * self.pen.height / 64 + 1);
    for (guint32 tower = 0; selected != NULL && tower < visible->network->graph.n_towers; tower++)
      if (selected[tower])
        put_tower (&self, tower, side + 2, TRUE);
    for (guint32 tower = 0; tower < visible->network->graph.n_towers; tower++)
      put_tower (&self, tower, side, FALSE);
    put_wires (&self);
  }
  gw_pen_end (&self.pen);
  g_free (self.tower_pixels);
  g_free (self.taken);
}
