/* Frames on a page of a fixed shape, in type for the back of a room: under the title and the
 * sentence, the picture takes all the room that the code, the collections and the legend can spare.
 */
#pragma once

#include "export/code-panel.h"
#include "export/figure.h"

/* The layout, which all frames share. The caller fills in the first group. */
typedef struct {
  GwPoint size;
  GwScene scene; /* its document, its palette, and whether it is in a pair */
  GwPart part;
  const char *title; /* may be NULL */
  guint32 n_steps;
  GwCodePanel code;
  GwPairLayout pair; /* whether it is of searches */

  double sentence_size, sentence_height, legend_zoom, collections_zoom;
  GwBox legend;
  GwPoint collections_corner, code_corner, picture_corner;
  GwCollectionRoom collections;
  double zoom;        /* of the picture, lettering and all */
  GwDocument *spread; /* the scene's, if its towers were moved apart; the caller releases it */
} GwSlide;

typedef GwFrame (*GwMakeFrame) (gconstpointer source, guint page);

/* Makes room for the words of every frame, and leaves the rest to the picture. */
void gw_slide_lay_out (GwSlide *slide, guint n_frames, GwMakeFrame make_frame,
                       gconstpointer source);

/* As gw_figure_draw (). */
void gw_slide_draw (const GwSlide *slide, const GwFrame *frame, double pixel_ratio,
                    gboolean scalable, cairo_t *cr);
