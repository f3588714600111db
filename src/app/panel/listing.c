#include "app/panel/listing.h"

#include "app/settings.h"
#include "app/widgets/code-view.h"
#include "puzzles/listing.h"

/* In a narrower panel, the lines fit only in small type. */
#define ROOMY_PANEL 420

struct _GwListing {
  GtkBox parent_instance;

  GtkDropDown *language;
  GwCodeView *code;

  const char *name;
  GwMoveSet moves;
  GwRan ran;
};

G_DEFINE_FINAL_TYPE (GwListing, gw_listing, GTK_TYPE_BOX)

static void
refresh (GwListing *self)
{
  if (self->name == NULL)
    return;

  const GwListingLanguage *language =
    &gw_listing_languages[gtk_drop_down_get_selected (self->language)];
  g_autoptr (GArray) lit = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autofree char *text =
    gw_listing_read (gw_listing_get_source (self->name, language), self->moves, self->ran, lit);
  g_autofree char *shown = gw_code_view_dup_text (self->code);

  if (!g_str_equal (text, shown)) {
    gw_code_view_set_language (self->code, language->extension);
    gw_code_view_set_text (self->code, text);
  }
  gw_code_view_light (self->code, (const guint *) (gpointer) lit->data, lit->len);
}

void
gw_listing_show (GwListing *self, const GwTrace *trace, const GwStepText *told)
{
  self->name = trace->listing;
  self->moves = gw_listing_get_moves (trace->document);
  self->ran = gw_listing_get_ran (told);
  refresh (self);
}

static void
fit_type (GwListing *self)
{
  gw_widget_set_class (self, "compact",
                       g_settings_get_int (gw_get_settings (), "panel-width") < ROOMY_PANEL);
}

static void
gw_listing_class_init (GwListingClass *klass)
{
  gw_set_template (klass, "listing.ui", GW_CHILD (GwListing, language), GW_CHILD (GwListing, code),
                   GW_CALLBACK (refresh), NULL);
}

static void
gw_listing_init (GwListing *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gw_code_view_set_mode (self->code, GW_CODE_READ_ONLY);
  gw_code_view_set_name (self->code, _ ("Listing"));
  gw_bind_setting ("listing-language", self->language, "selected");
  gw_connect (gw_get_settings (), "changed::panel-width", fit_type, self);
  fit_type (self);
}
