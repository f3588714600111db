/* The pictures that one export makes of a document: its answer, or some of its steps. */
#pragma once

#include "export/figure.h"
#include "export/options.h"
#include "export/pages.h"

typedef struct {
  GwPages pages;
  GwExportOptions options; /* its strings are borrowed */
  GwDocument *document;    /* with every tower placed */
  GwSolution *solution;    /* NULL without the answer */
  GwTrace *trace;          /* NULL unless steps are shown */
  guint32 first, last;     /* the steps that the pages are spread over */
  GwFigure figure;
} GwAlbum;

/* Places, solves and composes. Safe on any thread. */
GwAlbum *gw_album_new (const GwDocument *document, const GwExportOptions *options,
                       GwProgress *progress, GError **error);
void gw_album_free (GwAlbum *album);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwAlbum, gw_album_free)

guint32 gw_album_get_step (const GwAlbum *album, guint page);
