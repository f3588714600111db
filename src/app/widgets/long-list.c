#include "app/widgets/long-list.h"

/* More rows than this would be taller than GTK can count in pixels. */
#define MAX_ROWS 20000000

/* GTK makes up to 200 rows at once, so a list grows to that length by a few rows a frame. */
#define ROWS_A_FRAME 6
#define MAX_MADE_ROWS 210

/* A model that is nothing but a length. */
#define GW_TYPE_LENGTH_MODEL (gw_length_model_get_type ())
G_DECLARE_FINAL_TYPE (GwLengthModel, gw_length_model, GW, LENGTH_MODEL, GObject)

struct _GwLengthModel {
  GObject parent_instance;

  guint length;
};

static GType
model_get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
model_get_n_items (GListModel *model)
{
  return GW_LENGTH_MODEL (model)->length;
}

static gpointer
model_get_item (GListModel *model, guint position)
{
  return position < GW_LENGTH_MODEL (model)->length ? g_object_new (G_TYPE_OBJECT, NULL) : NULL;
}

static void
model_init_model (GListModelInterface *iface)
{
  iface->get_item_type = model_get_item_type;
  iface->get_n_items = model_get_n_items;
  iface->get_item = model_get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (GwLengthModel, gw_length_model, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, model_init_model))

static void
gw_length_model_class_init (GwLengthModelClass *klass)
{
}

static void
gw_length_model_init (GwLengthModel *self)
{
}

struct _GwLongList {
  AdwBin parent_instance;

  const GwRows *rows;
  gpointer owner;
  GwLengthModel *model; /* the view's */
  GtkWidget *view;
  guint length; /* that the model is to reach */
  guint growing;
  guint wanted; /* the row to reveal */
  guint n_tries;
};

G_DEFINE_FINAL_TYPE (GwLongList, gw_long_list, ADW_TYPE_BIN)

/* An item that is out of use has no valid position. */
static void
fill (GwLongList *self, GtkListItem *item)
{
  if (gtk_list_item_get_position (item) < self->model->length)
    self->rows->fill (self->owner, gtk_list_item_get_child (item),
                      gtk_list_item_get_position (item));
}

static void
on_setup (GwLongList *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, gw_build_row (self->rows->file));
  g_signal_connect_object (self, "refreshed", G_CALLBACK (fill), item, G_CONNECT_DEFAULT);
}

static void
on_activate (GwLongList *self, guint position)
{
  self->rows->activate (self->owner, position);
}

void
gw_long_list_set_rows (GwLongList *self, const GwRows *rows, gpointer owner)
{
  self->rows = rows;
  self->owner = owner;
}

/* Returns whether it has further to grow. */
static gboolean
approach_length (GwLongList *self)
{
  guint before = self->model->length,
        after = before < MAX_MADE_ROWS ? MIN (self->length, before + ROWS_A_FRAME) : self->length,
        kept = MIN (before, after);

  self->model->length = after;
  if (after != before)
    g_list_model_items_changed (G_LIST_MODEL (self->model), kept, before - kept, after - kept);
  return after < self->length;
}

static gboolean
grow (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  GwLongList *self = GW_LONG_LIST (widget);

  if (!approach_length (self))
    self->growing = 0;
  return self->growing != 0;
}

void
gw_long_list_refresh (GwLongList *self, guint length)
{
  self->length = MIN (length, MAX_ROWS);
  if ((self->growing == 0 || self->length < self->model->length) && approach_length (self))
    self->growing = gtk_widget_add_tick_callback (GTK_WIDGET (self), grow, NULL, NULL);
  g_signal_emit_by_name (self, "refreshed");
}

/* Rows differ in height, and GTK knows theirs only once they have been laid out. */
static gboolean
scroll_to_wanted (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  GwLongList *self = GW_LONG_LIST (widget);

  if (self->wanted < self->model->length)
    gtk_widget_activate_action (self->view, "list.scroll-to-item", "u", self->wanted);
  return self->growing != 0 || --self->n_tries > 0;
}

void
gw_long_list_reveal (GwLongList *self, guint position)
{
  if (self->n_tries == 0)
    gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_wanted, NULL, NULL);
  self->wanted = position;
  self->n_tries = 3;
}

static void
gw_long_list_class_init (GwLongListClass *klass)
{
  gw_add_signal (klass, "refreshed", 0);
  g_type_ensure (GW_TYPE_LENGTH_MODEL);
  gw_set_template (klass, "long-list.ui", GW_CHILD (GwLongList, model), GW_CHILD (GwLongList, view),
                   GW_CALLBACK (on_setup), GW_CALLBACK (fill), GW_CALLBACK (on_activate),
                   GW_CALLBACK (gw_stop_scrolling), NULL);
}

static void
gw_long_list_init (GwLongList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
