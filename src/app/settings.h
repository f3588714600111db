/* What is remembered between runs. */
#pragma once

#include <gio/gio.h>

/* Borrowed, and kept until the process ends. */
GSettings *gw_get_settings (void);
