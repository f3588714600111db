#include "app/settings.h"

#include "base/data-folders.h"

GSettings *
gw_get_settings (void)
{
  static GSettings *settings;

  if (settings != NULL)
    return settings;

  /* GLib itself does not look under a prefix such as /opt. */
  g_autofree char *folder = gw_dup_schema_folder ();
  g_autoptr (GSettingsSchemaSource) source =
    g_settings_schema_source_new_from_directory (folder, NULL, TRUE, NULL);
  g_autoptr (GSettingsSchema) schema =
    source != NULL ? g_settings_schema_source_lookup (source, GW_APP_ID, FALSE) : NULL;

  settings = schema != NULL ? g_settings_new_full (schema, NULL, NULL) : g_settings_new (GW_APP_ID);
  return settings;
}

void
gw_bind_setting (const char *key, gpointer object, const char *property)
{
  g_settings_bind (gw_get_settings (), key, object, property, G_SETTINGS_BIND_DEFAULT);
}
