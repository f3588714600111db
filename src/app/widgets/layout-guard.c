/* A text view with new text, among others, asks for a new size in the midst of being allocated.
 * That flags all its ancestors, and GTK 4.8 then clears the flag of those that it is allocating.
 * One between them that it skipped stays flagged, and is not drawn: "Trying to snapshot GtkOverlay
 * without a current allocation". Such a request also empties each ancestor's cache of sizes, by
 * which the guard notices it, and has everything allocated once more. */
#include "app/widgets/layout-guard.h"

struct _GwLayoutGuard {
  AdwBin parent_instance;

  gboolean was_measured;
  gint64 mended_frame;
};

G_DEFINE_FINAL_TYPE (GwLayoutGuard, gw_layout_guard, ADW_TYPE_BIN)

static GtkWidget *
get_child (GtkWidget *self)
{
  return adw_bin_get_child (ADW_BIN (self));
}

static void
queue_allocate_all (GtkWidget *self)
{
  g_autoptr (GPtrArray) found = g_ptr_array_new ();

  g_ptr_array_add (found, gtk_widget_get_root (self));
  for (guint i = 0; i < found->len; i++) {
    gtk_widget_queue_allocate (found->pdata[i]);
    for (GtkWidget *child = gtk_widget_get_first_child (found->pdata[i]); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      if (gtk_widget_get_mapped (child) && !GTK_IS_NATIVE (child))
        g_ptr_array_add (found, child);
  }
}

/* The clock repeats the layout before it paints. That one skips nothing, so it needs no mending. */
static void
on_laid_out (GwLayoutGuard *self, GdkFrameClock *clock)
{
  gint64 frame = gdk_frame_clock_get_frame_counter (clock);

  self->was_measured = FALSE;
  if (frame != self->mended_frame)
    gtk_widget_measure (GTK_WIDGET (self), GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  if (self->was_measured) {
    self->mended_frame = frame;
    queue_allocate_all (GTK_WIDGET (self));
  }
}

static void
gw_layout_guard_realize (GtkWidget *self)
{
  GTK_WIDGET_CLASS (gw_layout_guard_parent_class)->realize (self);
  g_signal_connect_object (gtk_widget_get_frame_clock (self), "layout", G_CALLBACK (on_laid_out),
                           self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
gw_layout_guard_unrealize (GtkWidget *self)
{
  g_signal_handlers_disconnect_by_func (gtk_widget_get_frame_clock (self), on_laid_out, self);
  GTK_WIDGET_CLASS (gw_layout_guard_parent_class)->unrealize (self);
}

static GtkSizeRequestMode
gw_layout_guard_get_request_mode (GtkWidget *self)
{
  return gtk_widget_get_request_mode (get_child (self));
}

static void
gw_layout_guard_measure (GtkWidget *self, GtkOrientation orientation, int for_size, int *least,
                         int *natural, int *least_baseline, int *natural_baseline)
{
  GW_LAYOUT_GUARD (self)->was_measured = TRUE;
  gtk_widget_measure (get_child (self), orientation, for_size, least, natural, NULL, NULL);
}

static void
gw_layout_guard_size_allocate (GtkWidget *self, int width, int height, int baseline)
{
  gtk_widget_allocate (get_child (self), width, height, baseline, NULL);
}

static void
gw_layout_guard_class_init (GwLayoutGuardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->realize = gw_layout_guard_realize;
  widget_class->unrealize = gw_layout_guard_unrealize;
  widget_class->get_request_mode = gw_layout_guard_get_request_mode;
  widget_class->measure = gw_layout_guard_measure;
  widget_class->size_allocate = gw_layout_guard_size_allocate;
}

static void
gw_layout_guard_init (GwLayoutGuard *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
}
