#include "app/panel/entry-list.h"

#include "controller/tools/answer-place.h"
#include "render/drawing/shapes.h"

#define BAR_HEIGHT 11
#define MIN_BAR 4
#define MAX_SHORT_LIST 12

static gboolean
get_entry (GwSession *session, guint position, GwEntry *entry)
{
  const GwSolution *solution = gw_editor_get_solution (session->editor);

  if (solution == NULL || position >= gw_solution_count_entries (solution))
    return FALSE;
  *entry = gw_solution_get_entry (solution, position);
  return TRUE;
}

/* While there are entries. */
static const GwTable *
get_table (GwSession *session)
{
  return &gw_editor_get_solution (session->editor)->report.table;
}

static void
fill_bar (cairo_t *cr, double left, double right, int height, GwColour colour, double alpha)
{
  gw_trace_rounded (cr,
                    (GwBox){ left, floor ((height - BAR_HEIGHT) / 2.0), right,
                             floor ((height + BAR_HEIGHT) / 2.0) },
                    3);
  gw_set_colour_alpha (cr, colour, alpha);
  cairo_fill (cr);
}

static void
draw_bar (GtkDrawingArea *bar, cairo_t *cr, int width, int height, gpointer session)
{
  const GwPalette *palette = gw_palette_get (gw_current_theme ());
  guint position = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (bar), "position"));
  GwEntry entry;

  if (!get_entry (session, position, &entry))
    return;

  double border = round (MIN_BAR + entry.share * (width - 2 * MIN_BAR - 2));
  if (entry.has_sides) {
    fill_bar (cr, 0, border, height, palette->sides[0], entry.is_best ? 1 : 0.45);
    fill_bar (cr, border + 2, width, height, palette->sides[1], entry.is_best ? 1 : 0.45);
  } else if (entry.subject.kind == GW_VALUE_WIRE) {
    fill_bar (cr, 0, border, height, palette->restoring, entry.is_best ? 1 : 0.45);
  } else {
    fill_bar (cr, 0, border, height,
              get_table (session)->has_groups ? gw_palette_group (palette, position)
                                              : gw_palette_heat (palette, entry.share),
              1);
  }
}

static void
fill_row (gpointer session, GtkWidget *row, guint position)
{
  GtkWidget *title = gtk_widget_get_first_child (row), *bar = gtk_widget_get_next_sibling (title);
  GtkLabel *value = GTK_LABEL (gtk_widget_get_last_child (row));
  GwEntry entry;

  if (!get_entry (session, position, &entry))
    return;
  gtk_label_set_text (GTK_LABEL (title), entry.title.text);
  gtk_label_set_text (value, entry.value.text);
  /* With room for the longest value, the bars line up. */
  gtk_label_set_width_chars (
    value, (int) MAX (strlen (gw_amount (get_table (session)->greatest).text), 2));
  gw_widget_set_class (row, "best", entry.is_best);
  g_object_set_data (G_OBJECT (bar), "position", GUINT_TO_POINTER (position));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (bar), draw_bar, session, NULL);
}

static void
activate_row (gpointer data, guint position)
{
  GwSession *session = data;
  GwEntry entry;

  if (get_entry (session, position, &entry))
    gw_session_go_to (session, gw_entry_get_thing (&entry, gw_session_get_document (session)));
}

const GwRows gw_entry_rows = { "entry-row.ui", fill_row, activate_row };

/* While the answer is pending the rows are kept, unseen: making them anew takes several frames. */
void
gw_entry_list_show (GwLongList *list, const GwSolution *solution)
{
  gtk_widget_set_opacity (GTK_WIDGET (list), solution != NULL ? 1 : 0);
  if (solution == NULL)
    return;

  guint length = gw_solution_count_entries (solution);

  gw_long_list_refresh (list, length);
  gtk_widget_set_visible (GTK_WIDGET (list), length > 0);
  /* A short list ends with its last row. */
  gtk_widget_set_valign (GTK_WIDGET (list),
                         length < MAX_SHORT_LIST ? GTK_ALIGN_START : GTK_ALIGN_FILL);
  g_object_set (adw_bin_get_child (ADW_BIN (list)), "propagate-natural-height",
                length < MAX_SHORT_LIST, NULL);
}
