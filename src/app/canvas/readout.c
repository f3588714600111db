#include "app/canvas/readout.h"

#define MARGIN 12

/* Beside the tools, it ends above a grid's ruler. */
#define MAX_HEIGHT_OVER_TOOLS 12
#define MIN_WIDTH 120

/* What it leaves to the rulers and to the legend, where it has to lie over the picture. */
#define RULER_ROOM 44
#define LEGEND_ROOM 56

/* Makes @label as wide as its text, or wraps it at @room. Returns its height. */
static int
wrap_at (GtkLabel *label, int room, gboolean is_small)
{
  GtkWidget *widget = GTK_WIDGET (label);
  int width, height;

  gw_widget_set_class (label, "small", is_small);
  g_object_set (label, "width-request", -1, "max-width-chars", -1, "margin-top", 0, "margin-bottom",
                0, NULL);
  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &width, NULL, NULL);
  /* An overlay gives its child the height of its natural width. */
  if (width - MARGIN > room)
    g_object_set (label, "width-request", room, "max-width-chars", 1, NULL);
  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, MIN (width, room + MARGIN), NULL, &height,
                      NULL, NULL);
  return height;
}

/* On one line if it can, and else on two. */
static gboolean
place_beside (GtkLabel *label, int row, int room)
{
  int height = wrap_at (label, room, FALSE);

  if (height > row + MAX_HEIGHT_OVER_TOOLS)
    height = wrap_at (label, room, TRUE);
  g_object_set (label, "valign", GTK_ALIGN_START, "margin-top",
                MAX (MARGIN + (row - height) / 2, 0), NULL);
  return height <= row + MAX_HEIGHT_OVER_TOOLS;
}

void
gw_readout_show (GtkLabel *label, GtkWidget *tools, GwCanvas *canvas, GwSession *session)
{
  g_autofree char *text = gw_tool_describe_hover (session->tool);
  GwPoint size = session->view_size;
  /* What is allocated to the tools includes their margins. */
  int room = (int) size.x - gtk_widget_get_allocated_width (tools) - MARGIN,
      row = gtk_widget_get_allocated_height (tools) - 2 * MARGIN;

  gw_label_show (label, text);
  if (text == NULL || (room >= MIN_WIDTH && place_beside (label, row, room)))
    return;
  wrap_at (label, MAX ((int) size.x - RULER_ROOM - 2 * MARGIN, MIN_WIDTH), FALSE);
  if (gw_canvas_get_pointer (canvas).y < size.y / 2)
    g_object_set (label, "valign", GTK_ALIGN_END, "margin-bottom", LEGEND_ROOM, NULL);
  else
    g_object_set (label, "valign", GTK_ALIGN_START, "margin-top",
                  (int) fmax (gw_session_get_picture_box (session).top + RULER_ROOM, LEGEND_ROOM),
                  NULL);
}
