/* Which parts of a view are taken, so that labels do not pile up. */
#pragma once

#include "base/geometry.h"

typedef struct GwLabelSpace GwLabelSpace;

/* Free it with g_free (). */
GwLabelSpace *gw_label_space_new (GwBox view);

void gw_label_space_take (GwLabelSpace *self, GwBox box);

/* Takes @box only if all of it is free, and returns whether it was. */
gboolean gw_label_space_claim (GwLabelSpace *self, GwBox box);
