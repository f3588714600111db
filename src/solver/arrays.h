/* Arrays with an item for each tower, wire or state, and one to spare. Freed with g_free (). */
#pragma once

#include "base/system.h"

static inline gpointer
gw_array_new_filled (gsize size, guint8 byte)
{
  return memset (gw_system_alloc_large (size), byte, size);
}

#define GW_NEW_LARGE(Type, n) ((Type *) gw_system_alloc_large (((gsize) (n) + 1) * sizeof (Type)))
#define GW_NEW_LARGE0(Type, n) ((Type *) gw_array_new_filled (((gsize) (n) + 1) * sizeof (Type), 0))

/* Each is GW_NONE. */
static inline guint32 *
gw_array_new_unset (guint32 n)
{
  return gw_array_new_filled (((gsize) n + 1) * sizeof (guint32), 0xff);
}
