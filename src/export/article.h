/* The steps of a search as a Markdown article. */
#pragma once

#include "export/figure-series.h"

/* @pictures are GwOutput, one for each page of @series, and lie beside the article. */
GString *gw_article_write (const GwFigureSeries *series, const GPtrArray *pictures);
