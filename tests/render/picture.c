#include "picture.h"

#include <pango/pangocairo.h>

#include "export/figure.h"

static Picture *watched;

GBytes *
copy_pixels (cairo_surface_t *surface, cairo_rectangle_int_t box)
{
  int width = cairo_image_surface_get_width (surface),
      height = cairo_image_surface_get_height (surface);
  int left = CLAMP (box.x, 0, width), right = CLAMP (box.x + box.width, 0, width);
  GByteArray *pixels = g_byte_array_new ();

  cairo_surface_flush (surface);
  for (int y = MAX (box.y, 0); y < MIN (box.y + box.height, height); y++)
    g_byte_array_append (pixels,
                         cairo_image_surface_get_data (surface) + 4 * ((gsize) y * width + left),
                         4 * (right - left));
  return g_byte_array_free_to_bytes (pixels);
}

void really_show_layout (cairo_t *cr,
                         PangoLayout *layout) __asm__("__real_pango_cairo_show_layout");
void watch_layout (cairo_t *cr, PangoLayout *layout) __asm__("__wrap_pango_cairo_show_layout");

void
watch_layout (cairo_t *cr, PangoLayout *layout)
{
  PangoRectangle ink;
  GwPoint at;

  cairo_get_current_point (cr, &at.x, &at.y);
  cairo_user_to_device (cr, &at.x, &at.y);
  really_show_layout (cr, layout);
  g_assert_true (cairo_get_group_target (cr) == watched->surface);
  pango_layout_get_extents (layout, &ink, NULL);

  int left = (int) ceil (at.x + pango_units_to_double (ink.x)),
      top = (int) ceil (at.y + pango_units_to_double (ink.y));
  Text text = {
    g_strdup (pango_layout_is_ellipsized (layout) ? "" : pango_layout_get_text (layout)),
    { left, top, MAX ((int) (at.x + pango_units_to_double (ink.x + ink.width)) - left, 1),
      MAX ((int) (at.y + pango_units_to_double (ink.y + ink.height)) - top, 1) },
    pango_units_to_double (
      pango_font_description_get_size (pango_layout_get_font_description (layout))),
  };
  text.pixels = copy_pixels (watched->surface, text.ink);
  g_array_append_val (watched->texts, text);
}

static void
text_clear (gpointer data)
{
  g_free (((Text *) data)->text);
  g_bytes_unref (((Text *) data)->pixels);
}

Picture *
picture_new (GwPoint size, GwCamera camera)
{
  cairo_surface_t *surface =
    cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) size.x, (int) size.y);

  watched = GW_NEW (Picture, surface, cairo_create (surface),
                    g_array_new (FALSE, FALSE, sizeof (Text)), camera);
  g_array_set_clear_func (watched->texts, text_clear);
  gw_set_colour (watched->cr, 0xffffff);
  cairo_paint (watched->cr);
  return watched;
}

void
picture_free (Picture *self)
{
  g_array_unref (self->texts);
  cairo_destroy (self->cr);
  cairo_surface_destroy (self->surface);
  g_free (self);
}

GwBox
get_box (const Text *text)
{
  return (GwBox){ text->ink.x, text->ink.y, text->ink.x + text->ink.width - 1,
                  text->ink.y + text->ink.height - 1 };
}

const char *
find_covered (const Picture *self)
{
  const Text *texts = (Text *) self->texts->data;

  for (guint i = 0; i < self->texts->len; i++) {
    g_autoptr (GBytes) now = copy_pixels (self->surface, texts[i].ink);

    if (!g_bytes_equal (now, texts[i].pixels))
      return texts[i].text;
    for (guint other = 0; other < i; other++)
      if (gw_box_overlaps (get_box (&texts[i]), get_box (&texts[other])))
        return texts[other].text;
  }
  return NULL;
}

Picture *
draw_export (const GwDocument *document, const GwMarks *marks)
{
  GwFigure figure = gw_figure_compose (document, GW_THEME_LIGHT, 0, TRUE);
  GwFrame frame = { *marks };

  gw_figure_make_room (&figure, &frame);

  Picture *picture = picture_new (figure.size, figure.scene.camera);
  gw_figure_draw (&figure, &frame, 1, FALSE, picture->cr);
  return picture;
}

guint
count_texts (const Picture *self, const char *wanted)
{
  guint n = 0;

  for (guint i = 0; i < self->texts->len; i++)
    n += g_str_equal (g_array_index (self->texts, Text, i).text, wanted);
  return n;
}
