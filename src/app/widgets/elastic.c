#include "app/widgets/elastic.h"

struct _GwElastic {
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (GwElastic, gw_elastic, ADW_TYPE_BIN)

static GtkSizeRequestMode
gw_elastic_get_request_mode (GtkWidget *self)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* A scrolled window by itself asks for the height that wrapped text has at its narrowest. */
static void
gw_elastic_measure (GtkWidget *self, GtkOrientation orientation, int for_size, int *least,
                    int *natural, int *least_baseline, int *natural_baseline)
{
  GtkWidget *scroller = adw_bin_get_child (ADW_BIN (self));
  GtkWidget *viewport = gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (scroller));
  GtkWidget *content = gtk_viewport_get_child (GTK_VIEWPORT (viewport));
  int width;

  gtk_widget_measure (scroller, orientation, -1, least, natural, NULL, NULL);
  if (orientation == GTK_ORIENTATION_HORIZONTAL || for_size < 0)
    return;
  gtk_widget_measure (content, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  gtk_widget_measure (content, orientation, MAX (for_size, width), NULL, natural, NULL, NULL);
  *natural = MAX (*natural, *least);
}

static void
gw_elastic_size_allocate (GtkWidget *self, int width, int height, int baseline)
{
  gtk_widget_allocate (adw_bin_get_child (ADW_BIN (self)), width, height, baseline, NULL);
}

static void
gw_elastic_class_init (GwElasticClass *klass)
{
  GTK_WIDGET_CLASS (klass)->get_request_mode = gw_elastic_get_request_mode;
  GTK_WIDGET_CLASS (klass)->measure = gw_elastic_measure;
  GTK_WIDGET_CLASS (klass)->size_allocate = gw_elastic_size_allocate;
}

static void
gw_elastic_init (GwElastic *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
}
