#include "app/widgets/text-scroller.h"

#define PROP_VIEW 1

struct _GwTextScroller {
  AdwBin parent_instance;

  GtkScrolledWindow *scroller;
  GtkScrollbar *across, *down;
  guint idle;
  gboolean following;
};

G_DEFINE_FINAL_TYPE (GwTextScroller, gw_text_scroller, ADW_TYPE_BIN)

static GtkAdjustment *
get_view_adjustment (GwTextScroller *self, const GtkScrollbar *bar)
{
  return bar == self->across ? gtk_scrolled_window_get_hadjustment (self->scroller)
                             : gtk_scrolled_window_get_vadjustment (self->scroller);
}

static void
follow_with (GwTextScroller *self, GtkScrollbar *bar)
{
  GtkAdjustment *view = get_view_adjustment (self, bar);
  double length = gtk_adjustment_get_upper (view), page = gtk_adjustment_get_page_size (view);

  gtk_adjustment_configure (gtk_scrollbar_get_adjustment (bar), gtk_adjustment_get_value (view), 0,
                            length, page / 10, page, page);
  gtk_widget_set_visible (GTK_WIDGET (bar), page > 0 && length > page + 1);
}

static gboolean
follow (gpointer data)
{
  GwTextScroller *self = data;

  self->idle = 0;
  self->following = TRUE;
  follow_with (self, self->across);
  follow_with (self, self->down);
  self->following = FALSE;
  return G_SOURCE_REMOVE;
}

static void
on_view_scrolled (GwTextScroller *self)
{
  if (self->idle == 0)
    self->idle = g_idle_add_full (G_PRIORITY_DEFAULT, follow, self, NULL);
}

static void
on_bar_moved (GwTextScroller *self, GtkAdjustment *moved)
{
  GtkScrollbar *bar =
    moved == gtk_scrollbar_get_adjustment (self->down) ? self->down : self->across;

  if (!self->following)
    gtk_adjustment_set_value (get_view_adjustment (self, bar), gtk_adjustment_get_value (moved));
}

static void
gw_text_scroller_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  GwTextScroller *self = GW_TEXT_SCROLLER (object);

  gtk_scrolled_window_set_child (self->scroller, g_value_get_object (value));
  g_signal_connect (g_value_get_object (value), "unmap", G_CALLBACK (gw_stop_scrolling), NULL);
  gw_connect (get_view_adjustment (self, self->across), "notify", on_view_scrolled, self);
  gw_connect (get_view_adjustment (self, self->down), "notify", on_view_scrolled, self);
}

static void
gw_text_scroller_dispose (GObject *object)
{
  G_OBJECT_CLASS (gw_text_scroller_parent_class)->dispose (object);
  g_clear_handle_id (&GW_TEXT_SCROLLER (object)->idle, g_source_remove);
}

static void
gw_text_scroller_class_init (GwTextScrollerClass *klass)
{
  G_OBJECT_CLASS (klass)->set_property = gw_text_scroller_set_property;
  G_OBJECT_CLASS (klass)->dispose = gw_text_scroller_dispose;
  g_object_class_install_property (G_OBJECT_CLASS (klass), PROP_VIEW,
                                   g_param_spec_object ("view", NULL, NULL, GTK_TYPE_TEXT_VIEW,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  gw_set_template (klass, "text-scroller.ui", GW_CHILD (GwTextScroller, scroller),
                   GW_CHILD (GwTextScroller, across), GW_CHILD (GwTextScroller, down),
                   GW_CALLBACK (on_bar_moved), NULL);
}

static void
gw_text_scroller_init (GwTextScroller *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
