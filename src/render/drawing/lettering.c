#include "render/drawing/lettering.h"

#include <pango/pangocairo.h>

#include "base/system.h"
#include "base/words.h"

#define MAX_DIGITS 10

/* No page has room for more of one text. */
#define MAX_CHARACTERS 3000
#define MAX_LINES 60
#define MAX_LINE_CHARACTERS 300

/* Of the layouts that a thread keeps, counting a few dozen for each besides its text. */
#define MAX_KEPT_CHARACTERS 100000
#define CHARACTERS_PER_LAYOUT 40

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
  PangoLayout *layout; /* that was last set */
  PangoRectangle extent;
  Digits digits[2]; /* regular and bold, at the size last used */
};

/* Laying a text out costs more than drawing it, and the next frame or page has the same texts. So
 * each thread keeps its layouts, as Pango has it keep its fonts. */
typedef struct {
  PangoContext *context;
  GHashTable *layouts; /* by their style and text */
  gsize n_characters;
} Cache;

static void
cache_free (gpointer data)
{
  Cache *cache = data;

  g_hash_table_unref (cache->layouts);
  g_object_unref (cache->context);
  g_free (cache);
}

static Cache *
get_cache (void)
{
  static GPrivate own = G_PRIVATE_INIT (cache_free);

  if (g_private_get (&own) != NULL)
    return g_private_get (&own);

  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  cairo_font_options_t *options = cairo_font_options_create ();
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options (context, options);
  cairo_font_options_destroy (options);
  pango_context_set_round_glyph_positions (context, FALSE);
  g_private_set (&own,
                 GW_NEW (Cache, context,
                         g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref)));
  return g_private_get (&own);
}

GwLettering *
gw_lettering_new (cairo_t *cr)
{
  return GW_NEW (GwLettering, cr);
}

void
gw_lettering_free (GwLettering *lettering)
{
  cairo_scaled_font_destroy (lettering->digits[0].face);
  cairo_scaled_font_destroy (lettering->digits[1].face);
  g_clear_object (&lettering->layout);
  g_free (lettering);
}

/* Half pixels keep the font cache small while zooming. */
static int
count_half_pixels (GwFont font)
{
  return (int) round (CLAMP (font.size, 1, 400) * 2);
}

static void
set_font (PangoLayout *layout, GwFont font)
{
  g_autoptr (PangoFontDescription) description = pango_font_description_new ();

  pango_font_description_set_family_static (description, font.is_code ? gw_system_code_fonts
                                                                      : gw_system_text_fonts);
  pango_font_description_set_weight (description,
                                     font.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_font_description_set_absolute_size (description,
                                            count_half_pixels (font) / 2.0 * PANGO_SCALE);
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

static PangoLayout *
lay_out (PangoContext *context, const char *text, GwFont font, int width, gboolean is_one_line)
{
  PangoLayout *layout = pango_layout_new (context);
  g_autoptr (PangoAttrList) words = width >= 0 ? gw_keep_words_whole (text) : NULL;

  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_ellipsize (layout, is_one_line ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE);
  pango_layout_set_attributes (layout, words);
  pango_layout_set_alignment (layout, font.flush_left ? PANGO_ALIGN_LEFT : PANGO_ALIGN_CENTER);
  set_font (layout, font);
  pango_layout_set_width (layout, width);
  pango_layout_set_text (layout, text, -1);
  return layout;
}

static GwPoint
set_text (GwLettering *self, const char *text, GwFont font, double max_width, gboolean is_one_line)
{
  Cache *cache = get_cache ();
  int width = max_width > 0 ? pango_units_from_double (max_width) : -1;
  g_autofree char *shown = is_one_line ? gw_shorten (text, MAX_LINE_CHARACTERS, 1)
                                       : gw_shorten (text, MAX_CHARACTERS, MAX_LINES);
  g_autofree char *key =
    g_strdup_printf ("%d %d %d%d%d%d %s", count_half_pixels (font), width, font.bold,
                     font.flush_left, font.is_code, is_one_line, shown);
  PangoLayout *layout = g_hash_table_lookup (cache->layouts, key);

  if (layout == NULL) {
    if (cache->n_characters > MAX_KEPT_CHARACTERS) {
      g_hash_table_remove_all (cache->layouts);
      cache->n_characters = 0;
    }
    cache->n_characters += CHARACTERS_PER_LAYOUT + strlen (shown);
    layout = lay_out (cache->context, shown, font, width, is_one_line);
    g_hash_table_insert (cache->layouts, g_steal_pointer (&key), layout);
  }
  g_set_object (&self->layout, layout);
  pango_layout_get_extents (layout, NULL, &self->extent);
  return (GwPoint){ pango_units_to_double (self->extent.width),
                    pango_units_to_double (self->extent.height) };
}

GwPoint
gw_lettering_set (GwLettering *lettering, const char *text, GwFont font, double max_width)
{
  return set_text (lettering, text, font, max_width, FALSE);
}

GwPoint
gw_lettering_set_line (GwLettering *lettering, const char *text, GwFont font, double max_width)
{
  return set_text (lettering, text, font, max_width, TRUE);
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

  g_autoptr (PangoLayout) layout = pango_layout_new (get_cache ()->context);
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
