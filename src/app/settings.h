/* What is remembered between runs. */
#pragma once

#include <gio/gio.h>

/* Borrowed, and kept until the process ends. */
GSettings *gw_get_settings (void);

/* Keeps the setting @key and a property of @object the same. */
void gw_bind_setting (const char *key, gpointer object, const char *property);
