#include "base/posix/confinement.h"

#include <errno.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/posix/guard.h"

static void
limit (int resource, rlim_t most)
{
  setrlimit (resource, &(struct rlimit){ most, most });
}

static void
resize_stack (rlim_t size)
{
  struct rlimit stack;

  if (getrlimit (RLIMIT_STACK, &stack) == 0)
    setrlimit (RLIMIT_STACK, &(struct rlimit){ MIN (size, stack.rlim_max), stack.rlim_max });
}

/* The limit on data, unlike that on addresses, lets Java and Node start. */
void
gw_confine (const GwLimits *limits)
{
  setsid ();
  (void) signal (SIGXFSZ, SIG_DFL);
  limit (RLIMIT_CORE, 0);
  limit (RLIMIT_FSIZE, limits->output);
  /* For whatever outlives us. Several threads may use it up together, hence the margin. */
  limit (RLIMIT_CPU, (rlim_t) (8 * limits->seconds) + 5);
  if (limits->memory > 0)
    limit (RLIMIT_DATA, limits->memory);
  if (limits->stack > 0)
    resize_stack (limits->stack);
}

int
gw_end_group (GPid child, struct rusage *usage)
{
  int status = 0;

  kill (-child, SIGKILL);
  gw_guard_remove (child);
  while (wait4 (child, &status, 0, usage) < 0 && errno == EINTR)
    continue;
  return status;
}
