/* The figures that one export makes of a document, a page each: its answer, or some steps. */
#pragma once

#include "export/export.h"
#include "export/pages.h"
#include "export/slide.h"

typedef struct {
  GwPages pages;
  GwExportOptions options; /* its strings are borrowed */
  GwDocument *document;    /* with every tower placed */
  GwSolution *solution;    /* NULL without the answer, or with a trace that was given */
  GwTrace *trace;          /* NULL unless steps are shown */
  guint32 first, last;     /* the steps that the pages are spread over */
  char *title;             /* NULL for none */
  GwFigure figure;         /* the layout if the page is cropped */
  GwSlide slide;           /* and if it is not */
} GwFigureSeries;

/* Places, solves and composes. Safe on any thread. */
GwFigureSeries *gw_figure_series_new (const GwDocument *document, const GwExportOptions *options,
                                      GwProgress *progress, GError **error);

/* One page like those of @series, with the bare puzzle. */
GwFigureSeries *gw_figure_series_new_problem (const GwFigureSeries *series);
void gw_figure_series_free (GwFigureSeries *series);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwFigureSeries, gw_figure_series_free)

guint32 gw_figure_series_get_step (const GwFigureSeries *series, guint page);

/* What it shows, as a title. */
const char *gw_figure_series_get_subject (const GwFigureSeries *series);

/* The name of the programs that do what it shows, or NULL. */
const char *gw_figure_series_get_listing (const GwFigureSeries *series);

/* article.c: the steps as Markdown. Beside it lie @pictures, a GwOutput for the problem and one for
 * each page. */
GString *gw_article_write (const GwFigureSeries *series, const GPtrArray *pictures);
