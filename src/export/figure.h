/* A scene composed for export: cropped to its content, over its legend and its words. */
#pragma once

#include "export/collections.h"
#include "export/part.h"
#include "render/drawing/lettering.h"
#include "render/pair.h"
#include "replay/trace.h"

/* What one picture shows of a document. Zeroed, it is the bare puzzle. */
typedef struct {
  GwMarks marks;
  GwStepText told;    /* its sentence is the caption, and may be NULL */
  GwPair pair;        /* for a figure of two pictures */
  const char *reason; /* under the caption, or NULL */
  guint32 step;       /* 0 if it shows none */
} GwFrame;

void gw_frame_clear (GwFrame *frame);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwFrame, gw_frame_clear)

/* gw_trace_tell (), with a full stop after the conclusion too. */
GwStepText gw_tell_in_full (const GwTrace *trace, guint32 step);

/* Draws the board with the marks of @frame: twice if @scene is in a pair, which @layout then is. */
void gw_frame_draw_board (const GwFrame *frame, const GwScene *scene, const GwPairLayout *layout,
                          cairo_t *cr);

/* Sets the sentence of @frame, and returns its size. */
GwPoint gw_frame_set_sentence (const GwFrame *frame, GwLettering *lettering, GwFont font,
                               double max_width);

/* The layout, which all frames of a series share so that nothing jumps between them. */
typedef struct {
  GwScene scene;
  GwPoint size; /* in the scene's pixels, which an export may enlarge */
  double text_width, title_height, caption_height;
  GwPoint legend;
  GwCollectionRoom collections;
  const char *title;
  GwPairLayout pair; /* if the scene is in one */
} GwFigure;

/* Borrows @document, in which every tower has a position. A large one shrinks to @max_width, if
 * that is not 0, while the lettering keeps its size. A figure that is to carry words is made wide
 * enough for them. */
GwFigure gw_figure_compose (const GwDocument *document, GwTheme theme, int max_width,
                            gboolean has_words);

/* The same for a trimmed @part of it, and for two pictures of that. */
GwFigure gw_figure_compose_part (const GwDocument *document, const GwPart *part, GwTheme theme,
                                 int max_width, gboolean has_words);
GwFigure gw_figure_compose_pair (const GwDocument *document, const GwPart *part, GwTheme theme,
                                 int max_width);

/* Puts @title, which it borrows, over the picture. Call it before making room. */
void gw_figure_add_title (GwFigure *figure, const char *title);

/* Makes @figure tall enough for the legend and the words of @frame. */
void gw_figure_make_room (GwFigure *figure, const GwFrame *frame);

/* Draws no background. @pixel_ratio and @scalable are the scene's. */
void gw_figure_draw (const GwFigure *figure, const GwFrame *frame, double pixel_ratio,
                     gboolean scalable, cairo_t *cr);
