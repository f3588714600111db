/* Animations of made-up pages, decoded again. */
#include <gif_lib.h>

#include "export/pages.h"
#include "support/support.h"

#define WIDTH 200
#define HEIGHT 60
#define SQUARE 10

/* On each page one more square, in the next colour of the groups; the last is a single pixel. */
static void
draw_squares (const GwPages *pages, guint page, gboolean scalable, cairo_t *cr)
{
  for (guint i = 0; i <= page && i < GW_GROUP_COLOURS; i++) {
    double side = i + 1 < GW_GROUP_COLOURS ? SQUARE : 1;

    gw_set_colour (cr, pages->paper->groups[i]);
    cairo_rectangle (cr, 2 * SQUARE * i, SQUARE, side, side);
    cairo_fill (cr);
  }
}

/* Thousands of colours, all of which move from page to page. */
static void
draw_gradient (const GwPages *pages, guint page, gboolean scalable, cairo_t *cr)
{
  for (guint y = 0; y < HEIGHT; y++) {
    for (guint x = 0; x < WIDTH; x++) {
      gw_set_colour (cr, (x + 20 * page) % WIDTH << 16 | 4 * y << 8 | 0x80);
      cairo_rectangle (cr, x, y, 1, 1);
      cairo_fill (cr);
    }
  }
}

static GwPages
make_squares (guint n, GwTheme theme)
{
  return (GwPages){ n, { WIDTH, HEIGHT }, gw_palette_get (theme), draw_squares };
}

static int
read_bytes (GifFileType *gif, GifByteType *data, int length)
{
  return (int) g_input_stream_read (gif->UserData, data, length, NULL, NULL);
}

static void
close_gif (GifFileType *gif)
{
  DGifCloseFile (gif, NULL);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GifFileType, close_gif)

static GifFileType *
encode_and_decode (const GwPages *pages)
{
  g_autoptr (GString) file = gw_pages_to_gif (pages, NULL, NULL);
  g_autoptr (GInputStream) stream =
    g_memory_input_stream_new_from_data (file->str, (gssize) file->len, NULL);
  GifFileType *gif = DGifOpen (stream, read_bytes, NULL);

  g_assert_true (g_str_has_prefix (file->str, "GIF89a"));
  g_assert_cmpint (DGifSlurp (gif), ==, GIF_OK);
  g_assert_cmpint (gif->SWidth, ==, WIDTH);
  g_assert_cmpint (gif->SHeight, ==, HEIGHT);
  g_assert_cmpint (gif->ImageCount, ==, pages->n);
  return gif;
}

static GraphicsControlBlock
get_control (GifFileType *gif, guint frame)
{
  GraphicsControlBlock control;

  g_assert_cmpint (DGifSavedExtensionToGCB (gif, (int) frame, &control), ==, GIF_OK);
  g_assert_cmpint (control.DisposalMode, ==, DISPOSE_DO_NOT);
  return control;
}

/* Plays the animation of @pages, and returns the most by which a channel is off in any frame. */
static int
measure_error (const GwPages *pages)
{
  g_autoptr (GifFileType) gif = encode_and_decode (pages);
  g_autofree GifColorType *screen = g_new0 (GifColorType, (gsize) WIDTH * HEIGHT);
  int worst = 0;

  for (guint page = 0; page < pages->n; page++) {
    const SavedImage *frame = &gif->SavedImages[page];
    GifImageDesc box = frame->ImageDesc;
    int transparent = get_control (gif, page).TransparentColor;
    cairo_surface_t *image = gw_pages_paint (pages, page, NULL);
    const guint32 *wanted = (guint32 *) cairo_image_surface_get_data (image);

    for (int i = 0; i < box.Width * box.Height; i++)
      if (frame->RasterBits[i] != transparent)
        screen[(box.Top + i / box.Width) * WIDTH + box.Left + i % box.Width] =
          gif->SColorMap->Colors[frame->RasterBits[i]];
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
      worst = MAX (worst, abs (screen[i].Red - (guint8) (wanted[i] >> 16)));
      worst = MAX (worst, abs (screen[i].Green - (guint8) (wanted[i] >> 8)));
      worst = MAX (worst, abs (screen[i].Blue - (guint8) wanted[i]));
    }
    cairo_surface_destroy (image);
  }
  return worst;
}

static void
test_groups_keep_their_colours (void)
{
  for (GwTheme theme = GW_THEME_LIGHT; theme <= GW_THEME_PRINT; theme++) {
    GwPages pages = make_squares (GW_GROUP_COLOURS + 2, theme);

    g_assert_cmpint (measure_error (&pages), <=, theme == GW_THEME_PRINT ? 2 : 0);
  }
}

static void
test_many_colours_are_approximated (void)
{
  GwPages pages = { 3, { WIDTH, HEIGHT }, gw_palette_get (GW_THEME_LIGHT), draw_gradient };

  g_assert_cmpint (measure_error (&pages), <=, 32);
}

static void
test_only_changes_are_stored (void)
{
  GwPages pages = make_squares (GW_GROUP_COLOURS + 1, GW_THEME_LIGHT);
  g_autoptr (GifFileType) gif = encode_and_decode (&pages);
  GifImageDesc third = gif->SavedImages[2].ImageDesc;
  GifImageDesc unchanged = gif->SavedImages[GW_GROUP_COLOURS].ImageDesc;

  g_assert_cmpint (third.Left, ==, 4L * SQUARE);
  g_assert_cmpint (third.Top, ==, SQUARE);
  g_assert_cmpint (third.Width, ==, SQUARE);
  g_assert_cmpint (third.Height, ==, SQUARE);
  g_assert_cmpint (unchanged.Width + unchanged.Height, ==, 2);
}

static void
test_it_loops_and_rests_on_the_last_frame (void)
{
  const struct {
    guint n;
    int delay;
  } paces[] = { { 1 }, { 5, 160 }, { 50, 80 }, { 61, 10 } };

  for (guint i = 0; i < G_N_ELEMENTS (paces); i++) {
    GwPages pages = make_squares (paces[i].n, GW_THEME_LIGHT);
    g_autoptr (GifFileType) gif = encode_and_decode (&pages);
    const ExtensionBlock *blocks = gif->SavedImages[0].ExtensionBlocks;

    g_assert_cmpmem (blocks[0].Bytes, blocks[0].ByteCount, "NETSCAPE2.0", 11);
    g_assert_cmpmem (blocks[1].Bytes, blocks[1].ByteCount, "\1\0\0", 3);
    for (guint frame = 0; frame < pages.n; frame++)
      g_assert_cmpint (get_control (gif, frame).DelayTime, ==,
                       frame + 1 < pages.n ? paces[i].delay : 400);
  }
}

static void
test_refusals (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) cancelled = NULL;
  g_autoptr (GError) too_wide = NULL;
  GwPages pages = make_squares (3, GW_THEME_LIGHT);

  g_cancellable_cancel (cancellable);
  g_assert_null (gw_pages_to_gif (&pages, &(GwProgress){ cancellable }, &cancelled));
  g_assert_error (cancelled, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  pages.size.x = 4097;
  g_assert_null (gw_pages_to_gif (&pages, NULL, &too_wide));
  g_assert_error (too_wide, GW_ERROR, GW_ERROR_LIMIT);
  g_assert_nonnull (strstr (too_wide->message, "4,097 × 60"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/gif/groups-keep-their-colours", test_groups_keep_their_colours);
  g_test_add_func ("/gif/many-colours", test_many_colours_are_approximated);
  g_test_add_func ("/gif/only-changes", test_only_changes_are_stored);
  g_test_add_func ("/gif/timing", test_it_loops_and_rests_on_the_last_frame);
  g_test_add_func ("/gif/refusals", test_refusals);
  return g_test_run ();
}
