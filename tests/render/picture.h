/* A picture that knows its texts. The linker hands us every text that is drawn, and we keep its
 * pixels as they were just then. */
#pragma once

#include "render/scene.h"

/* The canvas of a window of the usual size, and of the smallest. */
#define CANVAS ((GwPoint){ 770, 595 })
#define SMALL_CANVAS ((GwPoint){ 670, 530 })

typedef struct {
  char *text; /* empty if it was cut short */
  cairo_rectangle_int_t ink;
  double size; /* of its font */
  GBytes *pixels;
} Text;

typedef struct {
  cairo_surface_t *surface;
  cairo_t *cr;
  GArray *texts;
  GwCamera camera;
} Picture;

/* A white one, whose texts are kept from now on. */
Picture *picture_new (GwPoint size, GwCamera camera);
void picture_free (Picture *self);
Picture *draw_export (const GwDocument *document, const GwMarks *marks);
GBytes *copy_pixels (cairo_surface_t *surface, cairo_rectangle_int_t box);
GwBox get_box (const Text *text);
guint count_texts (const Picture *self, const char *wanted);

/* The first text that was painted over, or that shares its place with another; or NULL. */
const char *find_covered (const Picture *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Picture, picture_free)
