/* The temporary folder of a check. It is locked while in use, so one that a killed Gridwalk left
 * behind can be told from the others. */
#pragma once

#include "base/lock.h"

typedef struct {
  char *path;
  GwLock *lock; /* NULL where the file system cannot lock */
} GwFolder;

GwFolder *gw_folder_new (GError **error);

/* Removes it. */
void gw_folder_free (GwFolder *folder);

/* Removes those that were left behind. */
void gw_folders_sweep (void);
void gw_folders_sweep_in_background (void);
