/* Filling GLib's arrays and strings by the million. */
#pragma once

#include "base/system.h"

/* Makes room for @n more elements at once, on huge pages: an array that grows by itself takes a
 * fault for every small one. Room that stays unused costs nothing, unless @array clears it. */
static inline void
gw_array_reserve (GArray *array, gsize n)
{
  guint length = array->len;

  g_array_set_size (array, length + n);
  gw_system_prefer_huge_pages (array->data, (gsize) array->len * g_array_get_element_size (array));
  array->len = length;
}

/* The end of @string, where @n bytes may then be written. The caller moves its length and its NUL.
 */
static inline char *
gw_string_make_room (GString *string, gsize n)
{
  gsize length = string->len;

  if (G_UNLIKELY (length + n >= string->allocated_len))
    g_string_truncate (g_string_set_size (string, length + n), length);
  return string->str + length;
}
