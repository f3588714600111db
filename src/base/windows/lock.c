#include "base/lock.h"

#include "base/windows/wide.h"

struct GwLock {
  HANDLE handle;
};

GwLock *
gw_lock_take (const char *path)
{
  g_autofree wchar_t *wide = gw_widen (path);
  /* Its holder deletes the file before it lets go. */
  HANDLE file = CreateFileW (wide, GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_DELETE, NULL,
                             OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, NULL);

  if (file == INVALID_HANDLE_VALUE && GetLastError () == ERROR_SHARING_VIOLATION)
    return NULL;
  return GW_NEW (GwLock, file);
}

/* A folder that is held open hinders the work in it, so the lock is an event named after the
 * folder's number on its disk. Each user has a temporary folder of their own. */
GwLock *
gw_lock_take_folder (const char *path)
{
  g_autofree wchar_t *wide = gw_widen (path);
  HANDLE folder =
    CreateFileW (wide, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                 OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS | FILE_FLAG_OPEN_REPARSE_POINT, NULL);
  BY_HANDLE_FILE_INFORMATION about = { 0 };

  if (folder == INVALID_HANDLE_VALUE)
    return NULL;
  GetFileInformationByHandle (folder, &about);
  CloseHandle (folder);
  if ((about.dwFileAttributes & (FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_REPARSE_POINT)) !=
      FILE_ATTRIBUTE_DIRECTORY)
    return NULL;

  g_autofree char *name =
    g_strdup_printf ("Global\\gridwalk-%lx-%lx-%lx", about.dwVolumeSerialNumber,
                     about.nFileIndexHigh, about.nFileIndexLow);
  HANDLE event = CreateEventA (NULL, FALSE, FALSE, name);

  if (event == NULL)
    return NULL;
  if (GetLastError () != ERROR_ALREADY_EXISTS)
    return GW_NEW (GwLock, event);
  CloseHandle (event);
  return NULL;
}

void
gw_lock_release (GwLock *lock)
{
  if (lock->handle != INVALID_HANDLE_VALUE)
    CloseHandle (lock->handle);
  g_free (lock);
}
