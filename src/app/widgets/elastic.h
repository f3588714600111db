/* Around a GtkScrolledWindow: it is as tall as its content where there is room, and else scrolls.
 * Content that could not yield in height would make GTK widen the panel for it. */
#pragma once

#include <adwaita.h>

#define GW_TYPE_ELASTIC (gw_elastic_get_type ())
G_DECLARE_FINAL_TYPE (GwElastic, gw_elastic, GW, ELASTIC, AdwBin)
