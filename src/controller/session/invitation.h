/* What the window says of a network that has no wire yet. */
#pragma once

#include "model/document.h"

typedef struct {
  const char *headline, *sentence; /* NULL if the drawing is well begun */
  gboolean replaces_answer;        /* which would only say that there is none */
} GwInvitation;

GwInvitation gw_invitation_find (const GwDocument *document);
