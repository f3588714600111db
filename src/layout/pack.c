#include "layout/sketch.h"

#define N_WIDTHS 16
#define WIDENING 1.06

/* Shelf packing. A shelf is a row of boxes. Those lower than the row form rows of their own in the
 * space at its right. */
typedef struct {
  double left;        /* where its rows start */
  double top, bottom; /* of the row being filled */
  double x;           /* where the next box goes */
} Shelf;

#define MAX_SHELVES 8

typedef struct {
  Shelf shelves[MAX_SHELVES]; /* each lies in the row of the one before */
  guint depth;
  double width;
} Rack;

/* Makes the innermost shelf one that has room for @size in its row. */
static Shelf *
find_shelf (Rack *rack, GwPoint size)
{
  for (;; rack->depth--) {
    Shelf *shelf = &rack->shelves[rack->depth];
    double floor = rack->depth > 0 ? shelf[-1].bottom : INFINITY;

    if (shelf->x + size.x <= rack->width && shelf->top + size.y <= floor)
      return shelf;
    if (shelf->left + size.x <= rack->width && shelf->bottom + size.y <= floor) {
      *shelf = (Shelf){ shelf->left, shelf->bottom, shelf->bottom, shelf->left };
      return shelf;
    }
  }
}

static GwPoint
put (Rack *rack, GwPoint size)
{
  Shelf *shelf = find_shelf (rack, size);
  GwPoint corner = { shelf->x, shelf->top };

  if (2 * size.y <= shelf->bottom - shelf->top && rack->depth + 1 < MAX_SHELVES) {
    shelf[1] = (Shelf){ corner.x, corner.y, corner.y, corner.x };
    shelf = &rack->shelves[++rack->depth];
  }
  shelf->bottom = MAX (shelf->bottom, corner.y + size.y);
  for (guint i = 0; i <= rack->depth; i++)
    rack->shelves[i].x = MAX (rack->shelves[i].x, corner.x + size.x);
  return corner;
}

static GwPoint
with_margin (GwPoint size)
{
  return gw_point_add (size, (GwPoint){ GW_WIRE_LENGTH, GW_WIRE_LENGTH });
}

/* Returns the width of the view that the result needs. */
static double
fill (const GwPoint *sizes, guint32 n, double width, GwPoint *corners)
{
  Rack rack = { .width = width };
  GwBox box = GW_BOX_EMPTY;

  for (guint32 i = 0; i < n; i++) {
    corners[i] = put (&rack, with_margin (sizes[i]));
    box = gw_box_include (box, gw_point_add (corners[i], sizes[i]));
  }
  return gw_view_width (box.right, box.bottom);
}

static double
find_least_width (const GwPoint *sizes, guint32 n)
{
  double area = 0, widest = 0;

  for (guint32 i = 0; i < n; i++) {
    GwPoint size = with_margin (sizes[i]);

    area += size.x * size.y;
    widest = MAX (widest, size.x);
  }
  return MAX (widest, sqrt (area * GW_VIEW_ASPECT));
}

GwPoint *
gw_pack (const GwPoint *sizes, guint32 n)
{
  GwPoint *corners = g_new (GwPoint, n);
  double width = find_least_width (sizes, n), best = width, least = INFINITY;

  /* No wider rack can help once its width alone exceeds the best view. */
  for (guint i = 0; i < N_WIDTHS && width < least; i++) {
    double view = fill (sizes, n, width, corners);

    if (view < least) {
      least = view;
      best = width;
    }
    width *= WIDENING;
  }
  fill (sizes, n, best, corners);
  return corners;
}
