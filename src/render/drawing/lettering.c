#include "render/drawing/lettering.h"

#include <pango/pangocairo.h>

#define FAMILIES "Cantarell, Noto Sans CJK KR, sans-serif"
#define MAX_DIGITS 10

/* Wider words than this may break, or they would set the width of the window. */
#define MAX_UNBROKEN_BYTES 36

/* Half the height of a digit, as a share of the font size. */
#define DIGIT_HALF_HEIGHT 0.35

typedef struct {
  double size;
  cairo_scaled_font_t *face;
  guint32 glyphs[10];
  double widths[10];
} Digits;

struct GwLettering {
  cairo_t *cr;
  PangoLayout *layout;
  PangoRectangle extent;
  Digits digits[2]; /* regular and bold, at the size last used */
};

GwLettering *
gw_lettering_new (cairo_t *cr)
{
  GwLettering *self = g_new0 (GwLettering, 1);
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  cairo_font_options_t *options = cairo_font_options_create ();

  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options (context, options);
  cairo_font_options_destroy (options);
  pango_context_set_round_glyph_positions (context, FALSE);
  self->cr = cr;
  self->layout = pango_layout_new (context);
  g_object_unref (context);
  pango_layout_set_wrap (self->layout, PANGO_WRAP_WORD_CHAR);
  return self;
}

void
gw_lettering_free (GwLettering *lettering)
{
  cairo_scaled_font_destroy (lettering->digits[0].face);
  cairo_scaled_font_destroy (lettering->digits[1].face);
  g_object_unref (lettering->layout);
  g_free (lettering);
}

static void
set_font (PangoLayout *layout, GwFont font)
{
  g_autoptr (PangoFontDescription) description = pango_font_description_new ();

  pango_font_description_set_family_static (description, font.is_code ? "Monospace" : FAMILIES);
  pango_font_description_set_weight (description,
                                     font.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  /* Half pixels keep the font cache small while zooming. */
  pango_font_description_set_absolute_size (description, round (CLAMP (font.size, 1, 400) * 2) / 2 *
                                                           PANGO_SCALE);
  pango_layout_set_font_description (layout, description);
}

static void
forbid_breaks (PangoAttrList *list, gsize start, gsize end)
{
  PangoAttribute *whole = pango_attr_allow_breaks_new (FALSE);

  whole->start_index = start;
  whole->end_index = end;
  pango_attr_list_insert (list, whole);
}

PangoAttrList *
gw_keep_words_whole (const char *text)
{
  PangoAttrList *list = pango_attr_list_new ();

  for (gsize at = 0, length; text[at] != '\0'; at += MAX (length, 1)) {
    length = strcspn (text + at, " \n");
    if (length == 0 || length > MAX_UNBROKEN_BYTES)
      continue;
    forbid_breaks (list, at, at + length);
    /* Pango still breaks after the dash in a wire's name, unless a range begins with it. */
    for (gsize dash = at + 1; dash < at + length; dash++)
      if (strncmp (text + dash, "–", strlen ("–")) == 0)
        forbid_breaks (list, dash, at + length);
  }
  return list;
}

static GwPoint
set_text (GwLettering *lettering, const char *text, GwFont font, double max_width)
{
  g_autoptr (PangoAttrList) words = max_width > 0 ? gw_keep_words_whole (text) : NULL;

  pango_layout_set_attributes (lettering->layout, words);
  pango_layout_set_alignment (lettering->layout,
                              font.flush_left ? PANGO_ALIGN_LEFT : PANGO_ALIGN_CENTER);
  set_font (lettering->layout, font);
  pango_layout_set_width (lettering->layout,
                          max_width > 0 ? pango_units_from_double (max_width) : -1);
  pango_layout_set_text (lettering->layout, text, -1);
  pango_layout_get_extents (lettering->layout, NULL, &lettering->extent);
  return (GwPoint){ pango_units_to_double (lettering->extent.width),
                    pango_units_to_double (lettering->extent.height) };
}

GwPoint
gw_lettering_set (GwLettering *lettering, const char *text, GwFont font, double max_width)
{
  pango_layout_set_ellipsize (lettering->layout, PANGO_ELLIPSIZE_NONE);
  return set_text (lettering, text, font, max_width);
}

GwPoint
gw_lettering_set_line (GwLettering *lettering, const char *text, GwFont font, double max_width)
{
  pango_layout_set_ellipsize (lettering->layout, PANGO_ELLIPSIZE_END);
  return set_text (lettering, text, font, max_width);
}

void
gw_lettering_show (GwLettering *lettering, GwColour colour, GwPoint centre)
{
  const PangoRectangle *extent = &lettering->extent;

  gw_set_colour (lettering->cr, colour);
  cairo_move_to (lettering->cr, centre.x - pango_units_to_double (extent->x + extent->width / 2),
                 centre.y - pango_units_to_double (extent->y + extent->height / 2));
  pango_cairo_show_layout (lettering->cr, lettering->layout);
  cairo_new_path (lettering->cr);
}

static const Digits *
get_digits (GwLettering *self, GwFont font)
{
  Digits *digits = &self->digits[font.bold != FALSE];

  if (digits->size == font.size)
    return digits;

  g_autoptr (PangoLayout) layout = pango_layout_new (pango_layout_get_context (self->layout));
  set_font (layout, font);
  pango_layout_set_text (layout, "0 1 2 3 4 5 6 7 8 9", -1);

  const PangoGlyphItem *run = pango_layout_get_line_readonly (layout, 0)->runs->data;
  cairo_scaled_font_destroy (digits->face);
  *digits = (Digits){ .size = font.size };
  /* The spaces prevent ligatures and kerning, so the digits are every second one of 19 glyphs. */
  if (run->glyphs->num_glyphs < 19 || run->item->analysis.font == NULL)
    return digits;
  digits->face = cairo_scaled_font_reference (
    pango_cairo_font_get_scaled_font (PANGO_CAIRO_FONT (run->item->analysis.font)));
  for (gsize digit = 0; digit < 10; digit++) {
    digits->glyphs[digit] = run->glyphs->glyphs[2 * digit].glyph;
    digits->widths[digit] = pango_units_to_double (run->glyphs->glyphs[2 * digit].geometry.width);
  }
  return digits;
}

double
gw_lettering_measure_number (GwLettering *lettering, guint32 number, GwFont font)
{
  const Digits *digits = get_digits (lettering, font);
  double width = 0;

  do
    width += digits->widths[number % 10];
  while ((number /= 10) > 0);
  return width;
}

void
gw_lettering_show_number (GwLettering *lettering, GwColour colour, guint32 number, GwFont font,
                          GwPoint centre)
{
  const Digits *digits = get_digits (lettering, font);
  cairo_glyph_t glyphs[MAX_DIGITS];
  double x = centre.x + gw_lettering_measure_number (lettering, number, font) / 2;
  int first = MAX_DIGITS;

  if (digits->face == NULL)
    return;
  do {
    x -= digits->widths[number % 10];
    glyphs[--first] =
      (cairo_glyph_t){ digits->glyphs[number % 10], x, centre.y + DIGIT_HALF_HEIGHT * font.size };
  } while ((number /= 10) > 0);
  gw_set_colour (lettering->cr, colour);
  cairo_set_scaled_font (lettering->cr, digits->face);
  cairo_show_glyphs (lettering->cr, glyphs + first, MAX_DIGITS - first);
}
