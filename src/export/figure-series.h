/* The figures that one export makes of a document, a page each: its answer, or some steps. */
#pragma once

#include "export/export.h"
#include "export/figure.h"
#include "export/pages.h"

typedef struct {
  GwPages pages;
  GwExportOptions options; /* its strings are borrowed */
  GwDocument *document;    /* with every tower placed */
  GwSolution *solution;    /* NULL without the answer, or with a trace that was given */
  GwTrace *trace;          /* NULL unless steps are shown */
  guint32 first, last;     /* the steps that the pages are spread over */
  GwFigure figure;
} GwFigureSeries;

/* Places, solves and composes. Safe on any thread. */
GwFigureSeries *gw_figure_series_new (const GwDocument *document, const GwExportOptions *options,
                                      GwProgress *progress, GError **error);
void gw_figure_series_free (GwFigureSeries *series);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwFigureSeries, gw_figure_series_free)

guint32 gw_figure_series_get_step (const GwFigureSeries *series, guint page);

/* article.c: the steps as Markdown. Beside it lie @pictures, a GwOutput for each page. */
GString *gw_article_write (const GwFigureSeries *series, const GPtrArray *pictures);
