/* The edges at which walls begin repeat with the maze's pitch, and so do those at which they end.
 * A Fourier sum finds that pitch however ragged they are, and its phases place the lines. */
#include "formats/picture/line-spacing.h"

#include <complex.h>

#define MAX_SIDE 16384
#define MIN_PITCH 3.5
#define MIN_PERIODS 1.5
#define MAX_PERIODS 1024
#define STEPS_PER_PERIOD 8

/* 1 if every edge is on a line. Fractions of the pitch agree as well as it does, so the longest
 * pitch that comes near the best is taken. */
#define MIN_AGREEMENT 0.6
#define NEAR_BEST 0.85

/* An edge weighs by the square of its length, up to this one, so that caps and letters do not. */
#define LONG_EDGE 32

/* Shares of the pitch: the thickest wall that is thin, and how far a line may follow its edges. */
#define THIN 0.4
#define PLAY 0.15

/* In pitches. What is thicker is no outer wall but a surround. */
#define MAX_OUTER_WALL 1.3

/* A line is seen if its edges have this share of the usual weight. */
#define SEEN 0.03

enum {
  BEGINS,
  ENDS
};

/* The weight of the edges before each pixel of the area, and after the last. */
typedef struct {
  double *weights[2]; /* by BEGINS or ENDS */
  double totals[2];
  guint32 size;
  double fill; /* the share of the area that is wall */
} Profile;

static void
profile_clear (Profile *profile)
{
  g_free (profile->weights[BEGINS]);
  g_free (profile->weights[ENDS]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Profile, profile_clear)

static Profile
measure_edges (const GwRaster *raster, GwAxis axis)
{
  GwArea area = raster->area;
  guint32 size = gw_area_measure (area, axis);
  Profile self = { { g_new0 (double, size + 1), g_new0 (double, size + 1) }, .size = size };
  g_autofree guint32 *runs = g_new0 (guint32, size + 1);
  gsize n_walls = 0;

  for (guint32 y = area.first[GW_AXIS_Y]; y <= area.end[GW_AXIS_Y]; y++) {
    for (guint32 x = area.first[GW_AXIS_X]; x <= area.end[GW_AXIS_X]; x++) {
      guint32 at = (axis == GW_AXIS_X ? x : y) - area.first[axis];
      gboolean is_wall = gw_raster_is_wall (raster, GW_AXIS_X, x, y);

      n_walls += is_wall;
      if (is_wall == gw_raster_is_wall (raster, GW_AXIS_X, x - !axis, y - axis)) {
        runs[at] = 0;
      } else {
        runs[at] = MIN (runs[at] + 1, LONG_EDGE);
        self.weights[is_wall ? BEGINS : ENDS][at] += runs[at];
      }
    }
  }
  self.fill = (double) n_walls / size / gw_area_measure (area, !axis);
  /* The outer wall may be thicker than the rest, and is longer than any. */
  self.weights[BEGINS][0] = self.weights[ENDS][size] = 0;
  for (guint32 at = 0; at <= size; at++) {
    self.totals[BEGINS] += self.weights[BEGINS][at];
    self.totals[ENDS] += self.weights[ENDS][at];
  }
  return self;
}

/* By BEGINS or ENDS: a sum's length is the agreement, and its angle the phase. */
typedef struct {
  double complex of[2];
} Sums;

static Sums
sum_edges (const Profile *profile, double pitch)
{
  double complex step = cexp (2 * G_PI * I / pitch), begins = 0, ends = 0;

  for (guint32 at = profile->size + 1; at-- > 0;) {
    begins = begins * step + profile->weights[BEGINS][at];
    ends = ends * step + profile->weights[ENDS][at];
  }
  return (Sums){ { begins / profile->totals[BEGINS], ends / profile->totals[ENDS] } };
}

/* 0 if there is none. */
static double
find_pitch (const Profile *profile)
{
  guint first = MIN_PERIODS * STEPS_PER_PERIOD, step = first,
        end = (guint) (MIN (profile->size / MIN_PITCH, MAX_PERIODS) * STEPS_PER_PERIOD);
  g_autofree double *agreement = g_new0 (double, end + 1);
  double span = (double) profile->size * STEPS_PER_PERIOD, best = 0;

  for (guint i = first; i < end; i++) {
    Sums sums = sum_edges (profile, span / i);

    agreement[i] = (cabs (sums.of[BEGINS]) + cabs (sums.of[ENDS])) / 2;
    best = MAX (best, agreement[i]);
  }
  if (best < MIN_AGREEMENT)
    return 0;
  while (agreement[step] < NEAR_BEST * best || agreement[step + 1] > agreement[step])
    step++;
  return span / step;
}

/* Moves @at towards the edges near it. FALSE if there are next to none. */
static gboolean
follow_edges (const Profile *profile, int side, double pitch, double *at)
{
  double reach = MAX (PLAY * pitch, 1), weight = 0, pull = 0,
         usual = profile->totals[side] * pitch / profile->size;

  for (int near = (int) MAX (ceil (*at - reach), 0); near <= MIN (*at + reach, profile->size);
       near++) {
    weight += profile->weights[side][near];
    pull += profile->weights[side][near] * (near - *at);
  }
  *at += pull / MAX (weight, usual / 2);
  return weight >= SEEN * usual;
}

/* Adds the lines inside the area, from the first that is seen to the last. */
static void
add_lines (GwLineSpacing *self, const Profile *profile, const double phases[2])
{
  guint32 origin = gw_line_get (self->lines, 0), last = 0, n_kept = 1;
  double pitch = self->pitch, wall = phases[ENDS] - phases[BEGINS],
         margin = 1 + MIN (wall, pitch - wall) / 2;

  for (int i = -2; i < 2 * profile->size / pitch + 2; i++) {
    int side = i & 1;
    double at = phases[side] + floor (i / 2.0) * pitch;

    /* These are the outer wall's outer edges. */
    if (side == BEGINS ? at < margin : at > profile->size - margin)
      continue;

    gboolean is_seen = follow_edges (profile, side, pitch, &at);
    if (last == 0 && !is_seen)
      continue;
    if (last == 0)
      self->first_wall = side == BEGINS;
    last = (guint32) MAX (round (at), last + 1);
    if (last >= profile->size)
      break;
    g_array_append_vals (self->lines, &(guint32){ origin + last }, 1);
    n_kept = is_seen ? self->lines->len : n_kept;
  }
  g_array_set_size (self->lines, n_kept);
}

void
gw_line_spacing_make_blocks (GwLineSpacing *spacing)
{
  guint32 first = gw_line_get (spacing->lines, 0),
          size = gw_line_get (spacing->lines, spacing->lines->len - 1) - first,
          n = (guint32) round (size / spacing->pitch);

  g_array_set_size (spacing->lines, 0);
  for (guint32 i = 0; i <= n; i++)
    g_array_append_vals (spacing->lines, &(guint32){ first + (i * size + n / 2) / n }, 1);
  spacing->is_thin = FALSE;
  spacing->has_blocks = TRUE;
}

GwLineSpacing
gw_line_spacing_find (const GwRaster *raster, GwAxis axis)
{
  GwLineSpacing self = { 0 };

  if (gw_area_measure (raster->area, axis) > MAX_SIDE)
    return self;

  g_auto (Profile) profile = measure_edges (raster, axis);
  double pitch = profile.totals[BEGINS] > 0 && profile.totals[ENDS] > 0 ? find_pitch (&profile) : 0;
  if (pitch == 0)
    return self;

  Sums sums = sum_edges (&profile, pitch);
  double begin = carg (sums.of[BEGINS]) / (2 * G_PI),
         wall = carg (sums.of[ENDS]) / (2 * G_PI) - begin;
  wall -= floor (wall);
  self = (GwLineSpacing){ g_array_new (FALSE, FALSE, sizeof (guint32)), pitch, wall < THIN };
  g_array_append_val (self.lines, raster->area.first[axis]);
  add_lines (&self, &profile, (double[]){ begin * pitch, (begin + wall) * pitch });
  g_array_append_val (self.lines, raster->area.end[axis]);

  double outer =
    MAX (gw_line_measure (self.lines, 0), gw_line_measure (self.lines, self.lines->len - 2));
  /* Where walls begin and end on the same lines, the picture is of equal blocks. Thin walls would
   * fill less of it, and thin passages more. */
  gboolean has_blocks = (wall < PLAY && profile.fill > 2 * wall + 0.05) ||
                        (wall > 1 - PLAY && profile.fill < wall - PLAY);
  if (outer > (MAX_OUTER_WALL + has_blocks) * pitch)
    g_clear_pointer (&self.lines, g_array_unref);
  else if (has_blocks)
    gw_line_spacing_make_blocks (&self);
  return self;
}
