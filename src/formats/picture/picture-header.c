#include "formats/picture/picture-header.h"

const char *
gw_picture_find_loader (GBytes *bytes)
{
  static const struct {
    const char *loader, *signature;
  } kinds[] = {
    { "png", "\x89PNG" }, { "gif", "GIF87a" }, { "gif", "GIF89a" }, { "jpeg", "\xff\xd8\xff" }
  };
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (size >= strlen (kinds[i].signature) &&
        memcmp (data, kinds[i].signature, strlen (kinds[i].signature)) == 0)
      return kinds[i].loader;
  /* Text may begin with "BM" too, but has no small header size after it. */
  if (size >= 18 && memcmp (data, "BM", 2) == 0 && memcmp (data + 15, "\0\0\0", 3) == 0)
    return "bmp";
  return NULL;
}

gboolean
gw_picture_lacks_end_mark (GBytes *bytes)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size), *loader = gw_picture_find_loader (bytes);
  const char *mark = g_str_equal (loader, "png") ? "IEND" : "\xff\xd9";

  if (!g_str_equal (loader, "png") && !g_str_equal (loader, "jpeg"))
    return FALSE;
  for (gsize end = size; end >= strlen (mark); end--)
    if (memcmp (data + end - strlen (mark), mark, strlen (mark)) == 0)
      return FALSE;
  return TRUE;
}

static gint64
get_little_endian (const guint8 *data, guint n_bytes)
{
  guint32 value = 0;

  while (n_bytes-- > 0)
    value = value << 8 | data[n_bytes];
  return (gint32) value;
}

/* The loader of BMP allocates for all that the header claims, and leaves missing rows black. */
static gboolean
is_false_bmp (const guint8 *data, gsize size)
{
  gboolean is_old = data[14] == 12; /* OS/2 has sizes of two bytes, and no compression */
  guint n = is_old ? 2 : 4;
  gint64 offset = get_little_endian (data + 10, 4);
  if (size < (is_old ? 26 : 54) || offset < 0 || offset > (gint64) size)
    return TRUE;
  /* The number of colours in the palette. */
  if (!is_old && (guint32) get_little_endian (data + 46, 4) > size / 4)
    return TRUE;

  gint64 width = get_little_endian (data + 18, n),
         height = llabs (get_little_endian (data + 18 + n, n));
  gint64 row_size = (width * get_little_endian (data + 20 + 2 * n, 2) + 31) / 32 * 4;
  gboolean is_compressed = !is_old && (data[30] == 1 || data[30] == 2);
  return !is_compressed && gw_maze_check_size (height, width, NULL) &&
         offset + row_size * height > (gint64) size;
}

static gsize
measure_palette (guint8 flags)
{
  return flags & 0x80 ? 3U << ((flags & 7) + 1) : 0;
}

/* The loader of GIF reports the size of the screen, but takes that of each frame on trust. */
static gboolean
is_false_gif (const guint8 *data, gsize size)
{
  gsize at = size > 13 ? 13 + measure_palette (data[10]) : size;

  while (at < size && data[at] != ';') {
    if (data[at] == ',') { /* a frame */
      if (at + 10 > size || !gw_maze_check_size (get_little_endian (data + at + 7, 2),
                                                 get_little_endian (data + at + 5, 2), NULL))
        return TRUE;
      at += 11 + measure_palette (data[at + 9]);
    } else if (data[at] == '!') { /* an extension */
      at += 2;
    } else {
      at++;
      continue;
    }
    /* Its data are blocks, each behind its length. */
    while (at < size && data[at] != 0)
      at += data[at] + 1;
    at++;
  }
  return FALSE;
}

gboolean
gw_picture_has_false_header (GBytes *bytes)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);

  if (g_str_equal (gw_picture_find_loader (bytes), "bmp"))
    return is_false_bmp (data, size);
  return g_str_equal (gw_picture_find_loader (bytes), "gif") && size > 13 &&
         (get_little_endian (data + 6, 2) * get_little_endian (data + 8, 2) <= GW_MAX_CELLS) &&
         is_false_gif (data, size);
}
