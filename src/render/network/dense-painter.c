/* A network so far out that its towers are a pixel or two. What would land on pixels that are taken
 * is skipped before it is even marked. Threads share the view in bands, and the spatial index gives
 * each band only its own towers and wires, sorted by place, so that little waits for memory. */
#include "base/parallel-for.h"
#include "render/painters.h"

/* From this many pixels on, a wire counts as drawn if three of its pixels are taken, not one. */
#define LONG_WIRE 6

/* A shorter wire takes the colour of its first tower, which saves asking for its mark. */
#define MARKED_WIRE 24

/* A wire whose ends are together so near those of the one before adds nothing to it. */
#define TWIN_GAP 0.8

/* Without an index every band must pass over the whole network, so there are fewer. */
#define N_BANDS 8
#define N_BANDS_WITHOUT_INDEX 2

/* Marks are fetched in batches, and the ends of wires ahead, so that cache misses overlap. */
#define BATCH 256
#define LOOKAHEAD 16

/* The alpha of a tower's pixel. A pixel that is not taken is 0. */
#define OPAQUE 0xff000000U
#define WAITING 1U

typedef struct {
  const GwScene *scene;
  const GwNetwork *network;
  guint32 *pixels;
  int width, height;
  GwCamera camera; /* from the document to the pixels */
  int side;        /* of a tower */
  const GwColour *role_colours;
  int top, bottom; /* the rows to paint */
} Band;

typedef struct {
  int x, y;
} Pixel;

/* A point as a vector, which takes half the instructions on any processor. */
typedef double Pair __attribute__ ((vector_size (16)));

static inline guint32 *
get_pixel (const Band *self, int x, int y)
{
  return &self->pixels[(gsize) y * self->width + x];
}

static inline void
take (guint32 *pixel, guint32 value)
{
  *pixel |= value & -(guint32) (*pixel == 0);
}

static GwBox
get_box (const Band *self)
{
  return (GwBox){ 0, self->top, self->width - 1e-6, self->bottom - 1e-6 };
}

static inline Pair
to_pair (GwPoint p)
{
  return (Pair){ p.x, p.y };
}

/* Whether @p is in the columns before @width and in the @rows, and then in which @pixel. */
static inline gboolean
find_pixel (Pair p, int width, GwRange rows, Pixel *pixel)
{
  /* A cast rounds towards 0, so it is moved off the edge. */
  Pair moved = p + 1;
  gint64 x = (gint64) moved[0] - 1, y = (gint64) moved[1] - 1;

  *pixel = (Pixel){ (int) x, (int) y };
  return (guint64) x < (guint64) width && (guint64) (y - rows.first) < rows.end - rows.first;
}

static GwBox
to_document (const Band *self, GwBox box)
{
  return gw_box_spanning (gw_camera_to_world (&self->camera, (GwPoint){ box.left, box.top }),
                          gw_camera_to_world (&self->camera, (GwPoint){ box.right, box.bottom }));
}

/* Towers that have taken their pixels, but have yet to be given their colours. */
typedef struct {
  guint32 towers[BATCH];
  Pixel at[BATCH];
  guint n;
} Waiting;

/* Gives @value to those pixels of the tower @at that hold @old. */
static inline void
replace_square (const Band *self, Pixel at, int side, guint32 old, guint32 value)
{
  int left = at.x - side / 2, top = at.y - side / 2;

  if (side == 1) {
    *get_pixel (self, at.x, at.y) = value;
    return;
  }
  for (int y = MAX (top, self->top); y < MIN (top + side, self->bottom); y++)
    for (int x = MAX (left, 0); x < MIN (left + side, self->width); x++)
      if (*get_pixel (self, x, y) == old)
        *get_pixel (self, x, y) = value;
}

static void
colour_towers (const Band *band, Waiting *waiting)
{
  const Band self = *band; /* a copy can live in registers */
  const GwMarks *marks = &self.scene->marks;
  guint8 roles[BATCH];

  if (marks->roles != NULL)
    marks->roles (marks, waiting->towers, waiting->n, roles);
  for (guint i = 0, n = waiting->n; i < n; i++) {
    GwColour colour =
      marks->roles != NULL
        ? self.role_colours[roles[i]]
        : gw_mark_colour (self.scene, gw_marks_get_tower (marks, waiting->towers[i]));

    replace_square (&self, waiting->at[i], self.side, WAITING, OPAQUE | colour);
  }
  waiting->n = 0;
}

/* All, or only the @selected, which are larger. */
static void
put_towers (const Band *band, const guint8 *selected)
{
  const Band self = *band;
  int side = self.side + (selected != NULL ? 2 : 0);
  GwBox box = get_box (&self);
  Waiting waiting = { .n = 0 };

  /* Those of the next bands may reach into this one. */
  box.top = MAX (box.top - ((side - 1) >> 1), 0);
  box.bottom += side >> 1;

  GwRange rows = { (guint32) box.top, (guint32) box.bottom + 1 };
  Pair origin = to_pair (self.camera.origin);
  GwNearby towers =
    gw_spatial_index_get_towers (self.scene->spatial_index, self.network, to_document (&self, box));
  for (guint i = 0; i < towers.runs->len; i++) {
    GwRange run = g_array_index (towers.runs, GwRange, i);

    for (guint32 place = run.first; place < run.end; place++) {
      Pair point = to_pair (towers.positions[place]) * self.camera.scale + origin;
      Pixel at;

      if (!find_pixel (point, self.width, rows, &at) ||
          *get_pixel (&self, at.x, CLAMP (at.y, self.top, self.bottom - 1)) != 0)
        continue;

      guint32 tower = gw_nearby_get_number (&towers, place);
      if (selected == NULL) {
        replace_square (&self, at, side, 0, WAITING);
        waiting.towers[waiting.n] = tower;
        waiting.at[waiting.n++] = at;
      } else if (selected[tower]) {
        replace_square (&self, at, side, 0, OPAQUE | self.scene->palette->ink);
      }
      if (waiting.n == BATCH)
        colour_towers (band, &waiting);
    }
  }
  colour_towers (band, &waiting);
  g_array_unref (towers.runs);
}

/* A wire from pixel to pixel, or its part in the band. */
typedef struct {
  int length; /* of all of it, along the axes */
  int n_steps;
  gint64 x, y, dx, dy; /* its beginning and its step, in 65,536ths of a pixel */
} Line;

static inline Line
make_line (Pixel a, Pixel b)
{
  int n = MAX (MAX (abs (a.x - b.x), abs (a.y - b.y)), 1);
  double share = 65536.0 / n;

  return (Line){ abs (a.x - b.x) + abs (a.y - b.y), n,
                 (gint64) a.x * 65536 + 32768,      (gint64) a.y * 65536 + 32768,
                 (gint64) ((b.x - a.x) * share),    (gint64) ((b.y - a.y) * share) };
}

static inline guint32 *
get_step (const Band *self, const Line *line, int step)
{
  return get_pixel (self, (int) ((line->x + step * line->dx) >> 16),
                    (int) ((line->y + step * line->dy) >> 16));
}

static inline gboolean
is_covered (const Band *self, const Line *line)
{
  int n = line->n_steps, eighth = (n + 5) >> 3;

  return (*get_step (self, line, n >> 1) != 0) & (*get_step (self, line, eighth) != 0) &
         (*get_step (self, line, n - eighth) != 0);
}

/* Keeps the very steps of the whole line, so that no seam shows. FALSE if none is in the band. */
static inline gboolean
trim_line (const Band *self, Line *line)
{
  gint64 top = (gint64) self->top * 65536, bottom = (gint64) self->bottom * 65536 - 1,
         speed = MAX (ABS (line->dy), 1), before = line->dy >= 0 ? top - line->y : line->y - bottom,
         until = line->dy >= 0 ? bottom - line->y : line->y - top;
  gint64 first = before > 0 ? (before + speed - 1) / speed : 0,
         last = MIN (until / speed, line->n_steps);

  if (until < 0 || first > last)
    return FALSE;
  line->x += first * line->dx;
  line->y += first * line->dy;
  line->n_steps = (int) (last - first);
  return TRUE;
}

static inline GwColour
choose_wire_colour (const Band *self, guint32 wire, const Line *line)
{
  const GwScene *scene = self->scene;
  guint32 end = *get_step (self, line, 0);

  if (line->length < MARKED_WIRE && end >= OPAQUE)
    return end;

  GwMark mark = gw_marks_get_wire (&scene->marks, wire);
  return gw_mark_colour (scene, mark.accent == GW_ACCENT_LOOP ? (GwMark){ GW_ROLE_FAINT } : mark);
}

/* Half transparent, so that the towers stand out from their wires. */
static inline guint32
fade (GwColour colour)
{
  return 0x80000000U | (colour >> 1 & 0x7f7f7f);
}

static inline void
put_line (const Band *self, guint32 wire, Line line)
{
  if (is_covered (self, &line))
    return;

  guint32 value = fade (choose_wire_colour (self, wire, &line)), *pixels = self->pixels;
  gint64 width = self->width;
  for (int i = 0; i <= line.n_steps; i++, line.x += line.dx, line.y += line.dy)
    take (&pixels[(line.y >> 16) * width + (line.x >> 16)], value);
}

static Pixel
find_nearest_pixel (GwBox box, GwPoint p)
{
  return (Pixel){ (int) CLAMP (p.x, box.left, box.right), (int) CLAMP (p.y, box.top, box.bottom) };
}

/* A wire with an end outside the band. Both are in pixels. */
static void
put_crossing (const Band *self, guint32 wire, GwPoint from, GwPoint to)
{
  GwBox box = get_box (self), view = { 0, 0, box.right, self->height - 1e-6 };

  if (!gw_box_overlaps (box, gw_box_spanning (from, to)) || !gw_segment_clip (&from, &to, view))
    return;

  Line line = make_line (find_nearest_pixel (view, from), find_nearest_pixel (view, to));
  if (trim_line (self, &line))
    put_line (self, wire, line);
}

static void
put_wire (const Band *self, guint32 wire, Pair from, Pair to)
{
  GwRange rows = { self->top, self->bottom };
  Pixel a, b;

  if (!find_pixel (from, self->width, rows, &a) || !find_pixel (to, self->width, rows, &b))
    put_crossing (self, wire, (GwPoint){ from[0], from[1] }, (GwPoint){ to[0], to[1] });
  else
    put_line (self, wire, make_line (a, b));
}

static inline double
measure (Pair along)
{
  return fabs (along[0]) + fabs (along[1]);
}

static inline gboolean
is_taken (const Band *self, Pair p)
{
  Pixel at;

  return find_pixel (p, self->width, (GwRange){ self->top, self->bottom }, &at) &&
         *get_pixel (self, at.x, at.y) != 0;
}

/* Most wires are short, and a pixel or three tell that they are covered before a line is made. */
static void
put_run (const Band *band, const GwNearby *nearby, GwRange run)
{
  const Band self = *band;
  const GwPoint *positions = nearby->positions;
  const GwWire *wires = nearby->wires;
  GwRange rows = { self.top, self.bottom };
  Pair origin = to_pair (self.camera.origin);
  Pair last[2] = { { 0 } }; /* the ends of the last long wire */
  gboolean is_scattered = nearby->numbers == NULL;

  for (guint32 place = run.first; place < run.end; place++) {
    if (is_scattered && place + LOOKAHEAD < run.end) {
      __builtin_prefetch (&positions[wires[place + LOOKAHEAD].a]);
      __builtin_prefetch (&positions[wires[place + LOOKAHEAD].b]);
    }

    Pair a = to_pair (positions[wires[place].a]) * self.camera.scale,
         b = to_pair (positions[wires[place].b]) * self.camera.scale, along = b - a;
    double length = measure (along);
    Pixel middle, tower;

    if (length <= 1)
      continue;
    if (length >= LONG_WIRE) {
      if (MIN (measure (a - last[0]) + measure (b - last[1]),
               measure (a - last[1]) + measure (b - last[0])) < TWIN_GAP)
        continue;
      last[0] = a;
      last[1] = b;
    }
    if (length < MARKED_WIRE && find_pixel ((a + b) / 2 + origin, self.width, rows, &middle)) {
      guint32 *between = get_pixel (&self, middle.x, middle.y);

      if (*between != 0 && (length < LONG_WIRE || (is_taken (&self, a + along / 8 + origin) &&
                                                   is_taken (&self, b - along / 8 + origin))))
        continue;
      if (length < 2 && find_pixel (a + origin, self.width, rows, &tower)) {
        *between = fade (*get_pixel (&self, tower.x, tower.y));
        continue;
      }
    }
    put_wire (band, gw_nearby_get_number (nearby, place), a + origin, b + origin);
  }
}

static void
put_wires (const Band *self)
{
  GwNearby wires = gw_spatial_index_get_wires (self->scene->spatial_index, self->network,
                                               to_document (self, get_box (self)));

  for (guint i = 0; i < wires.runs->len; i++)
    put_run (self, &wires, g_array_index (wires.runs, GwRange, i));
  g_array_unref (wires.runs);
}

static void
paint_band (gpointer whole, guint32 top, guint32 bottom)
{
  Band self = *(const Band *) whole;

  self.top = (int) top;
  self.bottom = (int) bottom;
  if (self.scene->overlay.towers != NULL)
    put_towers (&self, self.scene->overlay.towers);
  put_towers (&self, NULL);
  put_wires (&self);
}

void
gw_paint_dense_network (const GwVisibleItems *visible)
{
  const GwScene *scene = visible->scene;
  GwPen pen = gw_pen_begin (scene, visible->cr, G_MAXSIZE);
  GwColour role_colours[GW_ROLE_CLOSED_LOOP + 1];
  Band whole = {
    scene,
    visible->network,
    pen.pixels,
    pen.width,
    pen.height,
    { scene->camera.scale * scene->pixel_ratio, gw_pen_to_pixels (&pen, scene->camera.origin) },
    (int) MAX (round (1.7 * visible->radius * scene->pixel_ratio), 1),
    role_colours,
  };
  int n_bands = gw_spatial_index_covers (scene->spatial_index, visible->network)
                  ? N_BANDS
                  : N_BANDS_WITHOUT_INDEX;

  for (guint role = 0; role < G_N_ELEMENTS (role_colours); role++)
    role_colours[role] = role != GW_ROLE_SHORTCUT ? gw_mark_colour (scene, (GwMark){ role }) : 0;
  if (pen.pixels != NULL && pen.width > 0)
    gw_parallel_for (paint_band, &whole, pen.height, MAX (pen.height / n_bands, 1), NULL);
  gw_pen_end (&pen);
}
