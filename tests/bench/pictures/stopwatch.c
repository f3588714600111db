/* Preloaded into the window. Whatever its main thread does between two polls is a stall; each one
 * worth noting goes to standard error. */
#include <poll.h>
#include <stdio.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

#define MIN_STALL_MS 2

static double
read_clock (void)
{
  struct timespec now;

  clock_gettime (CLOCK_MONOTONIC, &now);
  return 1e3 * (double) now.tv_sec + (double) now.tv_nsec / 1e6;
}

int
poll (struct pollfd *fds, nfds_t nfds, int timeout)
{
  static _Thread_local double woken;
  struct timespec limit = { timeout / 1000, timeout % 1000 * 1000000L };
  /* Xlib waits for a reply on its one socket, in the middle of a frame. */
  int is_main_loop = nfds > 1 && syscall (SYS_gettid) == getpid ();

  if (is_main_loop && woken > 0 && read_clock () - woken >= MIN_STALL_MS)
    (void) fprintf (stderr, "stall %.0f\n", read_clock () - woken);

  int n_ready = (int) syscall (SYS_ppoll, fds, nfds, timeout < 0 ? NULL : &limit, NULL, 0);
  if (is_main_loop)
    woken = read_clock ();
  return n_ready;
}
