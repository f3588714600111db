/* A listing on a slide, with the lines of a step lit. */
#pragma once

#include "base/geometry.h"
#include "puzzles/listing.h"
#include "render/drawing/palette.h"

typedef struct {
  const char *source; /* NULL for no panel */
  GwMoveSet moves;

  /* From gw_code_panel_fit (). */
  GwPoint size;
  double font_size;
  guint n_lines, n_rows; /* it has fewer rows if it has to scroll to stay legible */
} GwCodePanel;

/* Sets the type as large as @room allows. */
void gw_code_panel_fit (GwCodePanel *panel, GwPoint room);

void gw_code_panel_draw (const GwCodePanel *panel, GwRan ran, const GwPalette *palette,
                         GwPoint corner, cairo_t *cr);
