#include "puzzles/placing.h"

#include "layout/layout.h"

GwDocument *
gw_layout_document (const GwDocument *document, GCancellable *cancellable)
{
  if (document->network == NULL)
    return gw_document_ref (document);

  GwNetwork *placed = gw_layout_complete (document->network, cancellable);
  return placed != NULL ? gw_document_with_network (document, placed) : NULL;
}
