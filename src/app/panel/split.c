#include "app/panel/split.h"

#include "app/settings.h"

#define SETTING "panel-width"

/* As the setting: half of the window, whatever its size. */
#define WIDEST G_MAXINT

/* A pixel, which the paned's position does not count. */
#define HANDLE 1

struct _GwSplit {
  AdwBin parent_instance;

  gboolean allocating;
};

G_DEFINE_FINAL_TYPE (GwSplit, gw_split, ADW_TYPE_BIN)

static int
get_wanted_width (void)
{
  return g_settings_get_int (gw_get_settings (), SETTING);
}

gboolean
gw_split_is_widest (void)
{
  return get_wanted_width () == WIDEST;
}

static void
gw_split_measure (GtkWidget *self, GtkOrientation orientation, int for_size, int *least,
                  int *natural, int *least_baseline, int *natural_baseline)
{
  gtk_widget_measure (adw_bin_get_child (ADW_BIN (self)), orientation, -1, least, natural, NULL,
                      NULL);
}

/* The paned itself keeps the panel from being narrower than its content. */
static void
gw_split_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GwSplit *self = GW_SPLIT (widget);
  GtkWidget *paned = adw_bin_get_child (ADW_BIN (self));

  self->allocating = TRUE;
  gtk_paned_set_position (GTK_PANED (paned), width - HANDLE - MIN (get_wanted_width (), width / 2));
  gtk_widget_allocate (paned, width, height, baseline, NULL);
  self->allocating = FALSE;
}

static void
on_dragged (GwSplit *self, GParamSpec *spec, GtkPaned *paned)
{
  int whole = gtk_widget_get_width (GTK_WIDGET (self)),
      width = whole - HANDLE - gtk_paned_get_position (paned);

  if (self->allocating || whole == 0)
    return;
  width = width < whole / 2 ? MAX (width, 0) : WIDEST;
  if (width != get_wanted_width ())
    g_settings_set_int (gw_get_settings (), SETTING, width);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
on_child_set (GwSplit *self)
{
  if (adw_bin_get_child (ADW_BIN (self)) != NULL)
    gw_connect (adw_bin_get_child (ADW_BIN (self)), "notify::position", on_dragged, self);
}

static void
name_button (GtkButton *button)
{
  gboolean is_widest = gw_split_is_widest ();
  const char *name = is_widest ? _ ("Narrow the Panel") : _ ("Widen the Panel");

  gtk_button_set_icon_name (button,
                            is_widest ? "view-restore-symbolic" : "view-fullscreen-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (button), name);
  gw_widget_set_name (GTK_WIDGET (button), name);
}

void
gw_split_toggle_width (void)
{
  g_autoptr (GVariant) usual = g_settings_get_default_value (gw_get_settings (), SETTING);

  g_settings_set_int (gw_get_settings (), SETTING,
                      gw_split_is_widest () ? g_variant_get_int32 (usual) : WIDEST);
}

void
gw_split_adopt_button (GtkButton *button)
{
  g_signal_connect (button, "clicked", G_CALLBACK (gw_split_toggle_width), NULL);
  gw_connect (gw_get_settings (), "changed::" SETTING, name_button, button);
  name_button (button);
}

static void
gw_split_class_init (GwSplitClass *klass)
{
  GTK_WIDGET_CLASS (klass)->measure = gw_split_measure;
  GTK_WIDGET_CLASS (klass)->size_allocate = gw_split_size_allocate;
}

static void
gw_split_init (GwSplit *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
  g_signal_connect (self, "notify::child", G_CALLBACK (on_child_set), NULL);
  gw_connect (gw_get_settings (), "changed::" SETTING, gtk_widget_queue_resize, self);
}
