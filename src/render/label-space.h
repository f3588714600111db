/* Which parts of a view are taken, so that labels do not pile up. */
#pragma once

#include "base/geometry.h"

typedef struct GwLabelSpace GwLabelSpace;

/* Free it with g_free (). */
GwLabelSpace *gw_label_space_new (GwBox view);

/* Returns whether it took @box: with @only_if_free, not if any of it was taken before. */
gboolean gw_label_space_take (GwLabelSpace *self, GwBox box, gboolean only_if_free);
