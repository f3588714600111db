#include "app/widgets/text-scroller.h"

#define PROP_VIEW 1

struct _GwTextScroller {
  AdwBin parent_instance;

  GtkScrolledWindow *scroller;
  GtkScrollbar *across, *down;
  GtkAdjustment *view_across, *view_down;
  guint timer;
  gboolean following;
};

G_DEFINE_FINAL_TYPE (GwTextScroller, gw_text_scroller, ADW_TYPE_BIN)

static void
follow_with (GtkScrollbar *bar, GtkAdjustment *view)
{
  double length = gtk_adjustment_get_upper (view), page = gtk_adjustment_get_page_size (view);

  gtk_adjustment_configure (gtk_scrollbar_get_adjustment (bar), gtk_adjustment_get_value (view), 0,
                            length, page / 10, page, page);
  gtk_widget_set_visible (GTK_WIDGET (bar), page > 0 && length > page + 1);
}

static void
follow (GwTextScroller *self)
{
  self->timer = 0;
  self->following = TRUE;
  follow_with (self->across, self->view_across);
  follow_with (self->down, self->view_down);
  self->following = FALSE;
}

static void
on_view_scrolled (GwTextScroller *self)
{
  if (self->timer == 0)
    self->timer = g_timeout_add_once (0, (GSourceOnceFunc) follow, self);
}

static void
on_bar_moved (GwTextScroller *self, GtkAdjustment *moved)
{
  gboolean is_down = moved == gtk_scrollbar_get_adjustment (self->down);

  if (!self->following)
    gtk_adjustment_set_value (is_down ? self->view_down : self->view_across,
                              gtk_adjustment_get_value (moved));
}

static void
gw_text_scroller_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  gtk_scrolled_window_set_child (GW_TEXT_SCROLLER (object)->scroller, g_value_get_object (value));
  g_signal_connect (g_value_get_object (value), "unmap", G_CALLBACK (gw_stop_scrolling), NULL);
}

static void
gw_text_scroller_dispose (GObject *object)
{
  G_OBJECT_CLASS (gw_text_scroller_parent_class)->dispose (object);
  g_clear_handle_id (&GW_TEXT_SCROLLER (object)->timer, g_source_remove);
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
                   GW_CHILD (GwTextScroller, view_across), GW_CHILD (GwTextScroller, view_down),
                   GW_CALLBACK (on_view_scrolled), GW_CALLBACK (on_bar_moved), NULL);
}

static void
gw_text_scroller_init (GwTextScroller *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
