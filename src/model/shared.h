/* Arrays that versions of a document share. One is never written once a second owner has it. */
#pragma once

#include "base/system.h"

/* @size zeroed bytes, of which the first @kept come from @old if that is not NULL. */
static inline gpointer
gw_shared_new (gsize size, gconstpointer old, gsize kept)
{
  gpointer array = gw_system_prefer_huge_pages (g_atomic_rc_box_alloc0 (MAX (size, 1)), size);

  return old != NULL ? memcpy (array, old, kept) : array;
}

static inline void
gw_shared_ref (gconstpointer array)
{
  if (array != NULL)
    g_atomic_rc_box_acquire ((gpointer) array);
}

static inline void
gw_shared_unref (gconstpointer array)
{
  if (array != NULL)
    g_atomic_rc_box_release ((gpointer) array);
}

/* Trades a reference to @array, which may be NULL, for a private copy of @size bytes. */
static inline gpointer
gw_shared_detach (gconstpointer array, gsize old_size, gsize size)
{
  gpointer copy = gw_shared_new (size, array, MIN (old_size, size));

  gw_shared_unref (array);
  return copy;
}
