/* A scrolling list that may have millions of rows, and that changes on every frame of a stroke.
 * Only rows in view exist, and they are filled again rather than rebuilt. */
#pragma once

#include "app/widgets/helpers.h"

#define GW_TYPE_LONG_LIST (gw_long_list_get_type ())
G_DECLARE_FINAL_TYPE (GwLongList, gw_long_list, GW, LONG_LIST, AdwBin)

typedef struct {
  const char *file; /* see gw_build_row () */
  void (*fill) (gpointer owner, GtkWidget *row, guint position);
  void (*activate) (gpointer owner, guint position);
} GwRows;

/* @owner must outlive the list. */
void gw_long_list_set_rows (GwLongList *self, const GwRows *rows, gpointer owner);

/* Sets the number of rows, and fills those in view again. */
void gw_long_list_refresh (GwLongList *self, guint length);

/* Scrolls just enough to show the row at @position. */
void gw_long_list_reveal (GwLongList *self, guint position);
