#include "export/code-panel.h"

#include "render/drawing/lettering.h"
#include "render/drawing/shapes.h"

#define MAX_FONT_SIZE 16
#define MIN_FONT_SIZE 13.5
#define LINE_HEIGHT 1.24
#define PADDING 10

/* More would outweigh the picture. */
#define MAX_ROWS 21

/* What most steps light. A listing that scrolls rests on these lines. */
#define MAIN_LOOP                                                                                  \
  (GW_RAN_VISIT | GW_RAN_ADD | GW_RAN_CALL | GW_RAN_ENTER | GW_RAN_LEAVE | GW_RAN_UP)

typedef struct {
  char *text;
  gboolean is_lit;
} Line;

static void
clear_line (gpointer line)
{
  g_free (((Line *) line)->text);
}

/* Comments and empty lines would only make the type smaller. */
static GArray *
read_lines (const GwCodePanel *self, GwRan ran)
{
  g_autoptr (GArray) lit = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autofree char *code = gw_listing_read (self->source, self->moves, ran, lit);
  g_autofree char *bare = gw_listing_strip (code);
  g_auto (GStrv) texts = g_strsplit (bare, "\n", -1);
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (Line));

  g_array_set_clear_func (lines, clear_line);
  for (guint i = 0, next = 0; texts[i] != NULL; i++) {
    Line line = { g_strdup (texts[i]),
                  next < lit->len && g_array_index (lit, guint, next) == i + 1 };

    next += line.is_lit;
    if (*line.text != '\0')
      g_array_append_val (lines, line);
    else
      clear_line (&line);
  }
  return lines;
}

void
gw_code_panel_fit (GwCodePanel *panel, GwPoint room)
{
  g_autoptr (GwLettering) lettering = gw_lettering_new (NULL);
  g_autoptr (GArray) lines = read_lines (panel, 0);
  const GwFont font = { MAX_FONT_SIZE, .is_code = TRUE };
  double widest = 1, height = fmax (room.y - 2 * PADDING, 0);

  for (guint i = 0; i < lines->len; i++)
    widest =
      fmax (widest, gw_lettering_set (lettering, g_array_index (lines, Line, i).text, font, 0).x);

  double size = fmin (CLAMP (height / lines->len / LINE_HEIGHT, MIN_FONT_SIZE, MAX_FONT_SIZE),
                      font.size * (room.x - 2.5 * PADDING) / widest);
  panel->font_size = floor (2 * size) / 2;
  panel->n_lines = lines->len;
  panel->n_rows =
    MIN (MIN (lines->len, MAX_ROWS), (guint) (height / panel->font_size / LINE_HEIGHT + 1e-6));
  panel->size = (GwPoint){ ceil (widest * panel->font_size / font.size + 2.5 * PADDING),
                           ceil (panel->n_rows * panel->font_size * LINE_HEIGHT + 2 * PADDING) };
}

/* The first lit line and the last; FALSE if there is none. */
static gboolean
span_lit (const GArray *lines, int span[2])
{
  span[0] = span[1] = -1;
  for (guint i = 0; i < lines->len; i++) {
    if (g_array_index (lines, Line, i).is_lit) {
      span[0] = span[0] < 0 ? (int) i : span[0];
      span[1] = (int) i;
    }
  }
  return span[0] >= 0;
}

/* It leaves the main loop only as far as the lit @lines make it. */
static guint
choose_first_line (const GwCodePanel *self, const GArray *lines)
{
  g_autoptr (GArray) loop = read_lines (self, MAIN_LOOP);
  int n_rows = (int) self->n_rows, span[2],
      first = span_lit (loop, span) ? (span[0] + span[1] + 1 - n_rows) / 2 : 0;

  if (span_lit (lines, span))
    first = MIN (MAX (first, span[1] + 1 - n_rows), span[0]);
  return CLAMP (first, 0, (int) lines->len - n_rows);
}

void
gw_code_panel_draw (const GwCodePanel *panel, GwRan ran, const GwPalette *palette, GwPoint corner,
                    cairo_t *cr)
{
  g_autoptr (GwLettering) lettering = gw_lettering_new (cr);
  g_autoptr (GArray) lines = read_lines (panel, ran);
  GwBox box = gw_box_spanning (corner, gw_point_add (corner, panel->size));
  guint first = choose_first_line (panel, lines);
  double pitch = panel->font_size * LINE_HEIGHT;

  gw_trace_rounded (cr, box, 8);
  gw_fill (cr, gw_colour_mix (palette->paper, palette->ink, 0.05));
  for (guint row = 0; row < panel->n_rows; row++) {
    const Line *line = &g_array_index (lines, Line, first + row);
    double top = round (box.top + PADDING + row * pitch),
           height = round (box.top + PADDING + (row + 1) * pitch) - top;
    GwFont font = { panel->font_size, line->is_lit, .is_code = TRUE };

    if (line->is_lit) {
      cairo_rectangle (cr, box.left, top, panel->size.x, height);
      gw_fill (cr, gw_colour_mix (palette->paper, palette->accent, 0.25));
      cairo_rectangle (cr, box.left, top, 5, height);
      gw_fill (cr, palette->accent);
    }

    double width = gw_lettering_set (lettering, line->text, font, 0).x;
    gw_lettering_show (lettering, palette->ink,
                       (GwPoint){ box.left + 1.5 * PADDING + width / 2, top + height / 2 });
  }
  gw_lettering_set (lettering, "• • •", (GwFont){ 9 }, 0);
  if (first > 0)
    gw_lettering_show (lettering, palette->dim_ink,
                       (GwPoint){ gw_box_centre (box).x, box.top + PADDING / 2.0 });
  if (first + panel->n_rows < lines->len)
    gw_lettering_show (lettering, palette->dim_ink,
                       (GwPoint){ gw_box_centre (box).x, box.bottom - PADDING / 2.0 });
}
