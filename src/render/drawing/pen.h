/* Lines and dots by the million. Past a few hundred, cairo's shapes miss the frame, so the pen
 * can write pixels into one image of the view instead, which threads share in bands. */
#pragma once

#include "render/scene.h"

typedef struct {
  cairo_t *cr;
  GwBox view;
  double pixel_ratio;
  cairo_surface_t *image; /* NULL when drawing shapes */
  guint32 *pixels;
  int width, height;
  GArray *strokes;   /* that are yet to be written there */
  GwColour colour;   /* of the strokes that are gathered in the path of @cr */
  double line_width; /* of those; 0 if there are none */
} GwPen;

/* A pen for about @n_shapes lines and dots. */
GwPen gw_pen_begin (const GwScene *scene, cairo_t *cr, gsize n_shapes);

/* Puts all that was drawn on the surface. */
void gw_pen_end (GwPen *pen);

/* Where @p of the view lies in the image. */
static inline GwPoint
gw_pen_to_pixels (const GwPen *pen, GwPoint p)
{
  return (GwPoint){ (p.x - pen->view.left) * pen->pixel_ratio,
                    (p.y - pen->view.top) * pen->pixel_ratio };
}

/* Both clip to the view, so the points may lie anywhere. */
void gw_pen_line (GwPen *pen, GwPoint a, GwPoint b, double width, GwColour colour);
void gw_pen_dot (GwPen *pen, GwPoint centre, double radius, GwColour colour);
