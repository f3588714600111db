/* A lock between processes, which the system releases when its holder dies. */
#pragma once

#include "base/base.h"

typedef struct GwLock GwLock;

/* Locks the file at @path, creating it if need be, without waiting. NULL only if someone else holds
 * it: where the file system cannot lock, work goes on as if it could. */
GwLock *gw_lock_take (const char *path);

/* Locks a folder, which may then be renamed. NULL if that fails, or it is a link or someone else's.
 */
GwLock *gw_lock_take_folder (const char *path);

/* Leaves the file where it is. */
void gw_lock_release (GwLock *lock);
