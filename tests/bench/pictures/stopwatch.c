/* Preloaded into the window. Whatever its main thread does between two polls is a stall; each one
 * worth noting goes to standard error, in milliseconds by the clock and of its own work. */
#include <poll.h>
#include <stdio.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

#define MIN_STALL_MS 2

static double
read_clock (clockid_t clock)
{
  struct timespec now;

  clock_gettime (clock, &now);
  return 1e3 * (double) now.tv_sec + (double) now.tv_nsec / 1e6;
}

int
poll (struct pollfd *fds, nfds_t nfds, int timeout)
{
  static _Thread_local double woken, worked;
  struct timespec limit = { timeout / 1000, timeout % 1000 * 1000000L };
  /* Xlib waits for a reply on its one socket, in the middle of a frame. */
  int is_main_loop = nfds > 1 && syscall (SYS_gettid) == getpid ();
  double stall = read_clock (CLOCK_MONOTONIC) - woken;

  if (is_main_loop && woken > 0 && stall >= MIN_STALL_MS)
    (void) fprintf (stderr, "stall %.0f %.0f\n", stall,
                    read_clock (CLOCK_THREAD_CPUTIME_ID) - worked);

  int n_ready = (int) syscall (SYS_ppoll, fds, nfds, timeout < 0 ? NULL : &limit, NULL, 0);
  if (is_main_loop) {
    woken = read_clock (CLOCK_MONOTONIC);
    worked = read_clock (CLOCK_THREAD_CPUTIME_ID);
  }
  return n_ready;
}
