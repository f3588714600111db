#pragma once

#include "layout/sketch.h"

/* The top left corners at which @n boxes of @sizes fill a landscape rectangle, a wire's length
 * apart. They go in order, in rows, and low ones are stacked beside a tall one. O(n). */
GwPoint *gw_pack (const GwPoint *sizes, guint32 n);
