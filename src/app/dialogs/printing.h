#pragma once

#include "app/widgets/helpers.h"

/* Asks for a printer, and prints each of @recordings on a sheet, shrunk to fit. */
void gw_print (GtkWindow *parent, const char *title, GPtrArray *recordings, GError **error);
