#include "app/dialogs/dialogs.h"

static void
draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int page, GPtrArray *recordings)
{
  cairo_t *cr = gtk_print_context_get_cairo_context (context);
  double width = gtk_print_context_get_width (context),
         height = gtk_print_context_get_height (context);
  cairo_rectangle_t extents;

  cairo_recording_surface_get_extents (recordings->pdata[page], &extents);

  double scale = MIN (MIN (width / extents.width, height / extents.height), 1);
  cairo_translate (cr, (width - scale * extents.width) / 2, 0);
  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, recordings->pdata[page], 0, 0);
  cairo_paint (cr);
}

static void
on_done (GtkWindow *parent, GtkPrintOperationResult result, GtkPrintOperation *operation)
{
  GwPrintFailed failed = (GwPrintFailed) g_object_get_data (G_OBJECT (operation), "failed");
  g_autoptr (GError) error = NULL;

  if (result == GTK_PRINT_OPERATION_RESULT_ERROR)
    gtk_print_operation_get_error (operation, &error);
  if (error != NULL)
    failed (parent, error);
}

/* Slides and other wide pictures turn the paper, if they would not fit across it. */
static GtkPageSetup *
choose_page_setup (cairo_surface_t *recording)
{
  GtkPageSetup *setup = gtk_page_setup_new ();
  cairo_rectangle_t extents;

  cairo_recording_surface_get_extents (recording, &extents);
  if (extents.width > MAX (extents.height, gtk_page_setup_get_page_width (setup, GTK_UNIT_POINTS)))
    gtk_page_setup_set_orientation (setup, GTK_PAGE_ORIENTATION_LANDSCAPE);
  return setup;
}

void
gw_print (GtkWindow *parent, const char *title, GPtrArray *recordings, GwPrintFailed failed)
{
  g_autoptr (GtkPrintOperation) operation = gtk_print_operation_new ();
  g_autoptr (GtkPageSetup) setup = choose_page_setup (recordings->pdata[0]);

  gtk_print_operation_set_default_page_setup (operation, setup);
  g_object_set (operation, "job-name", title, "n-pages", recordings->len, "unit", GTK_UNIT_POINTS,
                "embed-page-setup", TRUE, "allow-async", TRUE, "show-progress", TRUE, NULL);
  g_object_set_data_full (G_OBJECT (operation), "recordings", g_ptr_array_ref (recordings),
                          (GDestroyNotify) g_ptr_array_unref);
  g_signal_connect (operation, "draw-page", G_CALLBACK (draw_page), recordings);
  g_object_set_data (G_OBJECT (operation), "failed", (gpointer) failed);
  gw_connect (operation, "done", on_done, parent);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, parent, NULL);
}
