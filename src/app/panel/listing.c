#include "app/panel/listing.h"

#include "app/settings.h"

/* In the order of the drop-down. */
static const char *const extensions[] = { "py", "cpp", "java" };

struct _GwListing {
  AdwBin parent_instance;

  GtkDropDown *language;
  GtkTextView *view;
  GtkTextTag *lit;
  const char *name, *event;
};

G_DEFINE_FINAL_TYPE (GwListing, gw_listing, ADW_TYPE_BIN)

/* Cuts the marks off @line, and returns whether @event is among them. */
static gboolean
take_marks (char *line, const char *event)
{
  char *marks = strchr (line, '@');

  if (marks == NULL)
    return FALSE;

  gboolean found = strstr (marks, event) != NULL;
  while (marks > line && strchr (" #/", marks[-1]) != NULL)
    marks--;
  *marks = '\0';
  return found;
}

static void
refresh (GwListing *self)
{
  if (self->name == NULL)
    return;

  const char *extension = extensions[gtk_drop_down_get_selected (self->language)];
  g_autofree char *path = g_strdup_printf (GW_RESOURCES "/listings/%s.%s", self->name, extension);
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, 0, NULL);
  g_auto (GStrv) lines = g_strsplit (g_bytes_get_data (bytes, NULL), "\n", -1);
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->view);
  int first_lit = -1;
  GtkTextIter at;

  gtk_text_buffer_set_text (buffer, "", 0);
  gtk_text_buffer_get_end_iter (buffer, &at);
  for (int i = 0; lines[i] != NULL && lines[i + 1] != NULL; i++) {
    gboolean is_lit = take_marks (lines[i], self->event);

    gtk_text_buffer_insert (buffer, &at, "\n", i > 0);
    gtk_text_buffer_insert_with_tags (buffer, &at, lines[i], -1, is_lit ? self->lit : NULL, NULL);
    first_lit = first_lit < 0 && is_lit ? i : first_lit;
  }
  gtk_text_buffer_get_iter_at_line (buffer, &at, MAX (first_lit, 0));
  gtk_text_buffer_place_cursor (buffer, &at);
  gtk_text_view_scroll_to_mark (self->view, gtk_text_buffer_get_insert (buffer), 0, TRUE, 0, 0.35);
}

void
gw_listing_show (GwListing *self, const char *name, const char *event)
{
  if (g_strcmp0 (name, self->name) == 0 && g_strcmp0 (event, self->event) == 0)
    return;
  self->name = name;
  self->event = event;
  refresh (self);
}

static void
gw_listing_class_init (GwListingClass *klass)
{
  gw_set_template (klass, "listing.ui", GW_CHILD (GwListing, language), GW_CHILD (GwListing, view),
                   GW_CHILD (GwListing, lit), GW_CALLBACK (refresh), NULL);
}

static void
gw_listing_init (GwListing *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gw_bind_setting ("listing-language", self->language, "selected");
  g_signal_connect_after (self, "map", G_CALLBACK (refresh), NULL);
}
