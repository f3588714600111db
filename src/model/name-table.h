/* The names of towers in the order in which they first came, and the way back from name to index.
 */
#pragma once

#include "model/network.h"

/* A name that need not end with a NUL. */
typedef struct {
  const char *text;
  gsize length;
} GwName;

typedef struct GwNameTable GwNameTable;

/* If it @composes, names that differ only in Unicode composition are one, as it was first spelt. */
GwNameTable *gw_name_table_new (gboolean composes);
void gw_name_table_free (GwNameTable *table);

/* Stores the index of each of the @n @names in @indices, adding those that are new. The more at
 * once, the less it waits for memory. FALSE if one was past GW_MAX_TOWERS, and got the index 0. */
gboolean gw_name_table_add (GwNameTable *table, const GwName *names, guint n, guint32 *indices);

/* GW_NONE if it is not there. */
guint32 gw_name_table_find (GwNameTable *table, GwName name);

guint32 gw_name_table_count (const GwNameTable *table);

/* Borrowed until the next name is added. */
GwTexts gw_name_table_get_texts (const GwNameTable *table);
