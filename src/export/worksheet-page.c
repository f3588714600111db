/* Drawing a worksheet's pages. Lengths are in points. */
#include <pango/pangocairo.h>

#include "base/system.h"
#include "export/figure.h"
#include "export/question.h"
#include "export/worksheet-private.h"
#include "puzzles/network/side-by-side.h"
#include "render/drawing/lettering.h"
#include "render/drawing/shapes.h"
#include "render/legend.h"

#define A4 ((GwPoint){ 595, 842 })
#define MARGIN 44
#define BODY ((GwBox){ MARGIN, 84, A4.x - MARGIN, A4.y - MARGIN })
#define MAX_SMALL_TOWERS 14
#define MAX_SMALL_SIDE 11
#define LINE_GAP 24
#define INDENT 28
#define N_LINES 3
#define TRACE_LINE_GAP 21
#define MAX_SMALL_TRACE_ROWS 5
/* Of an input or an output beside its picture. */
#define LISTING_SIZE 10.0
#define MIN_LISTING_SIZE 2
#define LISTING_SHARE 0.42
#define LEGEND_SCALE 0.58

#define TITLE_FONT ((GwFont){ 17, TRUE })
#define NUMBER_FONT ((GwFont){ 12, TRUE })
#define SMALL_FONT ((GwFont){ 8.5, .flush_left = TRUE })
#define TEXT_FONT ((GwFont){ 10.5, .flush_left = TRUE })

typedef struct {
  const GwWorksheet *sheet;
  GwLettering *lettering;
  cairo_t *cr;
} Page;

/* How exercises or answers are arranged on a page. */
typedef struct {
  guint columns, rows;
} Arrangement;

static gboolean
is_large (const GwDocument *document)
{
  return document->maze != NULL ? MAX (document->maze->grid.rows,
                                       gw_grid_get_width (&document->maze->grid)) > MAX_SMALL_SIDE
                                : document->network->graph.n_towers > MAX_SMALL_TOWERS;
}

static Arrangement
arrange (const GwWorksheet *sheet, gboolean is_key)
{
  gboolean has_output = FALSE;

  for (guint i = 0; i < sheet->items->len; i++) {
    const GwWorksheetItem *item = sheet->items->pdata[i];

    if (is_large (item->document))
      return (Arrangement){ 1, is_key ? 2 : 1 };
    has_output |= item->output != NULL;
  }
  /* An exercise's output may stand beside its picture, and a few answers may as well be large. */
  return (Arrangement){ is_key && !has_output && sheet->items->len > 3 ? 2 : 1, is_key ? 3 : 2 };
}

static guint
count_pages (const GwWorksheet *sheet, gboolean is_key)
{
  Arrangement arrangement = arrange (sheet, is_key);
  guint each = arrangement.columns * arrangement.rows;

  return is_key && sheet->options.without_key ? 0 : (sheet->items->len + each - 1) / each;
}

/* @align is 0 for text that begins at @at, and 1 for text that ends there. Returns its size. */
static GwPoint
write_text (const Page *self, const char *text, GwFont font, GwPoint at, double align,
            double max_width)
{
  GwPoint size = gw_lettering_set (self->lettering, text, font, max_width);

  gw_lettering_show (self->lettering, self->sheet->pages.paper->ink,
                     (GwPoint){ at.x + size.x * (0.5 - align), at.y + size.y / 2 });
  return size;
}

static void
draw_line (const Page *self, double left, double right, double y, GwColour colour)
{
  cairo_move_to (self->cr, left, y);
  cairo_line_to (self->cr, right, y);
  gw_stroke (self->cr, colour, 0.6);
}

static void
draw_blank (const Page *self, const char *label, double left, double right, double y)
{
  double width = write_text (self, label, TEXT_FONT, (GwPoint){ left, y - 14 }, 0, 0).x;

  draw_line (self, left + width + 6, right, y, self->sheet->pages.paper->ink);
}

/* At the foot of *@box, which it takes from that. */
static void
draw_legend (const Page *self, const GwScene *scene, GwBox *box)
{
  double width = gw_box_width (*box) / LEGEND_SCALE;
  GwPoint size = gw_point_scale (gw_legend_measure (&scene->marks, width), LEGEND_SCALE);

  box->bottom -= size.y;
  cairo_save (self->cr);
  cairo_translate (self->cr, gw_box_centre (*box).x - size.x / 2, box->bottom);
  cairo_scale (self->cr, LEGEND_SCALE, LEGEND_SCALE);
  gw_legend_draw (scene, self->cr, (GwPoint){ 0 }, width);
  cairo_restore (self->cr);
}

static void
draw_figure (const Page *self, const GwDocument *document, GwMarks marks, GwBox box)
{
  GwFigure figure = gw_figure_compose (document, GW_THEME_PRINT, 0, FALSE);

  figure.scene.for_pencil = TRUE;
  figure.scene.marks = marks;
  draw_legend (self, &figure.scene, &box);

  double scale =
    MIN (MIN (gw_box_width (box) / figure.size.x, gw_box_height (box) / figure.size.y), 0.7);
  marks.n_keys = 0;
  cairo_save (self->cr);
  cairo_translate (self->cr, gw_box_centre (box).x - scale * figure.size.x / 2,
                   gw_box_centre (box).y - scale * figure.size.y / 2);
  cairo_scale (self->cr, scale, scale);
  gw_figure_draw (&figure, &(GwFrame){ marks }, 1, TRUE, self->cr);
  cairo_restore (self->cr);
}

static double
write_numbered (const Page *self, guint index, const char *text, GwBox box)
{
  g_autofree char *number = g_strdup_printf ("%u.", index + 1);

  write_text (self, number, NUMBER_FONT, (GwPoint){ box.left, box.top - 1.5 }, 0, 0);
  return write_text (self, text, TEXT_FONT, (GwPoint){ box.left + INDENT, box.top }, 0,
                     gw_box_width (box) - INDENT)
    .y;
}

/* Writes @text at the left of *@box, in letters of one width and as small as it takes to fit, and
 * leaves the rest of the box. */
static void
write_listing (const Page *self, const char *text, GwBox *box)
{
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (self->cr);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (gw_system_code_fonts);
  /* Only a function's arguments, which are all on one line, may be wrapped. */
  gboolean wraps = strchr (text, '\n') == NULL;
  double room = gw_box_width (*box) * LISTING_SHARE, size = LISTING_SIZE;
  int width, height;

  pango_context_set_round_glyph_positions (pango_layout_get_context (layout), FALSE);
  /* It is wrapped between its lists, and not inside one. */
  g_autoptr (GString) shown = g_string_new (text);
  g_string_replace (shown, ", ", ",\u00a0", 0);
  g_string_replace (shown, "\u00a0[", " [", 0);
  g_string_replace (shown, "\u00a0\"", " \"", 0);
  pango_layout_set_text (layout, shown->str, -1);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD);
  pango_layout_set_width (layout, wraps ? (int) (room * PANGO_SCALE) : -1);
  do {
    pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
    pango_layout_set_font_description (layout, font);
    pango_layout_get_pixel_size (layout, &width, &height);
    size *= 0.92;
  } while ((width > room + 1 || height > gw_box_height (*box)) && size > MIN_LISTING_SIZE);
  gw_set_colour (self->cr, self->sheet->pages.paper->ink);
  cairo_move_to (self->cr, box->left, box->top);
  pango_cairo_show_layout (self->cr, layout);
  cairo_new_path (self->cr);
  box->left += width;
}

static void
write_input (const Page *self, const GwWorksheetItem *item, GwBox *box)
{
  g_autofree char *lines = gw_exercise_describe_input (item->layout);
  g_autoptr (GString) layout = g_string_new (g_strchomp (lines));

  g_string_replace (layout, "\n", "  /  ", 0);

  g_autofree char *label = g_strdup_printf (_ ("Input: %s"), layout->str);
  box->left += INDENT;
  box->top += 10 + write_text (self, label, SMALL_FONT, (GwPoint){ box->left, box->top + 4 }, 0,
                               gw_box_width (*box))
                     .y;
  write_listing (self, item->input, box);
}

/* At the foot of *@box, which it takes from that. A search has a numbered line for its start and
 * for each visit; a maze is worked in its own cells. */
static void
draw_working_lines (const Page *self, const GwDocument *document, GwBox *box)
{
  if (document->maze != NULL)
    return;

  gboolean is_traced = gw_side_by_side_suits (document);
  guint n = is_traced ? document->network->graph.n_towers + 1 : N_LINES,
        columns = is_traced ? 2 + (!is_large (document) && n > 2 * MAX_SMALL_TRACE_ROWS) : 1,
        rows = (n + columns - 1) / columns;
  double gap = is_traced ? TRACE_LINE_GAP : LINE_GAP,
         pitch = (gw_box_width (*box) + INDENT) / columns;

  box->bottom -= rows * gap;
  for (guint i = 0; i < rows * columns; i++) {
    guint column = i / rows;
    GwPoint at = { box->left + column * pitch, box->bottom + (i % rows + 1) * gap };

    if (is_traced)
      write_text (self, gw_count (i + 1).text, SMALL_FONT, (GwPoint){ at.x, at.y - 12 }, 0, 0);
    draw_line (self, at.x, at.x + pitch - INDENT, at.y, self->sheet->pages.paper->faint);
  }
}

static void
draw_exercise (const Page *self, guint index, GwBox box)
{
  const GwWorksheetItem *item = self->sheet->items->pdata[index];
  GwBox rest = { box.left, box.top + write_numbered (self, index, item->task, box), box.right,
                 box.bottom - LINE_GAP };

  draw_working_lines (self, item->document, &rest);
  if (item->layout != NULL)
    write_input (self, item, &rest);
  if (item->layout == NULL || item->layout->board != GW_BOARD_ANY)
    draw_figure (self, item->document, gw_mark_question (item->document), rest);
  draw_blank (self, _ ("Answer"), box.left, box.right, box.bottom);
}

static char *
dup_plain_answer (const GwSolution *solution)
{
  const GwValue *list = &solution->report.answer;

  if (list->kind != GW_VALUE_LIST || list->n_items == 0)
    return gw_solution_describe (solution);

  GString *answer = g_string_new (gw_reword (solution->document, solution->report.heading));
  const char *opening = solution->report.is_by_tower ? "\n" : ": ";

  for (guint32 i = 0; i < list->n_items; i++) {
    GwValue item = gw_value_get_item (list, i);

    g_string_append (answer, i > 0 ? ",  " : opening);
    if (solution->report.is_by_tower) {
      const GwNetwork *network = solution->document->network;
      gboolean skips =
        list->n_items < network->graph.n_towers && i >= gw_network_get_start (network);

      g_string_append_printf (answer, "%s:\u00a0",
                              gw_name_place (solution->document, i + skips).text);
    }
    if (item.kind == GW_VALUE_NONE)
      g_string_append (answer, "–");
    else if (item.kind == GW_VALUE_PLACE)
      g_string_append (answer, gw_name_place (solution->document, item.index).text);
    else
      gw_write_value (item, solution->document, answer);
  }
  return g_string_free (answer, FALSE);
}

static void
draw_answer (const Page *self, guint index, GwBox box)
{
  const GwWorksheetItem *item = self->sheet->items->pdata[index];
  const GwSolution *solution = item->solution;
  const char *output = item->output;
  g_autofree char *answer = output != NULL ? g_strdup (output) : dup_plain_answer (solution);

  if (output != NULL && strchr (output, '\n') != NULL) {
    write_numbered (self, index, "", box);
    box.left += INDENT;
    write_listing (self, output, &box);
  } else {
    box.top += write_numbered (self, index, answer, box);
  }
  draw_figure (self, solution->document, gw_solution_mark (solution, GW_FOCUS_NONE), box);
}

static void
draw_body (const Page *self, guint page, gboolean is_key)
{
  guint columns = arrange (self->sheet, is_key).columns, rows = arrange (self->sheet, is_key).rows,
        first = page * columns * rows;
  const double gap = 22;
  GwPoint pitch = { (gw_box_width (BODY) + gap) / columns, (gw_box_height (BODY) + gap) / rows };

  for (guint i = 0; i < columns * rows && first + i < self->sheet->items->len; i++) {
    guint row = i / columns;
    GwPoint corner = { BODY.left + i % columns * pitch.x, BODY.top + row * pitch.y };

    (is_key ? draw_answer : draw_exercise) (
      self, first + i,
      (GwBox){ corner.x, corner.y, corner.x + pitch.x - gap, corner.y + pitch.y - gap });
  }
}

/* An exercise's title may be long, and must stay clear of what stands to its right. */
static void
write_title (const Page *self, const char *title, double room)
{
  GwFont font = TITLE_FONT;
  double width = gw_lettering_set (self->lettering, title, font, 0).x;

  font.flush_left = TRUE;
  if (width > room)
    font.size = MAX (font.size * room / width * 0.98, 11);
  write_text (self, title, font, (GwPoint){ MARGIN, width > room ? 44 : 40 }, 0, room);
}

static void
draw_page (const GwPages *pages, guint page, gboolean scalable, cairo_t *cr)
{
  g_autoptr (GwLettering) lettering = gw_lettering_new (cr);
  const Page self = { (const GwWorksheet *) pages, lettering, cr };
  const GwWorksheetOptions *options = &self.sheet->options;
  guint n_before_key = count_pages (self.sheet, FALSE);
  const char *title = self.sheet->title;
  g_autofree char *key_title =
    g_strdup_printf (_ ("%s: answer key"), *title != '\0' ? title : _ ("Worksheet"));
  g_autofree char *footer =
    options->drawing != NULL
      ? g_strdup_printf (_ ("Page %u of %u"), page + 1, pages->n)
      : g_strdup_printf (_ ("Seed %u · page %u of %u"), options->seed, page + 1, pages->n);

  cairo_scale (cr, pages->size.x / A4.x, pages->size.x / A4.x);
  write_title (&self, page < n_before_key ? title : key_title,
               gw_box_width (BODY) - (page < n_before_key ? 310 : 0));
  write_text (&self, footer, (GwFont){ 8, FALSE }, (GwPoint){ BODY.right, BODY.bottom + 12 }, 1, 0);
  if (page < n_before_key) {
    draw_blank (&self, C_ ("of a pupil", "Class"), BODY.right - 300, BODY.right - 170, 60);
    draw_blank (&self, C_ ("of a pupil", "Name"), BODY.right - 156, BODY.right, 60);
    draw_body (&self, page, FALSE);
  } else {
    draw_body (&self, page - n_before_key, TRUE);
  }
}

GwPages
gw_worksheet_lay_out (const GwWorksheet *sheet)
{
  return (GwPages){ count_pages (sheet, FALSE) + count_pages (sheet, TRUE), A4,
                    gw_palette_get (GW_THEME_PRINT), draw_page };
}
