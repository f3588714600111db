#include "base/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

struct GwLock {
  int fd;
};

GwLock *
gw_lock_take (const char *path)
{
  /* Closed on exec, or a learner's program that outlived us would keep the lock. */
  GwLock lock = { open (path, O_RDWR | O_CREAT | O_CLOEXEC, 0600) };

  if (lock.fd >= 0 && flock (lock.fd, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    close (lock.fd);
    return NULL;
  }
  return g_memdup2 (&lock, sizeof lock);
}

GwLock *
gw_lock_take_folder (const char *path)
{
  int fd = open (path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
  struct stat status;

  if (fd < 0)
    return NULL;
  if (fstat (fd, &status) == 0 && status.st_uid == getuid () && flock (fd, LOCK_EX | LOCK_NB) == 0)
    return GW_NEW (GwLock, fd);
  close (fd);
  return NULL;
}

void
gw_lock_release (GwLock *lock)
{
  if (lock->fd >= 0)
    close (lock->fd);
  g_free (lock);
}
