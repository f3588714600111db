#include <gdk-pixbuf/gdk-pixbuf.h>

#include "formats/examples.h"

static guint32
get_colour (char cell)
{
  static const char cells[] = "#.grdbtw";
  /* The last four are dark grey, bright blue, and transparent black and white. */
  static const guint32 colours[] = { 0x000000ff, 0xffffffff, 0x00c000ff, 0xff0000ff,
                                     0x7f7f7fff, 0x000080ff, 0,          0xffffff00 };

  return colours[strchr (cells, cell) - cells];
}

/* Rows such as "#g./#.r", with each cell @scale pixels wide, as a file of @type. */
static GBytes *
paint (const char *spelling, int scale, const char *type)
{
  g_auto (GStrv) rows = g_strsplit (spelling, "/", -1);
  g_autoptr (GdkPixbuf) pixbuf =
    gdk_pixbuf_new (GDK_COLORSPACE_RGB, strchr (spelling, 't') != NULL, 8,
                    scale * (int) strlen (rows[0]), scale * (int) g_strv_length (rows));
  char *data;
  gsize size;

  for (int row = 0; rows[row] != NULL; row++) {
    for (int column = 0; rows[row][column] != '\0'; column++) {
      g_autoptr (GdkPixbuf) cell =
        gdk_pixbuf_new_subpixbuf (pixbuf, column * scale, row * scale, scale, scale);
      gdk_pixbuf_fill (cell, get_colour (rows[row][column]));
    }
  }
  g_assert_true (gdk_pixbuf_save_to_buffer (pixbuf, &data, &size, type, NULL, NULL));
  return g_bytes_new_take (data, size);
}

/* @result is the maze, or a part of the error. */
static void
check_bytes (GBytes *bytes, const char *result)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GwInput) input = gw_input_read (bytes, &(GwRequest){ 0 }, NULL, &error);

  if (input != NULL)
    gw_assert_spelled (spell_input (input), result);
  else if (strstr (error->message, result) == NULL)
    g_assert_no_error (error);
}

static void
check_picture (const char *spelling, int scale, const char *type, const char *result)
{
  g_autoptr (GBytes) bytes = paint (spelling, scale, type);

  check_bytes (bytes, result);
}

static void
test_unused_alpha (void)
{
  g_autoptr (GBytes) opaque = paint ("#.###/#...#/###.#", 6, "png"),
                     clear = paint ("twttt/twwwt/tttwt", 6, "png");
  g_autoptr (GwInput) wanted = gw_input_read (opaque, &(GwRequest){ 0 }, NULL, NULL),
                      got = gw_input_read (clear, &(GwRequest){ 0 }, NULL, NULL);
  g_autofree char *expected = spell_input (wanted);

  g_assert_nonnull (got);
  gw_assert_spelled (spell_input (got), expected);
}

static void
test_kinds (void)
{
  static const char *const types[] = { "png", "bmp" };

  for (guint i = 0; i < G_N_ELEMENTS (types); i++) {
    check_picture ("#.###/#...#/###.#", 1, types[i], "maze #S###/#...#/###E#");
    check_picture ("......./.#.###./.#...#./.###.#./.......", 5, types[i],
                   "maze #S###/#...#/###E#");
  }
  check_picture ("#.###/#...#/###.#", 16, "jpeg", "maze #S###/#...#/###E#");
}

static void
test_colours (void)
{
  check_picture ("#####/#r.g#/#####", 1, "png", "maze #####/#E.S#/#####");
  check_picture ("#####/#r.g#/#.#.#/#####", 4, "png", "maze #####/#E.S#/#.#.#/#####");
  check_picture ("ddddd/dtbtd/ddddd", 1, "png", "maze #####/#S.E#/#####");
}

static void
test_gaps (void)
{
  check_picture ("###.#/....#/#.###", 1, "png", "maze ###S#/....#/#E###");
  check_picture ("###/.../###", 1, "png", "maze ###/S.E/###");
}

/* A maze with walls 2 wide and passages 14 wide, as a scanner sees it. */
typedef struct {
  double scale, degrees;
  gboolean has_title;
} Scan;

#define SCAN_SIZE 240
#define SCAN_SAMPLES 4

static const char *const scanned[] = { "#.#######", "#...#...#", "###.#.#.#", "#.....#.#",
                                       "#.#####.#", "#...#...#", "#######.#" };

static int
find_scanned_line (double at)
{
  return at < 0 ? G_MAXINT : 2 * (int) (at / 16) + (fmod (at, 16) >= 2);
}

static gboolean
is_inked (Scan scan, double x, double y)
{
  GwPoint unit = gw_point_polar (1 / scan.scale, scan.degrees * G_PI / 180);
  double along = x * unit.x - y * unit.y - 20, down = x * unit.y + y * unit.x - 30;
  int row = find_scanned_line (down), column = find_scanned_line (along);

  if (scan.has_title && down > -20 && down < -10)
    return along > 0 && along < 50 && fmod (along + down + 20, 5) < 2;
  return row < 7 && column < 9 && scanned[row][column] == '#';
}

static GBytes *
paint_scan (Scan scan)
{
  g_autoptr (GdkPixbuf) pixbuf =
    gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, SCAN_SIZE, SCAN_SIZE);
  guint8 *pixel = gdk_pixbuf_get_pixels (pixbuf);
  char *data;
  gsize size;

  for (int y = 0; y < SCAN_SIZE; y++) {
    for (int x = 0; x < SCAN_SIZE; x++, pixel += 3) {
      int n_light = 0;

      for (int i = 0; i < SCAN_SAMPLES; i++)
        for (int j = 0; j < SCAN_SAMPLES; j++)
          n_light += !is_inked (scan, x + (i + 0.5) / SCAN_SAMPLES, y + (j + 0.5) / SCAN_SAMPLES);
      memset (pixel, 255 * n_light / (SCAN_SAMPLES * SCAN_SAMPLES), 3);
    }
  }
  g_assert_true (gdk_pixbuf_save_to_buffer (pixbuf, &data, &size, "png", NULL, NULL));
  return g_bytes_new_take (data, size);
}

static void
test_scans (void)
{
  static const Scan scans[] = { { 0.75 },   { 0.9 },       { 1.37 },         { 2.33 },
                                { 1.5, 1 }, { 2.1, -2.5 }, { 1.1, 0, TRUE }, { 1.7, 1.3, TRUE } };

  for (guint i = 0; i < G_N_ELEMENTS (scans); i++) {
    g_autoptr (GBytes) bytes = paint_scan (scans[i]);

    check_bytes (bytes,
                 "maze #S#######/#...#...#/###.#.#.#/#.....#.#/#.#####.#/#...#...#/#######E#");
  }
}

static void
test_a_crooked_scan_is_doubted (void)
{
  g_autoptr (GBytes) bytes = paint_scan ((Scan){ 1.5, 10 });
  g_autoptr (GwInput) input = gw_input_read (bytes, &(GwRequest){ 0 }, NULL, NULL);
  const GPtrArray *notes = gw_input_get_case (input, 0)->notes;

  g_assert_cmpuint (notes->len, ==, 1);
  g_assert_nonnull (strstr (notes->pdata[0], "may be misread"));
}

static void
test_errors (void)
{
  static const char *const types[] = { "png", "bmp", "jpeg" };

  check_picture ("../..", 1, "png", "no walls");
  for (guint i = 0; i < G_N_ELEMENTS (types); i++) {
    g_autoptr (GBytes) whole = paint ("#.#/#.#", 4, types[i]);

    for (gsize size = 18; size < g_bytes_get_size (whole) - 4; size++) {
      g_autoptr (GBytes) part = g_bytes_new_from_bytes (whole, 0, size);
      check_bytes (part, "cut short");
    }
  }
}

static void
test_gif (void)
{
  /* One black pixel: gdk-pixbuf cannot write this kind. */
  static const char gif[] = "GIF89a\1\0\1\0\x80\0\0\0\0\0\xff\xff\xff,\0\0\0\0\1\0\1\0\0\2\2D\1\0;";

  for (gsize size = 6; size < sizeof gif; size++) {
    g_autoptr (GBytes) part = g_bytes_new_static (gif, size);

    if (size == sizeof gif - 1)
      check_bytes (part, "maze s");
    else if (size < sizeof gif - 4)
      check_bytes (part, "cut short");
  }
}

static void
test_limit_comes_before_decoding (void)
{
  static const char gif[] =
    "GIF89a\x00\x80\x00\x80\x80\0\0\0\0\0\xff\xff\xff,\0\0\0\0\1\0\1\0\0\2\2D\1\0;";
  g_autoptr (GBytes) wide_gif = g_bytes_new_static (gif, sizeof gif - 1);
  GByteArray *bmp = g_bytes_unref_to_array (paint ("#.", 1, "bmp"));

  /* Neither file has the pixels that it claims, so decoding would end in another message. */
  bmp->data[19] = bmp->data[23] = 0x40;

  g_autoptr (GBytes) wide_bmp = g_byte_array_free_to_bytes (bmp);
  check_bytes (wide_gif, "67,108,864");
  check_bytes (wide_bmp, "67,108,864");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/picture/unused-alpha", test_unused_alpha);
  g_test_add_func ("/picture/kinds", test_kinds);
  g_test_add_func ("/picture/colours", test_colours);
  g_test_add_func ("/picture/gaps", test_gaps);
  g_test_add_func ("/picture/scans", test_scans);
  g_test_add_func ("/picture/a-crooked-scan-is-doubted", test_a_crooked_scan_is_doubted);
  g_test_add_func ("/picture/gif", test_gif);
  g_test_add_func ("/picture/errors", test_errors);
  g_test_add_func ("/picture/limit-comes-before-decoding", test_limit_comes_before_decoding);
  return g_test_run ();
}
